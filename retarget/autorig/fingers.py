"""Find a hand's fingers as the branches of its volume, and put three joints in each."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage
from scipy.sparse.csgraph import connected_components, dijkstra

from retarget.autorig.joints import Places
from retarget.autorig.polyline import along, arc_lengths
from retarget.autorig.surface import Surface
from retarget.autorig.volume import ALL_STEPS, FACE_STEPS, Volume, link_graph
from retarget.math.arrays import Floats, Ints, length, unit
from retarget.model.fingers import FINGER_BONES, KNUCKLES, LENGTHS
from retarget.model.humanoid import SIDES

# Which digits a hand has, thumb first, by how many branch from it. With two, it is a mitten.
_DIGITS_BY_COUNT = {2: (0, 2), 3: (0, 1, 3), 4: (0, 1, 2, 3), 5: (0, 1, 2, 3, 4)}
# The radius, in hand lengths, of the ball that is searched.
_BALL = 0.85


@dataclass(frozen=True)
class FingerTuning:
    """Lengths are shares of the hand's, from the wrist to the furthest fingertip."""

    cells_per_hand: int = 72
    max_voxels: int = 50_000
    """A stubby hand gets larger cells."""
    band: float = 0.025
    """The step between the sections that follow a finger."""
    min_free_length: float = 0.09
    max_thickness: float = 0.3
    """Of a digit's tip, as a radius. A mitten's is the thickest."""
    min_reach: float = 0.45
    """What ends nearer to the wrist is a cuff."""
    min_finger_share: float = 0.65
    """Of the longest finger's reach along the hand, for another that is no thumb."""
    min_straightness: float = 0.5
    """The cosine between a digit and the line from the wrist to its tip."""


TUNING = FingerTuning()


def hand_volume(surface: Surface, wrist: Floats, end: Floats) -> Volume | None:
    """The surface round a hand, on a fine grid. None if there is none there."""
    reach = float(length(end - wrist))
    return volume_round(surface, (wrist + end) / 2, _BALL * reach, reach / TUNING.cells_per_hand)


def volume_round(surface: Surface, centre: Floats, radius: float, cell: float) -> Volume | None:
    """Of what lies within a ball. None if nothing does."""
    # A bit for each face of the ball's box. A triangle that is wholly beyond one is left out.
    offsets = surface.points - centre
    beyond = np.packbits(np.hstack([offsets >= radius, offsets <= -radius]), axis=1)[:, 0]
    a, b, c = beyond[surface.triangles.T]
    points = Surface(surface.points, surface.triangles[a & b & c == 0]).samples(0.65 * cell).points
    points = points[length(points - centre) < radius]
    return Volume.enclosed_by(points, cell, TUNING.max_voxels) if len(points) else None


def place_fingers(surface: Surface, side: str, wrist: Floats, end: Floats) -> tuple[Places, Places]:
    """The joints of the digits that a hand has, and their tips. A fist or a paddle has none."""
    volume, reach = hand_volume(surface, wrist, end), float(length(end - wrist))
    if volume is None:
        return {}, {}
    lines: list[Floats] = []
    whole = volume
    # Fingers that nearly touch come apart once their skin is peeled off.
    for _ in range(4):
        found = _branches(volume, wrist, unit(end - wrist), reach)
        if len(lines) < len(found) <= 5:
            lines = [_to_tip(line, whole) for line in found]
        volume = Volume(ndimage.binary_erosion(volume.solid), volume.origin, volume.cell)
        if len(lines) == 5 or not volume.solid.any():
            break
    if len(lines) < 2:
        return {}, {}

    # The thumb leaves the palm first and points furthest from the rest, which follow it in a row.
    tips = np.array([line[-1] for line in lines])
    thumb = int(((tips - wrist) @ unit(tips.mean(axis=0) - wrist)).argmin())
    across = unit(np.delete(tips, thumb, axis=0).mean(axis=0) - tips[thumb])
    across -= unit(end - wrist) * (across @ unit(end - wrist))
    order = sorted(range(len(lines)), key=lambda n: (n != thumb, tips[n] @ across))
    places, ends = Places(), Places()
    names = np.reshape(FINGER_BONES, (len(SIDES), -1, 3))[SIDES.index(side)].tolist()
    for digit, line in zip(_DIGITS_BY_COUNT[len(lines)], (lines[n] for n in order), strict=True):
        # Within the palm, the bones fan out from the wrist.
        sideways = (line[0] - wrist) - unit(end - wrist) * ((line[0] - wrist) @ unit(end - wrist))
        line = np.vstack([wrist + (0.3 if digit == 0 else 0.5) * sideways, line])
        usual = np.cumsum([length(KNUCKLES[digit]), *LENGTHS[digit]])
        *joints, tip = along(line, usual / usual[-1] * arc_lengths(line)[-1])
        places |= dict(zip(names[digit], joints, strict=True))
        ends[names[digit][-1]] = tip
    return places, ends


