"""Global image motion: a similarity transform from each frame to the next."""

from dataclasses import dataclass
from itertools import accumulate, pairwise

import cv2
import numpy as np

from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, unit
from vidmocap.camera.features import FrameFeatures


@dataclass(frozen=True, eq=False)
class ImageMotion:
    """How the picture moved into each frame from the one before, about its centre, with Y up."""

    shifts_px: Floats
    """(frames, 2)."""
    rolls_rad: Floats
    """(frames,), anticlockwise."""
    log_scales: Floats
    """(frames,): the natural logarithm of its growth."""

    @classmethod
    def still(cls, frames: int) -> "ImageMotion":
        """No motion, over so many frames."""
        return cls(np.zeros((frames, 2)), np.zeros(frames), np.zeros(frames))

    @classmethod
    def estimate(cls, frames: list[FrameFeatures]) -> "ImageMotion":
        """By RANSAC, from features in pixels from the picture's centre, with Y up."""
        motion = cls.still(len(frames))
        for index, (previous, frame) in enumerate(pairwise(frames), 1):
            before, after = previous.matched_with(frame)
            matrix = None
            if len(before) > 5:
                matrix, _ = cv2.estimateAffinePartial2D(before, after, ransacReprojThreshold=4)
            if matrix is None:
                # Blur hides the background in the middle of a whip pan, which does not stop for it.
                motion.shifts_px[index] = 0.8 * motion.shifts_px[index - 1]
            else:
                log = np.log(complex(*matrix[:, 0]))
                motion.shifts_px[index] = matrix[:, 2]
                motion.rolls_rad[index], motion.log_scales[index] = log.imag, log.real
        return motion

    def __len__(self) -> int:
        return len(self.rolls_rad)

    def __getitem__(self, frames: slice) -> "ImageMotion":
        return ImageMotion(self.shifts_px[frames], self.rolls_rad[frames], self.log_scales[frames])

    @property
    def log_zooms(self) -> Floats:
        """(frames,): the natural logarithm of the picture's growth since the first frame."""
        return np.asarray(np.cumsum(self.log_scales) - self.log_scales[0])

    def rotations(self, log_focals: Floats) -> Floats:
        """(frames, 4), xyzw, from the identity: the camera rotations that shift and roll it so.

        `log_focals` is (frames,): the natural logarithm of each focal length in pixels.
        """
        yaws, pitches = self.shifts_px.T / np.exp(log_focals)
        steps = quat.from_rotvec(np.column_stack([-pitches, yaws, -self.rolls_rad]))
        return unit(np.array(list(accumulate(steps[1:], quat.multiply, initial=quat.IDENTITY))))
