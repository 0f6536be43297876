from dataclasses import replace

import numpy as np
import pytest

import vidmocap
from lifting.prior.inbetweening import inbetween
from retarget.editing.loops import close_loop, find_cycles
from retarget.editing.mirroring import mirrored
from retarget.editing.transitions import joined
from retarget.errors import MocapError
from retarget.export.checks import check_motion
from retarget.export.options import ExportOptions
from retarget.export.retargeting import retarget_motion
from retarget.export.scene_builder import animate, build_scene
from retarget.export.shaping import ending_in, shape_clip, starting_from
from retarget.export.target import mannequin_target
from retarget.math import quaternions as quat
from retarget.math.arrays import X, Z, length
from retarget.model.face import CHANNELS
from retarget.model.humanoid import BODY_PARTS, BONE, MIRROR, OPPOSITE, both
from retarget.model.scene import CameraAnimation
from tests.walks import CYCLE, degrees_of, facing_of, seam_jolt, stance, turned, walk


def person(motion):
    return retarget_motion(motion, mannequin_target(motion.skeleton), 1)


def shaped(motion, speed=1.0, mirror=False, **options):
    return shape_clip(person(motion), ExportOptions(**options), None, speed, mirror)


def facing(motion):
    return facing_of(*motion.positions[:, both("UpperLeg")].swapaxes(0, 1))


def travel(motion):
    return degrees_of(motion.root[-1] - motion.root[0])


@pytest.mark.parametrize(
    ("way", "asked", "faces", "goes"),
    [
        (0, None, 0, 0),
        (8, None, 0, 0),
        (40, "forward", -40, 0),
        (175, None, 0, 180),
        (-85, None, 0, -90),
        (90, 90, 0, 90),
        (0, "-45", -45, -45),
        (0, "camera", 96, 96),
    ],
    ids=["walk", "crabwise", "side-on", "backwards", "sidestep", "strafe", "angle", "camera"],
)
def test_a_loop_starts_at_the_origin_and_heads_as_asked(way, asked, faces, goes):
    clip = shaped(walk(96, way, stride=0.5), loop=True, facing=asked)
    assert facing(clip.motion) == pytest.approx(faces, abs=1)
    assert (travel(clip.motion) - goes + 180) % 360 == pytest.approx(180, abs=0.5)
    assert clip.motion.root[0, ::2] == pytest.approx([0, 0], abs=1e-9)
    assert clip.ground_speed == pytest.approx(0.5, abs=0.01)
    assert check_motion(clip.motion)[0].value < 1


def test_only_loops_and_clips_in_place_are_turned_unasked():
    source = walk(96)
    assert shaped(source).motion.positions == pytest.approx(source.positions)
    assert facing(shaped(source, root_motion="in-place").motion) == pytest.approx(0, abs=1)
    standing = shaped(turned(stance(), -130), facing="forward", root_motion="root")
    assert facing(standing.motion) == pytest.approx(0, abs=0.1)
    assert standing.path[0] == pytest.approx([0, 0, 0], abs=1e-9)


def test_people_and_cameras_are_turned_together():
    def cameras(frames):
        places = np.tile([0.0, 1, 5], (len(frames), 1))
        return (CameraAnimation("a", places, quat.identity(len(frames)), frames * 0, 1, 1, 9),)

    def seen(**options):
        people = {"a": person(walk(96)), "b": person(turned(stance(120), 10, (3, 0, 0)))}
        (clip,) = build_scene(
            people, "a", ExportOptions(t_pose=True, **options), None, cameras
        ).clips
        camera, hips = clip.cameras[0], np.array([a.motion.root for a in clip.animations])
        return quat.rotate(quat.inverse(camera.rotations), hips - camera.positions)[:, 1:], hips

    (before, hips), (after, moved) = seen(), seen(facing="forward")
    assert after == pytest.approx(before)
    assert length(moved - hips).max() > 1


