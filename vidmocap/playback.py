"""Everything that a viewer needs to play a source on a character, computed as an export is."""

from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from lifting.camera import Camera
from retarget import quaternions as quat
from retarget.arrays import Floats, length
from retarget.character import Character
from retarget.export.options import ExportOptions
from retarget.export.target import Target, mannequin_target
from retarget.humanoid import AVERAGE, BONE, SIDES, limb_length
from retarget.motion import Motion
from retarget.rigs.drive import drive, standing
from retarget.skeleton import Skeleton
from retarget.transfer import transfer
from vidmocap.render.staging import StagedRig
from vidmocap.sources import MotionSource, exporter_for
from vidmocap.take import Take

_ANGLES = {"Knee": "LowerLeg", "Elbow": "LowerArm", "Hip": "UpperLeg", "Shoulder": "UpperArm"}
CURVES = {"Hips height (m)": None} | {
    f"{side.capitalize()} {joint.lower()} (°)": BONE[side + bone]
    for joint, bone in _ANGLES.items()
    for side in SIDES
}


@dataclass(frozen=True, eq=False)
class Playback:
    """Positions are on the stage, where every character is about as tall as a person."""

    character: Character
    rotations: Floats
    """(frames, the character's joints, 4), in the world."""
    positions: Floats
    body: Motion
    """The humanoid within the character."""
    ghost: Motion
    """The same before clean-up, at its own frame rate."""
    before: Motion
    after: Motion
    """The source's own motion, on either side of clean-up."""
    camera: Camera | None
    """The video's."""


def build_playback(source: MotionSource | None, target: Target | None) -> Playback:
    """Without a source, the character stands still."""
    if source is None:
        target = target or _mannequin(AVERAGE)
        before = after = body = standing(target.rig)
    else:
        exporter = exporter_for(replace(source, span=None), target, ExportOptions())
        target = target or _mannequin(exporter.mannequin)
        before, after, body = source.raw_motion(), exporter.source, exporter.performance.motion
    staged, skeleton = _staged(target), target.rig.skeleton
    ghost = (
        before if before.skeleton is skeleton else transfer(before, skeleton, target.rig.mapping)
    )

    def on_stage(motion: Motion) -> Motion:
        scaled = replace(
            skeleton, offsets=skeleton.offsets * staged.scale, tips=skeleton.tips * staged.scale
        )
        return replace(motion, skeleton=scaled, root=motion.root * staged.scale)

    camera = None
    if isinstance(source, Take):
        scale = staged.scale * limb_length(skeleton) / limb_length(after.skeleton)
        camera = replace(source.camera, position=source.camera.position * scale)
    poses = staged.poses(drive(target.rig, body))
    return Playback(
        staged.character, *poses, on_stage(body), on_stage(ghost), before, after, camera
    )


def curve(motion: Motion, name: str) -> tuple[Floats, Floats]:
    """The times and values of one of `CURVES`."""
    bone, times = CURVES[name], np.arange(len(motion)) / motion.fps
    if bone is None:
        return times, motion.root[:, 1]
    return times, np.degrees(length(quat.to_rotvec(motion.rotations[:, bone])))


# Both keep their result while only the motion changes, so a viewer need not load it again.
@lru_cache(maxsize=2)
def _mannequin(skeleton: Skeleton) -> Target:
    return mannequin_target(skeleton)


_staged = lru_cache(maxsize=2)(StagedRig)
