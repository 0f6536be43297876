"""The whole way from frames to files. Each stage is a function from one frozen value to the next.

`capture` is the slow half, and its result is the take. A new rig or setting reruns only `export`.
"""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from retarget.export.options import ExportOptions
from retarget.formats.registry import FilePart
from vidmocap.export.formats import PREVIEW, output_format
from vidmocap.export.scenes import (
    encode,
    finished_motions,
    loop_summary,
    retarget_for_format,
    scene_of,
    warn_of_changes,
)
from vidmocap.export.selection import Output
from vidmocap.export.sources import MotionSource, Targets
from vidmocap.options import DEFAULT_FPS, CaptureOptions
from vidmocap.system.progress import Progress
from vidmocap.take.model import Take
from vidmocap.take.scaling import at_height
from vidmocap.take.solve import import_solver, lifting_network, solve

if TYPE_CHECKING:
    from vidmocap.tracking.tracker import FrameCallback


def capture(
    path: Path,
    options: CaptureOptions,
    progress: Progress,
    watch: "FrameCallback | None" = None,
    *,
    everyone: bool = True,
    folder_fps: float = DEFAULT_FPS,
) -> Take:
    """Frames -> keypoint tracks -> the cameras' moves -> motion in one world.

    `watch` sees the frames as they are tracked. Without `everyone`, bystanders are skipped.
    Raises MocapError if the footage cannot be read, is too long, or shows nobody.
    """
    # The networks' runtime is slow to load, and retargeting a clip does without it.
    from vidmocap.pose.suite import Networks

    with ThreadPoolExecutor(1) as helper:
        # Networks load without holding up Python, which has the rest to import meanwhile.
        helper.submit(Networks.load, options)
        from vidmocap.take.observations import observe

        helper.submit(lifting_network)
        import_solver()
        observed = observe(path, options, folder_fps, progress, watch, everyone=everyone)
    return at_height(replace(solve(observed, options.fov, progress), height_m=options.height))


def export(
    source: MotionSource,
    people: Sequence[int | None],
    targets: Targets,
    options: ExportOptions,
    outputs: Sequence[Output],
    progress: Progress,
) -> Iterator[tuple[Output, list[FilePart]]]:
    """Motion -> cleaned up -> retargeted, with contacts locked -> a scene -> files' bytes."""
    progress("Cleaning up", 0)
    motions = finished_motions(source, people)
    retargeted = cache(
        partial(retarget_for_format, source, motions, targets, options, progress=progress)
    )
    for output in outputs:
        file_format = output_format(output.path)
        on_rigs = {person: retargeted(file_format.fixed_rig)[person] for person in output.people}
        own_options = replace(options, camera=options.camera and file_format.holds_camera)
        if file_format is PREVIEW:
            own_options = replace(own_options, bake_springs=True)
        scene = scene_of(source, on_rigs, own_options, output.span)
        output = replace(output, loop=loop_summary(scene.clips[0]))
        if file_format is PREVIEW:
            # The renderer and the encoder are slow to load.
            from vidmocap.render.preview import preview_mp4

            take = source if isinstance(source, Take) else None
            yield output, [FilePart(bytes(preview_mp4(on_rigs, scene.clips[0], take, progress)))]
        else:
            warn_of_changes(scene, output.path)
            yield output, encode(scene, own_options, output.path, progress)
