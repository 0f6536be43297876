"""The distances between people of different heights: python -m benchmarks.distances"""

from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

import vidmocap
from benchmarks.scenes import LOOKS, film, moved
from benchmarks.shared import SHARED, print_heading, print_row
from lifting.model.camera import Camera, Intrinsics, looking_along
from lifting.model.track import FPS
from retarget.math.arrays import Floats, Y, length
from retarget.model.humanoid import AVERAGE, HEIGHT_M, height
from retarget.model.motion import Motion
from retarget.rigs.transfer import transfer
from vidmocap.export.sources import model_motion
from vidmocap.inputs import open_model
from vidmocap.media.encoding import encode_mp4
from vidmocap.take.model import Take

_SCENES, _FRAMES, _SIZE = 20, 60, (960, 540)
_CLIPS = ("rokoko_jesse_dance", "pymo_walk", "threejs_pirouette", "fair_dab")
_ADULTS_M, _CHILDREN_M, _CHILD_SHARE = (1.52, 1.95), (1.15, 1.4), 0.12


@dataclass(frozen=True)
class Scene:
    motions: list[Motion]
    camera: Camera


def clips() -> list[Motion]:
    models = (open_model(SHARED / "bvh" / f"{name}.bvh") for name in _CLIPS)
    return [transfer(model_motion(model, 0, {}), AVERAGE).at_rate(FPS) for model in models]


def random_scene(seed: int, sources: list[Motion]) -> Scene:
    """Two to four people side by side in the picture, at different depths, before any lens."""
    rng, count = np.random.default_rng(seed), 2 + seed % 3
    lens = Intrinsics.from_fov(*_SIZE, rng.uniform(50, 78))
    distance = 3.8 * lens.focal_px / _SIZE[1]
    motions = []
    for across in np.linspace(-0.3, 0.3, count):
        source = sources[rng.integers(len(sources))]
        motion = source.at_frames(np.arange(_FRAMES) + rng.integers(max(len(source) - _FRAMES, 1)))
        is_child = rng.random() < _CHILD_SHARE
        motion = motion.scaled(rng.uniform(*(_CHILDREN_M if is_child else _ADULTS_M)) / HEIGHT_M)
        x, _, z = motion.root.mean(axis=0)
        depth = distance * rng.uniform(0.8, 1.4)
        place = (across * depth * _SIZE[0] / lens.focal_px, distance - depth)
        motions.append(moved(moved(motion, -x, -z), *place, rng.uniform(-180, 180)))
    position = np.array([0, rng.uniform(0.8, 2.8), distance])
    return Scene(motions, Camera(lens, position, looking_along(0.9 * Y - position)))


def captured(scene: Scene, video: Path) -> Take:
    video.write_bytes(encode_mp4(film(scene.motions, [scene.camera] * _FRAMES, LOOKS), _SIZE, FPS))
    return vidmocap.convert(video, people="all", body_only=True)


def distance_errors(take: Take, scene: Scene) -> Floats:
    """For each two people who were found, the share by which their mean distance is off.

    One camera cannot tell size, so the main performer is given their true height.
    """
    pictured = np.array([scene.camera.project(motion.root) for motion in scene.motions])
    found: dict[int, Motion] = {}
    for person in take.people:
        track = person.track[:_FRAMES]
        hips = track.pixels[:, track.layout.pairs("Hip")].mean(axis=1)
        if track.seen.mean() > 0.5:
            nearest = length(pictured - hips)[:, track.seen].mean(axis=1).argmin()
            found.setdefault(int(nearest), person.motion)
    main = next(iter(found))
    scale = height(scene.motions[main].skeleton) / height(found[main].skeleton)

    def apart(a: Motion, b: Motion) -> float:
        return float(length((a.root - b.root)[:_FRAMES, ::2]).mean())

    ratios = [
        scale * apart(found[a], found[b]) / apart(scene.motions[a], scene.motions[b])
        for a, b in combinations(found, 2)
    ]
    return np.array([abs(ratio - 1) for ratio in ratios])


def main() -> None:
    sources, rows = clips(), []
    with TemporaryDirectory() as folder:
        # The solver's prior on heights was chosen on the seeds before these.
        for seed in range(_SCENES, 2 * _SCENES):
            scene = random_scene(seed, sources)
            errors = distance_errors(captured(scene, Path(folder, f"{seed}.mp4")), scene)
            pairs = len(list(combinations(scene.motions, 2)))
            rows.append((pairs, len(errors), errors.mean() if len(errors) else np.nan))
    pairs, found, errors = np.transpose(rows)
    print_heading("Scenes", "Pairs found", "Mean error", "Worst scene")
    print_row(
        _SCENES,
        f"{found.sum():.0f} of {pairs.sum():.0f}",
        f"{np.nanmean(errors):.1%}",
        f"{np.nanmax(errors):.1%}",
    )


if __name__ == "__main__":
    main()
