"""KLT feature tracking of the background through one shot, with the people masked out."""

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import cv2
import numpy as np

from retarget.math.arrays import Bools, Floats, Ints, length
from vidmocap.camera.tuning import FEATURE_TUNING as TUNING
from vidmocap.media.images import Image
from vidmocap.pose.detection import PoseDetection


@dataclass(frozen=True, eq=False)
class FrameFeatures:
    """The background features in one frame."""

    time: float
    """In seconds of the video."""
    ids: Ints
    """(features,), rising. A feature keeps its id for as long as it is tracked."""
    points: Floats
    """(features, 2), in pixels of the working frame."""

    def matched_with(self, other: "FrameFeatures") -> tuple[Floats, Floats]:
        """The features that both frames have: (matches, 2) here, and (matches, 2) in the other."""
        _, here, there = np.intersect1d(
            self.ids, other.ids, assume_unique=True, return_indices=True
        )
        return self.points[here], other.points[there]


@dataclass(frozen=True, eq=False)
class _FlowImages:
    """A working frame, as optical flow is given it."""

    grey: Image
    high_pass: Image
    """Without the broad light, which changes with the exposure and as shadows pass."""

    @classmethod
    def of(cls, grey: Image) -> "_FlowImages":
        return cls(grey, cv2.addWeighted(grey, 1, cv2.blur(grey, (11, 11)), -1, 128))


@dataclass(frozen=True, eq=False)
class _RecentFrame:
    time: float
    grey: Image
    homography: Floats
    """(3, 3), from its pixels to those of the shot's first frame."""
    people: list[PoseDetection]


