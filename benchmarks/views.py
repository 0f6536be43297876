"""Several cameras: accuracy, timing, where to stand, and speed: python -m benchmarks.views [FOLDER]

The generated scenes take about a quarter of an hour to film and track. A folder keeps them.
"""

import logging
import sys
from collections import defaultdict
from dataclasses import replace
from itertools import combinations, permutations
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

import vidmocap
from benchmarks import view_scenes as scenes
from benchmarks.references import figures_of
from benchmarks.shared import SHARED, print_heading, print_row
from lifting.model.camera import Camera, CameraPath, Intrinsics
from retarget.math import quaternions as quat
from retarget.model.humanoid import both
from retarget.model.motion import Motion
from vidmocap.system.progress import silent
from vidmocap.take.model import Shot, Take, View
from vidmocap.take.observations import Observations
from vidmocap.take.solve import solve_again
from vidmocap.views.adding import with_footage
from vidmocap.views.footage import ViewFootage, heard_clocks, sound_of

_FIGURES = ("pa_mm", "local_mm", "world_mm")
_PARTS = ("UpperLeg", "LowerLeg", "Foot", "Toes", "UpperArm", "LowerArm", "Hand")
# Indices into a scene's phones.
_LAYOUTS = {
    **{f"{degrees}°": (n,) for n, degrees in enumerate(scenes.ANGLES) if n},
    "90°, handheld": (7,),
    "60° and 135°": (3, 5),
    "60°, 135° and 180°": (3, 5, 6),
}


def errors(take: Take, reference: Path, folder: Path) -> list[float]:
    vidmocap.convert(take, folder / "scored.bvh", overwrite=True)
    figures = figures_of(folder / "scored.bvh", reference)
    return [figures[name] for name in _FIGURES]


def mean_of(rows: list[list[float]]) -> str:
    return " / ".join(f"{value:.0f}" for value in np.mean(rows, axis=0))


def as_footage(take: Take) -> ViewFootage:
    """A capture's keypoints as a further view, so that each video is tracked only once."""
    lens = Intrinsics.from_fov(take.intrinsics.width, take.intrinsics.height)
    camera = Camera(lens, np.zeros(3), quat.IDENTITY)
    shots = (Shot(s.start, (View(CameraPath.still(camera, len(s)), s.move),)) for s in take.shots)
    tracks = tuple(person.track for person in take.people)
    return ViewFootage(Observations(take.source, tuple(shots), tracks))


def references(folder: Path) -> None:
    suite, rows = SHARED / "truth" / "suite", defaultdict(list)
    clips = {c.name: (sorted(c.glob("video*")), c) for c in sorted(suite.glob("multi_*"))}
    balance = sorted((SHARED / "truth").glob("balance_*"))
    clips["balance"] = [clip / "video.mp4" for clip in balance], balance[0]
    for name, (videos, clip) in clips.items():
        takes = [vidmocap.convert(video) for video in videos]
        groups = {name: [takes]}
        if name == "balance":
            groups["balance, each pair"] = [list(pair) for pair in combinations(takes, 2)]
        for title, own in groups.items():
            for first, *others in own:
                joint = with_footage(first, list(map(as_footage, others)), silent)
                rows[title].append(
                    [errors(t, clip / "reference.csv", folder) for t in (first, joint)]
                )
    print_heading("Clip", "First view alone: pa / local / world, mm", "With all views")
    for title, pairs in rows.items():
        print_row(title, *(mean_of([pair[column] for pair in pairs]) for column in (0, 1)))


def _write_reference(path: Path, motion: Motion) -> None:
    joints = motion.positions[round(scenes.FIRST_START_S * 30) : round(scenes.END_S * 30)]
    columns = joints[:, [bone for part in _PARTS for bone in both(part)]].reshape(len(joints), -1)
    table = np.column_stack([np.arange(len(joints)) / 30, columns])
    np.savetxt(path, table, "%.5f", ",", header="time, then the joints", comments="")


