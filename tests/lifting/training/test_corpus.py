import tarfile
from dataclasses import replace

import numpy as np
import pytest

from lifting.training.corpus import load_corpus, load_keyframed_clips, with_straight_elbows
from retarget.math import quaternions as quat
from retarget.math.arrays import Y
from retarget.model.humanoid import ARMS
from tests.support import shared


@pytest.fixture(scope="module")
def awkward(tmp_path_factory):
    """Clips with no standing rest pose, whose first spine joint lies behind the root."""
    folder, names = tmp_path_factory.mktemp("corpus"), {"A1_Stand", "A10_LieToCrouch", "A9_LieDown"}
    with tarfile.open(shared("motion/corpus_more.tar.xz"), "r|xz") as archive:
        for member in archive:
            if (name := member.name.partition("/Male1_")[2].removesuffix(".bvh")) in names:
                (folder / f"{name}.bvh").write_bytes(archive.extractfile(member).read())
                names.remove(name)
            if not names:
                break
    return load_corpus(folder, print)


def test_someone_standing_has_an_upright_pelvis(awkward):
    assert quat.rotate(awkward["A1_Stand.bvh"].rotations[:, 0], Y)[:, 1].min() > 0.95


def test_someone_who_never_stands_lies_on_the_floor(awkward):
    assert np.abs(awkward["A9_LieDown.bvh"].positions[..., 1]).max() < 0.5
    assert np.abs(awkward["A10_LieToCrouch.bvh"].positions[0, :, 1]).max() < 0.5


def test_keyframed_clips_are_added_unless_they_walk_on_the_spot():
    [path], lines = shared("rigs/quaternius_ual").glob("*.gltf"), []
    clips = load_keyframed_clips(path, lines.append)
    assert {f"{path.name}/{name}" for name in ("Death01", "Dance_Loop", "Roll_RM")} < set(clips)
    assert f"Skipped Walk_Loop in {path.name}: Its feet slide on the spot." in lines


def test_a_bend_in_all_of_a_sources_elbows_is_taken_out(true_motion):
    def with_elbows(least_deg):
        rotations = true_motion.rotations.copy()
        for arm in ARMS:
            flexion = np.radians(np.linspace(least_deg, least_deg + 60, len(rotations)))
            rotations[:, arm.lower] = quat.about(arm.hinge, flexion)
        return replace(true_motion, rotations=rotations)

    def least(clip):
        return np.degrees(quat.twist_angle(clip.rotations[0, ARMS[1].lower], ARMS[1].hinge))

    *walkers, boxer = with_straight_elbows([*[with_elbows(27)] * 60, with_elbows(80)])
    assert (least(walkers[0]), least(boxer)) == pytest.approx((8, 61), abs=1)
    assert least(with_straight_elbows([with_elbows(5)] * 60)[0]) == pytest.approx(5)
    assert least(with_straight_elbows([with_elbows(80)])[0]) == pytest.approx(80)
