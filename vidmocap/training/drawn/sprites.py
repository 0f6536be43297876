"""Pose a character and draw it: flat, cel-shaded, inked, painted or as bare line art."""

from collections.abc import Generator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace

import cv2
import numpy as np

from lifting.model.body import KEY_POINTS, PATHS, SCALED_BY, TURNED_BY, Body
from lifting.model.camera import Camera, Intrinsics, looking_along
from lifting.model.keypoints import pairs
from lifting.training.augment import varied_windows
from lifting.training.windows import SKELETON, WindowSampler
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
from vidmocap.render.renderer import Renderer, Stage
from vidmocap.render.staging import StagedRig
from vidmocap.training.drawn.figures import random_figure
from vidmocap.training.studio import random_look

SPRITE_SIZE = 288
STYLES = {"flat": 0.14, "cel": 0.12, "inked": 0.3, "painted": 0.14, "lit": 0.1, "line art": 0.2}
_RIG_SHARE, _MANNEQUIN_SHARE, _POSES_PER_FIGURE = 0.17, 0.07, 8


@dataclass(frozen=True, eq=False)
class Sprite:
    image: Image
    """RGBA, not premultiplied."""
    pixels: Floats
    """The keypoints."""
    depth: Floats
    visibility: Floats
    style: str
    """One of `STYLES`, or "photo" for the mannequin."""


@dataclass(frozen=True, eq=False)
class Actor:
    character: Character
    skeleton: Skeleton
    """The humanoid within it, 1.7 m tall to the top of its head."""
    rig: tuple[Target, StagedRig] | None = None

    @classmethod
    def of(cls, target: Target) -> "Actor":
        staged = StagedRig(target)
        old = target.rig.skeleton
        skeleton = replace(old, offsets=old.offsets * staged.scale, tips=old.tips * staged.scale)
        return cls(staged.character, skeleton, (target, staged))

    def play(self, motion: Motion) -> tuple[Motion, Floats, Floats]:
        """The motion on this body, and the rotations and positions to draw."""
        if self.rig is None:
            own = transfer(motion, self.skeleton)
            return own, own.world_rotations, own.positions
        target, staged = self.rig
        own = transfer(motion, target.rig.skeleton, target.rig.mapping)
        return own.scaled(staged.scale), *staged.poses(drive(target.rig, own))

    def keypoints(self, motion: Motion, body: Body) -> Floats:
        sizes = np.ones(len(PROPORTIONS))
        for name, bone in (
            ("foot", "leftToes"),
            ("upperArm", "leftLowerArm"),
            ("hand", "leftHand"),
        ):
            sizes[PROPORTIONS.index(name)] = length(self.skeleton.offsets[BONE[bone]]) / length(
                AVERAGE.offsets[BONE[bone]]
            )
        sizes[PROPORTIONS.index("head")] = (
            HEIGHT_M - self.skeleton.rest_positions()[BONE["head"], 1]
        ) / 0.165
        offsets = body.keypoint_offsets * sizes[SCALED_BY[KEY_POINTS], None].clip(0.4, 4)
        joints = [int(np.flatnonzero(path[: len(AVERAGE)])[-1]) for path in PATHS[KEY_POINTS]]
        return np.asarray(
            motion.positions[:, joints]
            + quat.rotate(motion.world_rotations[:, TURNED_BY[KEY_POINTS]], offsets)
        )


def sprites(
    sampler: WindowSampler, rigs: Sequence[Actor], body: Body, rng: np.random.Generator
) -> Generator[Sprite, None, None]:
    """An endless supply, which the generator's seed decides."""
    with ExitStack() as stack:
        # A rig is slow to load, so each keeps a renderer.
        own = [stack.enter_context(closing(Renderer(rig.character))) for rig in rigs]
        shared = stack.enter_context(closing(Renderer(random_figure(rng)[0])))
        while True:
            poses = _poses(sampler, rng, 16 * _POSES_PER_FIGURE)
            for first in range(0, len(poses), _POSES_PER_FIGURE):
                kind = rng.random()
                if rigs and kind > 1 - _RIG_SHARE:
                    actor, renderer = rigs[number := int(rng.integers(len(rigs)))], own[number]
                else:
                    is_photo = kind < _MANNEQUIN_SHARE
                    actor = (
                        Actor(build_mannequin(AVERAGE, random_look(rng)), AVERAGE)
                        if is_photo
                        else Actor(*random_figure(rng))
                    )
                    (renderer := shared).load(actor.character)
                motion, *drawn = actor.play(poses.at_frames(first + np.arange(_POSES_PER_FIGURE)))
                for frame, points in enumerate(actor.keypoints(motion, body)):
                    style = (
                        "photo"
                        if kind < _MANNEQUIN_SHARE
                        else rng.choice(list(STYLES), p=list(STYLES.values()))
                    )
                    camera = _camera(motion, frame, points, rng)
                    sprite = _sprite(
                        renderer,
                        (drawn[0][frame], drawn[1][frame]),
                        camera,
                        points,
                        str(style),
                        rng,
                    )
                    if np.mean(sprite.visibility[5:] == 1) > 0.4:
                        yield sprite


