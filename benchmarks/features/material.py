"""The inputs, at any size. A long one is a short one played forwards and backwards."""

import tempfile
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np

import vidmocap
from benchmarks.exports import long_bvh
from benchmarks.shared import SHARED, repeated
from benchmarks.takes import lengthened
from lifting.model.track import FPS
from retarget.autorig.surface import Surface, bare_meshes
from retarget.formats.model_file import load_model
from retarget.math.arrays import length
from vidmocap.media.encoding import encode_mp4
from vidmocap.media.video import Video
from vidmocap.take.file import save_take

RIG = SHARED / "rigs" / "m2m_female.glb"
_FOOTAGE = SHARED / "footage"
_WALK = _FOOTAGE / "real" / "walk_across_and_back.mp4"
_LONGER_SIDE_PX = 1280
# Each one's video, and the start of the half second of it that is used.
_LAPS = {
    "one person": (_FOOTAGE / "real" / "squat_rotation_tag.mp4", 1.0),
    "two people": (_FOOTAGE / "multi" / "two_people" / "video_1.mp4", 0.5),
    "waist up": (_FOOTAGE / "real" / "upper_body_desk_gestures.mp4", 1.5),
    "first view": (SHARED / "truth" / "balance_1" / "video.mp4", 0.5),
    "second view": (SHARED / "truth" / "balance_4" / "video.mp4", 0.5),
}


@dataclass(frozen=True)
class Material:
    """Each file is made when it is first asked for, and kept in `folder`."""

    folder: Path

    def output(self, suffix: str) -> Path:
        """A name that is free."""
        return Path(tempfile.mkdtemp(dir=self.folder / "out"), f"result{suffix}")

    def video(self, name: str, seconds: float) -> Path:
        """Laps of one second, at 720p and 30 fps, so that every size is as hard as any other."""

        def write_lap(path: Path) -> None:
            source, start = _LAPS[name]
            images = [frame.image for frame in Video(source).frames(start, start + 0.5, FPS)]
            height, width = images[0].shape[:2]
            scale = _LONGER_SIDE_PX / max(height, width)
            size = round(width * scale / 2) * 2, round(height * scale / 2) * 2
            images = [cv2.resize(image, size, interpolation=cv2.INTER_AREA) for image in images]
            path.write_bytes(encode_mp4(images + images[::-1], size, FPS))

        lap = self._made(f"{name}.mp4", write_lap)
        return self._made(f"{name} {seconds}.mp4", lambda path: repeated(lap, path, seconds))

    def with_sound(self, seconds: float) -> Path:
        """A video of a walk, at least so long."""
        return self._made(f"walk {seconds}.mp4", lambda path: repeated(_WALK, path, seconds))

    def take(self, seconds: float) -> Path:
        """Of that video."""

        def write(path: Path) -> None:
            short = self._made("walk.take", lambda path: vidmocap.convert(_WALK, path))
            take, video = lengthened(vidmocap.load_take(short), seconds), self.with_sound(seconds)
            source = replace(take.source, path=video, file_size=video.stat().st_size)
            save_take(take.with_source(source), path)

        return self._made(f"walk {seconds}.take", write)

    def clip(self, suffix: str, seconds: float) -> Path:
        """That take on the rig, as an animation file."""
        take = self.take(seconds)
        return self._made(
            f"walk {seconds}{suffix}", lambda path: vidmocap.convert(take, path, rig=RIG)
        )

    def studio_bvh(self, seconds: float) -> Path:
        """A dance on 60 joints, at 100 fps."""
        return self._made(f"dance {seconds}.bvh", lambda path: long_bvh(path, seconds / 60))

    def mesh(self, vertices: float) -> Path:
        """An OBJ of a person."""
        source = SHARED / "unrigged" / "human-a-pose.glb"
        return self._made(
            f"mesh {vertices}.obj", lambda path: _write_subdivided(source, int(vertices), path)
        )

    def clip_set(self, count: float) -> Path:
        """So many clips of two seconds, every other one a loop, in a file of its own."""
        take, path = self.take(12), self.output(".clips")
        clips = tuple(
            vidmocap.SetClip(f"Clip {n}", take, 2, 4, loop=n % 2 == 0, speed=1 + n / 50)
            for n in range(int(count))
        )
        vidmocap.save_clip_set(vidmocap.ClipSet(clips, (self.output(".glb"),), RIG), path)
        return path

    def _made(self, name: str, write: Callable[[Path], object]) -> Path:
        if not (path := self.folder / name).exists():
            try:
                write(path)
            except BaseException:
                path.unlink(missing_ok=True)
                raise
        return path


def _write_subdivided(source: Path, vertices: int, path: Path) -> None:
    """An OBJ with exactly so many vertices, by splitting the longest edges."""
    surface = Surface.weld(bare_meshes(load_model(source).asset))[0]
    points, triangles = surface.points, surface.triangles
    while len(points) < vertices:
        sides = np.sort(np.stack([triangles, np.roll(triangles, -1, axis=1)]), axis=0)
        keys, edge_of = np.unique(sides[0] * len(points) + sides[1], return_inverse=True)
        ends = points[np.stack(np.divmod(keys, len(points)))]
        split = np.argsort(-length(ends[0] - ends[1]))[
            : min(len(keys) // 2, vertices - len(points))
        ]
        middles = np.full(len(keys), -1)
        middles[split] = len(points) + np.arange(len(split))
        points = np.vstack([points, ends[:, split].mean(axis=0)])
        # Each row is three corners, and the middle of the side after each, if that is split.
        rows = np.hstack([triangles, middles[edge_of.reshape(-1, 3)]])
        for _ in range(3):
            a, b, c, ab, bc, ca = rows[rows[:, 3] >= 0].T
            whole = np.full(len(a), -1)
            halves = ([a, ab, c, whole, whole, ca], [ab, b, c, whole, bc, whole])
            rows = np.vstack([rows[rows[:, 3] < 0], *map(np.column_stack, halves)])
            rows = rows[:, [1, 2, 0, 4, 5, 3]]
        triangles = rows[:, :3]
    with path.open("w") as file:
        np.savetxt(file, points, "v %.6f %.6f %.6f")
        np.savetxt(file, triangles + 1, "f %d %d %d")
