"""How good loops and blends are: python -m benchmarks.clip_sets"""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.shared import SHARED, print_heading, print_row
from lifting.prior import inbetweening
from retarget.editing.corrections import inbetween
from retarget.editing.facing import body_heading
from retarget.editing.transitions import joined, transition
from retarget.export.checks import check_motion
from retarget.math.arrays import length
from retarget.model.humanoid import AVERAGE, limb_length
from retarget.model.motion import Motion
from vidmocap.clip_sets.export import export_clips
from vidmocap.clip_sets.model import ClipSet, SetClip
from vidmocap.export.sources import model_motion, open_clip
from vidmocap.inputs import open_model

_BLEND_FRAMES, _CONTEXT = 11, 15


def print_loop(folder: Path) -> None:
    """A walk on the Knight, read back from the file."""
    clip = SetClip("Walk", SHARED / "footage/real/walk_across_and_back.mp4", loop=True)
    clip_set = ClipSet((clip,), (folder / "knight.glb",), SHARED / "rigs/kaykit_Knight.glb")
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
        print_loop(Path(temporary))
    print_blends()
