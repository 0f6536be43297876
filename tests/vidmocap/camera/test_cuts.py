"""Shot boundary detection: cuts, dissolves and fades, and what only looks like them."""

import cv2
import numpy as np
import pytest

import vidmocap
from benchmarks.cuts import cut_times, dissolved, faded
from retarget.math.arrays import length
from tests.support import sample_images, shared, write_video
from vidmocap.media.video import Frame, Video


def cuts_in(images):
    frames = (Frame(number / 30, image) for number, image in enumerate(images))
    return [round(time * 30) for time in cut_times(frames)]


@pytest.fixture(scope="module")
def places():
    """The sample before two patterned walls: once as it is, and once later, nearer and mirrored."""
    images = [
        cv2.resize(image, (480, 270), interpolation=cv2.INTER_AREA) for image in sample_images()
    ]
    nearer = [cv2.resize(image[10:250, 320:0:-1], (360, 270)) for image in images[-70:]]
    rng = np.random.default_rng(0)

    def tinted(frames):
        wall = rng.integers(130, 256, (9, 16, 3), np.uint8)
        wall = cv2.resize(wall, (480, 270), interpolation=cv2.INTER_NEAREST)
        return [cv2.multiply(frame, wall, scale=1 / 230) for frame in frames]

    return tinted(images[:70]), tinted(
        [np.pad(i, ((0, 0), (120, 0), (0, 0)), "edge") for i in nearer]
    )


def panned(images, step):
    return [np.roll(image, number * step, axis=1) for number, image in enumerate(images)]


def test_a_cut_to_a_brighter_place_is_no_change_of_exposure(places):
    first, second = places
    dim = [image // 3 for image in first[:20]]
    assert cuts_in(dim + second[:20]) == [20]


def test_cuts_are_found_between_pans_and_close_together(places):
    first, second = places
    assert cuts_in(panned(first[:20], 14) + panned(second[:20], -14)) == [20]
    assert cuts_in(second[:3] + first[:20] + second[:5] + first[30:50]) == [3, 23, 28]


@pytest.mark.parametrize("frames", [4, 15, 40])
@pytest.mark.parametrize("pan", [0, 2])
def test_a_dissolve_is_cut_in_its_middle(places, frames, pan):
    first, second = places
    assert cuts_in(dissolved(panned(first, pan), second, frames)) == [pytest.approx(35, abs=3)]


def test_a_dissolve_within_one_room_is_found():
    """Only the performer changes: they melt away on one side, and form on the other."""
    room = np.full((360, 640, 3), 200, np.uint8)
    room[300:] = 90
    sides = []
    for left, start in ((40, 0), (400, 70)):
        sides.append([room.copy() for _ in range(40)])
        for number, image in enumerate(sides[-1]):
            x, swing = left + 100 + 2 * number, round(40 * np.sin((start + number) / 4))
            for foot in (x - swing, x + swing):
                cv2.polylines(
                    image, [np.array([(x, 90), (x, 200), (foot, 310)])], False, (30, 40, 70), 26
                )
    assert cuts_in(sides[0]) == []
    assert cuts_in(dissolved(*sides, 12)) == [pytest.approx(20, abs=3)]


@pytest.mark.parametrize("level", [0, 255])
@pytest.mark.parametrize("frames", [14, 50])
def test_a_fade_ends_a_shot_even_if_the_same_place_comes_back(places, level, frames):
    first, second = places
    for after in (second, first[::-1]):
        assert cuts_in(faded(first, after, frames, level)) == [pytest.approx(38, abs=4)]


def test_fading_in_at_the_start_and_out_at_the_end_adds_no_shot(places):
    black = [places[0][0] * 0] * 70
    assert cuts_in(dissolved(black, places[0], 30) + dissolved(places[0][::-1], black, 30)) == []


def test_what_hides_or_moves_the_picture_is_no_cut(places):
    images = places[0]
    white, covered = np.full_like(images[0], 255), [image.copy() for image in images]
    for number, image in enumerate(covered):
        image[:, max(number * 60 - 1900, 0) : max(number * 60 - 1200, 0)] = 20
    whip = [
        np.roll(image, int(np.clip(n - 30, 0, 6)) * 55, axis=1) for n, image in enumerate(images)
    ]
    whip[31:37] = [cv2.blur(image, (40, 1)) for image in whip[31:37]]
    spoiled = {
        "flash": [*images[:30], white, white, cv2.add(images[32], white // 2), *images[33:]],
        "exposure": images[:30] + [cv2.convertScaleAbs(i, alpha=0.4) for i in images[30:]],
        "slow exposure": dissolved(images, [image // 3 for image in images], 20),
        "passer-by": covered,
        "whip pan": whip,
        "on threes": [image for image in panned(images, 8)[::3] for _ in range(3)],
    }
    assert {name: cuts for name, frames in spoiled.items() if (cuts := cuts_in(frames))} == {}


@pytest.mark.parametrize(("name", "time"), [("cut_at_90", 3), ("dissolve", 2.15)])
def test_real_joins_are_found(name, time):
    frames = Video(shared(f"faults/{name}.mp4")).frames(0, 9, 30)
    assert cut_times(frames) == [pytest.approx(time, abs=0.1)]


@pytest.mark.parametrize("join", ["dissolve", "fade"])
def test_blended_frames_give_no_ghost_freeze_or_leap(places, tmp_path, join):
    images = dissolved(*places, 20) if join == "dissolve" else faded(*places, 20, 0)
    take = vidmocap.convert(write_video(tmp_path / "a.mp4", images))
    assert [
        (len(assignment), shot.move)
        for assignment, shot in zip(take.people_by_shot, take.shots, strict=True)
    ] == [(1, None)] * 2
    assert sum(person.track.seen for person in take.people).sum() >= 64
    for shot in take.motion().shots():
        assert length(np.diff(shot.root, axis=0)).max() < 0.1
