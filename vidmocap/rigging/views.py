"""Find which way up a mesh stands, and where its limbs are, in pictures of it."""

from contextlib import closing
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from lifting.model.camera import Camera, Intrinsics, looking_along
from retarget.autorig.orientation import Stance, possible_stances
from retarget.autorig.rigging import BareMesh, Reading
from retarget.autorig.sketch import Sketch, sketch_from_silhouette
from retarget.errors import MocapError
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, Y, Z
from retarget.model.character import Character
from vidmocap.media.images import Image
from vidmocap.pose.crops import Crop
from vidmocap.pose.detection import PoseDetection
from vidmocap.pose.keypoint_network import KeypointNetwork
from vidmocap.pose.registry import load_body_network
from vidmocap.pose.runtime import InferenceSettings
from vidmocap.render.renderer import Renderer, Stage


@dataclass(frozen=True)
class ViewTuning:
    picture_px: int = 384
    distance: float = 20.0
    """Of the camera, in picture heights: so far that there is next to no perspective."""
    backdrop: tuple[int, int, int] = (110, 130, 150)
    symmetry_slack: float = 0.15
    """A plane is tried if it mirrors the mesh nearly as well as the best does."""
    min_score: float = 0.5
    """Of a network's reading, for it to be believed."""
    good_score: float = 0.62
    """Under this, the outline is believed first, if it is a clear one."""
    sure_score: float = 0.72
    """With this, no other way up is tried."""
    min_symmetry: float = 0.7
    """For a figure that no network knows to be taken by its outline."""


TUNING = ViewTuning()


@dataclass(frozen=True, eq=False)
class _View:
    """A picture from the front or the back. Its middle is (0, 0.5) in upright space."""

    stance: Stance
    image: Image
    mask: Bools
    pixel: float

    def upright(self, pixels: Floats) -> Floats:
        return np.asarray((pixels - TUNING.picture_px / 2) * (1, -1) * self.pixel + (0, 0.5))

    @property
    def silhouette(self) -> Bools:
        floor = round(TUNING.picture_px / 2 - 0.5 / self.pixel)
        return self.mask[::-1].T[:, floor:]


def read_figure(bare: BareMesh) -> Reading:
    """Raises MocapError, with a clause that says why, if no humanoid is seen."""
    planes = possible_stances(bare.surface)
    least = planes[0][0].symmetry - TUNING.symmetry_slack
    stances = [stance for plane in planes for stance in plane if stance.symmetry >= least]
    # Most files are +Y or +Z up.
    stances.sort(key=lambda stance: -stance.axes[1] @ (0, 2, 1))
    tried: list[tuple[float, _View, _View]] = []
    with closing(_Studio(bare)) as studio:
        for stance in stances:
            views = studio.view(stance), studio.view(stance.turned_round())
            tried.append((max(_glance(view) for view in views), *views))
            if tried[-1][0] > TUNING.sure_score:
                break
    score, front, back = max(tried, key=lambda entry: entry[0])
    if score >= TUNING.good_score:
        return _by_networks(front, back)
    is_seen = score >= TUNING.min_score
    outlines = [
        Reading(view.stance, sketch, 0)
        for view in ([front] if is_seen else [view for _, view, _ in tried])
        if view.stance.symmetry >= TUNING.min_symmetry
        and (sketch := sketch_from_silhouette(view.silhouette, view.pixel))
    ]
    if outlines:
        return max(outlines, key=lambda reading: reading.sketch.legs[0, 0, 1])
    if is_seen:
        return _by_networks(front, back)
    raise MocapError("it does not look like a humanoid in a T-pose or an A-pose")


