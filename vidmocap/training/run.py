"""Train networks on a folder of BVH files. Run it again on the same work folder to resume."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fnmatch import fnmatch
from math import ceil
from pathlib import Path

import numpy as np

from lifting.network.inference import load_body
from lifting.training.corpus import load_corpus, load_keyframed_clips
from lifting.training.detector_errors import detector_errors, fit_keypoint_offsets
from lifting.training.examples import ExampleSource, unaltered_examples
from lifting.training.prior.trainer import DENOISER, INBETWEENER, train_network
from lifting.training.shots import KEYFRAME_STEP, Shots, concatenate, load_shots
from lifting.training.trainer import export, train
from lifting.training.windows import WindowSampler
from retarget.errors import MocapError
from retarget.model.motion import Motion
from vidmocap.pose.blazepose import DRAWN_FILE, PHOTO_FILE, SHIPPED_WEIGHTS, mediapipe_weights
from vidmocap.training.body.sprites import Actor, Cast
from vidmocap.training.body.trainer import fine_tune
from vidmocap.training.people_shots import Scenery
from vidmocap.training.shot_cache import ShotKind, cached_shots

_VALIDATION_SHOTS, _CONVENTION_SHOTS = 100, 200


@dataclass(frozen=True)
class Corpus:
    """The motion to train on."""

    folder: Path
    """Of BVH files, at any depth."""
    hold_out: Sequence[str] = ()
    """Globs of the clips that are kept for validation: paths within the folder, or FILE/CLIP."""
    keyframed: Sequence[Path] = ()
    """Rigged files, all of whose clips are added."""


@dataclass(frozen=True)
class Split:
    """A corpus's clips, on the average body at the lifter's rate."""

    training: Sequence[Motion]
    held_out: Sequence[Motion]
    """These are only scored. There may be none."""


def split_corpus(corpus: Corpus, report: Callable[[str], None]) -> Split:
    """Load it. Raises MocapError if no clip is left to train on."""
    clips: dict[str, Motion] = {}
    for path in corpus.keyframed:
        clips |= load_keyframed_clips(path, report)
    clips |= load_corpus(corpus.folder, report)
    held_out = {
        name for name in clips if any(fnmatch(name, pattern) for pattern in corpus.hold_out)
    }
    if len(held_out) == len(clips):
        raise MocapError("Every clip is held out, so there is nothing to train on.")
    training = [clip for name, clip in clips.items() if name not in held_out]
    return Split(training, [clips[name] for name in sorted(held_out)])


def train_prior(
    clips: Split, work: Path, *, steps: int, seed: int, report: Callable[[str], None]
) -> Path:
    """Train the motion prior, and return the folder in `work` with its weights.

    `steps` are the in-betweener's. The denoiser is smaller, and takes fewer.
    """
    for recipe in (INBETWEENER, DENOISER):
        own_steps = ceil(steps * recipe.share_of_steps)
        train_network(recipe, clips.training, clips.held_out, work, own_steps, seed, report)
    return work / "prior"


def scenery_in(people: Path | None, places: Path | None) -> Scenery:
    """The rigs in one folder and the panoramas in another. Raises MocapError if one has none."""

    def files(folder: Path | None, suffixes: tuple[str, ...]) -> tuple[Path, ...]:
        if folder is None:
            return ()
        if found := sorted(p for p in folder.rglob("*") if p.suffix.lower() in suffixes):
            return tuple(found)
        raise MocapError(f"{folder} is not a folder with files that end in {', '.join(suffixes)}.")

    return Scenery(
        files(people, (".glb", ".gltf", ".vrm", ".fbx")), files(places, (".jpg", ".jpeg", ".png"))
    )


def train_body(
    clips: Split,
    scenery: Scenery,
    rigs: Sequence[Actor],
    work: Path,
    *,
    steps: int,
    seed: int,
    report: Callable[[str], None],
) -> Path:
    """Fine-tune MediaPipe's body network, and return the folder in `work` with its weights."""
    sampler, kind = WindowSampler(clips.training), ShotKind(scenery, mediapipe_weights())
    # Labels go where that network already puts its keypoints, so that it need not move them.
    count = min(steps, _CONVENTION_SHOTS)
    shots, detections = load_shots(cached_shots(sampler, kind, work / "shots", count, seed, report))
    cast = Cast(scenery, fit_keypoint_offsets(shots.every(KEYFRAME_STEP), detections), rigs)
    return fine_tune(sampler, cast, work, steps, seed, report)


def train_lifter(
    clips: Split,
    scenery: Scenery,
    work: Path,
    *,
    steps: int,
    shots: int,
    drawn_shots: int,
    seed: int,
    detector: Path = SHIPPED_WEIGHTS,
    start_from: Path | None = None,
    report: Callable[[str], None],
) -> Path:
    """Render shots, train the lifter on them, and return the folder in `work` with its weights.

    `shots` are of people and `drawn_shots` of cartoons, and `detector` is the body networks'
    folder. `start_from` is a folder of weights to fine-tune, whose body model is kept. `report` is
    given lines of progress.
    """
    training, kind = WindowSampler(clips.training), ShotKind(scenery, detector / PHOTO_FILE)
    paths = cached_shots(training, kind, work / "people", shots, seed, report)
    people, detections = load_shots(paths)
    # Where these rigs happen to have their joints is no error of the detector's.
    rigs_body = fit_keypoint_offsets(people.every(KEYFRAME_STEP), detections)
    body = load_body(start_from) if start_from else rigs_body
    rendered = [people]
    errors = [detector_errors(people.every(KEYFRAME_STEP), detections, rigs_body)]
    if drawn_shots:
        folder, drawn = work / "cartoons", ShotKind(None, detector / DRAWN_FILE)
        paths = cached_shots(training, drawn, folder, drawn_shots, seed + 2, report)
        cartoons, detections = load_shots(paths)
        rendered.append(cartoons)
        errors.append(detector_errors(cartoons.every(KEYFRAME_STEP), detections, body))

    held_out = None
    if clips.held_out:
        validation = WindowSampler(clips.held_out)
        kind, count = ShotKind(scenery, kind.network, 1, 0), min(shots, _VALIDATION_SHOTS)
        paths = cached_shots(validation, kind, work / "validation", count, seed + 1, report)
        unseen, detections = load_shots(paths)
        unseen_errors = detector_errors(unseen, detections, rigs_body)
        held_out = unaltered_examples(unseen, unseen_errors, body, np.random.default_rng(seed))

    joined = Shots.joined(rendered)
    is_drawn = np.arange(len(joined.proportions)) >= len(people.proportions)
    source = ExampleSource(training, joined, concatenate(errors), is_drawn, body, seed)
    lifter = train(source, held_out, work / "checkpoint.pt", steps, seed, report, start_from)
    export(lifter, body, work / "weights")
    return work / "weights"
