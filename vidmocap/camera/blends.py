"""Know a dissolve or a fade from other gradual changes: its frames are blends of its ends."""

import math
from collections.abc import Sequence

import cv2
import numpy as np

from retarget.math.arrays import Bools, runs
from vidmocap.camera.thumbnails import UNRELATED, Thumbnail, change, unlikeness
from vidmocap.media.images import Image

_LEAST_DISSOLVE, _MOST_BLEND_ERROR = 0.05, 0.6
_LONGEST_FADE = 60
# A figure's, in a thumbnail's levels and pixels.
_LEAST_CONTRAST, _LEAST_HEIGHT, _STRIDE = 25, 7, 4
_STILL = 4


def is_dissolve(before: Thumbnail, between: Thumbnail, after: Thumbnail) -> bool:
    """Whether a frame shows two unrelated others at once, in every part of it."""
    if change(before, after) < _LEAST_DISSOLVE or _is_faded(before, after):
        return False
    weight = _share(before.colours, between.colours, after.colours)
    # A blend has less detail than what it is made of, and a picture that moves keeps its own.
    blended = math.hypot((1 - weight) * before.sharpness, weight * after.sharpness)
    if abs(weight - 0.5) > 0.2 or between.sharpness > 1.2 * blended:
        return False
    if unlikeness(before, after) < UNRELATED:
        return False
    # Either camera may have turned meanwhile.
    old, new = before.aligned_with(between), after.aligned_with(between)
    return _blend_error(old.detail, between.detail, new.detail) < 1 and any(
        _blend_error(a.colours, between.colours, b.colours) < _MOST_BLEND_ERROR
        for a, b in ((before, after), (old, new))
    )


def _is_faded(*ends: Thumbnail) -> bool:
    contrasts = [end.contrast for end in ends]
    return min(contrasts) < max(contrasts) / 4 or any(end.is_blank for end in ends)


def is_jump_dissolve(
    before: Thumbnail, between: Thumbnail, after: Thumbnail, later: Thumbnail
) -> bool:
    """Whether, on one background, a figure has melted away here and another has formed there.

    They may be walking meanwhile, so it goes by how strongly each shows, and not by where.
    """
    whole = cv2.absdiff(before.grey, after.grey)
    strongest = whole.max()
    if strongest < _LEAST_CONTRAST or np.count_nonzero(whole > _STILL) > 0.4 * whole.size:
        return False
    gone, to_go = (cv2.absdiff(between.grey, end.grey) for end in (before, after))
    # Someone who had crossed over would show in full on the way.
    if cv2.min(gone, to_go).max() > 0.7 * strongest:
        return False
    changed = whole > max(strongest / 3, _LEAST_CONTRAST / 2)
    melted, formed = [], []
    # Changes within a stride of each other may be two sides of one figure.
    columns = np.convolve(changed.any(axis=0), np.ones(2 * _STRIDE + 1), "same") > 0
    if len(places := runs(columns)) < 2:
        return False
    for left, right in places:
        figure, near = np.zeros_like(changed), np.s_[:, left:right]
        figure[near] = changed[near]
        if figure.any(axis=1).sum() < _LEAST_HEIGHT:
            continue
        old, new = (np.abs(end.detail[figure]).sum() for end in (before, after))
        half, full = (to_go if old > new else gone)[near], whole[near]
        if not (0.35 < half.max() / full.max() < 0.65 and 0.35 < half.sum() / full.sum() < 0.7):
            continue
        if old > 1.3 * new:
            melted.append(figure)
        elif new > 1.3 * old and abs(later.grey - before.grey)[near].max() < 1.2 * full.max():
            formed.append(figure)
    return (
        bool(formed)
        and any(_is_only_in(before, after, figure) for figure in melted)
        and any(_is_only_in(after, before, figure) for figure in formed)
    )


def _is_only_in(one: Thumbnail, other: Thumbnail, figure: Bools) -> bool:
    """Whether what a mask covers in one frame is nowhere near there in the other."""
    reach = 2 * _STRIDE
    padded = cv2.copyMakeBorder(other.grey, _STRIDE, _STRIDE, reach, reach, cv2.BORDER_REPLICATE)
    misses = cv2.matchTemplate(padded, one.grey, cv2.TM_SQDIFF, mask=figure.view(np.uint8))
    return bool(misses.min() > 0.35 * misses[_STRIDE, reach])


def progress(before: Thumbnail, frame: Thumbnail, after: Thumbnail) -> float:
    """How far a frame is through a dissolve: 0 to 1, or beyond if that is longer than its ends."""
    old, new = (
        end.aligned_with(frame) if unlikeness(end, frame) < UNRELATED else end
        for end in (before, after)
    )
    # Broad colours change least as people move.
    return _share(*(cv2.blur(each.colours, (11, 11)) for each in (old, frame, new)))


def dissolve_times(
    frames: Sequence[Thumbnail], first: int, later: Thumbnail
) -> tuple[float, float] | None:
    """When a dissolve was half done, and when it began. None if it was only part of a fade.

    It ends with these frames, and began at `first` or earlier.
    """
    while first and progress(frames[first], frames[max(first - 3, 0)], frames[-1]) < -0.02:
        first = max(first - 3, 0)
    if _is_faded(frames[first], frames[-1], later):
        return None
    done = np.array([progress(frames[first], frame, frames[-1]) for frame in frames[first:]])
    middle, begins = (frames[first + (done < part).sum()].time for part in (0.5, 0.1))
    return middle, begins


def fade_time(frames: Sequence[Thumbnail]) -> float | None:
    """When a fade to the last frame, which is blank, began. None if it came about otherwise."""
    *shown, blank = frames[-_LONGEST_FADE:]
    most = max(frame.contrast for frame in shown)
    fading = next(n for n, frame in enumerate(reversed(shown), 1) if frame.contrast > 0.85 * most)
    # A fade dims every part alike. Things move meanwhile, which shows less in its last frames.
    for count in (fading, fading // 2, fading // 4):
        start, between = shown[-count], shown[-count // 2]
        if (
            count > 2
            and start.contrast > 1.5 * max(blank.contrast, shown[-1].contrast)
            and 0.25 < _share(start.colours, between.colours, blank.colours) < 0.75
            and _blend_error(start.colours, between.colours, blank.colours) < _MOST_BLEND_ERROR
        ):
            return shown[-fading].time
    return None


def _share(before: Image, between: Image, after: Image) -> float:
    """How far a picture has gone from one to another, as a blend would: 0 to 1, or beyond."""
    way = after - before
    return float(np.vdot(between - before, way) / (np.vdot(way, way) + 1e-6))


def _blend_error(before: Image, between: Image, after: Image) -> float:
    """Near 0 for a blend of two pictures. It is 1 or more if each part shows only one of them."""

    def missed(guess: Image) -> Image:
        return cv2.blur(cv2.absdiff(between, guess), (4, 4))

    weight = _share(before, between, after)
    blend = cv2.addWeighted(before, 1 - weight, after, weight, 0)
    return float(missed(blend).sum() / (cv2.min(missed(before), missed(after)).sum() + 1e-6))
