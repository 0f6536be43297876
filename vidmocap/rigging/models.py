"""Rig a model that is a bare mesh, and save the result."""

from dataclasses import KW_ONLY, dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from retarget.errors import MocapError
from retarget.formats.model_file import Model
from retarget.rigs.mapping.mapping_file import NamedMapping
from vidmocap.export.overwrite import check_replaceable
from vidmocap.system.files import check_output, explained_os_errors, written_whole
from vidmocap.system.notices import warn
from vidmocap.system.progress import Progress, silent

# Opening a character that has a skeleton does without the geometry and the networks.
if TYPE_CHECKING:
    from retarget.autorig.rigging import Rigging

RIGGED_SUFFIXES = (".glb", ".gltf")
_STAGE = "Rigging"


@dataclass(frozen=True, eq=False)
class RiggedModel(Model):
    """A bare mesh's file, as if it had come with the skeleton that we gave it."""

    _: KW_ONLY
    source: Model
    rigging: "Rigging"

    @classmethod
    def of(cls, source: Model, rigging: "Rigging") -> "RiggedModel":
        """This binds the skin, which takes a second or more."""
        from retarget.formats.skinned_copy import skinned_copy

        asset = skinned_copy(source.asset, source.path, rigging.file_skeleton, rigging.character)
        return cls(source.path, asset, source.file_size, source=source, rigging=rigging)

    def save(self, path: Path, overwrite: bool) -> None:
        """Raises MocapError if it cannot be written, or would replace something else unasked."""
        from retarget.formats.skinned_copy import file_content

        check_rigged_output(path, self.source)
        content = file_content(self.asset, is_text=path.suffix.lower() == ".gltf")
        if not overwrite:
            with explained_os_errors():
                check_replaceable(path, content=content)
        with written_whole(path) as file:
            file.write(content)


def check_rigged_output(path: Path, source: Model) -> None:
    """Raise MocapError unless a rigged copy of the model can go there."""
    if path.suffix.lower() not in RIGGED_SUFFIXES:
        raise MocapError(f"{path} must end in {' or '.join(RIGGED_SUFFIXES)}.")
    with explained_os_errors():
        check_output(path, source.files)


def is_bare(model: Model, chosen: NamedMapping) -> bool:
    """Whether it has meshes, and no skin, and no skeleton that carries them as rigid parts."""
    armature = model.armature
    if model.asset.is_skeleton_only or armature.skinned or armature.declared:
        return False
    if not (meshes := model.asset.read_meshes()):
        return False
    try:
        hips = model.rig(chosen).mapping["hips"]
    except MocapError:
        # What is animated has a skeleton of sorts, which the user can map.
        return not model.clip_names
    carriers = {int(meshes.joints[mesh.joints[0, 0]]) for mesh in meshes.meshes}
    return not any(hips in armature.rest.skeleton.path_from_root(joint) for joint in carriers)


def rig_model(model: Model, progress: Progress = silent) -> RiggedModel:
    """Give its meshes a new skeleton. Raises MocapError if they are no humanoid, or too large."""
    from retarget.autorig.rigging import BareMesh, Rigging
    from retarget.autorig.surface import bare_meshes
    from retarget.formats.obj import ObjAsset
    from vidmocap.rigging.views import read_figure

    progress(_STAGE, 0)
    try:
        bare = BareMesh.of(bare_meshes(model.asset))
        reading = read_figure(bare)
        progress(_STAGE, 0.35)
        rigging = Rigging.fit(bare, reading)
    except MocapError as error:
        raise MocapError(f"{model.path} cannot be rigged: {str(error).rstrip('.')}.") from error
    progress(_STAGE, 0.6)
    rigged = RiggedModel.of(model, rigging)
    if isinstance(model.asset, ObjAsset) and (names := model.asset.missing_files):
        listed = ", ".join(names[:5]) + ", …" * (len(names) > 5)
        warn(
            f"{model.path.name} names files that are not in its folder, and goes without: {listed}."
        )
    progress(_STAGE, 1)
    return rigged
