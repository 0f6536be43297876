"""Follow points of the background through one shot, with the people masked out."""

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np

from retarget.math.arrays import Floats, Ints, length
from vidmocap.media.images import Image
from vidmocap.pose.body import PoseDetection

_MOST_POINTS, _POINTS_WHILE_STILL, _FEWEST_POINTS = 180, 90, 12
_STILL_PX, _LOST_PX = 0.4, 0.5
_CHECK_WHILE_STILL_S, _SETTLE_S = 0.12, 0.7
_CHANGE_OVER_S = 0.12
_LEAST_TEXTURE = 2e-5
_MASK_RADII = 0.28


@dataclass(frozen=True, eq=False)
class Glimpse:
    """The background in one frame."""

    time: float
    ids: Ints
    """Rising."""
    points: Floats
    """(points, 2), in the pixels of the small grey frames."""


class BackgroundFlow:
    def __init__(self, scale: float) -> None:
        self.scale = scale
        """Pixels of the video in one of the grey frames'."""
        self.glimpses: list[Glimpse] = []
        """Frames are left out while the camera stands still."""
        self._moves = [-math.inf]
        self._reference: _View | None = None
        self._ids, self._points = np.zeros(0, int), np.zeros((0, 2), np.float32)
        self._next_id, self._checked_at, self._planted_at = 0, -math.inf, -math.inf
        self._proven_ids = 0
        self._to_first = np.eye(3)
        self._captions: list[list[float]] = []
        """Places that stood still while the scene moved."""
        self._recent: deque[tuple[float, Image, Floats, list[PoseDetection]]] = deque()

    @property
    def moved_at(self) -> float:
        """When the camera last moved."""
        return self._moves[-1]

    def end_at(self, time: float, clear_until: float) -> None:
        """Forget what came from `time` on, and any move that began only as the picture faded."""
        was_moving = any(0 < clear_until - move < _SETTLE_S for move in self._moves)
        end = time if was_moving else clear_until
        self.glimpses = [glimpse for glimpse in self.glimpses if glimpse.time < end]
        self._moves = [move for move in self._moves if move < end]

    def see(self, time: float, grey: Image, people: list[PoseDetection]) -> None:
        is_moving = time - self.moved_at < _SETTLE_S
        is_young = bool(self.glimpses) and time - self.glimpses[0].time < _CHECK_WHILE_STILL_S
        if is_moving or is_young or time - self._checked_at >= _CHECK_WHILE_STILL_S:
            view, free = _View.of(grey), self._free(grey, people)
            if is_moving or not self._is_still(view, free, time):
                self._follow(view, free, time)
            self._checked_at = time
        self._recent.append((time, grey, self._to_first, people))
        while len(self._recent) > 2 and time - self._recent[1][0] >= _CHANGE_OVER_S:
            self._recent.popleft()

    def change(self, known: Sequence[PoseDetection] = ()) -> Image:
        """How much each pixel has just changed, apart from the camera's move and known people."""
        (_, then, then_to_first, earlier), (_, now, to_first, people) = (
            self._recent[0],
            self._recent[-1],
        )
        warp = np.linalg.solve(to_first, then_to_first)
        moved = cv2.warpPerspective(
            then, warp, now.shape[::-1], now.copy(), borderMode=cv2.BORDER_TRANSPARENT
        )
        # Against the neighbours too, so that edges that parallax has shifted a little do not count.
        near = np.ones((3, 3))
        change = cv2.max(
            cv2.subtract(now, cv2.dilate(moved, near)), cv2.subtract(cv2.erode(moved, near), now)
        )
        return cv2.bitwise_and(change, self._free(now, [*earlier, *people, *known], 0.6))

    def _free(self, grey: Image, people: list[PoseDetection], margin: float = 1.0) -> Image:
        free = np.full_like(grey, 255)
        for person in people:
            hull = cv2.convexHull((person.pixels / self.scale).clip(-1e4, 1e4).astype(np.int32))
            width = 2 * margin * _MASK_RADII * person.crop.radius / self.scale
            cv2.fillConvexPoly(free, hull, [0])
            cv2.polylines(free, [hull], True, [0], int(np.clip(width, 1, 999)))
        return free

    def _is_still(self, view: "_View", free: Image, time: float) -> bool:
        """The reference is kept meanwhile, so that a slow pan adds up and noise does not."""
        if self._reference is None or not len(self._points):
            return False
        some = slice(None, None, -(-len(self._points) // _POINTS_WHILE_STILL))
        before, ids = self._points[some].copy(), self._ids[some]
        points, found = _tracked(self._reference, view, before, free, is_moving=False)
        if time - self._planted_at > _SETTLE_S:
            self._proven_ids = self._next_id
        # Points that have stood still before outvote any on something that is passing through.
        voters = found & (ids < self._proven_ids)
        voters = voters if voters.sum() >= _FEWEST_POINTS else found
        steps = length(points - before)[voters]
        return found.mean() > 0.5 and scene_step(points[voters], steps, free.shape) < _STILL_PX

    def _follow(self, view: "_View", free: Image, time: float) -> None:
        if self._reference is not None and len(self._points):
            self._record(self._checked_at)
            points, found = _tracked(self._reference, view, self._points, free)
            found &= (
                length(_tracked(view, self._reference, points, free)[0] - self._points) < _LOST_PX
            )
            steps = length(points - self._points)
            if found.any() and scene_step(points[found], steps[found], free.shape) > 1:
                fixed = found & (steps < 0.15)
                self._captions = [*self._captions, *points[fixed].tolist()][-200:]
                found &= ~fixed
            found &= self._note_move(time, self._points[found], points[found], free.shape)
            self._ids, self._points = self._ids[found], points[found]
        self._reference = view
        if len(self._points) < 0.8 * _MOST_POINTS and (
            time - self._planted_at > 0.15 or not len(self._points)
        ):
            self._plant(view.detail, free)
            self._planted_at = time
        self._record(time)

    def _note_move(
        self, time: float, before: Floats, after: Floats, shape: tuple[int, ...]
    ) -> bool:
        """False if the points do not move as one scene would, like those on a shadow or a car."""
        if len(before) < _FEWEST_POINTS:
            return False
        step, inliers = cv2.findHomography(after, before, cv2.RANSAC, 2.0, maxIters=100)
        agreeing = after[inliers[:, 0] > 0]
        if (
            step is None
            or len(agreeing) < _FEWEST_POINTS
            or (np.ptp(agreeing, axis=0) / shape[::-1]).max() < 0.4
        ):
            return False
        self._to_first = self._to_first @ step / np.abs(self._to_first @ step).max()
        if scene_step(after, length(after - before), shape) > _STILL_PX / 4:
            self._moves.append(time)
        return True

    def _record(self, time: float) -> None:
        if not self.glimpses or self.glimpses[-1].time < time:
            self.glimpses.append(Glimpse(time, self._ids, self._points))

    def _plant(self, grey: Image, free: Image) -> None:
        spacing, free = max(4, round((grey.size / _MOST_POINTS) ** 0.5 / 2)), free.copy()
        for point in np.array([*self._points, *self._captions], int).tolist():
            cv2.circle(free, point, spacing, [0], -1)
        wanted = _MOST_POINTS - len(self._points)
        corners = cv2.goodFeaturesToTrack(grey, wanted, 0.001, spacing, mask=free, blockSize=5)
        if corners is not None:
            # On a plain wall the best corners are only noise.
            columns, rows = corners[:, 0].astype(int).T
            corners = corners[cv2.cornerMinEigenVal(grey, 5)[rows, columns] > _LEAST_TEXTURE]
            self._ids = np.concatenate([self._ids, self._next_id + np.arange(len(corners))])
            self._points = np.concatenate([self._points, corners[:, 0]])
            self._next_id += len(corners)


def scene_step(points: Floats, steps: Floats, shape: tuple[int, ...]) -> float:
    """How far the scene has moved. Each part of the picture has one vote, however busy it is."""
    cells = np.floor(points / shape[::-1] * 5).astype(int) @ (1, 5)
    order = np.lexsort((steps, cells))
    _, firsts, counts = np.unique(cells[order], return_index=True, return_counts=True)
    return float(np.percentile(steps[order][firsts + counts // 2], 35))


@dataclass(frozen=True, eq=False)
class _View:
    grey: Image
    detail: Image
    """Without the broad light, which changes with the exposure and as shadows pass."""

    @classmethod
    def of(cls, grey: Image) -> "_View":
        return cls(grey, cv2.addWeighted(grey, 1, cv2.blur(grey, (11, 11)), -1, 128))


def _tracked(
    before: _View, after: _View, points: Floats, free: Image, is_moving: bool = True
) -> tuple[Floats, Floats]:
    """The broad light finds a long move, and the detail makes it exact."""

    def flow(old: Image, new: Image, guess: Floats, levels: int) -> tuple[Floats, Floats]:
        settings: dict[str, Any] = {
            "winSize": (15, 15),
            "maxLevel": levels,
            "flags": cv2.OPTFLOW_USE_INITIAL_FLOW,
        }
        return cv2.calcOpticalFlowPyrLK(old, new, points, guess.copy(), **settings)[:2]

    guess = flow(before.grey, after.grey, points, 4)[0] if is_moving else points
    moved, found = flow(before.detail, after.detail, guess, 1)
    inside = ((moved > 2) & (moved < np.array(after.grey.shape[::-1]) - 3)).all(axis=1)
    columns, rows = (moved * inside[:, None]).astype(int).T
    return moved, (found[:, 0] > 0) & inside & (free[rows, columns] > 0)
