"""Change how a take was captured, from its video only where that is needed."""

from dataclasses import replace

from lifting.model.track import FPS
from vidmocap.options import CaptureOptions
from vidmocap.pipeline import capture
from vidmocap.region import WHOLE
from vidmocap.system.progress import Progress
from vidmocap.take.footage import open_source
from vidmocap.take.model import Take
from vidmocap.take.reframing import reframed

# Ends that are chosen by eye lie on frames.
_SLACK_S = 0.6 / FPS


def capture_options_of(take: Take) -> CaptureOptions:
    """Those that a take keeps. The rest are the defaults."""
    source = take.source
    return CaptureOptions(
        start=source.start,
        end=source.end,
        mirror=source.mirrored,
        rotate=source.rotation,
        fov=take.known_fov,
        speed=source.speed,
        crop=None if source.crop == WHOLE else source.crop.text,
        height=take.height_m,
    )


def needs_video(take: Take, options: CaptureOptions, video_end: float) -> bool:
    """Whether these ask for what the take's keypoints do not hold, so that its fixes would go.

    An option left at None is its default here, and not the take's. `video_end` is in seconds.
    """
    old = capture_options_of(take)
    return (
        (options.crop, options.rotate) != (old.crop, old.rotate)
        or (options.style, options.quality) != (old.style, old.quality)
        or (options.start or 0) < take.source.start - _SLACK_S
        or (options.end or video_end) > take.source.end + _SLACK_S
        or (options.speed or 1) < take.source.speed
        or (options.fov is None and old.fov is not None)
    )


def with_capture_options(
    take: Take, options: CaptureOptions, video_end: float, progress: Progress
) -> Take:
    """The take as if it had been captured so. Its fixes stay, unless this `needs_video`."""
    if needs_video(take, options, video_end):
        return recaptured(take, options, progress)
    return reframed(take, _differences(take, options, video_end), progress)


def changes_take(take: Take, options: CaptureOptions, video_end: float) -> bool:
    """Whether `with_capture_options` would do anything."""
    is_reframed = bool(_differences(take, options, video_end).changed())
    return is_reframed or needs_video(take, options, video_end)


def _differences(take: Take, options: CaptureOptions, video_end: float) -> CaptureOptions:
    """Of those that need no video, only the ones that are not the take's already."""
    old = take.source
    return CaptureOptions(
        start=options.start if (options.start or 0) > old.start + _SLACK_S else None,
        end=options.end if (options.end or video_end) < old.end - _SLACK_S else None,
        mirror=None if bool(options.mirror) == old.mirrored else not old.mirrored,
        fov=None if options.fov == take.known_fov else options.fov,
        speed=None if (options.speed or 1) == old.speed else options.speed or 1,
        body_only=options.body_only,
    )


def recaptured(take: Take, options: CaptureOptions, progress: Progress) -> Take:
    """The take's videos, captured anew. Its settings and characters stay, and its fixes go.

    Raises MocapError if one is gone.
    """
    # Its solver is slow to load, and the app starts without it.
    from vidmocap.views.adding import with_views_of

    old = take.source
    open_source(old)
    new = capture(old.path, options, progress, folder_fps=old.folder_fps)
    new = with_views_of(new, take, options, progress)
    for number, (person, before) in enumerate(zip(new.people, take.people, strict=False)):
        new = new.with_person(number, replace(person, assignment=before.assignment))
    shift_s = max(abs(new.source.start - old.start), abs(new.source.duration - old.duration))
    span = take.span if shift_s < 0.5 / FPS else None
    return replace(new, fps=take.fps, cleanup=take.cleanup, span=span)
