"""Add a camera to an FBX file."""

from dataclasses import dataclass

import numpy as np

from retarget.formats.fbx.document import SCENE, prop
from retarget.formats.fbx.draft import Draft, block, vector_prop
from retarget.formats.fbx.records import record
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Y, unit
from retarget.math.euler import ORDERS, euler_curves
from retarget.model.motion import Clip
from retarget.model.scene import CameraAnimation, FileSpace
from retarget.model.skeleton import Skeleton

_FILM_WIDTH_MM, _MM_PER_INCH, _PICTURE_HEIGHT = 36.0, 25.4, 1080.0
_BY_FOCAL_LENGTH = 3
# An FBX camera looks along its +X, and ours along -Z.
_TO_OUR_AXES = quat.about(Y, np.pi / 2)


@dataclass(frozen=True, eq=False)
class AddedCamera:
    model: int
    clip: Clip
    """Of one joint, against the scene's, as `NodeTree` has it."""
    numbers: dict[tuple[int, str], Floats]
    """Its zoom, if it has one, as `Performance` takes it."""


def add_camera(
    draft: Draft, camera: CameraAnimation, space: FileSpace, units_per_metre: float, fps: float
) -> AddedCamera:
    """`space` has the file's axes, in metres. A left-handed file has negative units."""
    name, positions = camera.name, space.points(camera.positions)
    rotations = unit(quat.multiply(space.rotation, quat.multiply(camera.rotations, _TO_OUR_AXES)))
    # Roll, pitch and then pan: the angles lock only for a camera that looks straight down or up.
    order = "xzy" if abs(quat.rotate(space.rotation, Y)[1]) > 0.5 else "xyz"
    placing = [
        prop("RotationActive", "bool", 1),
        prop("RotationOrder", "enum", ORDERS.index(order)),
        vector_prop("Lcl Translation", positions[0] * units_per_metre, "Lcl Translation"),
        vector_prop(
            "Lcl Rotation", euler_curves(rotations[:1], order, np.zeros(3))[0], "Lcl Rotation"
        ),
    ]
    model = draft.add_model(name, "Camera", SCENE, placing)

    film_height_mm = _FILM_WIDTH_MM / camera.aspect
    focal_lengths = film_height_mm / 2 / np.tan(camera.vertical_fovs / 2)
    numbers = {
        "AspectWidth": _PICTURE_HEIGHT * camera.aspect,
        "AspectHeight": _PICTURE_HEIGHT,
        "FilmWidth": _FILM_WIDTH_MM / _MM_PER_INCH,
        "FilmHeight": film_height_mm / _MM_PER_INCH,
        "FilmAspectRatio": camera.aspect,
        "NearPlane": camera.near_m * abs(units_per_metre),
        "FarPlane": camera.far_m * abs(units_per_metre),
    }
    across = float(np.degrees(2 * np.arctan(_FILM_WIDTH_MM / 2 / focal_lengths[0])))
    lens = block(
        "Properties70",
        *(prop(key, "double/Number", float(value)) for key, value in numbers.items()),
        prop("ApertureMode", "enum", _BY_FOCAL_LENGTH),
        prop("FieldOfView", "FieldOfView", across, flags="A"),
        prop("FocalLength", "Number", float(focal_lengths[0]), flags="A"),
    )
    details = record("TypeFlags", "Camera"), record("GeometryVersion", 124)
    draft.connect(attribute := draft.add("NodeAttribute", name, "Camera", lens, *details), model)
    zooms = np.ptp(camera.vertical_fovs) > 1e-4
    joint = Skeleton((name,), (-1,), positions[:1], np.zeros((1, 3)))
    clip = Clip(joint, fps, positions[:, None], rotations[:, None])
    return AddedCamera(model, clip, {(attribute, "FocalLength"): focal_lengths} if zooms else {})
