"""`autorig`, as programs and the command line call it."""

from dataclasses import dataclass
from pathlib import Path

from vidmocap.inputs import open_model
from vidmocap.options import FilePath
from vidmocap.rigging.models import check_rigged_output, rig_model
from vidmocap.system.files import explained_os_errors
from vidmocap.system.notices import warn
from vidmocap.system.progress import Progress, silent


@dataclass(frozen=True)
class AutorigReport:
    """What `autorig` made, in the mesh's own coordinates and units."""

    joints: dict[str, list[float]]
    """Each bone's position, by its VRM 1.0 name."""
    up: list[float]
    front: list[float]
    height: float


def autorig(
    source: FilePath, *outputs: FilePath, overwrite: bool = False, progress: Progress = silent
) -> AutorigReport:
    """Give a humanoid mesh a skeleton and skin weights, and write it to each .glb or .gltf.

    Raises MocapError if it is no humanoid or is too large, or for any problem with the files.
    """
    paths = list(map(Path, outputs))
    with explained_os_errors():
        model = open_model(source)
        for path in paths:
            check_rigged_output(path, model)
        if paths and model.asset.forbids_modification:
            warn(f"The licence of {model.path.name} forbids modified copies, and this is one.")
        rigged = rig_model(model, progress)
    if model.armature.skinned or model.clip_names:
        warn(f"The skeleton and any clips that {model.path.name} has are left out of the copy.")
    for path in paths:
        rigged.save(path, overwrite)
    skeleton, stance = rigged.rigging.file_skeleton, rigged.rigging.stance
    joints = dict(zip(skeleton.names, skeleton.rest_positions().tolist(), strict=True))
    # Adding zero leaves no negative zero.
    _, up, front = (stance.axes + 0.0).tolist()
    return AutorigReport(joints, up, front, stance.height)
