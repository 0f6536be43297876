"""Keep a fine-tuned lifter near the one that it started from, wherever that one is good.

Every training example is rendered or simulated, and a network drifts towards their quirks: trained
on the truth alone, it gains on held-out renders and loses on real footage of someone walking.
"""

from dataclasses import dataclass

import numpy as np
from scipy.ndimage import gaussian_filter1d

from lifting.training.examples import Examples
from retarget.math.arrays import Floats, dot, smoothstep
from retarget.model.humanoid import BONE


@dataclass(frozen=True)
class DistillationTuning:
    """Where the teacher counts. It fades out between the two of each pair."""

    share: float = 0.8
    """Of the target, on someone upright before a level camera. The rest is the truth."""
    lean_deg: tuple[float, float] = (40, 65)
    """Of the chest."""
    elevation_deg: tuple[float, float] = (22, 35)
    """Of the camera, above or below the hips."""
    ease_frames: float = 3.0


TUNING = DistillationTuning()


def teacher_shares(examples: Examples) -> Floats:
    """(frames, batch): how far each target lies from the truth towards the teacher's output."""
    chest = examples.matrices[:, :, BONE["chest"], :, 1]
    lean = np.degrees(np.arccos(dot(chest, examples.up).clip(-1, 1)))
    elevation = np.degrees(np.arcsin(np.abs(examples.up[..., 2]).clip(0, 1)))
    shares = (1 - smoothstep(lean, *TUNING.lean_deg)) * ~examples.body_contacts.any(axis=-1)
    shares *= 1 - smoothstep(elevation, *TUNING.elevation_deg)
    return np.asarray(gaussian_filter1d(shares, TUNING.ease_frames, axis=0) * TUNING.share)
