"""Sprites: single renders of a posed character, on a transparent ground, with their keypoints."""

from collections.abc import Generator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace

import cv2
import numpy as np

from lifting.model.body import KEY_POINTS, PATHS, ROTATED_BY, SCALED_BY, Body
from lifting.model.camera import Camera
from lifting.training.proportions import random_proportions
from lifting.training.windows import WindowSampler
from retarget.export.target import Target
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Y, Z, length
from retarget.model.character import Character
from retarget.model.humanoid import AVERAGE, BONE, HEIGHT_M, PROPORTIONS
from retarget.model.motion import Motion
from retarget.model.skeleton import Skeleton
from retarget.rigs.drive import drive
from retarget.rigs.transfer import transfer
from vidmocap.media.images import Image
from vidmocap.pose.blazepose import BlazePose
from vidmocap.render.renderer import Renderer, Stage
from vidmocap.render.staging import StagedRig
from vidmocap.training.body.poses import DRAWINGS, PEOPLE, random_camera, random_poses
from vidmocap.training.drawn.figures import random_figure
from vidmocap.training.drawn.shading import PHOTO, STYLES, shadowed, styled
from vidmocap.training.people_shots import Scenery, random_person


@dataclass(frozen=True)
class SpriteTuning:
    """Who is rendered."""

    person_probability: float = 0.66
    """That the character is lifelike. The rest are drawings."""
    rig_probability: float = 0.16
    """That a drawing is of one of the given rigs, if there are any, and not made by code."""
    poses_per_character: int = 8
    """Building a character is slow, so each is rendered this many times."""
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
    """One render, and its true keypoints."""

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


@dataclass(frozen=True)
class Cast:
    """The characters to render, beside the cartoons that are made by code."""

    scenery: Scenery
    body: Body
    """Where MediaPipe's network puts its keypoints on the scenery's people."""
    rigs: Sequence[Actor] = ()
    """These are drawn."""


def random_sprites(
    sampler: WindowSampler, cast: Cast, rng: np.random.Generator
) -> Generator[Sprite, None, None]:
    """An endless supply, which the generator's seed decides. Close it to free its renderers."""
    with ExitStack() as stack:
        # A rig is slow to load, so each keeps a renderer.
        rig_renderers = [stack.enter_context(closing(Renderer(r.character))) for r in cast.rigs]
        shared_renderer = stack.enter_context(closing(Renderer(random_figure(rng)[0])))
        while True:
            is_person, renderer = rng.random() < TUNING.person_probability, shared_renderer
            if is_person:
                character, skeleton = random_person(
                    cast.scenery, random_proportions(rng, 1, 0)[0], rng
                )
                actor = Actor(character, skeleton)
            elif cast.rigs and rng.random() < TUNING.rig_probability:
                index = int(rng.integers(len(cast.rigs)))
                actor, renderer = cast.rigs[index], rig_renderers[index]
            else:
                actor = Actor(*random_figure(rng))
            if renderer is shared_renderer:
                renderer.load(actor.character)
            mix = PEOPLE if is_person else DRAWINGS
            poses = random_poses(sampler, mix, rng, TUNING.poses_per_character)
            motion, rotations, joints = actor.retarget(poses)
            for frame, points in enumerate(actor.keypoints(motion, cast.body)):
                hips, head = motion.world_rotations[frame, [0, BONE["head"]]]
                crown = points[_NOSE] + quat.rotate(head, Y) * _head_height_m(motion.skeleton)
                camera = random_camera(hips, np.vstack([points, crown]), mix, _SIZE_PX, rng)
                style = (
                    PHOTO if is_person else str(rng.choice(list(STYLES), p=list(STYLES.values())))
                )
                pose = rotations[frame], joints[frame]
                sprite = _render(renderer, pose, camera, points, style, rng)
                # A drawing's hair or cape can hide all of it.
                if is_person or np.mean(sprite.visibility[_BELOW_HEAD] == 1) > 0.3:
                    yield sprite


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
    light = rng.normal((0, 0.7, 0.6), 0.6)
    mottling = rng.uniform(0, 0.07) * (style == PHOTO)
    towards_light, ambient = tuple(quat.rotate(camera.rotation, light)), rng.uniform(0.15, 0.8)
    stage = Stage(towards_light, ambient, floor=None, mottling=mottling, light_in_alpha=True)
    flat, distances = renderer.draw(*pose, camera, stage, samples=0), renderer.depth_map()
    pixels, z = camera.project(points), (points - camera.position) @ quat.rotate(camera.rotation, Z)
    columns, rows = pixels.astype(int).clip(0, _SIZE_PX - 1).T
    visibility = np.where(-z - distances[rows, columns] < TUNING.occluded_m, 1.0, 0.5)
    depth = z - z[LAYOUT.pairs("Hip")].mean()
    if style == PHOTO:
        flat = shadowed(flat, distances, light, camera.intrinsics.focal_px / -z.mean(), rng)
    return Sprite(styled(flat, distances, style, rng), pixels, depth, visibility, style)
