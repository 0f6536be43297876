import pytest

from vidmocap.take.solve import lifting_network


@pytest.fixture
def network():
    return lifting_network()
