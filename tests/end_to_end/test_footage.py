"""Footage as it really comes: moving cameras, cuts, partial bodies, slow motion and pictures."""

from dataclasses import replace

import av
import cv2
import numpy as np
import pytest

import vidmocap
from benchmarks.scenes import LOOKS, film, moved
from lifting.model.camera import Camera, Intrinsics, looking_along
from retarget.formats.bvh import read_bvh
from retarget.math import quaternions as quat
from retarget.math.arrays import Y, Z, length, smoothstep
from retarget.model.contacts import sole_points
from retarget.model.humanoid import BONE, BONES, both
from tests.support import run_node, sample_images, write_video
from vidmocap.camera.cuts import detect_shot_boundaries
from vidmocap.media.video import Frame
from vidmocap.tracking.flips import correct_flips

LENS, SHARE = Intrinsics.from_fov(640, 360, 60), np.linspace(0, 1, 90)
EYE = np.array([0.6, 1.5, 4.2])


def cameras(kind, hips):
    eyes = EYE + np.outer(SHARE - 0.5, [2.5, 0, -0.5]) * (kind == "travelling")
    sway = np.outer(np.sin(SHARE * 5), [0.9, 0.1, 0]) * (kind == "turning")
    turns = quat.multiply(looking_along(hips * [1, 0, 1] + Y + sway - eyes), quat.about(Z, 0.1))
    zooms = 0.8 + 0.5 * smoothstep(SHARE, 0.1, 0.9) if "zoom" in kind else SHARE * 0 + 1
    return [
        Camera(replace(LENS, focal_px=LENS.focal_px * z), *pose)
        for z, *pose in zip(zooms, eyes, turns, strict=True)
    ]


@pytest.mark.parametrize("kind", ["turning", "turning, zooming", "travelling"])
def test_the_cameras_move_does_not_become_the_bodys(tmp_path, true_motion, kind):
    true = moved(true_motion.at_frames(np.arange(90)), 0, 0, 90)
    views = cameras(kind, np.outer(SHARE, [1.2, 0, 0]))
    video, saved = write_video(tmp_path / "a.mp4", list(film([true], views))), tmp_path / "a.take"
    vidmocap.convert(video, saved, tmp_path / "a.glb", options=vidmocap.ExportOptions(camera=True))
    take = vidmocap.load_take(saved)
    assert vidmocap.info(take).shots[0].camera == kind
    root = take.motion().root
    assert length(root - root[0]) == pytest.approx(length(true.root - true.root[0]), abs=0.2)
    for frame in (0, 89):
        ups = [
            quat.rotate(quat.inverse(c.rotation), Y)
            for c in (take.camera_at(frame / 30), views[frame])
        ]
        assert np.degrees(length(ups[0] - ups[1])) < 4.6
    mirrored = vidmocap.convert(take, mirror=True).motion().root
    assert mirrored * [-1, 1, 1] == pytest.approx(root, abs=0.05)
    trimmed = vidmocap.convert(take, start=1).motion().root
    assert length(trimmed[-1] - trimmed[0]) == pytest.approx(length(root[-1] - root[30]), abs=0.15)
    issues = run_node("validate.js", tmp_path / "a.glb")
    assert issues["numErrors"] == issues["numWarnings"] == 0


@pytest.mark.parametrize("room", [1, 6])
def test_a_zoom_is_told_from_a_walk_towards_the_performer(tmp_path, true_motion, room):
    true, hips = moved(true_motion.at_frames(np.arange(90)), 0, 0, 90), np.outer(SHARE, [1.2, 0, 0])
    nearer = [
        replace(view, position=view.position + Z * (1.6 - 2 * share))
        for view, share in zip(cameras("", hips), smoothstep(SHARE, 0.1, 0.9), strict=True)
    ]
    for kind, views in {"turning, zooming": cameras("zoom", hips), "travelling": nearer}.items():
        video = write_video(tmp_path / "a.mp4", list(film([true], views, seed=room)))
        assert vidmocap.convert(video).shots[0].views[0].kind == kind