class FeatureTracker:
    """Tracks the background of one shot, given its working frames in order. For one thread."""

    def __init__(self, scale: float) -> None:
        self.scale = scale
        """Pixels of the video to one pixel of the working frames."""
        self.frames: list[FrameFeatures] = []
        """The result so far. Frames are left out while the camera is static."""
        self._move_times = [-math.inf]
        self._reference: _FlowImages | None = None
        """The frame that `_ids` and `_points` are in."""
        self._ids, self._points = np.zeros(0, int), np.zeros((0, 2), np.float32)
        self._next_id, self._checked_at, self._detected_at = 0, -math.inf, -math.inf
        self._first_unproven_id = 0
        """Features with lower ids have been seen to stand still."""
        self._homography = np.eye(3)
        """From the reference frame's pixels to the first frame's."""
        self._overlay_points: list[list[float]] = []
        """Where features stood still while the scene moved, as on a caption or a logo."""
        self._recent: deque[_RecentFrame] = deque()

    @property
    def moved_at(self) -> float:
        """When the camera last moved, in seconds of the video. Minus infinity if it never has."""
        return self._move_times[-1]

    def update(self, time: float, grey: Image, people: list[PoseDetection]) -> None:
        """Take the next working frame, and the people to keep features off."""
        interval_s = TUNING.static_check_interval_s
        is_moving = time - self.moved_at < TUNING.settle_s
        has_just_begun = bool(self.frames) and time - self.frames[0].time < interval_s
        if is_moving or has_just_begun or time - self._checked_at >= interval_s:
            images, mask = _FlowImages.of(grey), self._background_mask(grey, people)
            if is_moving or not self._is_static(images, mask, time):
                self._track(images, mask, time)
            self._checked_at = time
        self._recent.append(_RecentFrame(time, grey, self._homography, people))
        while len(self._recent) > 2 and time - self._recent[1].time >= TUNING.difference_interval_s:
            self._recent.popleft()

    def end_at(self, time: float, transition_start: float) -> None:
        """Forget all from `time` on, and any move that began only in the transition out."""
        was_moving = any(0 < transition_start - t < TUNING.settle_s for t in self._move_times)
        end = time if was_moving else transition_start
        self.frames = [frame for frame in self.frames if frame.time < end]
        self._move_times = [t for t in self._move_times if t < end]

    def uncrop(self, zoom: float, corner: Floats) -> None:
        """Once the shot is over, restate `frames` and `scale` for the picture that was cropped.

        A pixel of the crop is `zoom` of that picture's, and its top left is at `corner` there.
        """
        self.scale *= zoom
        shift = (corner / self.scale).astype(np.float32)
        self.frames = [replace(frame, points=frame.points + shift) for frame in self.frames]

    def frame_difference(self, known: Sequence[PoseDetection] = ()) -> Image:
        """How many grey levels each pixel of the latest working frame has just changed by.

        The camera's move is compensated. It is zero on the tracked people, and on those `known`.
        """
        then, now = self._recent[0], self._recent[-1]
        warp = np.linalg.solve(now.homography, then.homography)
        warped = cv2.warpPerspective(
            then.grey,
            warp,
            now.grey.shape[::-1],
            now.grey.copy(),
            borderMode=cv2.BORDER_TRANSPARENT,
        )
        # Against the neighbours too, so that edges that parallax has shifted a little do not count.
        kernel = np.ones((3, 3))
        brighter = cv2.subtract(now.grey, cv2.dilate(warped, kernel))
        darker = cv2.subtract(cv2.erode(warped, kernel), now.grey)
        mask = self._background_mask(now.grey, [*then.people, *now.people, *known], 0.6)
        return cv2.bitwise_and(cv2.max(brighter, darker), mask)

    def _background_mask(
        self, grey: Image, people: list[PoseDetection], margin_share: float = 1.0
    ) -> Image:
        """255 on the background, and 0 on and around the people."""
        mask = np.full_like(grey, 255)
        for person in people:
            hull = cv2.convexHull((person.pixels / self.scale).clip(-1e4, 1e4).astype(np.int32))
            width = 2 * margin_share * TUNING.person_margin_radii * person.crop.radius / self.scale
            cv2.fillConvexPoly(mask, hull, [0])
            cv2.polylines(mask, [hull], True, [0], int(np.clip(width, 1, 999)))
        return mask

    def _is_static(self, images: _FlowImages, mask: Image, time: float) -> bool:
        """The reference frame is kept meanwhile, so that a slow pan adds up and noise does not."""
        if self._reference is None or not len(self._points):
            return False
        subset = slice(None, None, -(-len(self._points) // TUNING.static_check_features))
        before, ids = self._points[subset].copy(), self._ids[subset]
        after, found = _optical_flow(self._reference, images, before, mask, is_moving=False)
        if time - self._detected_at > TUNING.settle_s:
            self._first_unproven_id = self._next_id
        # Features that have stood still before outvote any on something that is passing through.
        proven = found & (ids < self._first_unproven_id)
        voters = proven if proven.sum() >= TUNING.min_features else found
        return (
            found.mean() > 0.5
            and background_displacement(before[voters], after[voters], mask.shape)
            < TUNING.static_px
        )

    def _track(self, images: _FlowImages, mask: Image, time: float) -> None:
        """Carry the features into this frame, which becomes the reference, and top them up."""
        if self._reference is not None and len(self._points):
            self._record(self._checked_at)
            before = self._points
            after, found = _optical_flow(self._reference, images, before, mask)
            back, _ = _optical_flow(images, self._reference, after, mask)
            found &= length(back - before) < TUNING.max_forward_backward_error_px
            if found.any() and background_displacement(before[found], after[found], mask.shape) > 1:
                on_overlay = found & (length(after - before) < 0.15)
                self._overlay_points = [*self._overlay_points, *after[on_overlay].tolist()][-200:]
                found &= ~on_overlay
            found &= self._update_homography(time, before[found], after[found], mask.shape)
            self._ids, self._points = self._ids[found], after[found]
        self._reference = images
        if len(self._points) < 0.8 * TUNING.max_features and (
            time - self._detected_at > 0.15 or not len(self._points)
        ):
            self._detect_corners(images.high_pass, mask)
            self._detected_at = time
        self._record(time)

    def _update_homography(
        self, time: float, before: Floats, after: Floats, shape: tuple[int, ...]
    ) -> bool:
        """False, and no update, unless the matches move as a whole scene does and not as a car."""
        if len(before) < TUNING.min_features:
            return False
        step, is_inlier = cv2.findHomography(after, before, cv2.RANSAC, 2.0, maxIters=100)
        inliers = after[is_inlier[:, 0] > 0]
        if (
            step is None
            or len(inliers) < TUNING.min_features
            or (np.ptp(inliers, axis=0) / shape[::-1]).max() < 0.4
        ):
            return False
        homography = self._homography @ step
        self._homography = homography / np.abs(homography).max()
        if background_displacement(before, after, shape) > TUNING.static_px / 4:
            self._move_times.append(time)
        return True

    def _record(self, time: float) -> None:
        if not self.frames or self.frames[-1].time < time:
            self.frames.append(FrameFeatures(time, self._ids, self._points))

    def _detect_corners(self, image: Image, mask: Image) -> None:
        """Add Shi-Tomasi corners, away from the features that there are and from overlays."""
        spacing, mask = max(4, round((image.size / TUNING.max_features) ** 0.5 / 2)), mask.copy()
        for point in np.array([*self._points, *self._overlay_points], int).tolist():
            cv2.circle(mask, point, spacing, [0], -1)
        wanted = TUNING.max_features - len(self._points)
        corners = cv2.goodFeaturesToTrack(image, wanted, 0.001, spacing, mask=mask, blockSize=5)
        if corners is not None:
            columns, rows = corners[:, 0].astype(int).T
            eigenvalues = cv2.cornerMinEigenVal(image, 5)[rows, columns]
            corners = corners[eigenvalues > TUNING.min_corner_eigenvalue]
            self._ids = np.concatenate([self._ids, self._next_id + np.arange(len(corners))])
            self._points = np.concatenate([self._points, corners[:, 0]])
            self._next_id += len(corners)


def background_displacement(before: Floats, after: Floats, shape: tuple[int, ...]) -> float:
    """How far the background moved, in pixels, given one or more matches, (matches, 2) each.

    `shape` is the picture's (height, width). Each cell of a grid over it has one vote, however
    many features it holds, so that one textured object cannot decide.
    """
    distances = length(after - before)
    cells = np.floor(after / shape[::-1] * 5).astype(int) @ (1, 5)
    order = np.lexsort((distances, cells))
    _, firsts, counts = np.unique(cells[order], return_index=True, return_counts=True)
    return float(np.percentile(distances[order][firsts + counts // 2], 35))


def _optical_flow(
    before: _FlowImages, after: _FlowImages, points: Floats, mask: Image, is_moving: bool = True
) -> tuple[Floats, Bools]:
    """Where points (n, 2) went, by pyramidal Lucas-Kanade, and which were found within the mask."""

    def flow(old: Image, new: Image, initial: Floats, levels: int) -> tuple[Floats, Floats]:
        settings: dict[str, Any] = {
            "winSize": (15, 15),
            "maxLevel": levels,
            "flags": cv2.OPTFLOW_USE_INITIAL_FLOW,
        }
        return cv2.calcOpticalFlowPyrLK(old, new, points, initial.copy(), **settings)[:2]

    # The broad light finds a long move, and the high-pass image makes it exact.
    initial = flow(before.grey, after.grey, points, 4)[0] if is_moving else points
    moved, status = flow(before.high_pass, after.high_pass, initial, 1)
    inside = ((moved > 2) & (moved < np.array(after.grey.shape[::-1]) - 3)).all(axis=1)
    columns, rows = (moved * inside[:, None]).astype(int).T
    return moved, (status[:, 0] > 0) & inside & (mask[rows, columns] > 0)
