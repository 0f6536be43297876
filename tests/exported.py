"""Short takes to export, and what an exported character looks like when we play it."""

from io import BytesIO

import numpy as np
from PIL import Image

from retarget.export.options import ExportOptions
from retarget.formats.model_file import load_model
from retarget.formats.registry import FORMATS


def png(colour=(200, 40, 40), file_format="PNG"):
    Image.new("RGB", (4, 4), colour).save(file := BytesIO(), file_format)
    return file.getvalue()


def last_clip(path):
    model = load_model(path)
    return model.clip(len(model.clip_names) - 1)


def joints_of(clip):
    return dict(zip(clip.skeleton.names, clip.positions.swapaxes(0, 1), strict=True))


def skinned_points(path, frame=None, weights=None):
    """The vertices that are drawn, at rest or in a frame of the file's last clip."""
    model = load_model(path)
    pose = model.armature.rest if frame is None else last_clip(path)[frame : frame + 1]
    character = model.asset.read_meshes()
    skinning = (pose.world_matrices()[character.joints] @ character.inverse_binds)[:, :3]
    points = []
    for mesh in character.meshes:
        moved = sum(shape * (weights or {}).get(name, 0) for name, shape in mesh.shapes.items())
        own = np.pad(mesh.positions + moved, ((0, 0), (0, 1)), constant_values=1)
        placed = np.einsum("vk,vkab,vb->va", mesh.weights, skinning[mesh.joints], own)
        points.append(placed[np.unique(mesh.triangles)])
    return np.vstack(points)


def bounds(points):
    return np.array([points.min(axis=0), points.max(axis=0)])


def write_scene(scene, path, **options):
    (part,) = FORMATS[path.suffix].write(scene, ExportOptions(**options))
    path.write_bytes(part.data)
    return path
