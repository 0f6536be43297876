"""Run inside Blender: play each FBX's last take, and save its bones, meshes and textures, Y up."""

import json
import sys
from pathlib import Path

import bpy
import numpy as np


def y_up(points):
    return (np.array(points)[..., [0, 2, 1]] * [1, 1, -1]).tolist()


def play(path, frames):
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.ops.import_scene.fbx(filepath=path, anim_offset=0)
    scene = bpy.context.scene
    # Each object is given the file's first take, and ours is called "clip".
    for item in scene.objects:
        for action in bpy.data.actions:
            if action.name.startswith(item.name + "|clip"):
                item.animation_data_create().action = action
    joints = {}
    for frame in range(frames):
        whole, part = divmod(frame / 30 * scene.render.fps / scene.render.fps_base, 1)
        scene.frame_set(int(whole), subframe=part)
        for armature in (item for item in scene.objects if item.type == "ARMATURE"):
            for bone in armature.pose.bones:
                joints.setdefault(bone.name, []).append(y_up(armature.matrix_world @ bone.head))
    graph = bpy.context.evaluated_depsgraph_get()
    meshes = [item for item in scene.objects if item.type == "MESH"]
    points = y_up(
        [m.matrix_world @ v.co for m in meshes for v in m.evaluated_get(graph).data.vertices]
        or [[0, 0, 0]]
    )
    return {
        "joints": joints,
        "textures": len(
            {i.packed_file.size for i in bpy.data.images if i.packed_file and i.size[0]}
        ),
        "shapes": {b.name: b.value for keys in bpy.data.shape_keys for b in keys.key_blocks[1:]},
        "bounds": [np.min(points, axis=0).tolist(), np.max(points, axis=0).tolist()],
    }


result, frames, *paths = sys.argv[sys.argv.index("--") + 1 :]
Path(result).write_text(json.dumps([play(path, int(frames)) for path in paths]))
