from dataclasses import replace

import numpy as np
import pytest
from scipy.ndimage import gaussian_filter1d

import vidmocap
from benchmarks.scenes import moved
from lifting.model.camera import CameraPath
from lifting.model.track import Track
from retarget.math import quaternions as quat
from retarget.math.arrays import X, Y, length
from retarget.model.humanoid import height
from tests.several_views import camera_around, first_take, footage
from vidmocap.system.notices import collected_warnings
from vidmocap.system.progress import silent
from vidmocap.take.edits.keypoint_fix import KeypointFix
from vidmocap.take.recut import with_cut, without_cut
from vidmocap.take.solve import resolve_if_stale
from vidmocap.views.adding import with_footage, with_offset, without_view
from vidmocap.views.clock import Clock
from vidmocap.views.registration import Registration

START, SECONDS, HALF_FRAME = 2.0, 3.0, 1 / 60


@pytest.fixture(scope="module")
def at(true_motion):
    return lambda degrees, **more: camera_around(true_motion.root[105], degrees, **more)


@pytest.fixture(scope="module")
def alone(true_motion, at):
    return first_take([true_motion], at(0), START, SECONDS)


@pytest.fixture(scope="module")
def both(true_motion, at, alone):
    side = footage([true_motion], at(80, fov=75, size=(480, 640)), START - 1.21, 3.9)
    return with_footage(alone, [side], silent)


def added(take, *views):
    with collected_warnings() as warnings:
        return with_footage(take, views, silent), " ".join(warnings)


def degrees_between(take, view=1):
    first, other = (take.camera_at(0, each).rotation for each in (0, view))
    return np.degrees(quat.twist_angle(quat.multiply(other, quat.inverse(first)), Y))


def pose_error(take, truth, person=0):
    """Of the limbs' directions in the world, which the first camera heads as the truth is."""
    true = truth.at_frames(START * 30 + np.arange(take.frames))
    ours, theirs = (m.positions - m.root[:, None] for m in (take.raw_motion(person), true))
    return length(ours - theirs).mean()


def test_a_view_is_timed_and_placed_and_improves_the_motion(true_motion, alone, both):
    assert both.offset_of(1) == pytest.approx(-1.21, abs=HALF_FRAME / 2)
    assert degrees_between(both) == pytest.approx(80, abs=4)
    assert both.people[0].tracks[1].seen.tolist() == [True] * 81 + [False] * 9
    assert pose_error(both, true_motion) < pose_error(alone, true_motion)
    report = vidmocap.info(both).views[1]
    assert (report.video, report.synced_by, report.camera) == ("side.mp4", "motion", "still")
    assert 0 < report.reprojection_px < 3


def test_another_view_covers_for_the_first(true_motion, at, alone):
    [person], hidden = alone.people, (np.arange(90) > 30) & (np.arange(90) < 70)
    gapped = alone.with_person(
        0, person.with_track(person.track.filled_from(Track.empty(90), hidden))
    )
    take, _ = added(gapped, footage([true_motion], at(-70), START - 0.5, 4))
    assert take.people[0].tracks[1].seen.all()
    assert vidmocap.info(take).people[0].in_view == 1
    assert pose_error(take, true_motion) < 0.06


def test_a_selfie_is_flipped(true_motion, at, alone):
    def flipped(tracks):
        return [track.mirrored(640) for track in tracks]

    take, said = added(alone, footage([true_motion], at(60), START - 0.4, 3.8, change=flipped))
    assert (take.sources[1].mirrored, "mirror image" in said) == (True, True)
    assert degrees_between(take) == pytest.approx(60, abs=5)


def test_people_are_matched_despite_a_bystander_and_tracks_that_change_places(true_motion, at):
    other = moved(true_motion.at_frames(np.arange(180)[::-1]), 1.3, -0.8, 20)
    bystander = moved(true_motion.at_frames(np.arange(180) / 3), 0.5, 1.5, 90)

    def crossed(tracks):
        late = np.arange(len(tracks[0])) >= 50
        return (
            tracks[0],
            tracks[1].filled_from(tracks[2], late),
            tracks[2].filled_from(tracks[1], late),
        )

    camera, people = at(65, distance=7), [bystander, other, true_motion]
    take = first_take([true_motion, other], at(0, distance=6), START, SECONDS)
    take, _ = added(take, footage(people, camera, START, SECONDS, change=crossed))
    true = footage(people, camera, START, SECONDS).observed.tracks
    assert len(take.people) == 2
    for person, own in zip(take.people, (true[2], true[1]), strict=True):
        track = person.tracks[1]
        assert track.seen.mean() > 0.85
        assert (length(track.pixels - own.pixels).mean(axis=1)[track.seen] < 5).mean() > 0.95


def test_a_handheld_view_gets_its_path_in_metres(true_motion, at, alone):
    cameras = [at(50 + frame / 4, fov=64) for frame in range(90)]
    poses = (np.array([getattr(c, name) for c in cameras]) for name in ("position", "rotation"))
    true = CameraPath(cameras[0].intrinsics, *poses, np.ones(90)).relative_to_start()
    move = replace(true, positions=true.positions * 7)
    take, _ = added(alone, footage([true_motion], cameras, START, SECONDS, move=move))
    view = take.shots[0].views[1]
    assert view.kind == "travelling"
    travel = length(view.camera.positions[-1] - view.camera.positions[0])
    assert travel == pytest.approx(length(true.positions[-1]), rel=0.15)


