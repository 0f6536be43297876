"""A skeleton as its file gives it, before anything is known of what its joints are."""

from dataclasses import dataclass, field

from retarget.model.motion import Clip, Frames


@dataclass(frozen=True, eq=False)
class SkinGroup:
    """The bones of some skins, which share none with any other skin."""

    bones: tuple[int, ...]
    bind: Clip | None = None
    """One frame: the pose that they were bound in, where that is not the rest pose."""
    meshes: tuple[str, ...] = ()
    """The names of those that they move."""


@dataclass(frozen=True, eq=False)
class Armature:
    """A file's joints, in its own axes and units, and what else it tells of them."""

    rest: Clip
    """One frame: the pose when nothing is playing."""
    bones: tuple[int, ...]
    """The joints that may be bones, as against meshes and cameras."""
    bind: Clip | None = None
    """One frame: the pose that the skin was modelled in, where that is another."""
    action: Frames | None = None
    """Motion, which shows how the joints stand when neither pose does."""
    declared: dict[str, int] = field(default_factory=dict)
    """Humanoid bone -> joint, for the body, where the file itself says so, as a VRM does."""
    is_metric_y_up: bool = False
    """Whether the format fixes the unit and the up axis."""
    skinned: frozenset[int] = frozenset()
    """The joints that move a mesh's vertices."""
    declared_fingers_and_eyes: dict[str, int] = field(default_factory=dict)
    """The same, for the fingers and eyes."""
    parts: tuple[SkinGroup, ...] = ()
    """The bones again, where the file's skins divide them."""