class _Studio:
    """Draws the meshes in any stance."""

    def __init__(self, bare: BareMesh) -> None:
        self._points = points = bare.surface.points
        # Single precision would lose a mesh that is tiny, or far from its origin.
        self._centre, self._size = points.mean(axis=0), np.ptp(points, axis=0).max()
        plain = tuple(
            replace(
                mesh,
                positions=(mesh.positions - self._centre) / self._size,
                shapes={},
            )
            for mesh in bare.meshes
        )
        self._renderer = Renderer(Character(plain, np.array([0]), np.eye(4)[None]))

    def view(self, stance: Stance) -> _View:
        size, scale = TUNING.picture_px, stance.height / self._size
        span = 1.1 * max(1, 2 * np.abs(stance.upright(self._points)[:, 0]).max())
        place = (stance.upright(self._centre) - 0.5 * Y) * scale
        camera = Camera(
            Intrinsics(size, size, size * TUNING.distance / (span * scale)),
            Z * TUNING.distance,
            looking_along(-Z),
        )
        stage = Stage((0.25, 0.55, 0.8), floor=None)
        drawn = self._renderer.draw(quat.from_matrix(stance.axes[None]), place[None], camera, stage)
        clear = 1 - drawn[..., 3:] / 255
        image = (drawn[..., :3] + clear * TUNING.backdrop).clip(0, 255).astype(np.uint8)
        return _View(stance, image, drawn[..., 3] > 100, span / size)

    def close(self) -> None:
        self._renderer.close()


@cache
def _networks() -> tuple[KeypointNetwork, KeypointNetwork]:
    engine = InferenceSettings(2, 0, "CPU")
    return load_body_network("anime", engine, False), load_body_network("real", engine, False)


def _whole(view: _View) -> Crop:
    return Crop(np.full(2, TUNING.picture_px / 2), np.array([0, -0.5 * TUNING.picture_px]))


def _score(view: _View, found: PoseDetection) -> float:
    """The network's own, or zero unless the body is upright, on its feet and on the mesh."""
    arms, legs = _limbs(view, found)
    columns, rows = found.pixels[found.layout.limb_joints].astype(int).T.clip(0, len(view.mask) - 1)
    is_on_mesh = [
        view.mask[max(r - 4, 0) : r + 5, max(c - 4, 0) : c + 5].any()
        for r, c in zip(rows, columns, strict=True)
    ]
    stands = (
        (np.diff(legs[..., 1]) < 0).all()
        and arms[:, 0, 1].min() > legs[:, 0, 1].max()
        and legs[:, 2, 1].max() < 0.25
        and arms[0, 2, 0] > 0 > arms[1, 2, 0]
    )
    return found.score * float(np.mean(is_on_mesh)) * stands


def _limbs(view: _View, found: PoseDetection) -> tuple[Floats, Floats]:
    """Arms and legs as a `Sketch` has them, whichever side the network took for the left."""
    points = view.upright(found.pixels[found.layout.limb_joints]).reshape(2, 3, 2, 2)
    ordered = np.take_along_axis(points, np.argsort(-points[..., :1], axis=2), axis=2)
    arms, legs = ordered.swapaxes(1, 2)
    return arms, legs


def _glance(view: _View) -> float:
    return max(
        _score(view, net.detect_iteratively(view.image, _whole(view))) for net in _networks()
    )


def _by_networks(front: _View, back: _View) -> Reading:
    """The mean of both networks' readings of both sides, plain and mirrored."""
    sketches, weights, votes = [], [], []
    for view in (front, back):
        for network in _networks():
            first = network.detect_iteratively(view.image, _whole(view))
            for found in (first, network.detect(view.image, replace(first.crop, is_mirrored=True))):
                nose = view.upright(found.pixels[found.layout.index("nose")])[1]
                sketch = Sketch(*_limbs(view, found), nose)
                left, right = found.pixels[found.layout.pairs("Shoulder"), 0]
                sketches.append(sketch if view is front else sketch.mirrored())
                weights.append(_score(view, found))
                votes.append(np.sign(left - right) * (1 if view is front else -1))
    shares = np.array(weights) ** 8 / np.sum(np.array(weights) ** 8)
    arms = np.average([sketch.arms for sketch in sketches], 0, shares)
    legs = np.average([sketch.legs for sketch in sketches], 0, shares)
    nose = float(shares @ [sketch.nose_height or 0 for sketch in sketches])
    return Reading(front.stance, Sketch(arms, legs, nose), float(shares @ votes))
