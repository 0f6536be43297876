"""The numbers that tune pose estimation.

A radius is that of a person's crop: from the hips to a circle that holds the whole body. A
level is one of an 8-bit picture's 255.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class PoseTuning:
    # Finding people.
    min_detector_score: float = 0.35
    """The keypoint network has the last word, so the person detector may be generous."""
    min_presence: float = 0.5
    """Below this, a crop holds nobody."""
    min_radius_px: float = 12
    """A smaller person cannot be read."""
    same_body_radii: float = 0.17
    """Two detections whose keypoints are typically nearer than this are of one person."""
    distinct_score: float = 0.62
    """A detection above this is a person, even where it lies on someone else's limbs."""
    masked_limb_radii: float = 0.17
    """How wide the limbs are of someone who is painted out of a crop."""

    # Flip augmentation.
    flip_agreement_radii: float = 0.15
    """A keypoint's plain and mirrored readings are averaged if they are nearer than this."""
    alternating_agreement_torsos: float = 0.3
    """The same, for frames that were read plain and mirrored by turns."""
    flip_bias_sigma_frames: float = 1.5
    """The Gaussian that smooths the difference between those two."""

    # Telling drawings from photographs.
    grain_floor_levels: float = 6
    """Added to a figure's grain, so that a smooth one is not endlessly crisp."""
    black_levels: float = 40
    """Anything darker is flat in a photograph too."""
    photo_crispness: float = 6.6
    """Three in four ordinary photographs are softer than this, and are spared the other network."""
    sure_photo_score: float = 0.8
    """On generated drawings above this, the photographs' network has 96% of joints right."""
    sure_photo_evidence: float = 0.5
    """How much such a score counts against a drawing."""

    # Hands and face.
    min_px_per_m: float = 320
    """They are read from this scale up. A hand is then about 60 pixels long, and a face 70."""
    min_part_presence: float = 0.6
    """Below this, a crop holds no hand, or no face."""
    knuckle_flex_share: float = 0.2
    """The network leaves a fist's knuckles too open, by this share of the next joint's flex."""


TUNING = PoseTuning()
