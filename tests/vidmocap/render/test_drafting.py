from dataclasses import replace

import numpy as np
import pytest

from tests.support import shared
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
