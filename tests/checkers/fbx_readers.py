"""Read FBX files with Autodesk's SDK, Blender and three.js."""

import json
import os
import platform
import shutil
import subprocess

from tests.support import CHECKERS, require, run_node


def sdk_glb(path, folder, fps=30):
    """The file as a GLB, baked by FBX2glTF, which is built on Autodesk's SDK."""
    system = {"Windows": "Windows_NT"}.get(platform.system(), platform.system())
    program = next((CHECKERS / "node_modules/fbx2gltf/bin" / system).glob("FBX2glTF*"), None)
    require(program, "fbx2gltf, in tests/checkers")
    # npm leaves it without the right to run.
    program.chmod(0o755)
    result = folder / f"{path.stem}_sdk.glb"
    rate = ["--anim-framerate", f"bake{fps}", "--fbx-temp-dir", folder]
    command = [program, "-b", *rate, "-i", path, "-o", result.with_suffix("")]
    subprocess.run(command, check=True, capture_output=True, timeout=60)
    return result


def in_three(paths, frames):
    return run_node("play_fbx.js", str(frames), *paths)


def in_blender(paths, frames):
    require(shutil.which("blender"), "Blender")
    result = paths[0].with_suffix(".json")
    script = ["--python-exit-code", "1", "--python", CHECKERS / "blender_fbx.py"]
    command = [shutil.which("blender"), "-b", *script, "--", result, str(frames), *paths]
    # Debian's Blender finds its Python by PATH.
    subprocess.run(command, check=True, env=os.environ | {"PATH": os.defpath})
    return json.loads(result.read_text())
