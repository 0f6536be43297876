"""Show a recording as the live view showed the camera, with its solved motion if it has that."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from lifting.model.body import LIFTER_LAYOUT
from lifting.model.track import Track
from vidmocap.live.session import LiveFrame
from vidmocap.media.footage import survey
from vidmocap.media.video import Frame
from vidmocap.options import DEFAULT_FPS
from vidmocap.take.file import read_take


class Replay:
    """It never changes, so any thread may read one."""

    def __init__(self, video: Path, take: Path) -> None:
        """This is slow. `take` need not exist. Raises MocapError or OSError for a bad file."""
        self.video = survey(video, DEFAULT_FPS)
        self._take = read_take(take) if take.exists() else None
        self._motion = self._take.motion() if self._take else None

    def with_frame(self, frame: Frame) -> LiveFrame:
        """A frame of the video, at any size, with the keypoints and the pose of its moment."""
        keypoints, pose = Track.empty(1, LIFTER_LAYOUT), None
        if (take := self._take) and (motion := self._motion):
            pose = motion.at_frames(np.array([take.source.take_time(frame.time) * motion.fps]))
            # The frame is as it was filmed.
            if not take.source.rotation:
                row = take.row_at(frame.time)
                own = take.people[0].edited_track[row : row + 1].in_layout(LIFTER_LAYOUT)
                scale = frame.image.shape[1] / take.intrinsics.width
                keypoints = replace(own, pixels=own.pixels * scale)
        return LiveFrame(frame, keypoints, pose, "", 0)
