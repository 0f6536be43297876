"""One clip as it will be exported, ready for a viewer."""

from dataclasses import dataclass, replace

import numpy as np

from retarget.errors import MocapError
from retarget.export.options import ExportOptions
from retarget.export.retargeting import Retargeted, Span
from retarget.export.scene_builder import animate
from retarget.export.shaping import ShapedClip, cycles_in, shape_clip
from retarget.export.target import Target
from retarget.math.arrays import Floats, length
from vidmocap.export.scenes import finished_motions, retarget_people
from vidmocap.export.sources import MotionSource, with_default_facing
from vidmocap.render.playback import Playback, playback_of
from vidmocap.system.progress import Progress, silent

_TRAVEL_S = 10


@dataclass(frozen=True, eq=False)
class ClipPreview:
    """A worker builds it, and then any thread may read it."""

    playback: Playback
    first: int
    """The playback's frame at which playing begins."""
    source_times: Floats
    """(frames,): the source's time for each frame that is played, before playing starts over."""
    fps: float
    seconds: float
    """The clip's own length."""
    cycle: Span | None
    """The source's times that it loops."""
    cycles: list[Span]
    """The best that its range offers."""
    ground_speed: float
    """In the character's metres a second."""


def preview_clip(person: Retargeted, clip: ShapedClip, span: Span | None) -> ClipPreview:
    """A clip that was shaped from `span` of this person. A travelling loop goes on and on."""
    fps, frames = clip.motion.fps, len(clip.motion)
    times, first, played = clip.source_frames / fps, 0, clip
    cycle = (float(times[0]), float(times[-1])) if clip.loops else None
    if clip.loops:
        times, travel = times[:-1], clip.motion.root[-1] - clip.motion.root[0]
        if clip.root_motion != "in-place" and length(travel) > 1e-3:
            # A spare lap at each end keeps the camera that follows from slowing down there.
            laps, first = max(1, round(_TRAVEL_S * fps / len(times))), len(times)
            lap, row = np.divmod(np.arange((laps + 2) * len(times) + 1), len(times))
            motion, shift = clip.motion.at_frames(row), np.outer(lap - 1, travel)
            motion = replace(motion, root=motion.root + shift)
            played, times = (
                replace(clip, motion=motion, path=clip.path[row] + shift),
                np.tile(times, laps),
            )
    animation = animate(person.target, played, ExportOptions(bake_springs=True))
    playback = playback_of(person.target, animation)
    cycles = _offered(person, span) if clip.loops else []
    return ClipPreview(
        playback, first, times, fps, (frames - 1) / fps, cycle, cycles, clip.ground_speed
    )


def preview_export(
    source: MotionSource,
    target: Target | None,
    options: ExportOptions,
    person: int | None,
    progress: Progress = silent,
) -> ClipPreview:
    """The clip that exporting one person would write. Raises MocapError if it cannot loop."""
    motions = finished_motions(source, [person])
    on_target = retarget_people(source, motions, {person or 0: target}, options, progress)[person]
    shaped = shape_clip(on_target, with_default_facing(options, source), source.span)
    return preview_clip(on_target, shaped, source.span)


def _offered(person: Retargeted, span: Span | None) -> list[Span]:
    try:
        return cycles_in(person, span)
    except MocapError:
        # A cycle that the user gave may lie in a range that offers none.
        return []
