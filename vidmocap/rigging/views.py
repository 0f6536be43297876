"""Find which way up a mesh stands, and where its limbs are, in pictures of it."""

from contextlib import closing
from dataclasses import dataclass, replace
from functools import cache, partial

import numpy as np

from lifting.model.camera import Camera, Intrinsics, looking_along
from retarget.autorig.orientation import Stance, possible_stances
from retarget.autorig.rigging import BareMesh, Reading
from retarget.autorig.sketch import Sketch, sketch_from_silhouette
from retarget.errors import MocapError
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, Y, Z, any_along, length, unit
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
    hip_heights: tuple[float, ...] = (0.5, 0.28)
    min_score: float = 0.47
    """Of a network's reading, for it to be believed."""
    good_score: float = 0.62
    """Under this, the outline is believed first, if it is a clear one."""
    sure_score: float = 0.72
    """With this, no other way up is tried."""
    arm_clearance: float = 0.16
    """An arm is free if the backdrop shows this near to its wrist, in heights, on both sides."""
    doubt: float = 0.65
    """A factor on the score of a reading with no free arm."""
    max_disagreement: float = 0.05
    """Between readings that are averaged, at a joint on average, in the figure's heights."""
    min_symmetry: float = 0.7
    """For a figure that no network knows to be taken by its outline."""
    max_extent: tuple[float, float, float] = (2, np.inf, 0.8)
    """Likewise: how wide and how deep it may be, in heights."""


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

    def covers(self, points: Floats) -> Bools:
        """Whether the mesh is drawn at points (..., 2) of upright space."""
        pixels = (points - (0, 0.5)) * (1, -1) / self.pixel + TUNING.picture_px / 2
        columns, rows = np.moveaxis(pixels.astype(int).clip(0, TUNING.picture_px - 1), -1, 0)
        return np.asarray(self.mask[rows, columns])

    @property
    def silhouette(self) -> Bools:
        floor = round(TUNING.picture_px / 2 - 0.5 / self.pixel)
        return self.mask[::-1].T[:, floor:]


def read_figure(bare: BareMesh) -> Reading:
    """Raises MocapError, with a clause that says why, if no humanoid is seen."""
    planes = possible_stances(bare.figure)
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
    outlines = [
        Reading(view.stance, sketch, 0)
        for _, view, _ in tried
        if view.stance.symmetry >= TUNING.min_symmetry
        and (np.ptp(view.stance.upright(bare.figure.points), axis=0) < TUNING.max_extent).all()
        and (sketch := sketch_from_silhouette(view.silhouette, view.pixel))
    ]
    if outlines:
        return max(outlines, key=lambda reading: reading.sketch.legs[0, 0, 1])
    if score >= TUNING.min_score:
        return _by_networks(front, back)
    raise MocapError("it does not look like a humanoid in a T-pose or an A-pose")


class _Studio:
    """Draws the meshes in any stance."""

    def __init__(self, bare: BareMesh) -> None:
        self._points = points = bare.figure.points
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


def _detect(network: KeypointNetwork, view: _View) -> PoseDetection:
    """From a crop about an adult's hips, and unless that is clear, about a chibi's too."""
    found = []
    for hips in TUNING.hip_heights:
        centre = TUNING.picture_px / 2 + np.array([0, (0.5 - hips) / view.pixel])
        crop = Crop(centre, np.array([0, (hips - 1.05) / view.pixel]))
        found.append(network.detect_iteratively(view.image, crop))
        if _score(view, found[-1]) > TUNING.sure_score:
            break
    return max(found, key=partial(_score, view))


def _score(view: _View, found: PoseDetection) -> float:
    """The network's own, or zero unless the body is upright, on its feet and on the mesh."""
    arms, legs = _limbs(view, found)
    steps = np.linspace(-1, 1, 9)
    nearby = 0.012 * np.stack(np.meshgrid(steps, steps), axis=-1).reshape(-1, 2)
    is_on_mesh = view.covers(np.reshape([arms, legs], (-1, 1, 2)) + nearby).any(axis=1)
    # An animal that is seen from below passes for someone with their arms at their sides.
    across = unit(arms[:, 2] - arms[:, 1])[:, ::-1] * (1, -1)
    reach = np.outer([-1, 1], np.linspace(0, TUNING.arm_clearance, 40))
    beside = arms[:, 2, None, None] + reach[..., None] * across[:, None, None]
    is_gap = ~view.covers(beside) & (beside[..., 0] * arms[:, 2, None, None, 0] > 0)
    has_free_arm = any_along(is_gap).all(axis=1).any()
    stands = (
        (np.diff(legs[..., 1]) < 0).all()
        and arms[:, 0, 1].min() > legs[:, 0, 1].max()
        and legs[:, 2, 1].max() < 0.25
        and arms[0, 2, 0] > arms[0, 0, 0] > 0 > arms[1, 0, 0] > arms[1, 2, 0]
        and (arms[:, 2, 1] < arms[:, 0, 1] + 0.15).all()
    )
    return found.score * float(np.mean(is_on_mesh)) * stands * (1 if has_free_arm else TUNING.doubt)


def _limbs(view: _View, found: PoseDetection) -> tuple[Floats, Floats]:
    """Arms and legs as a `Sketch` has them, whichever side the network took for the left."""
    points = view.upright(found.pixels[found.layout.limb_joints]).reshape(2, 3, 2, 2)
    ordered = np.take_along_axis(points, np.argsort(-points[..., :1], axis=2), axis=2)
    arms, legs = ordered.swapaxes(1, 2)
    return arms, legs


def _glance(view: _View) -> float:
    return max(_score(view, _detect(net, view)) for net in _networks())


def _by_networks(front: _View, back: _View) -> Reading:
    """The mean of both networks' readings of both sides, plain and mirrored."""
    sketches, weights, votes = [], [], []
    for view in (front, back):
        for network in _networks():
            first = _detect(network, view)
            for found in (first, network.detect(view.image, replace(first.crop, is_mirrored=True))):
                nose = view.upright(found.pixels[found.layout.index("nose")])[1]
                sketch = Sketch(*_limbs(view, found), nose)
                left, right = found.pixels[found.layout.pairs("Shoulder"), 0]
                sketches.append(sketch if view is front else sketch.mirrored())
                weights.append(_score(view, found))
                votes.append(np.sign(left - right) * (1 if view is front else -1))
    limbs = np.array([[sketch.arms, sketch.legs] for sketch in sketches])
    # Readings that took hair for an arm, or a skirt for legs, must not be averaged in.
    apart = length(limbs[:, None] - limbs).reshape(len(limbs), len(limbs), -1).mean(axis=2)
    support = (apart < TUNING.max_disagreement) * np.array(weights) ** 8
    shares = support[support.sum(axis=1).argmax()]
    shares /= shares.sum()
    arms, legs = np.tensordot(shares, limbs, 1)
    nose = float(shares @ [sketch.nose_height or 0 for sketch in sketches])
    return Reading(front.stance, Sketch(arms, legs, nose), float(shares @ votes))
