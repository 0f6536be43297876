"""From a camera to poses, as fast as they can be solved. Frames that come too soon are dropped."""

import time
from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass

from lifting.model.body import LIFTER_LAYOUT
from lifting.model.camera import Intrinsics
from lifting.model.track import Track
from lifting.solver.streaming import LiveLifter
from retarget.cleanup.causal import LiveFootLock
from retarget.export.target import Target
from retarget.model.motion import Motion
from retarget.rigs.shape_fit.live import LiveShapeFit
from retarget.rigs.transfer import transfer
from vidmocap.live.feed import CameraFeed
from vidmocap.live.performer import PendingDetection, PerformerTracker, framing_advice
from vidmocap.live.vmc import VmcSender
from vidmocap.media.video import Frame
from vidmocap.options import CaptureOptions
from vidmocap.pose.detection import PoseDetection
from vidmocap.pose.suite import Networks
from vidmocap.take.solve import lifting_network
from vidmocap.tracking.tracklet import track_of


@dataclass(frozen=True, eq=False)
class LiveFrame:
    """A camera's frame, and what was made of it."""

    frame: Frame
    keypoints: Track
    """One row, in the lifter's layout, and mirrored if the motion is."""
    pose: Motion | None
    """One frame. The last pose stands while nobody is in view."""
    advice: str
    """What is wrong with the framing, or nothing."""
    latency_s: float
    """From the frame's arrival until its pose was sent."""


class Session:
    """Live capture. One thread runs `frames`, and any other may set `sender` meanwhile."""

    def __init__(
        self, feed: CameraFeed, capture_options: CaptureOptions, target: Target | None = None
    ) -> None:
        self.sender: VmcSender | None = None
        """Nothing is sent without one."""
        self._feed, self._options, self._target = feed, capture_options, target
        self._shape_fit: LiveShapeFit | None = None

    def frames(self) -> Generator[LiveFrame, None, None]:
        """Solve and send each frame, on the target's rig if there is one, until the feed ends.

        The feed is then closed. Raises MocapError if it fails.
        """
        networks = Networks.load(self._options, is_live=True)
        if networks.hands_and_face:
            networks.hands_and_face.load()
        network, tracker, foot_lock = lifting_network(), PerformerTracker(networks), LiveFootLock()
        lifter, pose, posed_at = None, None, -1.0
        # Without a mesh, the receiver's avatar may have any shape.
        if self._target and self._target.has_skin:
            self._shape_fit = LiveShapeFit(self._target.volumes)

        def start_next() -> tuple[Frame, float, PendingDetection] | None:
            arrival = self._feed.next()
            return (*arrival, tracker.start_body(arrival[0])) if arrival else None

        with closing(self._feed):
            started_early = None
            while started := started_early or start_next():
                frame, arrived, pending = started
                body = pending()
                # They are read on another core while the body is solved.
                pending = tracker.start_hands_and_face(frame, body)
                height, width = frame.image.shape[:2]
                if lifter is None:
                    intrinsics = Intrinsics.from_fov(width, height, self._options.fov)
                    lifter = LiveLifter(network, intrinsics)
                solved = lifter.step(frame.time, self._row(body, width))
                # To catch up, the next body is read while this pose is finished.
                started_early = start_next() if self._feed.has_frame else None
                row = self._row(pending(), width)
                if solved:
                    solved = self._retargeted(lifter.with_hands_and_face(solved, row))
                    pose, posed_at = foot_lock(solved, max(frame.time - posed_at, 1e-3)), frame.time
                if pose and (sender := self.sender):
                    sender.send(pose, frame.time)
                advice = framing_advice(row, height)
                yield LiveFrame(frame, row, pose, advice, time.perf_counter() - arrived)

    def _row(self, detection: PoseDetection | None, width: int) -> Track:
        row = track_of([detection]).in_layout(LIFTER_LAYOUT)
        return row.mirrored(width) if self._options.mirror else row

    def _retargeted(self, pose: Motion) -> Motion:
        if not self._target:
            return pose
        moved = transfer(pose, self._target.rig.skeleton, self._target.rig.mapping)
        return self._shape_fit(pose, moved) if self._shape_fit else moved
