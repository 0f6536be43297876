"""Loops, blends and the time to export a set: python -m benchmarks.clip_sets"""

import sys
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

import vidmocap
from benchmarks.shared import SHARED, measure, print_heading, print_row
from lifting.prior import inbetweening
from retarget.editing.corrections import inbetween
from retarget.editing.facing import body_heading
from retarget.editing.transitions import joined, transition
from retarget.export.checks import check_motion
from retarget.math.arrays import length
from retarget.model.humanoid import AVERAGE, limb_length
from retarget.model.motion import Motion
from vidmocap.clip_sets.builder import SetBuilder
from vidmocap.clip_sets.export import export_clips, export_set
from vidmocap.clip_sets.file import save_clip_set
from vidmocap.clip_sets.model import ClipSet, SetClip
from vidmocap.export.sources import model_motion, open_clip
from vidmocap.inputs import open_model
from vidmocap.system.progress import silent

_VIDEOS = {
    "walk": "footage/real/walk_across_and_back.mp4",
    "stand": "truth/squat/video.mp4",
    "fight": "truth/suite/fight_1/video.mp4",
}
_BLEND_FRAMES, _CONTEXT = 11, 15


def knight_set(folder: Path) -> ClipSet:
    for name, video in _VIDEOS.items():
        vidmocap.convert(SHARED / video, folder / f"{name}.take")
    clips = (
        SetClip("Walk", folder / "walk.take", loop=True),
        SetClip("Stand", folder / "stand.take", 0, 1, loop=True),
        SetClip("Punch", folder / "fight.take", 1, 2.5, starts_in="Stand", ends_in="Stand"),
    )
    return ClipSet(clips, (folder / "knight.glb",), SHARED / "rigs/kaykit_Knight.glb")


def print_loop(clip_set: ClipSet) -> None:
    """The walk, read back from the file."""
    model = open_model(export_clips(clip_set)[0].path)
    walk = model_motion(model, model.choose_clip("Walk"), {})
    travel = walk.root[-1] - walk.root[0]
    laps = np.concatenate([walk.positions[:-1] - travel, walk.positions])
    jolts = length(np.diff(laps, 2, axis=0)).mean(axis=1)
    print_heading("Facing", "Travel", "Gap at the seam", "Acceleration there, over the median")
    print_row(
        f"{np.degrees(body_heading(walk)):.1f}°",
        f"{np.degrees(np.arctan2(travel[0], travel[2])):.1f}°",
        f"{length(walk.positions[-1] - walk.positions[0] - travel).max() * 1000:.2f} mm",
        f"{jolts[len(walk) - 2] / np.median(jolts):.2f}",
    )


def print_times(clip_set: ClipSet, folder: Path) -> None:
    print_heading("Clips", "Command", "API", "Again, one clip changed")
    many = (replace(clip_set.clips[0], name=f"{n}", speed=1 + n / 50) for n in range(47))
    for each in (clip_set, replace(clip_set, clips=(*clip_set.clips, *many))):
        save_clip_set(each, folder / "a.clips")
        command = measure([sys.executable, "-m", "vidmocap", "clips", folder / "a.clips"])[0]
        builder, seconds = SetBuilder(each, silent), []
        for changed in (each, each.with_clip("Punch", replace(each.clips[2], speed=1.2))):
            started = time.perf_counter()
            export_set(replace(builder, clip_set=changed))
            seconds.append(time.perf_counter() - started)
        print_row(len(each.clips), *(f"{value:.2f} s" for value in (command, *seconds)))


def print_blends() -> None:
    """0.4 s is cut out of real motion each second, and made again from what lies on both sides."""

    def interpolated(before: Motion, after: Motion) -> Motion:
        gap = before.at_frames(np.zeros(_BLEND_FRAMES))
        whole = inbetween(joined(before, gap, after), _CONTEXT, _CONTEXT + _BLEND_FRAMES)
        return whole.at_frames(np.arange(_BLEND_FRAMES) + _CONTEXT)

    methods: dict[str, Callable[[Motion, Motion], Motion] | None] = {
        "The real motion": None,
        "Interpolation": interpolated,
        "Ours": lambda before, after: transition(
            before, after, _BLEND_FRAMES, inbetweening.inbetween
        ),
    }
    windows = []
    for path in sorted((SHARED / "bvh").glob("*.bvh")):
        motion = open_clip(open_model(path), 0, {}).original.at_rate(30)
        motion = motion.scaled(limb_length(AVERAGE) / limb_length(motion.skeleton))
        frames = np.arange(2 * _CONTEXT + _BLEND_FRAMES)
        starts = range(0, min(len(motion) - len(frames), 600), 30)
        windows += [motion.at_frames(start + frames) for start in starts]
    print_heading(f"{len(windows)} blends", "Joint error", "Foot slide", "Sinking")
    for name, method in methods.items():
        rows = []
        for window in windows:
            cuts = np.split(np.arange(len(window)), [_CONTEXT, _CONTEXT + _BLEND_FRAMES])
            before, truth, after = map(window.at_frames, cuts)
            made = method(before, after) if method else truth
            slide, sinking, *_ = check_motion(joined(before, made, after))
            error = length(made.positions - truth.positions).mean() * 1000
            rows.append((error, slide.value, sinking.value))
        print_row(name, *(f"{value:.1f} mm" for value in np.mean(rows, axis=0)))


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        knight = knight_set(Path(temporary))
        print_loop(knight)
        print_times(knight, Path(temporary))
    print_blends()
