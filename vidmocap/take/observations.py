"""All that footage shows before anything is lifted: keypoint tracks, and how the camera moved."""

import math
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from lifting.model.camera import Camera, CameraPath, Intrinsics
from lifting.model.track import Track
from retarget.math import quaternions as quat
from vidmocap.camera.orientation import estimate_orientation
from vidmocap.media.footage import size_on_disk
from vidmocap.media.lens import stated_fov
from vidmocap.options import CaptureOptions
from vidmocap.system.notices import warn
from vidmocap.system.progress import Progress
from vidmocap.take.model import Shot, Source, View
from vidmocap.tracking.footage import ShotBackground, TrackedFootage, track_footage
from vidmocap.tracking.tracker import FrameCallback


@dataclass(frozen=True, eq=False)
class Observations:
    """What the solve is given: the tracks span all the shots."""

    source: Source
    shots: tuple[Shot, ...]
    """Each camera stands at the origin: only the solve places it."""
    tracks: tuple[Track, ...]

    @property
    def main_shot(self) -> Shot:
        """As a take's."""
        return max(self.shots, key=len)

    def mirrored(self) -> "Observations":
        """As in a picture flipped left to right."""
        width = self.shots[0].camera.intrinsics.width
        return Observations(
            replace(self.source, mirrored=not self.source.mirrored),
            tuple(shot.mirrored() for shot in self.shots),
            tuple(track.mirrored(width) for track in self.tracks),
        )


def observe(
    path: Path,
    options: CaptureOptions,
    folder_fps: float,
    progress: Progress,
    watch: FrameCallback | None = None,
    *,
    everyone: bool = True,
    is_first: bool = True,
) -> Observations:
    """Track footage, upright, and find its cameras' moves. Raises as `track_footage` does.

    Only the first view of a take is one that the user can turn.
    """
    tracked = track_footage(path, options, folder_fps, progress, watch, everyone)
    observed = with_cameras(tracked, options, progress)
    if options.rotate is None and (degrees := rotation_to_upright(observed, is_first)):
        turned = replace(options, rotate=degrees)
        return observe(path, turned, folder_fps, progress, watch, everyone=everyone)
    return observed.mirrored() if options.mirror else observed


def with_cameras(
    tracked: TrackedFootage, options: CaptureOptions, progress: Progress
) -> Observations:
    """Solve each shot's camera move from its background."""
    stated, shots = stated_fov(tracked.path), []
    intrinsics = Intrinsics.from_fov(*tracked.size, options.fov or stated)
    for number, shot in enumerate(tracked.shots):
        progress("Finding the camera", number / len(tracked.shots))
        unplaced = CameraPath.still(Camera(intrinsics, np.zeros(3), quat.IDENTITY), len(shot.times))
        move = _move(shot, intrinsics, options.fov is not None, progress)
        shots.append(Shot(shot.start, (View(unplaced, move),)))
    progress("Finding the camera", 1)
    source = Source(
        tracked.path,
        size_on_disk(tracked.path),
        options.start or 0.0,
        tracked.duration,
        mirrored=False,
        speed=options.speed or 1.0,
        folder_fps=tracked.folder_fps,
        rotation=int(options.rotate or 0),
        crop=tracked.crop,
        stated_fov=stated,
    )
    return Observations(source, tuple(shots), tracked.tracks)


def rotation_to_upright(observed: Observations, may_be_set: bool) -> int:
    """The degrees clockwise by which the footage must be turned. Warns of that, and of a doubt."""
    verdict = estimate_orientation(
        observed.tracks, [(shot.frames, shot.move) for shot in observed.shots]
    )
    path, lies_on = observed.source.path, "head" if verdict.degrees == 180 else "side"
    if verdict.degrees and verdict.is_proven:
        warn(
            f"{path} lies on its {lies_on}, and was turned {verdict.degrees} degrees clockwise."
            + " To undo that, give --rotate 0, or use the app's Edit menu." * may_be_set
        )
    elif verdict.degrees and may_be_set:
        warn(
            f"Nobody is upright in {path}. If it lies on its {lies_on}, "
            f"give --rotate {verdict.degrees}, or use the app's Edit menu."
        )
    return verdict.degrees if verdict.is_proven else 0


def _move(
    shot: ShotBackground, intrinsics: Intrinsics, intrinsics_are_known: bool, progress: Progress
) -> CameraPath | None:
    if shot.features.moved_at == -math.inf or len(shot.times) < 2:
        return None
    # Its solver is slow to load, and most reference footage does without it.
    from vidmocap.camera.camera_solve import solve_camera_move

    return solve_camera_move(shot.features, intrinsics, intrinsics_are_known, shot.times, progress)
