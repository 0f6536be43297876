"""An FBX file's models as a skeleton, in metres with +Y up.

Joint 0 stands for the scene itself, and carries the change from the file's axes and unit. A model's
matrix is T Roff Rp Rpre R Rpost⁻¹ Rp⁻¹ Soff Sp S Sp⁻¹, in Autodesk's letters.
"""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from retarget.formats.bound import SCENE_ROOT
from retarget.formats.fbx.document import (
    SCENE,
    Document,
    Properties,
    id_of,
    name_of,
    number,
    vector,
)
from retarget.formats.transforms import mirror_rotations, parents_first
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, Ints
from retarget.math.euler import ORDERS, from_euler
from retarget.model.motion import Clip
from retarget.model.skeleton import Skeleton, unique_names

CHANNELS = ("Lcl Translation", "Lcl Rotation", "Lcl Scaling")
# How a node takes its parent's scale: along its own axes, along the parent's, or not at all.
_OWN_AXES, _PARENTS_AXES, _COMPENSATED = range(3)
_BLOCK_JOINT_FRAMES = 200_000


@dataclass(frozen=True, eq=False)
class NodeTree:
    """Every model of a document as a joint, parents first. Arrays have a row for each."""

    document: Document
    joints: dict[int, int]
    """A model's identifier -> its joint, in the order of the joints."""
    names: tuple[str, ...]
    parents: tuple[int, ...]
    defaults: Floats
    """(joints, `CHANNELS`, 3): the values when no take is playing."""
    orders: tuple[str, ...]
    inheritance: Ints
    pre_rotations: Floats
    post_rotations: Floats
    """Inverted, as they are applied."""
    pivots: Floats
    """(joints, 4, 3): the rotation's offset and pivot, then the scale's."""

    @property
    def rest(self) -> Clip:
        return self._at_rest[0]

    @property
    def stretches(self) -> Floats:
        """(joints + 1, 3, 3), at rest, as `formats.transforms` defines them. The world's last."""
        return self._at_rest[1]

    @cached_property
    def _at_rest(self) -> tuple[Clip, Floats]:
        offsets, rotations, stretches = self._evaluate(self.defaults[None])
        skeleton = Skeleton(self.names, self.parents, offsets[0], np.zeros_like(offsets[0]))
        return Clip(skeleton, 30, offsets, rotations), stretches[0]

    def from_file(self, values: Floats, fps: float) -> Clip:
        """A clip from the models' own values, (frames, joints, `CHANNELS`, 3)."""
        step = _BLOCK_JOINT_FRAMES // len(self.joints)
        blocks = [self._evaluate(values[n : n + step])[:2] for n in range(0, len(values), step)]
        translations, rotations = map(np.concatenate, zip(*blocks, strict=True))
        return Clip(self.rest.skeleton, fps, translations, rotations)

    def _evaluate(self, values: Floats) -> tuple[Floats, Floats, Floats]:
        """Our translations and rotations, and the stretches (frames or 1, joints + 1, 3, 3)."""
        if not (np.abs(values) < 1e9).all():
            raise ValueError("a node's transform holds a value that is no number")
        scales, turns = values[:, :, 2], np.empty((*values.shape[:2], 4))
        for order in set(self.orders):
            own = np.array(self.orders) == order
            turns[:, own] = from_euler(values[:, own, 1], order)
        turns = quat.multiply(self.pre_rotations, quat.multiply(turns, self.post_rotations))
        origins = values[:, :, 0] + self._pivot_shifts(turns, scales)
        rotations = quat.multiply(turns, self.flips)
        # With the flips taken out, each scale has one sign.
        sizes = np.abs(scales) * np.where(self.defaults[:, 2] < 0, -1, 1).prod(axis=1)[:, None]
        # Even scales that hold still give the same stretches in every frame.
        if np.ptp(sizes / sizes[:1, :, :1], axis=(0, 2)).max() < 1e-5:
            sizes = sizes[:1]
        stretches = np.tile(np.eye(3), (len(sizes), len(self.joints) + 1, 1, 1))
        matrices = quat.to_matrix(rotations[: len(sizes)])
        for joint, parent in enumerate(self.parents):
            above, own = stretches[:, parent], matrices[:, joint]
            if self.inheritance[joint] == _PARENTS_AXES:
                above = own.swapaxes(1, 2) @ above @ own
            elif self.inheritance[joint] == _COMPENSATED and parent > 0:
                above = above / np.where(sizes[:, parent, None], sizes[:, parent, None], 1)
            stretches[:, joint] = above * sizes[:, joint, None]
        offsets = (stretches[:, list(self.parents)] @ origins[..., None])[..., 0]
        if not (np.abs(offsets).max() < 1e9 and np.abs(stretches).max() < 1e9):
            raise ValueError("its nodes are scaled or placed beyond all reason")
        return offsets, rotations, stretches

    @cached_property
    def flips(self) -> Floats:
        """(joints, 4): the rotation that is hidden in each node's negative scales."""
        return mirror_rotations(self.defaults[:, 2])

    def _pivot_shifts(self, turns: Floats, scales: Floats) -> Floats:
        """What the pivots add to each model's translation."""
        if not self.pivots.any():
            return np.zeros(3)
        return np.asarray(self.pivots[:, :2].sum(axis=1) + quat.rotate(turns, self._levers(scales)))

    def _levers(self, scales: Floats) -> Floats:
        _, rotation_pivot, scale_offset, scale_pivot = self.pivots.swapaxes(0, 1)
        return np.asarray(scale_offset + scale_pivot * (1 - scales) - rotation_pivot)

    @property
    def is_pivoted(self) -> Bools:
        """Which models turn about a point other than their origin."""
        return np.asarray(np.abs(self._levers(self.defaults[:, 2])).max(axis=1) > 1e-6)

    def file_translations(self, clip: Clip) -> Floats:
        """(frames, joints, 3): the models' own, under their scales at rest."""
        shrinks = np.linalg.pinv(self.stretches[list(self.parents)])
        origins = np.einsum("jab,fjb->fja", shrinks, clip.translations)
        if not self.pivots.any():
            return np.asarray(origins)
        turns = quat.multiply(clip.rotations, quat.inverse(self.flips))
        return np.asarray(origins - self._pivot_shifts(turns, self.defaults[:, 2]))

    def rotation_frame(self, joint: int | slice) -> tuple[Floats, Floats]:
        """What comes before and after a model's Euler angles in its joint's rotation."""
        after = quat.multiply(self.post_rotations[joint], self.flips[joint])
        return self.pre_rotations[joint], after

    def adopt(self, clips: list[tuple[list[int], Clip]]) -> Clip:
        """One clip on this tree from others, each with the identifier of each of its joints.

        Those that the tree does not have are left out.
        """
        first = clips[0][1]
        translations, rotations = (
            np.repeat(v, len(first), axis=0) for v in (self.rest.translations, self.rest.rotations)
        )
        for identifiers, clip in clips:
            own = [n for n, identifier in enumerate(identifiers) if identifier in self.joints]
            joints = [self.joints[identifiers[n]] for n in own]
            translations[:, joints] = clip.translations[:, own]
            rotations[:, joints] = clip.rotations[:, own]
        return replace(self.rest, fps=first.fps, translations=translations, rotations=rotations)


