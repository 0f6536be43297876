import tarfile

import pytest

from lifting.training.corpus import load_corpus
from tests.support import shared


@pytest.fixture(scope="package")
def walk(tmp_path_factory):
    """A captured walk, by a subject whom the prior has not seen."""
    folder = tmp_path_factory.mktemp("corpus")
    with tarfile.open(shared("motion/corpus.tar.xz"), "r|xz") as archive:
        member = next(member for member in archive if member.name.endswith("/cmu/39_01.bvh"))
        (folder / "walk.bvh").write_bytes(archive.extractfile(member).read())
    return load_corpus(folder, print)["walk.bvh"]
