"""Film corpus motion with several cameras that start at different times, at different rates."""

import tarfile
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from tempfile import TemporaryDirectory

import av
import numpy as np
from scipy.signal import fftconvolve, lfilter

from benchmarks.scenes import film, moved
from benchmarks.shared import SHARED
from lifting.model.camera import Camera, Intrinsics, looking_along
from lifting.training.corpus import load_corpus
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Y, length
from retarget.model.motion import Motion

FIRST_START_S, END_S = 10.0, 16.0
"""What the first camera films of each clip. The others start up to ten seconds before it."""
CLIPS = {
    "boxing": ("cmu/14_02.bvh",),
    "dance": ("cmu_daz/indian_04.bvh",),
    "jumping_jacks": ("cmu/14_06.bvh",),
    "sitting": ("cmu/86_09.bvh",),
    "karate": ("cmu/135_06.bvh",),
    "two": ("cmu/29_02.bvh", "cmu/14_13.bvh"),
    "walking": ("cmu/09_12.bvh",),
}
SOUND_HZ = 8000
ANGLES = (0, 15, 30, 60, 90, 135, 180)
"""Degrees around the performer, from the first camera."""


@dataclass(frozen=True)
class Phone:
    """One camera of a scene."""

    degrees: float
    start_s: float = FIRST_START_S
    fps: float = 30
    fov: float = 65
    size: tuple[int, int] = (768, 432)
    height_m: float = 1.3
    is_handheld: bool = False


def phones(scene: str) -> list[Phone]:
    """One for each of `ANGLES`, and last a handheld one at right angles."""
    rng = np.random.default_rng(list(CLIPS).index(scene))
    # An upright phone would have to stand outside the room to keep the walker in view.
    upright_share = 0 if scene == "walking" else 0.3
    leads_s = rng.permutation([0.5, 1, 1.5, 2, 3, 5, 10]) - rng.uniform(0, 0.4, 7)
    others = [
        Phone(
            degrees,
            FIRST_START_S - lead_s,
            rng.choice([24, 25, 29.97, 50]),
            rng.uniform(50, 85),
            (432, 768) if rng.random() < upright_share and degrees > 0 else (768, 432),
            rng.uniform(0.8, 1.8),
            is_handheld=degrees < 0,
        )
        for degrees, lead_s in zip((*ANGLES[1:], -90), leads_s, strict=True)
    ]
    return [Phone(0), *others]


def motions_of(scene: str) -> list[Motion]:
    """Everyone in a scene, around the origin while the first camera films."""
    with TemporaryDirectory() as folder, tarfile.open(SHARED / "motion" / "corpus.tar.xz") as tar:
        for member in tar:
            name = member.name.removeprefix("corpus/")
            if name in CLIPS[scene] and (file := tar.extractfile(member)):
                Path(folder, f"{CLIPS[scene].index(name)}.bvh").write_bytes(file.read())
        clips = list(load_corpus(Path(folder), print).values())
    lead_in = np.arange(round(END_S * 30) + 1)
    placed = []
    for number, clip in enumerate(clips):
        clip = clip.at_frames(lead_in)
        x, _, z = clip.root[round(FIRST_START_S * 30) :].mean(axis=0)
        aside = 1.6 * (number - (len(clips) - 1) / 2)
        placed.append(moved(clip, aside - x, aside / 2 - z).scaled(1 - 0.12 * number))
    return placed


def cameras_of(phone: Phone, motions: list[Motion], times: Floats) -> list[Camera]:
    """Far enough away to keep everyone in view while the first camera films."""
    intrinsics = Intrinsics.from_fov(*phone.size, phone.fov)
    reach_m = max(length(m.root[round(FIRST_START_S * 30) :, ::2]).max() for m in motions)
    half_m = np.array([reach_m + 0.9, 1.25])
    distance = (2 * half_m / phone.size).max() * intrinsics.focal_px + reach_m / 2
    turns, shakes = np.full(len(times), np.radians(phone.degrees)), np.zeros((len(times), 3))
    if phone.is_handheld:
        turns += 0.06 * (times - FIRST_START_S)
        shakes = 0.012 * np.sin(np.outer(times, [2.1, 1.3, 2.9])) + 0.004 * np.sin(
            np.outer(times, [9.0, 11.3, 7.1])
        )
    positions = quat.rotate(quat.about(Y, turns), np.array([0, phone.height_m, distance])) + shakes
    rotations = quat.multiply(looking_along(0.95 * Y - positions), quat.from_rotvec(shakes))
    return [Camera(intrinsics, *pose) for pose in zip(positions, rotations, strict=True)]


def write_view(path: Path, phone: Phone, motions: list[Motion], seed: int) -> None:
    """What one phone films, without sound."""
    times = np.arange(phone.start_s, END_S, 1 / phone.fps)
    poses = [motion.at_frames(times * motion.fps) for motion in motions]
    with av.open(path, "w") as video:
        rate = Fraction(phone.fps).limit_denominator(100)
        stream = video.add_stream("h264", rate, {"crf": "20", "preset": "ultrafast"})
        stream.width, stream.height = phone.size
        for image in film(poses, cameras_of(phone, motions, times), seed=seed):
            video.mux(stream.encode(av.VideoFrame.from_ndarray(image, format="rgb24")))
        video.mux(stream.encode(None))


def knocks(seconds: float, seed: int, per_second: float = 2.5) -> Floats:
    """Footsteps and claps at random, as samples at `SOUND_HZ`."""
    rng = np.random.default_rng(seed)
    strikes, count = np.zeros(round(seconds * SOUND_HZ)), round(seconds * per_second)
    strikes[rng.integers(len(strikes), size=count)] = rng.uniform(0.03, 0.3, count)
    return np.asarray(lfilter([1], [1, -0.993], strikes) * rng.normal(size=len(strikes)))


def recorded(sound: Floats, start: float, seconds: float, seed: int, drift: float = 0) -> Floats:
    """A part of it, through a microphone with its own colour, echoes, hiss and clock."""
    rng = np.random.default_rng(seed)
    at = start * SOUND_HZ + np.arange(round(seconds * SOUND_HZ)) / (1 + drift)
    room = np.r_[1, rng.normal(0, 0.04, 2400) * np.exp(-np.arange(2400) / 500)]
    heard = fftconvolve(np.interp(at, np.arange(len(sound)), sound), room)[: len(at)]
    heard = lfilter([1, rng.uniform(-0.9, 0.9)], [1], heard) + rng.normal(0, 0.01, len(at))
    return np.asarray(heard, np.float32)


def with_sound(video: Path, samples: Floats, target: Path) -> Path:
    """Copy a video, and add mono samples at `SOUND_HZ` as AAC."""
    with av.open(video) as source, av.open(target, "w") as output:
        picture = output.add_stream_from_template(source.streams.video[0])
        sound = output.add_stream("aac", 44_100, layout="mono")
        for packet in source.demux(video=0):
            if packet.dts is not None:
                packet.stream = picture
                output.mux(packet)
        frame = av.AudioFrame.from_ndarray(samples[None], "flt", "mono")
        frame.sample_rate, frame.time_base, frame.pts = SOUND_HZ, Fraction(1, SOUND_HZ), 0
        output.mux([*sound.encode(frame), *sound.encode(None)])
    return target
