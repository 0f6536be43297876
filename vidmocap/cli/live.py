"""vidmocap cameras, record and live"""

import math
import os
import re
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from threading import Event, Thread
from typing import TYPE_CHECKING, Annotated

from typer import Option

from retarget.errors import MocapError
from vidmocap.cli.options import Flags
from vidmocap.cli.terminal import print_table, progress_bar, say
from vidmocap.media.camera_options import CameraOptions
from vidmocap.options import CaptureOptions, OutputOptions, RigOptions
from vidmocap.system.files import check_output, explained_os_errors

if TYPE_CHECKING:
    from vidmocap.live.feed import CameraFeed
    from vidmocap.live.recorder import Recorder
    from vidmocap.media.webcam import CameraSource

_Source = Annotated[str, Option(help="A camera's number, or a video to play as if it were one.")]
_Camera = Annotated[CameraOptions, Flags()]
_Capture = Annotated[CaptureOptions, Flags(only=("mirror", "fov", "body_only"))]
_Seconds = Annotated[
    float | None, Option(min=0, help="Stop after this long.", show_default="Ctrl-C")
]


def cameras() -> None:
    """List the cameras."""
    from vidmocap.media.webcam import list_cameras, no_camera_message, prepare_listing

    with explained_os_errors():
        if awaited := prepare_listing():
            say(awaited)
        found = list_cameras()
    if found:
        print_table(("Source", "Name"), [(str(number), name) for number, name in found.items()])
    else:
        say(no_camera_message())


def record(
    output: Annotated[
        Path, Option("--output", "-o", help="The .take to write. The video goes beside it.")
    ],
    source: _Source = "0",
    countdown: Annotated[
        float, Option(min=0, help="Seconds to wait first, with a beep for each.")
    ] = 0,
    seconds: _Seconds = None,
    microphone: Annotated[
        bool, Option("--microphone", help="Record the default microphone's sound too.")
    ] = False,
    *,
    mode: _Camera,
    capture: _Capture,
    writing: Annotated[OutputOptions, Flags(only=("overwrite",))],
) -> None:
    """Record from a camera until Enter or Ctrl-C, then solve the take."""
    from vidmocap.export.overwrite import check_replaceable
    from vidmocap.live.recorder import Recorder
    from vidmocap.live.takes import solve_recording, video_beside
    from vidmocap.media.microphone import Microphone

    camera = _camera(source, mode)
    if output.suffix.lower() != ".take":
        raise MocapError(f"{output} must end in .take.")
    with explained_os_errors():
        check_output(output, [Path(source)])
        if not writing.overwrite:
            check_replaceable(output)
        with ExitStack() as stack:
            stop = stack.enter_context(_stopping())
            sound = stack.enter_context(closing(Microphone())) if microphone else None
            recorder = stack.enter_context(closing(Recorder(video_beside(output), mode.fps, sound)))
            fault = _film(_feed(camera, stop), recorder, countdown, seconds or math.inf, stop)
        if recorder.warning:
            say(f"Warning: {recorder.warning}")
        if recorder.fault:
            fault = MocapError(f"{fault or ''} {recorder.fault}".strip())
        if not recorder.seconds:
            raise fault or MocapError("Nothing was recorded.")
        try:
            with progress_bar() as progress:
                take = solve_recording(recorder.path, output, capture, None, progress)
        except MocapError as error:
            raise MocapError(f"{fault or ''} {error}".strip()) from error
    say(f"Wrote {output} and {recorder.path} ({take.source.duration:.1f} s)")
    if fault:
        raise MocapError(f"{fault} What came before that was kept.")


def _feed(camera: "CameraSource", stop: Event) -> "CameraFeed":
    from vidmocap.live.feed import CameraFeed

    feed = CameraFeed(camera, stop)
    if feed.startup_message:
        say(feed.startup_message)
    return feed


