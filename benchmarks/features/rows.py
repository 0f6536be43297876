"""The features. Each says how to use it through each interface that offers it."""

import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import vidmocap
from benchmarks.features.desk import RANGE, Desk
from benchmarks.features.material import RIG, Material
from benchmarks.timing import Cost, Timed, call, command, live_delay, python
from gui.app.window import MainWindow
from gui.dialogs.export import ExportDialog
from vidmocap import Cleanup, ExportOptions
from vidmocap.take.edits.contact_paint import BodyContactPaint, ContactPaint
from vidmocap.take.edits.edit import Edit
from vidmocap.take.edits.keypoint_fix import KeypointFix
from vidmocap.take.edits.pose_edits import DEFAULT_EASE, HandPin, HandPose, PoseKey

Act = Callable[[MainWindow], object]
_FIRST_PAINT = """
import os
from gui.app import launch
from gui.panels.viewport import Viewport
Viewport.paintEvent = lambda *_: os._exit(0)
launch.launch(None)
"""


@dataclass(frozen=True)
class Ways:
    """Each is None where the interface lacks the feature."""

    command: Timed | None = None
    api: Timed | None = None
    app: Callable[[Desk], Cost] | None = None


@dataclass(frozen=True)
class Feature:
    name: str
    title: str
    ways: Callable[[Material, float], Ways]
    """For an input of a size."""
    size: int = 12
    """Of the small input, or 0 if there is no input. The large one is ten times that."""
    unit: str = "s"
    is_repeated: bool = True
    """Whether it gets a first run that is not timed, and several if quick. The slowest do not."""


def _start_up(_: Material, __: float) -> Ways:
    app = python("-c", _FIRST_PAINT)
    return Ways(command("--version"), python("-c", "from vidmocap import convert"), lambda _: app())


def _capture(names: Sequence[str], people: str | None, files: Material, seconds: float) -> Ways:
    first, *views = videos = [files.video(name, seconds) for name in names]
    flags = [word for view in views for word in ("--view", view)]
    flags += ["--people", people] if people else []
    return Ways(
        command("convert", first, *flags, "-o", files.output(".glb")),
        call(vidmocap.convert, first, files.output(".glb"), views=views, people=people),
        lambda desk: desk.open(*videos),
    )


def _live(files: Material, seconds: float) -> Ways:
    video = files.video("waist up", seconds)
    return Ways(live_delay("--source", video), app=lambda desk: desk.live_delay(video))


def _scrub(files: Material, minutes: float) -> Ways:
    return Ways(app=partial(Desk.scrub, video=files.with_sound(minutes * 60)))


def _open_take(files: Material, seconds: float) -> Ways:
    take = files.take(seconds)
    return Ways(command("info", take), call(vidmocap.load_take, take), lambda d: d.open(take))


def _save_take(files: Material, seconds: float) -> Ways:
    take = files.take(seconds)
    return Ways(
        command("convert", take, "-o", files.output(".take")),
        call(vidmocap.convert, vidmocap.load_take(take), files.output(".take")),
        lambda desk: desk.save(take, files.output(".take")),
    )


def _converting(take: Path, files: Material, suffix: str, flags: str, **keywords: Any) -> Ways:
    return Ways(
        command("convert", take, "--rig", RIG, *flags.split(), "-o", files.output(suffix)),
        call(vidmocap.convert, take, files.output(suffix), rig=RIG, **keywords),
    )


def _setting(flags: str, act: Act, **keywords: Any) -> Callable[[Material, float], Ways]:
    """A change that is an option too: to a GLB, or in the app to its picture."""

    def ways(files: Material, seconds: float) -> Ways:
        take = files.take(seconds)
        plain = _converting(take, files, ".glb", flags, **keywords)
        return Ways(plain.command, plain.api, lambda desk: desk.change(take, act))

    return ways


def _in_the_app(act: Act) -> Callable[[Material, float], Ways]:
    return lambda files, seconds: Ways(app=partial(Desk.change, take=files.take(seconds), act=act))


def _edit(edit: Edit) -> Callable[[Material, float], Ways]:
    return _in_the_app(lambda window: window.document.add_edit("Edit", edit))


def _export(
    suffix: str,
    flags: str = "",
    prepare: Callable[[ExportDialog], object] = lambda _: None,
    **options: Any,
) -> Callable[[Material, float], Ways]:
    def ways(files: Material, seconds: float) -> Ways:
        def in_the_app(desk: Desk) -> Cost:
            desk.show(take)
            return desk.export(files.output(suffix), prepare)

        take = files.take(seconds)
        plain = _converting(take, files, suffix, flags, options=ExportOptions(**options))
        return Ways(plain.command, plain.api, in_the_app)

    return ways


def _retarget(suffix: str, files: Material, seconds: float) -> Ways:
    clip = files.studio_bvh(seconds) if suffix == ".bvh" else files.clip(suffix, seconds)

    def in_the_app(desk: Desk) -> Cost:
        desk.show(None)
        return desk.timed(lambda: desk.files.open(clip))

    return Ways(
        command("retarget", clip, "--rig", RIG, "-o", files.output(".glb")),
        call(vidmocap.retarget, clip, files.output(".glb"), rig=RIG),
        in_the_app,
    )


def _denoise(files: Material, seconds: float) -> Ways:
    clip = files.clip(".bvh", seconds)
    return Ways(
        command("retarget", clip, "--denoise", "-o", files.output(".glb")),
        call(vidmocap.retarget, clip, files.output(".glb"), denoise=True),
    )


