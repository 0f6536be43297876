"""Sprites: single drawings of a posed character, on a transparent ground, with their keypoints."""

from collections.abc import Generator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace

import cv2
import numpy as np

from lifting.model.body import KEY_POINTS, PATHS, ROTATED_BY, SCALED_BY, Body
from lifting.model.camera import Camera, Intrinsics, looking_along
from lifting.model.track import FPS
from lifting.training.augment import augmented_windows
from lifting.training.windows import WindowSampler
from retarget.export.target import Target
from retarget.mannequin import build_mannequin
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, X, Y, Z, length, unit
from retarget.model.character import Character
from retarget.model.humanoid import ARMS, AVERAGE, BONE, HEIGHT_M, LEGS, PROPORTIONS
from retarget.model.motion import Motion
from retarget.model.skeleton import Skeleton
from retarget.rigs.drive import drive
from retarget.rigs.transfer import transfer
from vidmocap.media.images import Image
from vidmocap.pose.blazepose import BlazePose
from vidmocap.render.renderer import Renderer, Stage
from vidmocap.render.staging import StagedRig
from vidmocap.training.drawn.figures import random_figure
from vidmocap.training.drawn.shading import PHOTO, STYLES, styled
from vidmocap.training.people import random_look


@dataclass(frozen=True)
class SpriteTuning:
    """Who is drawn, and in which poses."""

    rig_probability: float = 0.17
    """That the character is one of the given rigs, if there are any."""
    mannequin_probability: float = 0.07
    """That it is the lifelike mannequin. The rest are procedural cartoons."""
    poses_per_character: int = 8
    """Building a character is slow, so each is drawn this many times."""
    gesture_probability: float = 0.35
    """That a given arm has a random pose. Drawn characters gesture far more than the corpus."""
    kick_probability: float = 0.17
    """That a given leg has. They also dance, kick and leap."""
    occluded_m: float = 0.22
    """A keypoint that is further than this behind the drawn surface is occluded."""


TUNING = SpriteTuning()

LAYOUT = BlazePose.layout
"""The keypoints of a sprite: those of the network that it trains."""
_SIZE_PX = 288
_NOSE = LAYOUT.index("nose")
_BELOW_HEAD = np.delete(np.arange(len(LAYOUT)), [_NOSE, *LAYOUT.pairs("Eye", "Ear")])


@dataclass(frozen=True, eq=False)
class Sprite:
    """One drawing, and its true keypoints."""

    image: Image
    """Square RGBA, not premultiplied."""
    pixels: Floats
    """(keypoints, 2)."""
    depth: Floats
    """(keypoints,), in metres nearer than the hips."""
    visibility: Floats
    """(keypoints,): 1, or 0.5 where the character occludes it."""
    style: str
    """One of `STYLES`, or `PHOTO`."""

    def mirrored(self) -> "Sprite":
        """Flipped left to right, with the keypoints' sides swapped."""
        order = LAYOUT.opposite
        pixels = self.pixels[order] * (-1, 1) + (_SIZE_PX, 0)
        image = cv2.flip(self.image, 1)
        return Sprite(image, pixels, self.depth[order], self.visibility[order], self.style)


@dataclass(frozen=True, eq=False)
class Actor:
    """A character that sprites can be drawn of."""

    character: Character
    skeleton: Skeleton
    """The humanoid within it, 1.7 m tall to the top of its head."""
    rig: tuple[Target, StagedRig] | None = None
    """None if the character is skinned to that humanoid itself."""

    @classmethod
    def of(cls, target: Target) -> "Actor":
        """A user's rig, scaled to the standard stature."""
        staged = StagedRig(target)
        old = target.rig.skeleton
        skeleton = replace(old, offsets=old.offsets * staged.scale, tips=old.tips * staged.scale)
        return cls(staged.character, skeleton, (target, staged))

    def retarget(self, motion: Motion) -> tuple[Motion, Floats, Floats]:
        """The motion on `skeleton`, and the world rotations and positions that draw it."""
        if self.rig is None:
            own = transfer(motion, self.skeleton)
            return own, own.world_rotations, own.positions
        target, staged = self.rig
        own = transfer(motion, target.rig.skeleton, target.rig.mapping)
        return own.scaled(staged.scale), *staged.poses(drive(target.rig, own))

    def keypoints(self, motion: Motion, body: Body) -> Floats:
        """(frames, keypoints, 3), in metres in the world, for a motion on `skeleton`."""
        proportions = np.ones(len(PROPORTIONS))
        measured_by = {"foot": "leftToes", "upperArm": "leftLowerArm", "hand": "leftHand"}
        for name, bone in measured_by.items():
            own, average = (length(s.offsets[BONE[bone]]) for s in (self.skeleton, AVERAGE))
            proportions[PROPORTIONS.index(name)] = own / average
        proportions[PROPORTIONS.index("head")] = _head_height_m(self.skeleton) / 0.165
        offsets = body.keypoint_offsets * proportions[SCALED_BY[KEY_POINTS], None].clip(0.4, 4)
        joints = [int(np.flatnonzero(path[: len(AVERAGE)])[-1]) for path in PATHS[KEY_POINTS]]
        offsets = quat.rotate(motion.world_rotations[:, ROTATED_BY[KEY_POINTS]], offsets)
        return np.asarray(motion.positions[:, joints] + offsets)


