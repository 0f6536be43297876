import pytest
from hypothesis import settings

import vidmocap
from assets.make_sample import sample_motion
from retarget.formats.bvh import format_bvh
from tests.support import SAMPLE

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def true_motion():
    """What the sample clip shows."""
    return sample_motion()


@pytest.fixture(scope="session")
def take():
    return vidmocap.convert(SAMPLE)


@pytest.fixture(scope="session")
def clip_path(true_motion, tmp_path_factory):
    """The sample's true motion as a BVH file."""
    path = tmp_path_factory.mktemp("clip") / "walk.bvh"
    path.write_text(format_bvh(true_motion.to_clip()))
    return path