def test_a_jump_off_a_height_falls_and_lands(tmp_path, true_motion):
    frames = np.concatenate([np.arange(100, 134), np.linspace(134, 147, 23), np.arange(148, 180)])
    jump = true_motion.at_frames(frames)
    seconds = np.clip(np.arange(len(jump)) - 34, 0, 22) / 30
    root = jump.root.copy()
    root[34:57, 1] = root[34, 1]
    root += np.column_stack([seconds, 1.2 + 1.96 * seconds - 4.905 * seconds**2, 0 * seconds])
    view = Camera(LENS, np.array([0.4, 1.6, 7.5]), quat.IDENTITY)
    images = list(film([replace(jump, root=root)], [view] * len(jump)))
    take = vidmocap.convert(write_video(tmp_path / "a.mp4", images), tmp_path / "a.take")
    lowest = sole_points(vidmocap.load_take(tmp_path / "a.take").motion())[..., 1].min(axis=(1, 2))
    assert lowest[:25] == pytest.approx(1.2, abs=0.25)
    assert lowest[-20:] == pytest.approx(0, abs=0.01)
    assert np.abs(np.diff(take.motion().root[:, 1])).max() < 0.25


@pytest.fixture(scope="module")
def edit(true_motion, tmp_path_factory):
    """One person, then another in another room, then the first again."""
    images = []
    for start, who, angle in ((10, 0, 0), (70, 1, 0), (75, 0, 60)):
        motion = moved(true_motion.at_frames(np.arange(start, start + 30)), 0, 0, angle)
        view = Camera(LENS, EYE, looking_along(motion.root[15] - EYE))
        images += film([motion], [view] * 30, LOOKS[who:], seed=start)
    return vidmocap.convert(write_video(tmp_path_factory.mktemp("edit") / "a.mp4", images))


def test_cuts_are_found_and_people_are_known_across_them(edit):
    shots = [(shot.frames, shot.people) for shot in vidmocap.info(edit).shots]
    assert shots == [((0, 29), [1]), ((30, 59), [2]), ((60, 89), [1])]


def test_each_shots_lead_plays_in_turn(edit):
    wrist = edit.motion().positions[:, BONE["rightHand"], 1]
    assert (wrist[20] < 1, wrist[50] > 1.3, wrist[80] > 1.3) == (True, True, True)


@pytest.mark.parametrize("fps", [24, 30, 60])
def test_nothing_is_blended_across_a_cut(edit, tmp_path, fps):
    take = vidmocap.convert(edit, tmp_path / "whole.bvh", fps=fps)
    vidmocap.convert(take, tmp_path / "part.bvh", shots="all")
    parts = [read_bvh(tmp_path / f"part_shot{n}.bvh").clip.positions for n in (1, 2, 3)]
    assert np.concatenate(parts) == pytest.approx(
        read_bvh(tmp_path / "whole.bvh").clip.positions, abs=1e-4
    )
    alone = vidmocap.convert(take, start=2).motion().positions
    assert parts[2][:, 0] == pytest.approx(alone[:, 0], abs=0.02)


def cuts_in(images):
    frames = (Frame(number / 30, image) for number, image in enumerate(images))
    return [
        number for number, seen in enumerate(detect_shot_boundaries(frames)) if seen.shot_boundary
    ]


def test_a_flash_a_change_of_exposure_and_a_whip_pan_are_not_cuts():
    images = sample_images(0, 70)
    images[10] = images[11] = cv2.add(images[10], (90, 90, 90, 0))
    images[25:] = [cv2.convertScaleAbs(image, alpha=0.7) for image in images[25:]]
    images[40:] = [np.roll(image, min(n, 9) * 70, axis=0) for n, image in enumerate(images[40:])]
    assert cuts_in(images) == [0]
    assert cuts_in(images[:30] + [image[::-1] for image in images[30:38]]) == [0, 30]


def test_waist_up_footage_stands_still_and_still_waves(tmp_path):
    images = [
        cv2.resize(image[40:270, 330:660], None, fx=2, fy=2) for image in sample_images(72, 116)
    ]
    motion = vidmocap.convert(write_video(tmp_path / "a.mp4", images)).motion()
    assert np.ptp(motion.positions[:, [0, *both("LowerLeg"), *both("Foot")]], axis=0).max() < 0.01
    assert motion.root[:, 1] == pytest.approx(0.92, abs=0.08)
    assert motion.positions[:, BONE["rightHand"], 1].max() > 1.45


