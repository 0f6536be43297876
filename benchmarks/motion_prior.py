"""The motion prior on the corpus's held-out subjects: filling gaps, and taking out noise.

python -m benchmarks.motion_prior

An error is the mean distance of the 22 joints from the clean clip's, in the world.
"""

import tarfile
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from fnmatch import fnmatch
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.shared import SHARED, print_heading, print_row
from lifting.prior.denoising import denoise
from lifting.prior.inbetweening import inbetween
from lifting.training.corpus import load_corpus
from retarget.cleanup.foot_lock import lock_feet
from retarget.cleanup.smoothing import smooth_root_height, smooth_rotations
from retarget.editing import corrections
from retarget.export.checks import check_motion
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, length, sample, unit
from retarget.model.motion import Motion

HELD_OUT = ("02", "13", "39", "55", "86", "87", "113", "135", "Male2")
Fill = Callable[[Motion, int, int], Motion]
_CONTEXT_FRAMES = 20


def held_out_clips() -> list[Motion]:
    """As training reads them."""
    with TemporaryDirectory() as folder:
        for path in sorted((SHARED / "motion").glob("corpus*.tar.xz")):
            with tarfile.open(path, "r|xz") as archive:
                for member in archive:
                    if any(fnmatch(member.name, f"*/{subject}_*") for subject in HELD_OUT):
                        archive.extract(member, folder, filter="data")
        return list(load_corpus(Path(folder), lambda _: None).values())


def stretches(clips: list[Motion], frames: int, count: int) -> Iterator[Motion]:
    """Spread evenly over the clips' time."""
    starts = [(clip, start) for clip in clips for start in range(len(clip) - frames + 1)]
    for index in np.linspace(0, len(starts) - 1, count).astype(int):
        clip, start = starts[index]
        yield clip.at_frames(np.arange(start, start + frames))


def errors_mm(motion: Motion, clean: Motion) -> Floats:
    """(frames,)."""
    return np.asarray(length(motion.positions - clean.positions).mean(axis=1) * 1000)


def _straight_line(motion: Motion, start: int, stop: int) -> Motion:
    ends, at = [start - 1, stop], np.linspace(0, 1, stop - start + 2)[1:-1]
    root, rotations = motion.root.copy(), motion.rotations.copy()
    root[start:stop] = sample(root[ends], at)
    rotations[start:stop] = quat.resample(rotations[ends], at)
    plain = corrections.inbetween(motion, start, stop)
    return replace(plain, root=root, rotations=rotations)


def _feet_pass(motion: Motion) -> bool:
    feet = ("foot slide", "floor penetration")
    return all(finding.passed for finding in check_motion(motion) if finding.check in feet)


def print_gaps(clips: list[Motion], seconds: float, count: int = 200) -> None:
    """The feet are checked on the gap alone, once locked, where the clean clip's then pass."""
    fills: dict[str, Fill] = {
        "Straight line": _straight_line,
        "Tangent curve": corrections.inbetween,
        "Prior": inbetween,
    }
    gap = np.arange(_CONTEXT_FRAMES, _CONTEXT_FRAMES + round(seconds * 30))
    cleans = list(stretches(clips, len(gap) + 2 * _CONTEXT_FRAMES, count))
    locked_cleans = [lock_feet(clean) for clean in cleans]
    is_fair = np.array([_feet_pass(clean.at_frames(gap)) for clean in locked_cleans])
    print_heading(f"A gap of {seconds:g} s", "Error, mm", "With feet locked", "Feet pass", "ms")
    for name, fill in fills.items():
        started = time.process_time()
        filled = [fill(clean, gap[0], gap[-1] + 1) for clean in cleans]
        milliseconds = (time.process_time() - started) / count * 1000
        locked = [lock_feet(motion) for motion in filled]
        errors = (
            np.mean([errors_mm(*pair)[gap] for pair in zip(*both, strict=True)])
            for both in ((filled, cleans), (locked, locked_cleans))
        )
        passes = np.array([_feet_pass(motion.at_frames(gap)) for motion in locked])[is_fair]
        print_row(
            name, *(f"{e:.1f}" for e in errors), f"{passes.mean():.0%}", f"{milliseconds:.1f}"
        )


def damaged(
    clean: Motion, jitter_deg: float, has_pops: bool, has_holes: bool, rng: np.random.Generator
) -> Motion:
    """White noise on each axis of each bone, and 3 mm a degree on the hips.

    A pop turns one bone by 10 to 60 degrees for one to three frames, three times a second. A hole
    holds one pose for 0.1 to 0.7 s, once in four seconds.
    """
    turns = rng.normal(0, np.radians(jitter_deg), (*clean.rotations.shape[:2], 3))
    root = clean.root + rng.normal(0, jitter_deg * 0.003, clean.root.shape)
    for _ in range(round(3 * len(clean) / clean.fps) * has_pops):
        frame, bone = rng.integers(turns.shape[:2])
        turn = unit(rng.standard_normal(3)) * np.radians(rng.uniform(10, 60))
        turns[frame : frame + rng.integers(1, 4), bone] += turn
    rotations = quat.multiply(clean.rotations, quat.from_rotvec(turns))
    shown = np.arange(len(clean))
    if has_holes:
        for start in range(round(clean.fps), len(clean) - round(clean.fps), round(4 * clean.fps)):
            shown[start : start + round(rng.uniform(0.1, 0.7) * clean.fps)] = start - 1
    return replace(clean, root=root[shown], rotations=rotations[shown])


def print_denoising(cleans: list[Motion]) -> None:
    """Smoothing is `--smoothing` and `--root-smoothing`, both at whichever strength does best."""
    print_heading("Added", "As it is, mm", "Smoothing", "Its strength", "Denoised")
    for name, jitter_deg, has_pops, has_holes in (
        ("Nothing", 0, False, False),
        ("Jitter of 0.5°", 0.5, False, False),
        ("Jitter of 2°", 2, False, False),
        ("Pops", 0, True, False),
        ("Jitter of 1° and pops", 1, True, False),
        ("Holes", 0, False, True),
        ("Jitter of 1°, pops and holes", 1, True, True),
    ):
        rng = np.random.default_rng(0)
        noisy = [damaged(clean, jitter_deg, has_pops, has_holes, rng) for clean in cleans]

        def error(motions: Iterable[Motion]) -> float:
            return float(np.concatenate([*map(errors_mm, motions, cleans)]).mean())

        smoothed = {
            strength: error(
                smooth_root_height(smooth_rotations(motion, strength), strength) for motion in noisy
            )
            for strength in (0.25, 0.5, 1, 1.5, 2, 3, 5)
        }
        best = min(smoothed, key=smoothed.__getitem__)
        errors = error(noisy), smoothed[best], error(map(denoise, noisy))
        print_row(name, f"{errors[0]:.1f}", f"{errors[1]:.1f}", best, f"{errors[2]:.1f}")


def main() -> None:
    clips = held_out_clips()
    for seconds in (0.5, 1, 2):
        print_gaps(clips, seconds)
    print_denoising(list(stretches(clips, 120, 40)))
    long = max(clips, key=len)
    long = long.at_frames(np.abs(np.arange(18000) % (2 * len(long) - 2) - len(long) + 1))
    started = time.perf_counter()
    denoise(long)
    print(f"\nDenoising ten minutes at 30 fps takes {time.perf_counter() - started:.1f} s.")


if __name__ == "__main__":
    main()
