"""From a camera to poses, as fast as they can be solved. Frames that come too soon are dropped."""

import time
from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass

from lifting.model.camera import Intrinsics
from lifting.model.keypoints import Track
from lifting.solver.streaming import LiveLifter
from retarget.cleanup.causal import LiveFootLock
from retarget.export.target import Target
from retarget.model.motion import Motion
from retarget.rigs.transfer import transfer
from vidmocap.live.feed import Feed
from vidmocap.live.performer import Performer, advice
from vidmocap.live.vmc import VmcSender
from vidmocap.media.video import Frame
from vidmocap.options import CaptureOptions
from vidmocap.pose.body import PoseDetection
from vidmocap.pose.suite import Networks
from vidmocap.take.solve import lifting_network
from vidmocap.tracking.tracklet import track_of


@dataclass(frozen=True, eq=False)
class LiveFrame:
    frame: Frame
    keypoints: Track
    """One row, mirrored if the motion is."""
    pose: Motion | None
    """One frame. The last pose stands while nobody is in view."""
    advice: str
    latency_s: float
    """From the frame's arrival until its pose was sent."""


class Session:
    def __init__(
        self, feed: Feed, capture_options: CaptureOptions, target: Target | None = None
    ) -> None:
        self.sender: VmcSender | None = None
        """Nothing is sent without one."""
        self._feed, self._capture_options, self._target = feed, capture_options, target

    def frames(self) -> Generator[LiveFrame, None, None]:
        networks, lifter, pose = Networks.load(self._capture_options, is_live=True), None, None
        if networks.details:
            networks.details.load()
        network, performer, lock, last = (
            lifting_network(),
            Performer(networks),
            LiveFootLock(),
            -1.0,
        )

        def begin() -> tuple[Frame, float, Callable[[], PoseDetection | None]] | None:
            arrival = self._feed.next()
            return (*arrival, performer.start(arrival[0])) if arrival else None

        with closing(self._feed):
            early = None
            while begun := early or begin():
                frame, arrived, look = begun
                detection = look()
                # They are read on another core while the body is solved.
                detailed = performer.start_details(frame, detection)
                height, width = frame.image.shape[:2]
                lifter = lifter or LiveLifter(
                    network, Intrinsics.from_fov(width, height, self._capture_options.fov)
                )
                solved = lifter.step(frame.time, self._row(detection, width))
                # To catch up, the next body is read while this pose is finished.
                early = begin() if self._feed.has_frame else None
                row = self._row(detailed(), width)
                if solved:
                    solved = lifter.with_details(solved, row)
                    if self._target:
                        solved = transfer(
                            solved, self._target.rig.skeleton, self._target.rig.mapping
                        )
                    pose, last = lock(solved, max(frame.time - last, 1e-3)), frame.time
                if pose and (sender := self.sender):
                    sender.send(pose, frame.time)
                yield LiveFrame(
                    frame, row, pose, advice(row, height), time.perf_counter() - arrived
                )

    def _row(self, detection: PoseDetection | None, width: int) -> Track:
        row = track_of([detection])
        return row.mirrored(width) if self._capture_options.mirror else row
