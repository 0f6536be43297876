"""Fill a gap in motion with what people do between such poses, steps included."""

from dataclasses import replace

import numpy as np

from lifting.prior.gaps import (
    CONTACTS,
    CONTEXT_S,
    LONGEST_GAP_S,
    STATE_SIZE,
    Gaps,
    mirrored,
    points_of,
    rotations_of,
    states_of,
)
from lifting.prior.networks import infer
from lifting.prior.steps import stepping
from retarget.cleanup.foot_lock import place_feet
from retarget.editing import corrections
from retarget.math.arrays import Floats, Y, any_along, dot, unit
from retarget.model.contacts import sole_points
from retarget.model.humanoid import AVERAGE, both, limb_length
from retarget.model.motion import Motion


def inbetween(motion: Motion, start: int, stop: int) -> Motion:
    """Replace frames `start` to `stop`, exclusive, of one shot, from half a second on each side.

    The hips, rotations and contacts change, and join both sides smoothly. The feet still need
    locking. A gap of more than two seconds, or at either end, is only interpolated.
    """
    plain = corrections.inbetween(motion, start, stop)
    seconds = (stop - start + 1) / motion.fps
    if start < 1 or stop >= len(motion) or start >= stop or seconds > LONGEST_GAP_S:
        return plain
    edges = np.arange(start - 1, stop + 1)
    filled = _with_steps(_predicted(motion, start, stop, plain.at_frames(edges)))
    root, rotations, contacts = plain.root.copy(), plain.rotations.copy(), plain.contacts.copy()
    root[start:stop], rotations[start:stop] = filled.root[1:-1], filled.rotations[1:-1]
    contacts[start:stop] = filled.contacts[1:-1]
    return replace(plain, root=root, rotations=rotations, contacts=contacts)


def _predicted(motion: Motion, start: int, stop: int, gap: Motion) -> Motion:
    """The `gap`, which includes the good frame on each side, with the network's poses."""
    reach = CONTEXT_S * motion.fps
    sides = np.concatenate([start - 1 - reach, stop + reach])
    context = states_of(motion.at_frames(sides)).reshape(2, -1, STATE_SIZE)
    # The mean of what it makes of the motion and of its mirror image is better than either.
    seconds = np.full(2, (len(gap) - 1) / motion.fps)
    gaps = Gaps.between(np.stack([context, mirrored(context)]), seconds)
    phases = np.tile(np.linspace(0, 1, len(gap)), (2, 1))
    correction = gaps.splines(phases) @ infer("inbetweener", gaps.features())
    plain, mirror = gaps.to_world(gaps.interpolated(phases) + correction).astype(float)
    mirror = mirrored(mirror)
    # In a half turn, the two may go round opposite ways.
    agree = dot(rotations_of(plain), rotations_of(mirror)).min() > 0.5
    states = (plain + mirror) / 2 if agree else plain

    points = points_of(states) * limb_length(motion.skeleton) / limb_length(AVERAGE)
    points += gap.ground_heights[:, None, None] * Y
    contacts = states[:, CONTACTS].reshape(-1, 2, 2) > 0.5
    gap = replace(gap, root=points[:, 0], rotations=unit(rotations_of(states)), contacts=contacts)
    return _with_ankles(gap, points[:, 1:])


def _with_steps(gap: Motion) -> Motion:
    to_adult = limb_length(AVERAGE) / limb_length(gap.skeleton)
    soles = (sole_points(gap) - gap.ground_heights[:, None, None, None] * Y) * to_adult
    ankles, contacts = gap.positions[:, both("Foot")].copy(), gap.contacts.copy()
    for side in range(2):
        other = any_along(contacts[:, 1 - side])
        offsets, contacts[:, side] = stepping(soles[:, side], contacts[:, side], other, gap.fps)
        ankles[:, side] += offsets / to_adult
    return _with_ankles(replace(gap, contacts=contacts), ankles)


def _with_ankles(motion: Motion, ankles: Floats) -> Motion:
    return place_feet(motion, ankles, motion.world_rotations[:, both("Foot")])
