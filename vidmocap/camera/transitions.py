"""Gradual transitions. Unlike other slow changes, a dissolve or a fade is a blend of its ends."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from retarget.math.arrays import Bools, runs
from vidmocap.camera.thumbnails import Thumbnail, colour_distance, structure_distance
from vidmocap.camera.tuning import SHOT_BOUNDARY_TUNING as TUNING
from vidmocap.media.images import Image


@dataclass(frozen=True)
class ShotBoundary:
    """Where a shot starts, in seconds of the video."""

    time: float
    """Of the shot's first frame. In a dissolve, that is the middle one."""
    transition_start: float
    """When the shot before began to fade or to show this one. At a hard cut, equal to `time`."""


def is_dissolve(before: Thumbnail, between: Thumbnail, after: Thumbnail) -> bool:
    """Whether `between` is, in every part, a roughly even blend of two unrelated frames."""
    if colour_distance(before, after) < TUNING.min_dissolve_distance or _has_faded(before, after):
        return False
    weight = _blend_weight(before.rgb, between.rgb, after.rgb)
    # A blend is less sharp than what it is made of, and a picture that moves stays sharp.
    blend_sharpness = math.hypot((1 - weight) * before.sharpness, weight * after.sharpness)
    if abs(weight - 0.5) > 0.2 or between.sharpness > 1.2 * blend_sharpness:
        return False
    if structure_distance(before, after) < TUNING.unrelated_distance:
        return False
    # Either camera may have panned meanwhile.
    old, new = before.aligned_with(between), after.aligned_with(between)
    return _blend_error(old.high_pass, between.high_pass, new.high_pass) < 1 and any(
        _blend_error(a.rgb, between.rgb, b.rgb) < TUNING.max_blend_error
        for a, b in ((before, after), (old, new))
    )


def is_jump_dissolve(
    before: Thumbnail, between: Thumbnail, after: Thumbnail, later: Thumbnail
) -> bool:
    """Whether, on one background, a figure fades out in one place and another in elsewhere.

    `later` follows `after`, and shows that the fade was over by then. The figures may be walking,
    so the test is of how strongly each shows in `between`, and not of where.
    """
    difference = cv2.absdiff(before.grey, after.grey)
    column_peaks = difference.max(axis=0)
    if (peak := column_peaks.max()) < TUNING.min_figure_contrast_levels:
        return False
    level = max(peak / 3, TUNING.min_figure_contrast_levels / 2)
    # Changes within a stride of each other may be two sides of one figure.
    [columns], reach = (column_peaks > level).nonzero(), 2 * TUNING.stride_px + 1
    if (
        not (columns[1:] - columns[:-1] > reach).any()
        or np.count_nonzero(difference > TUNING.static_levels) > 0.4 * difference.size
    ):
        return False
    from_before, from_after = (cv2.absdiff(between.grey, end.grey) for end in (before, after))
    # Someone who had walked across would show in full on the way.
    if cv2.min(from_before, from_after).max() > 0.7 * peak:
        return False
    changed, faded_out, faded_in = difference > level, [], []
    for left, right in runs(np.convolve(column_peaks > level, np.ones(reach), "same") > 0):
        figure, span = np.zeros_like(changed), np.s_[:, left:right]
        figure[span] = changed[span]
        if figure.any(axis=1).sum() < TUNING.min_figure_height_px:
            continue
        old_detail, new_detail = (np.abs(end.high_pass[figure]).sum() for end in (before, after))
        half = (from_after if old_detail > new_detail else from_before)[span]
        full = difference[span]
        if not (0.35 < half.max() / full.max() < 0.65 and 0.35 < half.sum() / full.sum() < 0.7):
            continue
        if old_detail > 1.3 * new_detail:
            faded_out.append(figure)
        elif (
            new_detail > 1.3 * old_detail
            and abs(later.grey - before.grey)[span].max() < 1.2 * full.max()
        ):
            faded_in.append(figure)
    return (
        bool(faded_in)
        and any(_is_only_in(before, after, figure) for figure in faded_out)
        and any(_is_only_in(after, before, figure) for figure in faded_in)
    )