def _poses(sampler: WindowSampler, rng: np.random.Generator, count: int) -> Motion:
    windows = varied_windows(sampler, rng, count, 8)
    rotations = windows.rotations[4].astype(float)
    # Drawn characters gesture, and bring their hands to their faces, far more than the corpus.
    for arm, out in zip(ARMS, (1, -1), strict=True):
        gestures = rng.random(count) < 0.35
        way = unit(rng.normal((0.6 * out, -0.2, 0.35), (0.3, 0.8, 0.45), (count, 3)))
        upper = quat.multiply(
            quat.between(X * out, way), quat.about(X, rng.uniform(-1.7, 0.5, count))
        )
        rotations[gestures, arm.upper] = upper[gestures]
        rotations[gestures, arm.lower] = quat.about(arm.hinge, rng.uniform(0, 2.5, count))[gestures]
    # They also dance, kick and leap.
    for leg, out in zip(LEGS, (1, -1), strict=True):
        thrown = rng.random(count) < 0.17
        way = unit(rng.normal((0.55 * out, -0.5, 0.3), (0.5, 0.35, 0.55), (count, 3)))
        upper = quat.multiply(
            quat.between(-Y, way), quat.about(Y * out, rng.uniform(-0.4, 1.2, count))
        )
        rotations[thrown, leg.upper] = upper[thrown]
        rotations[thrown, leg.lower] = quat.about(leg.hinge, 2.2 * rng.random(count) ** 1.5)[thrown]
    return Motion(SKELETON, 30, windows.root[4], rotations, windows.contacts[4])


def _camera(motion: Motion, frame: int, points: Floats, rng: np.random.Generator) -> Camera:
    ahead = quat.rotate(motion.world_rotations[frame, 0], Z)
    bearing = np.arctan2(ahead[0], ahead[2]) + rng.normal(0, 0.55 if rng.random() < 0.6 else 9)
    back = unit(np.array([np.sin(bearing), rng.normal(0.08, 0.16), np.cos(bearing)]))
    crown = points[0] + quat.rotate(motion.world_rotations[frame, BONE["head"]], Y) * (
        HEIGHT_M - motion.skeleton.rest_positions()[BONE["head"], 1]
    )
    outline = np.vstack([points, crown])
    middle, distance = (outline.min(axis=0) + outline.max(axis=0)) / 2, np.exp(rng.uniform(1, 2.5))
    focal = SPRITE_SIZE / 2 * (distance - 0.3) / (length(outline - middle).max() + 0.17)
    return Camera(
        Intrinsics(SPRITE_SIZE, SPRITE_SIZE, focal), middle + back * distance, looking_along(-back)
    )


def _sprite(
    renderer: Renderer,
    pose: tuple[Floats, Floats],
    camera: Camera,
    points: Floats,
    style: str,
    rng: np.random.Generator,
) -> Sprite:
    light = quat.rotate(camera.rotation, rng.normal((0, 0.7, 0.6), 0.6))
    stage = Stage(
        tuple(light),
        rng.uniform(0.2, 0.7),
        floor=None,
        mottling=0.07 * (style == "photo"),
        light_in_alpha=True,
    )
    drawn, distances = renderer.draw(*pose, camera, stage, samples=0), renderer.distances()
    pixels, depth = (
        camera.project(points),
        (points - camera.position) @ quat.rotate(camera.rotation, Z),
    )
    columns, rows = pixels.astype(int).clip(0, SPRITE_SIZE - 1).T
    visibility = np.where(-depth - distances[rows, columns] < 0.22, 1.0, 0.5)
    image = styled(drawn, distances, style, rng)
    return Sprite(image, pixels, depth - depth[pairs("Hip")].mean(), visibility, style)


def styled(drawn: Image, distances: Floats, style: str, rng: np.random.Generator) -> Image:
    """From flat colours with the light in their alpha, and each pixel's distance."""
    colour, light = cv2.cvtColor(drawn, cv2.COLOR_RGBA2RGB), cv2.extractChannel(drawn, 3)
    cover = cv2.compare(light, 0, cv2.CMP_GT)  # type: ignore[call-overload]
    levels = np.arange(256) / 255
    if style in ("photo", "lit", "painted"):
        shade = np.sqrt(levels)[:, None] * np.ones(3)
    else:
        tint = (rng.uniform(0.6, 0.92) + rng.normal(0, 0.04, 3)) ** (style != "flat")
        shade = np.where(levels[:, None] < rng.uniform(0.4, 0.7), tint, 1.0)
    shading = cv2.LUT(cv2.merge([light] * 3), (shade.clip(0, 1) * 255).astype(np.uint8)[None])
    image = cv2.multiply(colour, shading, scale=1 / 255)
    if style == "painted":
        blotches = cv2.resize(
            rng.normal(128, 14, (24, 24, 3)).astype(np.uint8),
            image.shape[:2],
            interpolation=cv2.INTER_CUBIC,
        )
        image = cv2.addWeighted(cv2.medianBlur(image, 3), 1, blotches, 1, -128)
    if style in ("inked", "line art") or (style == "painted" and rng.random() < 0.5):
        near = np.ones((2, 2), np.uint8)
        steps = cv2.morphologyEx(distances, cv2.MORPH_GRADIENT, near) > rng.uniform(0.03, 0.07)
        seams = cv2.cvtColor(
            cv2.morphologyEx(colour, cv2.MORPH_GRADIENT, near), cv2.COLOR_RGB2GRAY
        ) > rng.uniform(15, 50)
        lines: Image = (steps | seams).astype(np.uint8) * 255
        lines = cv2.dilate(lines, near) if rng.random() < 0.2 else lines
        ink = rng.uniform(0.45, 0.95)
        if style == "line art":
            # Paper, with a trace of the tones, and the darkest parts sometimes filled in.
            grey, tone = (
                cv2.cvtColor(cv2.cvtColor(image, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB),
                rng.choice([0, 0, 0.12, 0.3, 0.7]),
            )
            image = cv2.addWeighted(grey, tone, grey, 0, 255 * (1 - tone))
        image = cv2.multiply(
            image, cv2.merge([cv2.addWeighted(lines, -ink, lines, 0, 255)] * 3), scale=1 / 255
        )
    return cv2.merge([*cv2.split(image), cover])