def _to_tip(line: Floats, volume: Volume) -> Floats:
    """Carried on to the end of the finger, which peeling has shortened or cut in two."""
    step = unit(line[-1] - line[(len(line) - 1) // 2]) * volume.cell
    ahead = line[-1] + np.arange(TUNING.cells_per_hand // 4)[:, None] * step
    is_outside = np.append(~volume.contains(ahead)[1:], True)
    return np.vstack([line, ahead[is_outside.argmax()]])


def _branches(volume: Volume, wrist: Floats, outwards: Floats, reach: float) -> list[Floats]:
    """Each digit's middle line, from its web to its tip: the leaves of a Reeb graph."""
    points = volume.to_points(volume.cells)
    ahead = (points - wrist) @ outwards
    first, second, distances = volume.links(ALL_STEPS)
    is_ahead = (ahead[first] > 0) & (ahead[second] > 0)
    graph = link_graph(len(points), first[is_ahead], second[is_ahead], distances[is_ahead])
    start = np.where(ahead > 0, length(points - wrist), np.inf).argmin()
    far = dijkstra(graph, False, start) / reach
    band = max(TUNING.band, 1.75 * volume.cell / reach)
    bands = np.where(np.isfinite(far), far / band, -1).astype(int)

    first, second, _ = volume.links(FACE_STEPS)
    is_level = bands[first] == bands[second]
    level = link_graph(len(points), first[is_level], second[is_level], np.ones(is_level.sum()))
    count, pieces = connected_components(level, directed=False)
    sizes, band_of = np.bincount(pieces), np.zeros(count, int)
    band_of[pieces] = bands
    centres = np.column_stack([np.bincount(pieces, axis) for axis in points.T]) / sizes[:, None]
    is_step = ~is_level & (bands[first] >= 0) & (bands[second] >= 0)
    ends = pieces[np.stack([first[is_step], second[is_step]])]
    lines = []
    for chain in _leaves(np.unique(np.sort(ends, axis=0), axis=1), band_of, sizes, band):
        areas = sizes[chain] * volume.cell**3 / (band * reach**3)
        # The last, small pieces run into a corner of a square tip.
        whole = min(int((areas > 0.5 * np.median(areas)).argmax()), len(chain) - 2)
        line = centres[chain[max(whole, 0) :][::-1]]
        tip = (line[-1] - wrist) / reach
        if (
            length(tip) > TUNING.min_reach
            and length(tip - outwards / 2) < 0.9 * _BALL
            and unit(line[-1] - line[0]) @ unit(tip) > TUNING.min_straightness
            and np.median(areas[:8]) < np.pi * TUNING.max_thickness**2
        ):
            lines.append(ndimage.gaussian_filter1d(line, 0.7, axis=0, mode="nearest"))
    # Only a thumb ends short, so any other short branch is the corner of a cuff.
    lines.sort(key=lambda line: (wrist - line[-1]) @ outwards)
    reaches = [(line[-1] - wrist) @ outwards for line in lines]
    return lines[: 1 + sum(own > TUNING.min_finger_share * reaches[0] for own in reaches)]


def _leaves(links: Ints, bands: Ints, sizes: Ints, band: float) -> list[list[int]]:
    """Sweep from the tips to the wrist, and list each long branch's pieces until it meets one.

    A short branch, which is a bump, is absorbed by what it meets.
    """
    above: dict[int, list[int]] = {}
    for a, b in links.T.tolist():
        low, high = sorted((a, b), key=lambda piece: bands[piece])
        above.setdefault(low, []).append(high)
    long_enough = max(round(TUNING.min_free_length / band), 2)
    chains: list[list[int]] = []
    merged_into: list[int] = []
    is_open: list[bool] = []
    branch_of: dict[int, int] = {}
    leaves = []

    def current(branch: int) -> int:
        while merged_into[branch] != branch:
            branch = merged_into[branch]
        return branch

    for piece in np.lexsort((-sizes, -bands))[: (bands >= 0).sum()].tolist():
        met = {current(branch_of[other]) for other in above.get(piece, [])}
        if not met:
            branch_of[piece] = len(chains)
            merged_into.append(len(chains))
            chains.append([piece])
            is_open.append(True)
            continue
        eldest = branch_of[piece] = min(met)
        long = [b for b in met if bands[chains[b][0]] - bands[piece] >= long_enough]
        for branch in long if len(long) > 1 else ():
            leaves += [chains[branch]] * is_open[branch]
            is_open[branch] = False
        for branch in met:
            merged_into[branch] = eldest
        if is_open[eldest] and bands[chains[eldest][-1]] > bands[piece]:
            chains[eldest].append(piece)
    return leaves
