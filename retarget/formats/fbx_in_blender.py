"""Run by Blender, not imported: convert FBX to GLB or back, as the job on standard input says."""

import json
import sys
from pathlib import Path
from typing import Any

import bpy
import numpy as np


def to_glb(job: dict[str, Any]) -> None:
    bpy.ops.import_scene.fbx(filepath=job["source"], use_image_search=False)
    # A file may name any picture on the disk, which would then be copied into the export.
    folder = Path(job["source"]).parent
    for image in list(bpy.data.images):
        if not image.packed_file and not Path(image.filepath).resolve().is_relative_to(folder):
            bpy.data.images.remove(image)
    for item in bpy.context.scene.objects:
        # With no skin there is no bind pose, and the pose that was saved is the one to rest in.
        if item.type == "ARMATURE" and not item.animation_data and not bpy.data.meshes:
            bpy.context.view_layer.objects.active = item
            bpy.ops.object.mode_set(mode="POSE")
            bpy.ops.pose.armature_apply()
            bpy.ops.object.mode_set(mode="OBJECT")
    bpy.ops.export_scene.gltf(filepath=job["target"], export_format="GLB")


def to_fbx(job: dict[str, Any]) -> None:
    scene = bpy.context.scene
    scene.name = job["name"]
    scene.render.fps = round(job["fps"])
    scene.render.fps_base = round(job["fps"]) / job["fps"]
    # This keeps the joints' axes as they are, so that the clip fits the rig it came from.
    bpy.ops.import_scene.gltf(filepath=job["source"], bone_heuristic="BLENDER")
    shapes = {bone.custom_shape for item in scene.objects if item.pose for bone in item.pose.bones}
    for shape in shapes - {None}:
        bpy.data.objects.remove(shape)
    scene.frame_start = 0
    scene.frame_end = round(max(action.frame_range[1] for action in bpy.data.actions))
    bpy.ops.export_scene.fbx(
        filepath=job["target"],
        add_leaf_bones=False,
        bake_anim_use_all_actions=False,
        bake_anim_use_nla_strips=False,
        bake_anim_simplify_factor=0,
        path_mode="COPY",
        embed_textures=True,
        **job["settings"],
    )


if __name__ == "__main__":
    # Blender 3's glTF add-on uses an alias that some of the NumPy versions shipped with it lack.
    vars(np).setdefault("bool", bool)
    bpy.ops.wm.read_factory_settings(use_empty=True)
    request = json.load(sys.stdin)
    (to_fbx if request["target"].endswith(".fbx") else to_glb)(request)
