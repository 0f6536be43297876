"""Other programs and shared data that some tests need, and small makers of test input."""

import importlib.util
import json
import os
import shutil
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import av
import numpy as np
import pytest

from retarget.math import quaternions as quat
from retarget.math.arrays import dot, length, unit
from retarget.model.humanoid import ARMS, BONES, LEGS

ROOT = Path(__file__).parent.parent
SAMPLE = ROOT / "assets" / "sample.mp4"
CHECKERS = ROOT / "tests" / "checkers"


def require(present, what):
    """Skip on a machine that lacks something, except in CI, which must have it all."""
    if not present:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")


def shared(name):
    path = ROOT.parent / "shared" / name
    require(path.exists(), f"../shared/{name}")
    return path


def scorer():
    spec = importlib.util.spec_from_file_location("score", shared("tools/score.py"))
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def run_node(script, *arguments):
    require(
        shutil.which("node") and (CHECKERS / "node_modules").exists(), "Node and tests/checkers"
    )
    command = ["node", CHECKERS / script, *arguments]
    return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)


def blender_joints(path, frames):
    require(shutil.which("blender"), "Blender")
    result = path.with_suffix(".json")
    script = ["--python-exit-code", "1", "--python", CHECKERS / "blender_joints.py"]
    command = [shutil.which("blender"), "-b", *script, "--", path, result, str(frames)]
    # Debian's Blender finds its Python by PATH.
    subprocess.run(command, check=True, env=os.environ | {"PATH": os.defpath})
    return {name: np.array(rows) for name, rows in json.loads(result.read_text()).items()}


def run_cli(*arguments, **options):
    command = [sys.executable, "-m", "vidmocap", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False, **options)


def sample_images(start=0, stop=None):
    with av.open(SAMPLE) as video:
        return [frame.to_ndarray(format="rgb24") for frame in video.decode(video=0)][start:stop]


def write_video(path, images, times=None, fps=30, rotation=0, aspect=None, preset="ultrafast"):
    times = np.arange(len(images)) / fps if times is None else times
    with av.open(path, "w") as video:
        stream = video.add_stream("h264", fps, {"crf": "16", "preset": preset, "g": "25"})
        stream.height, stream.width = images[0].shape[:2]
        if Path(path).suffix != ".avi":
            stream.codec_context.time_base = Fraction(1, 6000)
        if aspect:
            stream.codec_context.sample_aspect_ratio = aspect
        if rotation:
            stream.set_display_rotation(rotation)
        for image, time in zip(images, times, strict=True):
            frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(image), format="rgb24")
            frame.pts, frame.time_base = round(time * 6000), Fraction(1, 6000)
            video.mux(stream.encode(frame))
        video.mux(stream.encode(None))
    return path


def limb_errors_degrees(joints, source, facing=None):
    """How far the arms' and the legs' bones point from a motion's, on average, at worst.

    `joints` has positions by humanoid name. `facing` turns them to face +Z, Y up.
    """

    def error(limb):
        errors = []
        for start, end in ((limb.upper, limb.lower), (limb.lower, limb.end)):
            if BONES[end] in joints:
                theirs = unit(joints[BONES[end]] - joints[BONES[start]])
                theirs = theirs if facing is None else quat.rotate(quat.inverse(facing), theirs)
                ours = unit(source.positions[:, end] - source.positions[:, start])
                errors.append(np.degrees(np.arccos(dot(theirs, ours).clip(-1, 1))).mean())
        return max(errors)

    return max(map(error, ARMS)), max(map(error, LEGS))


def planted_slip_and_sink(joints, source, resting_height):
    """The most that a flat, planted foot's ankle moves in a frame, and that an ankle sinks."""
    ankles = np.stack([joints["leftFoot"], joints["rightFoot"]], axis=1)
    flat = source.contacts.all(axis=2)
    slip = length(np.diff(ankles, axis=0))[flat[1:] & flat[:-1]].max()
    return slip, resting_height - ankles[flat, 1].min()
