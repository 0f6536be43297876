import numpy as np
import pytest
from hypothesis import settings

import vidmocap
from assets.make_sample import sample_motion
from benchmarks.scenes import film, moved
from lifting.model.camera import Camera, Intrinsics
from retarget.formats.bvh import format_bvh
from retarget.math import quaternions as quat
from tests.support import SAMPLE, write_video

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


@pytest.fixture(scope="session")
def pair(true_motion, tmp_path_factory):
    """A take of two people, side by side for two seconds."""
    motions = [
        moved(true_motion.at_frames(np.arange(start, start + 60)), x, z)
        for start, x, z in ((10, -1, 0), (60, 1, -2))
    ]
    camera = Camera(Intrinsics.from_fov(800, 450), np.array([0, 1.2, 5.0]), quat.IDENTITY)
    path = tmp_path_factory.mktemp("pair") / "pair.mp4"
    return vidmocap.convert(write_video(path, list(film(motions, [camera] * 60))))
