"""Tell a mesh's separate parts apart: flesh and clothes bend, and armour, hair and props do not."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import ndimage

from retarget.autorig.surface import Samples, Surface
from retarget.autorig.volume import Volume
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, Ints, Z, any_along, dot, length, unit
from retarget.model.humanoid import ARMS, BONE, Limb, both

_SECTORS = 8


@dataclass(frozen=True)
class PartTuning:
    """Lengths are shares of the figure's height."""

    min_sectors: int = 7
    """A part wraps a bone if it lies in this many of the eight directions round it."""
    rigid_share: float = 0.85
    """A part with this much of its area on one bone is that bone's."""
    cling_distance: float = 0.025
    cling_share: float = 0.7
    """With this much of its area so near to what bends, a part is worn on it, as a strap is."""
    small_size: float = 0.05
    """A worn part that is smaller, such as a button, keeps its shape."""
    hair_share: float = 0.15
    """A loose part with this much of its area on the head hangs from it."""
    sheet_share: float = 0.4
    """Of its area, what a sheet shows from one side, less what faces away."""
    cuff_share: float = 0.3
    """The most of a sleeve that lies by the hand."""
    base_margin: float = 0.07
    grip_reach: float = 0.07
    prop_reach: float = 0.11
    """A part within `grip_reach` of the palm that reaches so far from the arm's line is held."""


TUNING = PartTuning()