def random_sprites(
    sampler: WindowSampler, rigs: Sequence[Actor], body: Body, rng: np.random.Generator
) -> Generator[Sprite, None, None]:
    """An endless supply, which the generator's seed decides. Close it to free its renderers."""
    count = TUNING.poses_per_character
    with ExitStack() as stack:
        # A rig is slow to load, so each keeps a renderer.
        rig_renderers = [stack.enter_context(closing(Renderer(rig.character))) for rig in rigs]
        shared_renderer = stack.enter_context(closing(Renderer(random_figure(rng)[0])))
        while True:
            poses = _random_poses(sampler, rng, 16 * count)
            for first in range(0, len(poses), count):
                kind = rng.random()
                is_mannequin = kind < TUNING.mannequin_probability
                if rigs and kind > 1 - TUNING.rig_probability:
                    index = int(rng.integers(len(rigs)))
                    actor, renderer = rigs[index], rig_renderers[index]
                else:
                    actor, renderer = _random_actor(is_mannequin, rng), shared_renderer
                    renderer.load(actor.character)
                motion, rotations, joints = actor.retarget(
                    poses.at_frames(first + np.arange(count))
                )
                for frame, points in enumerate(actor.keypoints(motion, body)):
                    style = PHOTO if is_mannequin else _random_style(rng)
                    camera = _random_camera(motion, frame, points, rng)
                    pose = rotations[frame], joints[frame]
                    sprite = _render(renderer, pose, camera, points, style, rng)
                    if np.mean(sprite.visibility[_BELOW_HEAD] == 1) > 0.4:
                        yield sprite


def _random_actor(is_mannequin: bool, rng: np.random.Generator) -> Actor:
    if is_mannequin:
        return Actor(build_mannequin(AVERAGE, random_look(rng)), AVERAGE)
    return Actor(*random_figure(rng))


def _random_style(rng: np.random.Generator) -> str:
    return str(rng.choice(list(STYLES), p=list(STYLES.values())))


def _random_poses(sampler: WindowSampler, rng: np.random.Generator, count: int) -> Motion:
    """Unrelated poses, one a frame: the middles of short windows, with some limbs at random."""
    windows, middle = augmented_windows(sampler, rng, count, 8, probability=1), 4
    rotations = windows.rotations[middle].astype(float)
    for arm, sign in zip(ARMS, (1, -1), strict=True):
        chosen = rng.random(count) < TUNING.gesture_probability
        aims = unit(rng.normal((0.6 * sign, -0.2, 0.35), (0.3, 0.8, 0.45), (count, 3)))
        twists = quat.about(X, rng.uniform(-1.7, 0.5, count))
        rotations[chosen, arm.upper] = quat.multiply(quat.between(X * sign, aims), twists)[chosen]
        rotations[chosen, arm.lower] = quat.about(arm.hinge, rng.uniform(0, 2.5, count))[chosen]
    for leg, sign in zip(LEGS, (1, -1), strict=True):
        chosen = rng.random(count) < TUNING.kick_probability
        aims = unit(rng.normal((0.55 * sign, -0.5, 0.3), (0.5, 0.35, 0.55), (count, 3)))
        twists = quat.about(Y * sign, rng.uniform(-0.4, 1.2, count))
        rotations[chosen, leg.upper] = quat.multiply(quat.between(-Y, aims), twists)[chosen]
        rotations[chosen, leg.lower] = quat.about(leg.hinge, 2.2 * rng.random(count) ** 1.5)[chosen]
    return Motion(AVERAGE, FPS, windows.root[middle], rotations, windows.contacts[middle])


def _random_camera(motion: Motion, frame: int, points: Floats, rng: np.random.Generator) -> Camera:
    """One that frames the whole body, from the front more often than not."""
    rotations = motion.world_rotations[frame]
    forward = quat.rotate(rotations[0], Z)
    azimuth = np.arctan2(forward[0], forward[2]) + rng.normal(0, 0.55 if rng.random() < 0.6 else 9)
    to_camera = unit(np.array([np.sin(azimuth), rng.normal(0.08, 0.16), np.cos(azimuth)]))
    to_crown = quat.rotate(rotations[BONE["head"]], Y) * _head_height_m(motion.skeleton)
    points = np.vstack([points, points[_NOSE] + to_crown])
    centre, distance = (points.min(axis=0) + points.max(axis=0)) / 2, np.exp(rng.uniform(1, 2.5))
    focal_px = _SIZE_PX / 2 * (distance - 0.3) / (length(points - centre).max() + 0.17)
    intrinsics = Intrinsics(_SIZE_PX, _SIZE_PX, focal_px)
    return Camera(intrinsics, centre + to_camera * distance, looking_along(-to_camera))


def _head_height_m(skeleton: Skeleton) -> float:
    """From the head's joint to the crown."""
    return float(HEIGHT_M - skeleton.rest_positions()[BONE["head"], 1])


def _render(
    renderer: Renderer,
    pose: tuple[Floats, Floats],
    camera: Camera,
    points: Floats,
    style: str,
    rng: np.random.Generator,
) -> Sprite:
    light = tuple(quat.rotate(camera.rotation, rng.normal((0, 0.7, 0.6), 0.6)))
    mottling = 0.07 * (style == PHOTO)
    stage = Stage(light, rng.uniform(0.2, 0.7), floor=None, mottling=mottling, light_in_alpha=True)
    flat, distances = renderer.draw(*pose, camera, stage, samples=0), renderer.depth_map()
    pixels, z = camera.project(points), (points - camera.position) @ quat.rotate(camera.rotation, Z)
    columns, rows = pixels.astype(int).clip(0, _SIZE_PX - 1).T
    visibility = np.where(-z - distances[rows, columns] < TUNING.occluded_m, 1.0, 0.5)
    depth = z - z[LAYOUT.pairs("Hip")].mean()
    return Sprite(styled(flat, distances, style, rng), pixels, depth, visibility, style)
