from dataclasses import replace

import numpy as np
import pytest

from retarget.formats.model_file import load_model
from tests.support import shared
from vidmocap.export.sources import open_clip
from vidmocap.inputs import open_target
from vidmocap.render.drafts import can_draft, drafted
from vidmocap.render.playback import build_playback
from vidmocap.render.reposing import posed_frame
from vidmocap.take.edits.bad_range import BadRange
from vidmocap.take.edits.contact_paint import ContactPaint
from vidmocap.take.edits.pose_edits import PoseKey
from vidmocap.take.edits.pose_track import track_on
from vidmocap.take.edits.rotation_key import RotationKey

KEY = PoseKey(40, 41, 90, "head", (30, 0, 0))
CHANGES = {
    "contact": lambda t: t.with_edits((KEY, ContactPaint(120, 160, "left", True))),
    "in-between": lambda t: t.with_edits((KEY, BadRange(120, 150))),
    "rotation key": lambda t: t.with_edits((KEY, RotationKey(138, "chest", 0, 0, 25))),
    "smoothing": lambda t: replace(t, cleanup=replace(t.cleanup, smoothing=8)),
}


def errors(old, changed, targets, time):
    """How far the joints are from the whole's, over a second: in a draft, and as they were."""
    draft, new = drafted(old, changed, time), build_playback(changed, targets)
    people = zip(draft.people, changed.people, strict=True)
    tracks = {n: track_on(own.retargeted, p.edits) for n, (own, p) in enumerate(people)}
    frames = np.arange(round((time - 0.5) * changed.fps), round((time + 0.5) * changed.fps), 3)
    assert all(draft.covers(frame / changed.fps) for frame in frames)
    shown = np.array([posed_frame(old, 0, tracks, frame).positions for frame in frames])
    return [np.abs(own - new.positions[frames]).max() for own in (shown, old.positions[frames])]


@pytest.mark.parametrize(("rig", "fps"), [(None, 24), (None, 60), ("m2m_zombie.glb", 30)])
def test_a_draft_is_near_to_the_whole(take, rig, fps):
    targets = {0: rig and open_target(shared(f"rigs/{rig}"))}
    take = replace(take.with_edits((KEY,)), fps=fps)
    old = build_playback(take, targets)
    for name, change in CHANGES.items():
        assert can_draft(take, change(take))
        error, difference = errors(old, change(take), targets, 4.6)
        assert difference > 0.05, name
        # On a rig, the limbs keep the corrections that fitted the old motion to its shape.
        assert error < (0.3 if rig else 0.05) * difference, name


def test_people_keep_their_places_among_each_other(take):
    first = take.people[0]
    walk = np.outer(np.linspace(0, 6, take.frames), (1, 0, 0))
    small = replace(first.motion, root=first.motion.root + walk).scaled(0.6)
    small = replace(small, contacts=small.contacts & False)
    take = replace(take, people=(first, replace(first, motion=small)))
    take = replace(take, cleanup=replace(take.cleanup, body_shape=False))
    targets = dict.fromkeys((0, 1), open_target(shared("rigs/m2m_zombie.glb")))
    changed = CHANGES["smoothing"](take)
    assert errors(build_playback(take, targets), changed, targets, 1.0)[0] < 0.01


def test_other_frames_or_bodies_cannot_be_drafted(take):
    assert not can_draft(take, replace(take, fps=24))
    assert not can_draft(take, replace(take, people=take.people * 2))
    assert not can_draft(None, take)


@pytest.mark.parametrize("fps", [12, 29.97, 100])
def test_a_draft_stops_at_cuts_and_at_either_end(take, fps):
    person = take.people[0]
    take = replace(
        take,
        people=(
            replace(
                person,
                motion=replace(person.motion, cuts=(40, 41)),
            ),
        ),
        fps=fps,
    )
    old, changed = build_playback(take, {}), CHANGES["smoothing"](take)
    new = build_playback(changed, {}).people[0].body
    for frame in (0, new.cuts[0] - 1, *new.cuts, len(new) - 1):
        draft = drafted(old, changed, frame / fps)
        assert draft.covers(frame / fps)
        shown = draft.people[0].retargeted.unposed.scaled(old.group.scale)
        # A foot that stands for longer than the window is locked in a slightly different place.
        assert shown.positions[frame] == pytest.approx(new.positions[frame], abs=0.05)


def test_a_clip_from_a_file_is_drafted_at_its_export_rate(clip_path):
    clip = replace(open_clip(load_model(clip_path), 0, {}), fps=50)
    changed = CHANGES["smoothing"](clip)
    old, new = build_playback(clip, {}), build_playback(changed, {})
    assert can_draft(clip, changed)
    track = track_on(drafted(old, changed, 0.5).people[0].retargeted, ())
    error = np.abs(posed_frame(old, 0, {0: track}, 25).positions - new.positions[25]).max()
    assert error < 0.1 * np.abs(old.positions[25] - new.positions[25]).max()