def _clip_set(files: Material, count: float) -> Ways:
    return Ways(
        command("clips", files.clip_set(count)),
        call(vidmocap.export_clips, files.clip_set(count)),
        partial(Desk.export_set, path=files.clip_set(count)),
    )


def _batch(files: Material, count: float) -> Ways:
    folder, take = files.output(""), files.take(2)
    folder.mkdir()
    for number in range(int(count)):
        shutil.copy(take, folder / f"{number}.take")
    return Ways(command("convert", folder, "-o", files.output(""), "--format", "glb"))


def _autorig(files: Material, vertices: float) -> Ways:
    mesh = files.mesh(vertices)

    def in_the_app(desk: Desk) -> Cost:
        desk.show(None, on_rig=False)
        return desk.timed(lambda: desk.files.load_character(mesh))

    return Ways(
        command("autorig", mesh, "-o", files.output(".glb")),
        call(vidmocap.autorig, mesh, files.output(".glb")),
        in_the_app,
    )


def _check(files: Material, seconds: float) -> Ways:
    clip, take = files.clip(".glb", seconds), files.take(seconds)
    return Ways(command("check", clip), call(vidmocap.check, clip), lambda desk: desk.check(take))


_POSE = (*RANGE, DEFAULT_EASE)
_WRITTEN = {"glb": "glTF", "bvh": "BVH", "fbx": "FBX", "usdz": "USD", "vrma": "VRMA", "vmd": "VMD"}
FEATURES = (
    Feature("start-up", "Start-up", _start_up, 0),
    Feature("capture", "Capture one person", partial(_capture, ["one person"], None), 2),
    Feature(
        "capture-people",
        "Capture two people",
        partial(_capture, ["two people"], "all"),
        1,
        is_repeated=False,
    ),
    Feature(
        "capture-views",
        "Capture from two views",
        partial(_capture, ["first view", "second view"], None),
        1,
        is_repeated=False,
    ),
    Feature("capture-hands", "Capture hands and face", partial(_capture, ["waist up"], None), 1),
    Feature("live", "Live: the mean delay", _live, 1, is_repeated=False),
    Feature("scrub", "Open a video to trim, and seek nine times", _scrub, 3, "min"),
    Feature("take-open", "Open a take", _open_take, 60),
    Feature("take-save", "Save a take", _save_take, 60),
    Feature(
        "edit-smoothing",
        "Change the smoothing",
        _setting(
            "--smoothing 2",
            lambda window: window.inspector.sliders["smoothing"].setValue(40),
            cleanup=Cleanup(smoothing=2),
        ),
    ),
    Feature(
        "edit-solve",
        "Solve again",
        _setting("--solve-again", lambda window: window.inspector.again.click(), solve_again=True),
        6,
    ),
    Feature("edit-keypoint", "Fix a keypoint", _edit(KeypointFix(50, "leftWrist", 600, 300))),
    Feature(
        "edit-sides",
        "Swap left and right",
        _in_the_app(lambda window: window.inspector.fixes.swaps["legs"].click()),
    ),
    Feature(
        "edit-gap",
        "In-between a bad range",
        _in_the_app(lambda window: window.inspector.fixes.inbetween.click()),
    ),
    Feature("edit-foot", "Plant a foot", _edit(ContactPaint(*RANGE, "left", True))),
    Feature("edit-rest", "Rest a hand", _edit(BodyContactPaint(*RANGE, "leftHand", True))),
    Feature("edit-pose", "Key a pose", _edit(PoseKey(*_POSE, "leftHand", shift=(0, 0.2, 0)))),
    Feature("edit-pin", "Pin a hand", _edit(HandPin(*_POSE, "leftHand"))),
    Feature("edit-fingers", "Make a fist", _edit(HandPose(*_POSE, "left", "fist"))),
    Feature(
        "edit-people",
        "Split a person",
        _in_the_app(lambda window: window.inspector.people.split.click()),
        6,
    ),
    Feature(
        "edit-cut", "Add a cut", _in_the_app(lambda window: window.inspector.people.cut.click()), 6
    ),
    *(Feature(f"write-{key}", f"Export {_WRITTEN[key]}", _export(f".{key}")) for key in _WRITTEN),
    Feature(
        "write-loop",
        "Export the best loop",
        _export(".glb", "--loop", lambda dialog: dialog.loop.setChecked(True), loop=True),
    ),
    Feature(
        "write-reduced",
        "Export with fewer keys",
        _export(".glb", "--reduce 1", lambda dialog: dialog.reduce_mm.setValue(1), reduce_mm=1),
    ),
    Feature("preview", "Export an MP4 preview", _export(".mp4"), 2),
    Feature("read-bvh", "Retarget a BVH at 100 fps", partial(_retarget, ".bvh"), 6),
    *(
        Feature(f"read-{key}", f"Retarget from {_WRITTEN[key]}", partial(_retarget, f".{key}"))
        for key in ("glb", "fbx", "vrma")
    ),
    Feature("denoise", "Denoise a clip", _denoise),
    Feature("clip-set", "Export a clip set", _clip_set, 3, "clips"),
    Feature("batch", "Convert a batch of takes", _batch, 3, "files"),
    Feature("autorig", "Rig a bare mesh", _autorig, 10_000, "vertices"),
    Feature("check", "Check a clip", _check),
)
