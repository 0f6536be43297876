"""What is exported, in terms that belong to no format: characters, cameras, and their clips.

A scene's world is in metres, with +Y up. Every writer takes a `Scene`.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property

from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Ints, Y
from retarget.math.blocks import blocks
from retarget.model.armature import Armature
from retarget.model.asset import Asset
from retarget.model.motion import Clip, Motion
from retarget.model.rebasing import change_basis, change_rest_pose


@dataclass(frozen=True, eq=False)
class FileSpace:
    """A file's coordinates: a point of the world is rotated, then scaled, then shifted."""

    rotation: Floats
    units_per_metre: float
    origin: Floats
    """Where the world's origin is, in the file's axes and units."""

    def points(self, world_points: Floats) -> Floats:
        """(..., 3) in the world -> (..., 3) in the file."""
        return quat.rotate(self.rotation, world_points * self.units_per_metre) + self.origin

    @property
    def to_y_up(self) -> Floats:
        """The least rotation that takes the file's up axis to +Y."""
        return quat.between(quat.rotate(self.rotation, Y), Y)

    def normalized(self) -> "FileSpace":
        """The space of `SceneCharacter.normalized`: metres and +Y up, facing as the file does."""
        origin = quat.rotate(self.to_y_up, self.origin) / self.units_per_metre
        return FileSpace(quat.multiply(self.to_y_up, self.rotation), 1.0, origin)


@dataclass(frozen=True, eq=False)
class Animation:
    """What one character does in one clip."""

    motion: Motion
    """On the humanoid, with the character's proportions, in the scene's world."""
    source_frames: Ints
    """(frames,): which frame of the source each shows."""
    root_joint: int | None
    """The joint that carries the root motion, unless that is left on the hips."""
    bake: Callable[[], Clip]
    """Computes `clip`, which a format for the humanoid alone does without."""
    bake_in_blocks: Callable[[], Iterable[Clip]] | None = None
    """Computes the same frames a block at a time, unless each depends on those before."""

    @cached_property
    def clip(self) -> Clip:
        """On the character's own joints, in its file's space."""
        return self.bake()

    def blocks(self) -> Iterable[Clip]:
        """`clip` in its `math.blocks`, so that a writer need not hold a long one whole."""
        if self.bake_in_blocks:
            return self.bake_in_blocks()
        return (self.clip[rows] for rows in blocks(len(self.motion)))


@dataclass(frozen=True, eq=False)
class SceneCharacter:
    """A character, and how the humanoid and the world map on to it."""

    name: str
    asset: Asset
    """Its meshes, materials, blend shapes, expression rules and licence, and the original file."""
    armature: Armature
    """The asset's, with this character's bones alone, and with any root bone that was added."""
    mapping: dict[str, int]
    """Humanoid bone -> joint, for the bones of the body that it has."""
    space: FileSpace
    idle_bones: frozenset[int]
    """The joints of the file's other characters and props, which stay at rest."""
    standing_pose: Clip | None
    """One frame, on its own joints. None if it is normalized already, as the mannequin is."""
    humanoid_rest: Clip
    """One frame, on the humanoid: the pose from which a VRM player rotates its bones."""
    fingers_and_eyes: dict[str, int] = field(default_factory=dict)
    """As `mapping`, for the rest of the humanoid."""

    def normalized(self, animation: Animation, clip: Clip) -> Clip:
        """One of its blocks on the bones alone, in `space.normalized()`, standing unrotated."""
        if self.standing_pose is None:
            return clip
        joints = {*self.armature.bones, *self.mapping.values(), *self.fingers_and_eyes.values()}
        if animation.root_joint is not None:
            joints.add(animation.root_joint)
        # Some formats have only one root.
        top = clip.skeleton.common_ancestor(*joints)
        joints = joints | {top} if top >= 0 else set(self.mapping.values())
        clip = change_rest_pose(clip, self.standing_pose, joints)
        return change_basis(clip, self.space.to_y_up, 1 / self.space.units_per_metre)


@dataclass(frozen=True, eq=False)
class CameraAnimation:
    """A perspective camera in the scene's world, which looks along its own -Z."""

    name: str
    positions: Floats
    """(frames, 3)."""
    rotations: Floats
    """(frames, 4)."""
    vertical_fovs: Floats
    """(frames,), in radians."""
    aspect: float
    """Width over height."""
    near_m: float
    far_m: float


@dataclass(frozen=True, eq=False)
class SceneClip:
    """A named stretch of time. Its animations and its cameras have the same frames."""

    name: str
    """A writer uses it as it is."""
    animations: tuple[Animation, ...]
    """One for each of the scene's characters."""
    cameras: tuple[CameraAnimation, ...] = ()
    loops: bool = False
    """Whether its last frame repeats its first, moved by one cycle's travel."""
    ground_speed: float = 0.0
    """The first character's mean, in metres a second, even if its travel has been removed."""
    renamed_from: str | None = None
    """The name that was asked for, if that was taken."""

    @property
    def fps(self) -> float:
        return self.animations[0].motion.fps


@dataclass(frozen=True, eq=False)
class Scene:
    """Characters in one world, and the clips that they play, all at one frame rate."""

    characters: tuple[SceneCharacter, ...]
    clips: tuple[SceneClip, ...]
    """Only a format that `holds_several_clips` is given more than one."""
    replaced_clips: frozenset[str] = frozenset()
    """Those of the assets' `clip_names` that a writer leaves out: new clips replace them."""

    def solo(self) -> tuple[SceneCharacter, Animation]:
        """For a format that holds one character and one clip. Raises ValueError if it has more."""
        (character,), (clip,) = self.characters, self.clips
        return character, clip.animations[0]