@dataclass(frozen=True, eq=False)
class LabelledSamples:
    """Samples of a surface, each with its bone."""

    samples: Samples
    labels: Ints
    lines: Floats
    """(bones, 2, 3)."""

    def wrapped_bones(self, group_of_triangle: Ints, groups: int) -> Bools:
        """(groups, `BONES`): whether some triangles go right round a bone, as a sleeve does."""
        slots = (group_of_triangle[self.samples.triangles] * len(BONE) + self.labels) * _SECTORS
        filled = np.unique((slots + self._sectors)[self._sectors >= 0])
        counts = np.bincount(filled // _SECTORS, minlength=groups * len(BONE))
        return counts.reshape(groups, -1) >= TUNING.min_sectors

    @cached_property
    def _sectors(self) -> Ints:
        """Which way each lies from its bone, or -1 if it is beyond the bone's ends."""
        spans = self.lines[:, 1] - self.lines[:, 0]
        offsets = self.samples.points - self.lines[self.labels, 0].astype("f4")
        x, y, z = quat.rotate(quat.between(spans, Z).astype("f4")[self.labels], offsets).T
        sectors = np.floor(np.arctan2(y, x) / (2 * np.pi) * _SECTORS).astype(int) % _SECTORS
        return np.where((z > 0) & (z < length(spans)[self.labels]), sectors, -1)


def held_by(surface: Surface, shoulder: Floats, wrist: Floats) -> Bools:
    """(parts,): which ones an arm holds, as it does a sword or a shield."""
    axis, offsets = unit(wrist - shoulder), surface.points - wrist
    along, outwards = offsets @ axis, surface.points[:, 0] * np.sign(wrist[0])
    aside = length(offsets - np.outer(along, axis))
    lows, highs = _bounds(np.column_stack([aside, outwards]), surface.parts)
    is_held = (highs[0] > TUNING.prop_reach) & (lows[1] > abs(shoulder[0]) / 2)
    # By its edges, since a shaft may have vertices only at its ends.
    first, second = surface.edges[:, is_held[surface.parts[surface.edges[0]]]]
    starts, spans = offsets[first] - TUNING.grip_reach / 2 * axis, offsets[second] - offsets[first]
    shares = (-dot(starts, spans) / (dot(spans, spans) + 1e-30)).clip(0, 1)
    is_gripped = length(starts + shares[:, None] * spans) < TUNING.grip_reach
    is_held &= np.bincount(surface.parts[first], is_gripped, len(is_held)) > 0
    # If no hand would be left, they are the hand.
    is_left = ~is_held[surface.parts] & (along > 0) & (length(offsets) < TUNING.prop_reach)
    return np.asarray(is_held & is_left.any())


def stands_on_base(surface: Surface, ankles: Floats) -> bool:
    """Whether a separate part lies under both ankles (2, 3) and sticks out all round them."""
    lows, highs = _bounds(surface.points, surface.parts)
    low, high = ankles.min(axis=0) - TUNING.base_margin, ankles.max(axis=0) + TUNING.base_margin
    is_round = (low[::2] > lows[::2].T).all(axis=1) & (high[::2] < highs[::2].T).all(axis=1)
    return bool((is_round & (highs[1] < ankles[:, 1].min())).any())


def with_rigid_parts(
    surface: Surface, weights: Floats, labelled: LabelledSamples, volume: Volume
) -> tuple[Floats, Bools]:
    """The weights (points, `BONES`) with one bone for each rigid part, and the props' points."""
    parts = _Parts.of(surface, labelled)
    owners = _owners(parts, labelled.lines)
    is_prop = np.zeros(len(owners), bool)
    for arm in ARMS:
        is_held = _props(surface, parts, owners, arm, labelled.lines)
        on_forearm, on_hand = parts.areas[is_held][:, [arm.lower, arm.end]].sum(axis=0)
        owners[is_held] = arm.lower if on_forearm > on_hand else arm.end
        is_prop |= is_held
    is_spread = parts.shares.max(axis=1) < TUNING.rigid_share
    # A skirt may be made of panels, none of which goes round a leg.
    is_panel = parts.is_sheet & (owners == BONE["hips"])
    # So may the skin itself, where its seams do not quite meet.
    is_patch = parts.is_sheet & (parts.shares @ ~any_along(parts.wraps, 0) > 0.5)
    bends = (is_spread & (~parts.is_loose | is_panel) | is_patch) & ~is_prop
    is_worn = _near_shares(parts, bends, labelled.samples, volume) > TUNING.cling_share
    is_worn &= ~is_prop

    is_rigid = (~bends & ~is_worn & parts.areas.any(axis=1))[surface.parts]
    weights[is_rigid] = np.eye(len(BONE), dtype="f4")[owners[surface.parts[is_rigid]]]
    is_small = (parts.highs - parts.lows).max(axis=0) < TUNING.small_size
    if (is_button := (is_worn & parts.is_loose & is_small & ~is_patch)[surface.parts]).any():
        own = surface.parts[is_button]
        sums = np.column_stack([np.bincount(own, column) for column in weights[is_button].T])
        weights[is_button] = sums[own] / sums[own].sum(axis=1, keepdims=True)
    return weights, is_prop[surface.parts]


@dataclass(frozen=True, eq=False)
class _Parts:
    """What was measured of each."""

    of_sample: Ints
    areas: Floats
    """(parts, `BONES`): how much of it is nearest to each."""
    wraps: Bools
    """(parts, `BONES`)."""
    lows: Floats
    highs: Floats
    """With `lows`, its bounding box: (3, parts)."""
    is_sheet: Bools
    """Whether it is open and faces mostly one way, as cloth does, and is no solid."""

    @classmethod
    def of(cls, surface: Surface, labelled: LabelledSamples) -> "_Parts":
        count, of_triangle = surface.parts.max() + 1, surface.parts[surface.triangles[:, 0]]
        of_sample = of_triangle[labelled.samples.triangles]
        slots = of_sample * len(BONE) + labelled.labels
        areas = np.bincount(slots, labelled.samples.areas, count * len(BONE)).reshape(count, -1)
        facing = np.column_stack(
            [np.bincount(of_triangle, a, count) for a in surface.area_vectors.T]
        )
        is_sheet = length(facing) > TUNING.sheet_share * areas.sum(axis=1)
        wraps = labelled.wrapped_bones(of_triangle, count)
        return cls(of_sample, areas, wraps, *_bounds(surface.points, surface.parts), is_sheet)

    @cached_property
    def shares(self) -> Floats:
        return np.asarray(self.areas / (self.areas.sum(axis=1, keepdims=True) + 1e-30))

    @cached_property
    def is_loose(self) -> Bools:
        return ~any_along(self.wraps)


def _owners(parts: _Parts, lines: Floats) -> Ints:
    """The bone that would carry each: that with most of it, unless it hangs from higher up."""
    owners = parts.shares.argmax(axis=1)
    hangs = parts.is_loose & (parts.shares.max(axis=1) < TUNING.rigid_share)
    hip, chest = lines[[BONE["leftUpperLeg"], BONE["upperChest"]], 0, 1]
    is_on_leg = np.isin(owners, [*both("UpperLeg"), *both("LowerLeg")])
    owners[hangs & is_on_leg & (parts.highs[1] > hip)] = BONE["hips"]
    owners[hangs & (owners < BONE["upperChest"]) & (parts.highs[1] > chest)] = BONE["upperChest"]
    owners[parts.is_loose & (parts.shares[:, BONE["head"]] > TUNING.hair_share)] = BONE["head"]
    return np.asarray(owners)


def _props(surface: Surface, parts: _Parts, owners: Ints, arm: Limb, lines: Floats) -> Bools:
    """(parts,): what one arm holds, with the studs and straps on it."""
    is_held = held_by(surface, *lines[[arm.upper, arm.end], 0])
    # A wide sleeve goes round the arm, and a plait may hang by the wrist.
    is_sleeve = any_along(parts.wraps[:, [arm.upper, arm.lower]])
    is_sleeve &= parts.shares[:, arm.end] < TUNING.cuff_share
    is_held &= ~is_sleeve & (owners != BONE["head"])
    low = parts.lows[:, is_held].min(axis=1, initial=np.inf)
    high = parts.highs[:, is_held].max(axis=1, initial=-np.inf)
    margin = TUNING.cling_distance
    is_within = ((low - margin < parts.lows.T) & (high + margin > parts.highs.T)).all(axis=1)
    # A blade may only touch the hilt that is held.
    is_touching = ((low - margin < parts.highs.T) & (high + margin > parts.lows.T)).all(axis=1)
    is_within |= parts.is_loose & is_touching
    return np.asarray(is_held | is_within & np.isin(owners, [arm.lower, arm.end]))


def _near_shares(parts: _Parts, bends: Bools, samples: Samples, volume: Volume) -> Floats:
    """(parts,): how much of each one's area lies close to a part that bends."""
    if not bends.any():
        return np.zeros(len(bends))
    cells = tuple(volume.nearest_cells(samples.points).T)
    is_clear = np.ones(volume.solid.shape, bool)
    is_clear[tuple(index[bends[parts.of_sample]] for index in cells)] = False
    is_near = ndimage.distance_transform_edt(is_clear)[cells] * volume.cell < TUNING.cling_distance
    near = np.bincount(parts.of_sample, samples.areas * is_near, len(bends))
    return np.asarray(near / (parts.areas.sum(axis=1) + 1e-30))


def _bounds(values: Floats, parts: Ints) -> tuple[Floats, Floats]:
    """(points, n) -> the least and the greatest in each part, both (n, parts)."""
    lows = np.full((values.shape[1], parts.max() + 1), np.inf)
    highs = -lows
    for low, high, column in zip(lows, highs, values.T, strict=True):
        np.minimum.at(low, parts, column)
        np.maximum.at(high, parts, column)
    return lows, highs
