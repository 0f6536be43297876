"""Render assets/sample.mp4: the mannequin walks in, waves and jumps.

The motion is keyed here, so the tests know the truth about the clip.
Run from the repository's root: python -m assets.make_sample
"""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy.interpolate import PchipInterpolator

from lifting.model.camera import Camera, Intrinsics, looking_along
from retarget.cleanup.foot_lock import place_feet
from retarget.mannequin import Look, build_mannequin
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, X, Y, Z
from retarget.model.contacts import detect_contacts, sole_points
from retarget.model.humanoid import ARMS, BONE, build_skeleton
from retarget.model.motion import Motion
from vidmocap.media.encoding import encode_mp4
from vidmocap.render.renderer import Renderer, Stage

FPS, SECONDS = 30, 6
SIZE = (854, 480)
CAMERA = Camera(
    Intrinsics.from_fov(*SIZE),
    np.array([-1.3, 1.3, 4.3]),
    looking_along(np.array([1.3, -0.35, -3.4])),
)
_TIMES = np.arange(FPS * SECONDS) / FPS
_TAKE_OFF, _LANDING = 4.45, 4.9
# When each foot lifts, when it lands, and how far ahead.
_STEPS = (((0.3, 0.8, 0.4), (1.4, 1.9, 1.2)), ((0.85, 1.35, 0.85), (1.95, 2.4, 1.2)))


def _curve(keys: Sequence[tuple[float, float]]) -> Floats:
    """Keys of (seconds, value) -> a value for each frame, eased without overshoot."""
    times, values = zip(*keys, strict=True)
    return np.asarray(PchipInterpolator(times, values)(_TIMES.clip(times[0], times[-1])))


def _ankles(flight: Floats) -> Floats:
    """(frames, left and right, 3), in the world. `flight` is each frame's height in the jump."""
    ankles = np.zeros((len(_TIMES), 2, 3))
    for side, steps in enumerate(_STEPS):
        ahead, lift = [(0.0, 0.0)], [(0.0, 0.0)]
        for lifts, lands, to in steps:
            ahead += [(lifts, ahead[-1][1]), (lands, to)]
            lift += [(lifts, 0), (lifts + 0.2, 0.11), (lands, 0)]
        across = np.full(len(_TIMES), 0.11 * (1 - 2 * side))
        ankles[:, side] = np.column_stack([across, 0.075 + _curve(lift) + flight, _curve(ahead)])
    return ankles


def sample_motion() -> Motion:
    """The true motion of the sample clip, with its contacts."""
    skeleton = build_skeleton()
    flight = np.maximum(9.81 / 2 * (_TIMES - _TAKE_OFF) * (_LANDING - _TIMES), 0)
    crouch = _curve([(3.8, 0), (4.2, 1), (_TAKE_OFF, 0), (_LANDING, 0), (5.1, 0.8), (5.7, 0)])
    dips = [(0.3, 0), (0.8, 0.04), (1.1, 0.01), (1.37, 0.045), (1.65, 0.01), (1.9, 0.035), (2.3, 0)]
    height = 0.922 - _curve(dips) - 0.27 * crouch + flight
    ahead = _curve([(0.2, 0), (0.8, 0.19), (1.37, 0.62), (1.9, 1.03), (2.4, 1.21)]) - 0.12 * crouch
    root = np.column_stack([np.zeros(len(_TIMES)), height, ahead])

    rotations = quat.identity(len(_TIMES), len(skeleton))
    for name, lean in (("hips", 0.45), ("chest", 0.2), ("head", -0.35)):
        rotations[:, BONE[name]] = quat.about(X, lean * crouch)
    stride = _curve([(0.2, 0), (0.8, 0.3), (1.37, -0.35), (1.9, 0.25), (2.5, 0)])
    throw = _curve([(3.8, 0), (4.2, 0.7), (4.65, -2.0), (5.1, -0.9), (5.8, 0)])
    wave = _curve([(2.2, 0), (2.7, 1), (3.5, 1), (4.0, 0)])
    for arm, out, raised in zip(ARMS, (1, -1), (0 * wave, wave), strict=True):
        lowered = quat.about(Z * out, -1.35 + 1.45 * raised)
        swung = quat.multiply(quat.about(X, stride * out + throw), lowered)
        rotations[:, arm.upper] = quat.multiply(swung, quat.about(X, -1.4 * raised))
        flex = 0.35 + raised * (1.1 + 0.4 * np.sin(_TIMES * 13))
        rotations[:, arm.lower] = quat.about(arm.hinge, flex)

    upper_body = Motion(skeleton, FPS, root, rotations, np.zeros((len(_TIMES), 2, 2), bool))
    toed_out = np.tile(quat.about(Y, np.array([0.12, -0.12])), (len(_TIMES), 1, 1))
    motion = place_feet(upper_body, _ankles(flight), toed_out)
    return replace(motion, contacts=detect_contacts(sole_points(motion), FPS))


def main() -> None:
    motion = sample_motion()
    look = Look(shirt=(0.78, 0.25, 0.22), trousers=(0.2, 0.3, 0.45), shoes=(0.2, 0.2, 0.22))
    stage = Stage(sky=(0.8, 0.84, 0.88), floor=(0.62, 0.6, 0.56), mottling=0.03)
    poses = zip(motion.world_rotations, motion.positions, strict=True)
    with (
        closing(Renderer(build_mannequin(motion.skeleton, look))) as renderer,
        Path(__file__).with_name("sample.mp4").open("wb") as file,
    ):
        images = (renderer.draw(*pose, CAMERA, stage)[..., :3].copy() for pose in poses)
        file.write(encode_mp4(images, SIZE, FPS))


if __name__ == "__main__":
    main()