def test_the_steps_win_over_a_whole_walk_there_and_back():
    there, rest = walk(), stance(20)
    there.rotations[:, BONE["neck"]] = quat.about(X, np.linspace(0, 1.5, len(there)))
    whole = joined(rest, there.at_frames(np.arange(120)[::-1]), there, rest)
    cycles = list(find_cycles(whole))
    assert cycles[0][1] - cycles[0][0] == CYCLE
    assert cycles[0][0] >= 140
    assert len({first // (CYCLE // 2) for first, _ in cycles}) == len(cycles) > 3


def test_a_seam_keeps_the_velocity():
    cycle = stance(31)
    cycle.rotations[:, BONE["spine"]] = quat.about(X, np.sin(np.linspace(0, np.pi, 31)) / 2)
    assert seam_jolt(cycle.positions) > 10
    assert seam_jolt(close_loop(cycle, 1).positions) < 1.5


def test_a_chosen_cycle_is_the_one_looped():
    assert shaped(walk(), loop=True, cycle="1.5 - 3.5").source_frames[[0, -1]].tolist() == [45, 105]
    for cycle, cause in (((3, 9), "past the motion's end"), ((1, 1.05), "too short")):
        with pytest.raises(MocapError, match=cause):
            shaped(walk(), loop=True, cycle=cycle)


@pytest.mark.parametrize(
    "options",
    [
        {"facing": "left"},
        {"facing": "nan"},
        {"facing": 400},
        {"cycle": (1, 2)},
        {"loop": True, "cycle": "2"},
        {"loop": True, "cycle": "2-1"},
        {"loop": True, "cycle": 2},
    ],
)
def test_a_bad_facing_or_cycle_is_refused(options):
    with pytest.raises(MocapError, match=r"facing|cycle"):
        vidmocap.ExportOptions(**options)


@pytest.mark.parametrize("speed", [0.5, 1.3])
def test_a_retimed_loop_still_closes(speed):
    clip = shaped(walk(30), speed, loop=True)
    positions = clip.motion.positions
    assert len(positions) - 1 == round(CYCLE / speed)
    assert positions[-1] == pytest.approx(positions[0] + 0.8 * Z, abs=1e-3)
    assert clip.ground_speed == pytest.approx(0.8 * speed, rel=0.02)


def test_a_mirror_swaps_every_side():
    rng, motion = np.random.default_rng(0), walk(20, laps=1)
    resting = np.tile(np.array(BODY_PARTS) == "leftKnee", (CYCLE, 1))
    face, fingers = rng.random((CYCLE, len(CHANNELS))), rng.random((CYCLE, 2, 5, 5))
    other = mirrored(replace(motion, face=face, fingers=fingers, body_contacts=resting))
    assert other.positions == pytest.approx(motion.positions[:, OPPOSITE] * MIRROR)
    assert np.array_equal(other.contacts[:, 0], motion.contacts[:, 1])
    assert np.array_equal(other.fingers[:, 0], fingers[:, 1])
    assert BODY_PARTS[other.body_contacts[0].argmax()] == "rightKnee"
    channels = dict(zip(CHANNELS, other.face.T, strict=True))
    assert np.array_equal(channels["blinkRight"], face[:, CHANNELS.index("blinkLeft")])
    assert np.array_equal(channels["gazeLeft"], -face[:, CHANNELS.index("gazeLeft")])


@pytest.mark.parametrize("root_motion", ["hips", "root", "in-place"])
@pytest.mark.parametrize("other_walks", [False, True])
def test_a_clip_starts_and_ends_in_anothers_pose_without_sliding(root_motion, other_walks):
    options = {"facing": "forward", "root_motion": root_motion}
    other = shaped(walk(50) if other_walks else turned(stance(), 50), loop=True, **options)
    guard = stance(left=(0.05, 0.2), right=(-0.1, -0.15))
    guard.rotations[:, BONE["leftLowerArm"]] = quat.from_rotvec(np.array([0, -1.5, 0]))
    own = shaped(turned(guard, -70), **options)
    clip = ending_in(starting_from(own, other, 0.5, inbetween), other, 0.5, inbetween)
    assert len(clip.motion) == len(own.motion) + 30 == len(clip.path) == len(clip.source_frames)

    def played(shape):
        positions = animate(person(guard).target, shape, ExportOptions()).motion.positions
        is_moved = other_walks and root_motion != "in-place"
        return positions - positions[:, :1] * [1, 0, 1] * is_moved

    assert played(clip)[0] == pytest.approx(played(other)[-1], abs=1e-6)
    assert played(clip)[-1] == pytest.approx(played(other)[0], abs=1e-6)
    fastest = (length(np.diff(m.positions, axis=0)).max() for m in (clip.motion, walk()))
    assert next(fastest) < 1.5 * next(fastest)
    assert all(finding.passed for finding in check_motion(clip.motion))
    # A foot that has somewhere to go is lifted.
    assert np.ptp(clip.motion.positions[:16, both("Foot"), 1], axis=0).max() > 0.04