def test_a_handheld_view_whose_path_is_wrong_is_left_out(true_motion, at, alone):
    still, nods = at(70), quat.about(X, 0.05 * np.sin(np.arange(90) / 5))
    cameras = [replace(still, rotation=quat.multiply(still.rotation, nod)) for nod in nods]
    move = CameraPath(still.intrinsics, np.zeros((90, 3)), nods[np.arange(90) // 4], np.ones(90))
    take, said = added(alone, footage([true_motion], cameras, START, SECONDS, move=move))
    assert take is alone
    assert "its path could not be followed" in said


def test_sound_that_misleads_is_overruled(true_motion, at, alone):
    take, _ = added(alone, footage([true_motion], at(90), START - 1, 5, heard=[Clock(0.4)]))
    assert take.offset_of(1) == pytest.approx(-1, abs=HALF_FRAME)


@pytest.mark.parametrize(("motion_score", "winner"), [(0.9, "sound"), (1.2, "motion")])
def test_doubtful_motion_does_not_overrule_sound(motion_score, winner):
    fits = [
        Registration(None, None, None, synced_by, None, 0.5, 1, 60, 0.8, score)
        for synced_by, score in (("motion", motion_score), ("sound", 0.75))
    ]
    assert min(fits, key=lambda fit: fit.rank).synced_by == winner


def test_someone_who_keeps_still_needs_sound_or_an_offset(true_motion, at):
    still = [true_motion.at_frames(np.full(180, 105))]
    alone = first_take(still, at(0), START, 2)
    take, said = added(alone, footage(still, at(90), START, 3))
    assert (take is alone, "too little movement" in said) == (True, True)
    take, said = added(alone, footage(still, at(90), START, 3, heard=[Clock(0.7)]))
    assert (take.sources[1].synced_by, said) == ("sound", "")
    assert take.offset_of(1) == pytest.approx(-0.7, abs=HALF_FRAME)


@pytest.mark.parametrize(
    ("degrees", "frames", "given", "reason"),
    [
        (2, np.arange(180), None, "too close"),
        (90, np.arange(180)[::-1] / 2, None, "another scene"),
        (90, np.arange(180), Clock(-2.5), "never show anyone at the same time. Its motion fits"),
    ],
)
def test_a_view_that_cannot_help_is_left_out(
    true_motion, at, alone, degrees, frames, given, reason
):
    view = footage([true_motion.at_frames(frames)], at(degrees), START, SECONDS, given=given)
    take, said = added(alone, view)
    assert take is alone
    assert said.startswith("side.mp4 was left out")
    assert reason in said


def test_a_fix_in_a_further_view_moves_the_body_and_leaves_with_the_view(both):
    track = both.people[0].tracks[1]
    x, y = track.pixels[40, track.layout.index("leftWrist")].tolist()
    fixed = both.with_edits((KeypointFix(40, "leftWrist", x + 15, y - 10, view=1),))
    fixed, hand = resolve_if_stale(fixed, silent), both.raw_motion().skeleton.index("leftHand")
    before, after = (
        t.camera_at(0, 1).project(t.raw_motion().positions[:, hand]) for t in (both, fixed)
    )
    assert length(after[40] - before[40] - (15, -10)) < 8
    assert after[:30] == pytest.approx(before[:30])
    assert without_view(fixed, 1, silent).people[0].edits == ()


def test_an_offset_is_kept_as_it_is_given_or_refused(both):
    assert with_offset(both, 1, -1.2, silent).offset_of(1) == pytest.approx(-1.2)
    with collected_warnings() as said:
        assert with_offset(both, 1, -1.1, silent).offset_of(1) == pytest.approx(-1.1)
    assert "fits best at -1.2" in said[0]
    with pytest.raises(vidmocap.MocapError, match=r"stays as it was.*fits best at -1\.2"):
        with_offset(both, 1, 1.5, silent)


def test_the_views_and_the_height_survive_a_mirror_a_trim_and_a_cut(both):
    take = vidmocap.convert(both, height=1.2)
    apart = length(take.camera_at(0, 1).position - take.camera_at(0).position)
    assert take.camera_at(0).position == pytest.approx(
        both.camera_at(0).position * 1.2 / height(both.raw_motion().skeleton)
    )
    take = vidmocap.convert(take, mirror=True, start=0.5)
    take = without_cut(with_cut(take, 30, silent), 30, silent)
    assert height(take.raw_motion().skeleton) == pytest.approx(1.2)
    assert take.offset_of(1) == pytest.approx(both.offset_of(1))
    assert degrees_between(take) == pytest.approx(-80, abs=4)
    assert length(take.camera_at(0, 1).position - take.camera_at(0).position) == pytest.approx(
        apart, rel=0.15
    )


@pytest.mark.parametrize("given", [None, Clock(1.001)])
def test_a_clock_that_drifts_is_followed(true_motion, at, given):
    rng = np.random.default_rng(0)
    paces = np.repeat(rng.choice([-1, 1], 40) * rng.uniform(0.6, 1.2, 40), 25)
    frames = 20 + np.abs(np.cumsum(gaussian_filter1d(paces, 3)) % 280 - 140)
    motion = [true_motion.at_frames(frames)]
    take = first_take(motion, at(0, distance=6), 1, 30)
    take, _ = added(take, footage(motion, at(80, distance=6), 0, 32, rate=1.001, given=given))
    ends = np.array([0, 30])
    assert take.sources[1].video_time(ends) == pytest.approx((ends + 1) * 1.001, abs=0.008)
