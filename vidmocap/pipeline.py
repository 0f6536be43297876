"""The whole way from frames to files. Each stage is a function from one frozen value to the next.

`capture` is the slow half, and its result is the take. A new rig or setting reruns only `export`.
"""

from dataclasses import replace
from pathlib import Path

from vidmocap.options import DEFAULT_FPS, CaptureOptions
from vidmocap.system.progress import Progress
from vidmocap.take.model import Take
from vidmocap.take.observations import rotation_to_upright, with_cameras
from vidmocap.take.solve import loading_ahead, solve
from vidmocap.tracking.footage import track_footage
from vidmocap.tracking.tracker import FrameCallback


def capture(
    path: Path,
    options: CaptureOptions,
    progress: Progress,
    watch: FrameCallback | None = None,
    *,
    everyone: bool = True,
    folder_fps: float = DEFAULT_FPS,
) -> Take:
    """Footage -> a take. Raises MocapError if it cannot be read, is too long, or shows nobody.

    `watch` sees the frames as they are tracked. Without `everyone`, bystanders are skipped.
    """
    with loading_ahead():
        tracked = track_footage(path, options, folder_fps, progress, watch, everyone)
    observed = with_cameras(tracked, options, progress)
    if options.rotate is None and (degrees := rotation_to_upright(observed)):
        turned = replace(options, rotate=degrees)
        return capture(path, turned, progress, watch, everyone=everyone, folder_fps=folder_fps)
    return solve(observed.mirrored() if options.mirror else observed, options.fov, progress)
