"""Run inside Blender: import a file, and save where its joints are at each frame, Y up."""

import json
import sys
from pathlib import Path

import bpy
import numpy as np

# Blender 3.4's glTF importer uses an alias that Debian's NumPy has dropped.
np.bool = bool
source, result, frames = sys.argv[sys.argv.index("--") + 1 :]
bpy.ops.wm.read_factory_settings(use_empty=True)
scene = bpy.context.scene
scene.render.fps = 30
if source.endswith(".bvh"):
    from io_anim_bvh import import_bvh

    # Blender 3.4 opens the file in a mode that Debian's Python has dropped.
    import_bvh.open = lambda path, *_, **__: Path(path).open(encoding="utf-8")  # noqa: SIM115
    bpy.ops.import_anim.bvh(filepath=source)
elif source.endswith(".fbx"):
    bpy.ops.import_scene.fbx(filepath=source)
else:
    bpy.ops.import_scene.gltf(filepath=source)
armature = next(item for item in scene.objects if item.type == "ARMATURE")
first = round(armature.animation_data.action.frame_range[0])
joints = {bone.name: [] for bone in armature.pose.bones}
for frame in range(int(frames)):
    scene.frame_set(first + frame)
    for bone in armature.pose.bones:
        x, y, z = armature.matrix_world @ bone.head
        joints[bone.name].append([x, z, -y])
Path(result).write_text(json.dumps(joints))