def _film(
    feed: "CameraFeed", recorder: "Recorder", countdown: float, seconds: float, stop: Event
) -> MocapError | None:
    """Count down and record, by the camera's times, and return what cut that short, if anything."""
    from vidmocap.media.countdown import LEAD_IN_S, countdown_cue
    from vidmocap.media.speaker import Speaker

    start = countdown + LEAD_IN_S * (countdown >= 1)
    end = start + seconds
    feed.on_frame = lambda frame: recorder.add(frame) if start <= frame.time < end else None
    said = None
    try:
        with closing(feed), closing(Speaker()) as speaker:
            while (
                not (stop.is_set() or recorder.fault)
                and (arrival := feed.next())
                and arrival[0].time < end
            ):
                if (left := max(math.ceil(min(start - arrival[0].time, countdown)), 0)) != said:
                    say(str(left or f"Recording {recorder.path}. Enter or Ctrl-C stops."))
                    if said is None and left:
                        speaker.play(countdown_cue(countdown, arrival[1] + start - arrival[0].time))
                    said = left
    except MocapError as error:
        return error
    return None


def live(
    source: _Source = "0",
    vmc: Annotated[
        str | None,
        Option(help="Stream to this address, such as 127.0.0.1:39539.", metavar="HOST:PORT"),
    ] = None,
    arkit: Annotated[
        bool, Option("--arkit", help="Send ARKit's blend shapes in place of VRM's.")
    ] = False,
    seconds: _Seconds = None,
    *,
    mode: _Camera,
    capture: _Capture,
    rigs: Annotated[RigOptions, Flags("Rig", without=("springy",))],
) -> None:
    """Solve a camera's picture as it comes, and stream the poses by the VMC protocol."""
    from vidmocap.inputs import open_targets
    from vidmocap.live.avatar import is_vrm, stand_in
    from vidmocap.live.session import Session
    from vidmocap.live.vmc import VmcSender

    with explained_os_errors(), ExitStack() as stack:
        camera, sender = _camera(source, mode), None
        [target] = open_targets(rigs) or [stand_in()]
        if vmc is not None:
            sender = stack.enter_context(closing(VmcSender(vmc, arkit, target)))
            if not is_vrm(target):
                say("The avatar may be stretched. Give its .vrm as --rig for an exact fit.")
        stop, solved, delays, said = stack.enter_context(_stopping()), 0, 0.0, ("", -math.inf)
        session = Session(feed := _feed(camera, stop), capture, target)
        session.sender = sender
        for shown in stack.enter_context(closing(session.frames())):
            if not solved:
                say(f"Streaming to {vmc}." if vmc is not None else "Nothing is sent without --vmc.")
            solved, delays, time = solved + 1, delays + shown.latency_s, shown.frame.time
            if shown.advice != said[0] and time - said[1] > 2:
                said = shown.advice, time
                say(shown.advice or "All of you is in view.")
            if stop.is_set() or time >= (seconds or math.inf):
                break
    if solved:
        say(
            f"Solved {solved} frames in {time:.1f} s, {delays / solved * 1000:.0f} ms behind. "
            f"{feed.skipped} were dropped to keep up."
        )


def _camera(source: str, mode: CameraOptions) -> "CameraSource":
    from vidmocap.media.webcam import CameraSource

    number = re.fullmatch(r"(?:/dev/video)?(\d{1,9})", source.strip())
    return CameraSource(int(number[1]) if number else Path(source), mode)


@contextmanager
def _stopping() -> Iterator[Event]:
    """Enter, Ctrl-C and a polite kill each ask for a clean stop."""
    stop = Event()
    handlers = {
        kind: signal.signal(kind, lambda *_: stop.set()) for kind in (signal.SIGINT, signal.SIGTERM)
    }
    if sys.stdin.isatty():
        Thread(target=_wait_for_enter, args=(stop,), daemon=True).start()
    try:
        yield stop
    finally:
        for kind, handler in handlers.items():
            signal.signal(kind, handler)


def _wait_for_enter(stop: Event) -> None:
    # Unbuffered, since Python cannot exit while a thread holds the buffer's lock.
    os.read(sys.stdin.fileno(), 1024)
    stop.set()
