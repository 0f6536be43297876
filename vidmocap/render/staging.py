"""Stand any rig on our stage: upright, facing +Z, and about as tall as a person."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

import numpy as np

from retarget.export.target import Target
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats
from retarget.model.character import prefixed, side_by_side
from retarget.model.face import ExpressionRules, all_weights
from retarget.model.humanoid import HEIGHT_M, height
from retarget.model.motion import Clip, Motion
from retarget.rigs.drive import drive, standing


class StagedRig:
    """One target on the stage. It never changes, so any thread may use it.

    `scale` is from the rig's metres to the stage's. Without it, the rig is made as tall as a
    person.
    """

    def __init__(self, target: Target, scale: float | None = None) -> None:
        rig, character = target.rig, target.character()
        self._from_file, self._home = quat.inverse(rig.to_file), rig.other_skeletons.origin
        pose = drive(rig, standing(rig))
        rotations, positions = (
            pose.world_rotations[0, character.joints],
            pose.positions[0, character.joints],
        )
        height_rows = (
            np.concatenate([quat.to_matrix(rotations), positions[..., None]], axis=-1)
            @ character.inverse_binds
        )
        height_rows = quat.to_matrix(self._from_file)[1] @ height_rows
        # By the mesh, since a cartoon's head can be half its height.
        tops = (
            (height_rows[m.joints, :3] @ m.positions[..., None])[..., 0] + height_rows[m.joints, 3]
            for m in character.meshes
        )
        is_own = ~np.isin(character.joints, list(rig.other_skeletons.static_bones))
        top = max(
            (t * m.weights * is_own[m.joints]).sum(axis=1).max()
            for t, m in zip(tops, character.meshes, strict=True)
        )
        bones_top = height(rig.skeleton)
        self.scale = scale or HEIGHT_M / float(
            np.clip(top / rig.units_per_metre, bones_top, 2 * bones_top)
        )
        """From the rig's metres to the stage's."""
        self._from_units = self.scale / rig.units_per_metre
        shrink = np.diag([*[self._from_units] * 3, 1])
        self.character = replace(character, inverse_binds=shrink @ character.inverse_binds)

    def poses(self, clip: Clip) -> tuple[Floats, Floats]:
        """The world rotations and positions to draw, for a clip in the rig's file's space."""
        positions = quat.rotate(self._from_file, clip.positions - self._home) * self._from_units
        return quat.multiply(self._from_file, clip.world_rotations), positions


class StagedGroup:
    """Several targets as one character, at the first one's scale. Any thread may use it."""

    def __init__(self, targets: Sequence[Target]) -> None:
        self.rigs = [StagedRig(targets[0])]
        self.scale = self.rigs[0].scale
        self.rigs += [StagedRig(target, self.scale) for target in targets[1:]]
        self.rules = [target.shape_rules for target in targets]
        self._sizes = [len(target.rig.reference.skeleton) for target in targets]
        self.character = side_by_side([rig.character for rig in self.rigs], self._sizes)

    def poses(self, clips: Sequence[Clip], on_stage: Bools) -> tuple[Floats, Floats]:
        """As `StagedRig.poses`. `on_stage` (frames, rigs) says who is drawn."""
        poses = [rig.poses(clip) for rig, clip in zip(self.rigs, clips, strict=True)]
        rotations, positions = (np.concatenate(part, axis=1) for part in zip(*poses, strict=True))
        positions[~np.repeat(on_stage, self._sizes, axis=1)] = np.nan
        return rotations, positions


def expressions_at(
    motions: Sequence[Motion], frame: int, rules: Sequence[ExpressionRules | None] = ()
) -> dict[str, float]:
    """The blend shapes' weights in one frame, for a `StagedGroup` with these motions and rules."""
    faces = (
        prefixed(all_weights(motion.face[frame], own), n)
        for n, (motion, own) in enumerate(zip_longest(motions, rules))
        if motion.face is not None
    )
    return {name: float(weight) for face in faces for name, weight in face.items()}