def test_a_short_occlusion_is_walked_through(tmp_path, take):
    images = sample_images(0, 80)
    for frame, image in enumerate(images):
        image[:, max(frame * 15 - 330, 0) : max(frame * 15, 0)] = (120, 100, 80)
    hidden = vidmocap.convert(write_video(tmp_path / "a.mp4", images))
    assert (len(hidden.people), len(hidden.shots)) == (1, 1)
    assert not hidden.people[0].track.seen[36:46].any()
    filled, true = hidden.motion().positions, take.motion().positions[:80]
    assert length((filled - filled[:, :1]) - (true - true[:, :1]))[32:47].mean() < 0.1
    assert (
        0
        < length(np.diff(filled[25:55, 0], axis=0)).min()
        < length(np.diff(filled[:, 0], axis=0)).max()
        < 0.05
    )


def test_flipped_legs_are_swapped_back(take):
    true = take.people[0].track
    true = replace(true, pixels=true.pixels * (3, 1))
    track = true[np.arange(180)]
    legs = track.layout.lower_legs
    for values in track.per_keypoint:
        values[80:100, legs] = values[80:100, track.layout.opposite[legs]]
    correct_flips(track, np.arange(180) / 30)
    assert np.array_equal(track.pixels, true.pixels)


def test_a_front_taken_for_a_back_is_turned_round_but_a_real_turn_is_not(take):
    true = take.people[0].track[np.arange(100, 180)]
    track = true[np.arange(80)]
    for values in track.per_keypoint:
        values[30:45] = values[30:45, track.layout.opposite]
    correct_flips(track, np.arange(80) / 30)
    assert np.array_equal(track.pixels, true.pixels)

    spin = true[np.full(80, 40)]
    across = spin.pixels[..., 0] - spin.pixels[0, :, 0].mean()
    spin.pixels[..., 0] = 300 + across * np.cos(np.linspace(0, 6 * np.pi, 80))[:, None]
    track = spin[np.arange(80)]
    correct_flips(track, np.arange(80) / 30)
    assert np.array_equal(track.pixels[:, track.layout.torso], spin.pixels[:, track.layout.torso])


def test_speed_undoes_slow_motion_in_a_video_and_in_a_take(tmp_path, take):
    slow = write_video(tmp_path / "a.mp4", sample_images(), fps=10)
    for fast in (
        vidmocap.convert(slow, speed=3),
        vidmocap.convert(vidmocap.convert(slow), speed=3),
    ):
        assert length(fast.motion().positions - take.motion().positions).mean() < 0.04


def test_a_folder_of_frames_plays_in_the_order_of_its_numbers(tmp_path, take):
    (folder := tmp_path / "frames").mkdir()
    (folder / "._1.jpg").write_text("a Mac's leavings")
    for number, image in enumerate(sample_images(0, 80)[::2]):
        cv2.imwrite(folder / f"frame {number}.JPG", image[..., ::-1])
    found = vidmocap.convert(folder, tmp_path / "a.mp4", fps=15)
    assert len(found.motion()) == 40
    assert np.median(length(found.people[0].track.pixels - take.people[0].track.pixels[:80])) < 3
    cv2.imwrite(folder / "frame 41.png", image[:100])
    with pytest.raises(vidmocap.MocapError, match=r"frame 41\.png is not the size"):
        vidmocap.convert(folder)


def test_a_gif_is_captured(tmp_path):
    with av.open(tmp_path / "a.gif", "w") as gif:
        stream = gif.add_stream("gif", 10, width=854, height=480, pix_fmt="rgb8")
        for image in [*sample_images(60, 120)[::3], None]:
            gif.mux(
                stream.encode(None if image is None else av.VideoFrame.from_ndarray(image, "rgb24"))
            )
    motion = vidmocap.convert(tmp_path / "a.gif").motion()
    assert len(motion) == 60
    assert motion.positions[:, BONE["rightHand"], 1].max() > 1.45


@pytest.mark.parametrize("suffix", [".png", ".jpg", ".webp"])
def test_one_picture_gives_a_pose(tmp_path, true_motion, suffix):
    cv2.imwrite(picture := tmp_path / f"a{suffix}", sample_images(95, 96)[0][..., ::-1])
    outputs = [tmp_path / f"out.{kind}" for kind in ("bvh", "glb", "vrma", "vmd", "take", "mp4")]
    vidmocap.convert(picture, *outputs)
    clip = read_bvh(outputs[0]).clip
    [pose] = clip.positions[:, [clip.skeleton.index(bone) for bone in BONES]]
    assert pose[:, 1] == pytest.approx(true_motion.positions[95, :, 1], abs=0.15)
