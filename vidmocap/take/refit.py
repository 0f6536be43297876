"""Show changed keypoint fixes in a person's stored motion, and touch no frame outside them."""

from collections import Counter
from dataclasses import replace

import numpy as np
from scipy.ndimage import maximum_filter1d

from lifting.model.track import FPS
from lifting.network.inference import LiftingNetwork
from lifting.solver.lift import lift
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, fill_gaps, runs, smoothstep
from retarget.model.fingers import RELAXED
from retarget.model.motion import Motion
from retarget.rigs.transfer import transfer
from vidmocap.system.progress import Progress
from vidmocap.take.edits.edit import EASE_FRAMES
from vidmocap.take.edits.registry import track_edits
from vidmocap.take.model import Person, Shot
from vidmocap.take.other_views import other_views
from vidmocap.take.scaling import stature

# Well past what the network and the fit look at on either side.
_CONTEXT_S = 4.0


def refitted(
    person: Person, shots: tuple[Shot, ...], network: LiftingNetwork, progress: Progress
) -> Person:
    """The person, lifted again within each fix that was made or removed since their last lift."""
    wanted, shown = Counter(track_edits(person.edits)), Counter(person.lifted_with)
    frames, motion = np.arange(len(person.motion)), person.motion
    weights = np.zeros(len(frames))
    for start, stop in (edit.affected_frames() for edit in (wanted - shown) + (shown - wanted)):
        inside = np.minimum(frames - start + 1, stop - frames)
        weights = np.maximum(weights, smoothstep(inside, 0, EASE_FRAMES + 1))
    context = maximum_filter1d(weights, 2 * round(_CONTEXT_S * FPS) + 1, mode="constant") > 0
    for shot in shots:
        for start, stop in runs(context[shot.frames]):
            rows = frames[shot.frames][start:stop]
            if weights[rows].any() and person.seen[rows].any():
                progress("Lifting to 3D", rows[0] / len(frames))
                fresh = _lifted(person, shot, rows, network)
                motion = _blended(motion, fresh, rows, weights[rows])
    return replace(person, motion=motion, lifted_with=track_edits(person.edits))


def _lifted(person: Person, shot: Shot, rows: Floats, network: LiftingNetwork) -> Motion:
    """Some frames of a shot, on the stored skeleton and facing as in the stored world."""
    camera = shot.camera.at_frames(rows - shot.start)
    move = shot.move and camera.relative_to_start()
    others = other_views(shot, rows, [person.edited_tracks], stature(person))
    lifted = lift(
        [person.edited_track[rows]],
        camera[0].intrinsics,
        network,
        intrinsics_are_known=True,
        move=move,
        others=list(others.values()),
    )
    turn = quat.multiply(camera.rotations[0], quat.inverse(lifted.camera.rotations[0]))
    fresh = transfer(lifted.motions[0], person.motion.skeleton)
    rotations = fresh.rotations.copy()
    rotations[:, 0] = quat.multiply(turn, rotations[:, 0])
    return replace(fresh, root=quat.rotate(turn, fresh.root), rotations=rotations)


def _blended(stored: Motion, fresh: Motion, rows: Floats, weights: Floats) -> Motion:
    """`fresh` has a frame for each of `rows`. Its path is shifted to meet the stored one."""
    changed = weights > 0
    offsets = stored.root[rows] - fresh.root
    offsets = offsets.mean(axis=0) if changed.all() else fill_gaps(offsets, ~changed)
    at, share = rows[changed], weights[changed]
    root, rotations, contacts = stored.root.copy(), stored.rotations.copy(), stored.contacts.copy()
    root[at] += ((fresh.root + offsets)[changed] - root[at]) * share[:, None]
    rotations[at] = quat.slerp(rotations[at], fresh.rotations[changed], share[:, None])
    contacts[rows[weights > 0.5]] = fresh.contacts[weights > 0.5]
    if (fingers := stored.fingers) is not None:
        new, fingers = RELAXED if fresh.fingers is None else fresh.fingers[changed], fingers.copy()
        fingers[at] += (new - fingers[at]) * share[:, None, None, None]
    if (resting := stored.body_contacts) is not None and fresh.body_contacts is not None:
        resting = resting.copy()
        resting[rows[weights > 0.5]] = fresh.body_contacts[weights > 0.5]
    return replace(
        stored,
        root=root,
        rotations=rotations,
        contacts=contacts,
        fingers=fingers,
        body_contacts=resting,
    )