def to_our_space(document: Document) -> Floats:
    """(3, 3): from a file's axes and unit to metres, with +Y up and +Z at the front."""
    axes = np.zeros((3, 3))
    for row, name in enumerate(("CoordAxis", "UpAxis", "FrontAxis")):
        column = int(number(document.settings, name, row))
        axes[row, column] = -1 if number(document.settings, name + "Sign", 1) < 0 else 1
    centimetres = number(document.settings, "UnitScaleFactor", 1)
    if not (np.linalg.det(axes) and 1e-9 < centimetres < 1e9):
        raise ValueError("its axes or its unit make no sense")
    return axes * centimetres / 100


def has_rotation_space(properties: Properties) -> bool:
    """If not, a model's rotation order, and its rotations before and after, are ignored."""
    is_for_limits = number(properties, "RotationSpaceForLimitOnly")
    return bool(number(properties, "RotationActive") and not is_for_limits)


def read_nodes(document: Document) -> NodeTree:
    """Raises ValueError if there are none, or they form no tree, or are past the limits."""
    joints, parents = _order(document)
    models = [document.objects[identifier] for identifier in joints if identifier != SCENE]
    properties = [{}, *map(document.properties, models)]
    defaults = np.array(
        [[vector(p, name, name == CHANNELS[2]) for name in CHANNELS] for p in properties]
    )
    turned = [p if has_rotation_space(p) else {} for p in properties]
    pre, post = (
        from_euler(np.array([vector(p, name) for p in turned]))
        for name in ("PreRotation", "PostRotation")
    )
    names = ("RotationOffset", "RotationPivot", "ScalingOffset", "ScalingPivot")
    pivots = np.array([[vector(p, name) for name in names] for p in properties])
    space = to_our_space(document)
    defaults[0, 2] = size = np.cbrt(np.linalg.det(space))
    pre[0] = quat.from_matrix(space / size)
    if not np.isfinite([pre, post]).all():
        raise ValueError("a node's transform holds a value that is no number")
    *others, root = unique_names([*map(name_of, models), SCENE_ROOT])
    return NodeTree(
        document,
        joints,
        (root, *others),
        tuple(parents),
        defaults,
        # The seventh, which is spherical, is XYZ at each key.
        tuple(ORDERS[int(number(p, "RotationOrder")) % 6] for p in turned),
        np.array([number(p, "InheritType", _OWN_AXES) for p in properties]),
        pre,
        quat.inverse(post),
        pivots,
    )


def parent_of(document: Document, model: int) -> int:
    """A model that is shown under several counts as the first one's."""
    above = (target for target, name in document.targets(model) if not name)
    return next((t for t in above if t == SCENE or document.objects[t].name == "Model"), SCENE)


def _order(document: Document) -> tuple[dict[int, int], list[int]]:
    """Number the models parents first, and list each one's parent."""
    above = {id_of(m): parent_of(document, id_of(m)) for m in document.all("Model") if id_of(m)}
    if not above:
        raise ValueError("it has no nodes, and so no skeleton")
    return parents_first({SCENE: None, **above})