def dissolve_progress(before: Thumbnail, frame: Thumbnail, after: Thumbnail) -> float:
    """How far `frame` is through a dissolve: 0 at `before`, 1 at `after`, and beyond outside."""
    old, new = (
        end.aligned_with(frame)
        if structure_distance(end, frame) < TUNING.unrelated_distance
        else end
        for end in (before, after)
    )
    # Broad colours change least as people move.
    return _blend_weight(*(cv2.blur(each.rgb, (11, 11)) for each in (old, frame, new)))


def dissolve_boundary(
    frames: Sequence[Thumbnail], first: int, later: Thumbnail
) -> ShotBoundary | None:
    """The boundary in a dissolve that began by `frames[first]` and ends with `frames`.

    None if it was only part of a fade, which `later`, a frame after them all, helps to show.
    """
    while first and dissolve_progress(frames[first], frames[max(first - 3, 0)], frames[-1]) < -0.02:
        first = max(first - 3, 0)
    if _has_faded(frames[first], frames[-1], later):
        return None
    progress = np.array([dissolve_progress(frames[first], f, frames[-1]) for f in frames[first:]])
    middle, start = (frames[first + (progress < share).sum()].time for share in (0.5, 0.1))
    return ShotBoundary(middle, start)


def fade_out_start(frames: Sequence[Thumbnail]) -> float | None:
    """When the fade to the last frame, a blank one, began, in seconds. None if it was no fade."""
    *shown, blank = frames[-TUNING.max_fade_frames :]
    full_contrast = max(frame.contrast for frame in shown)
    fade_frames = next(
        n for n, frame in enumerate(reversed(shown), 1) if frame.contrast > 0.85 * full_contrast
    )
    # A fade dims every part alike. Things move meanwhile, which shows less in its last frames.
    for count in (fade_frames, fade_frames // 2, fade_frames // 4):
        start, between = shown[-count], shown[-count // 2]
        if (
            count > 2
            and start.contrast > 1.5 * max(blank.contrast, shown[-1].contrast)
            and 0.25 < _blend_weight(start.rgb, between.rgb, blank.rgb) < 0.75
            and _blend_error(start.rgb, between.rgb, blank.rgb) < TUNING.max_blend_error
        ):
            return shown[-fade_frames].time
    return None


def _has_faded(*frames: Thumbnail) -> bool:
    """Whether any is blank, or has far less contrast than another."""
    contrasts = [frame.contrast for frame in frames]
    return min(contrasts) < max(contrasts) / 4 or any(frame.is_blank for frame in frames)


def _is_only_in(one: Thumbnail, other: Thumbnail, figure: Bools) -> bool:
    """Whether what a mask covers in one frame has no match near there in the other."""
    down, across = TUNING.stride_px, 2 * TUNING.stride_px
    padded = cv2.copyMakeBorder(other.grey, down, down, across, across, cv2.BORDER_REPLICATE)
    errors = cv2.matchTemplate(padded, one.grey, cv2.TM_SQDIFF, mask=figure.view(np.uint8))
    return bool(errors.min() > 0.35 * errors[down, across])


def _blend_weight(before: Image, between: Image, after: Image) -> float:
    """The least-squares weight of `after` in `between`, taken as a blend. It is not clamped."""
    direction = after - before
    return float(np.vdot(between - before, direction) / (np.vdot(direction, direction) + 1e-6))


def _blend_error(before: Image, between: Image, after: Image) -> float:
    """Near 0 for a blend of two pictures, and 1 or more if each part shows only one of them."""

    def residuals(prediction: Image) -> Image:
        return cv2.blur(cv2.absdiff(between, prediction), (4, 4))

    weight = _blend_weight(before, between, after)
    blend = cv2.addWeighted(before, 1 - weight, after, weight, 0)
    unblended = cv2.min(residuals(before), residuals(after))
    return float(residuals(blend).sum() / (unblended.sum() + 1e-6))