def _captured(scene: str, folder: Path) -> list[Take]:
    """A take of each phone alone."""
    phones = scenes.phones(scene)
    paths = [folder / f"{scene}_{number}.take" for number in range(len(phones))]
    if not all(path.exists() for path in (*paths, folder / f"{scene}.csv")):
        motions = scenes.motions_of(scene)
        _write_reference(folder / f"{scene}.csv", motions[0])
        for phone, path in zip(phones, paths, strict=True):
            if not path.exists():
                video = path.with_suffix(".mp4")
                scenes.write_view(video, phone, motions, list(scenes.CLIPS).index(scene))
                vidmocap.convert(video, path, body_only=True)
    return list(map(vidmocap.load_take, paths))


def _heard(scene: str, takes: list[Take], folder: Path) -> list[ViewFootage]:
    """Each view, with the clocks that it gets if the phones record knocks in the room."""
    sound, videos = scenes.knocks(scenes.END_S, list(scenes.CLIPS).index(scene)), []
    for number, phone in enumerate(scenes.phones(scene)):
        mute = folder / f"{scene}_{number}.mp4"
        samples = scenes.recorded(sound, phone.start_s, scenes.END_S - phone.start_s, number)
        videos.append(scenes.with_sound(mute, samples, folder / f"heard_{number}.mp4"))
    first = sound_of(replace(takes[0].source, path=videos[0], file_size=videos[0].stat().st_size))
    pairs = zip(takes, videos, strict=True)
    return [replace(as_footage(take), heard=heard_clocks(first, video)) for take, video in pairs]


def generated(folder: Path) -> None:
    rows, worse, late = defaultdict(list), defaultdict[str, list[str]](list), defaultdict(list)
    for scene in scenes.CLIPS:
        takes, phones = _captured(scene, folder), scenes.phones(scene)
        first, heard = solve_again(takes[0], None, silent), _heard(scene, takes, folder)
        rows["none"].append(alone := errors(first, folder / f"{scene}.csv", folder))
        for title, views in _LAYOUTS.items():
            results = {"With sound": with_footage(first, [heard[n] for n in views], silent)}
            rows[title].append(
                own := errors(results["With sound"], folder / f"{scene}.csv", folder)
            )
            worse[title] += [f"{scene} +{own[2] - alone[2]:.0f}"] * int(own[2] > alone[2] + 2)
            if len(views) == 1:
                results["Without"] = with_footage(first, [as_footage(takes[views[0]])], silent)
                true = phones[views[0]].start_s - scenes.FIRST_START_S
                for kind, take in results.items():
                    is_used = len(take.sources) > 1
                    late[kind, scene].append(
                        abs(take.offset_of(1) - true) * 30 if is_used else np.nan
                    )

    print_heading("Further phones", "pa / local / world, mm", "World error worse than alone, mm")
    for title, own_rows in rows.items():
        print_row(title, mean_of(own_rows), ", ".join(worse[title]) or "-")
    print_heading("Scene", "Offset", "Within half a frame", "Worst, frames", "Left out")
    for (kind, scene), frames in late.items():
        within = f"{(np.array(frames) < 0.5).sum()} of {len(frames)}"
        print_row(scene, kind, within, f"{np.nanmax([0, *frames]):.2f}", np.isnan(frames).sum())


def unrelated(folder: Path) -> None:
    """Each scene's first phone, with the phone at 60° from each other scene."""
    takes = [_captured(scene, folder) for scene in scenes.CLIPS]
    pairs = [(one[0], as_footage(other[3])) for one, other in permutations(takes, 2)]
    refused = sum(with_footage(first, [view], silent) is first for first, view in pairs)
    print(f"\n{refused} of {len(pairs)} views of another scene are left out.")


if __name__ == "__main__":
    logging.getLogger("vidmocap").setLevel(logging.ERROR)
    with TemporaryDirectory() as scratch:
        for part in (references, generated, unrelated):
            part(Path(sys.argv[1] if sys.argv[1:] else scratch))
