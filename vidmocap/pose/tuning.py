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

    # Bodies that are not upright.
    max_upright_deg: float = 55
    """How far an upright trunk may lean in the picture."""
    search_angles_deg: tuple[float, ...] = (-55, 55, -115, 115, 180)
    """The rotations at which a doubtful crop is read again."""
    min_rotated_score: float = 0.4
    """What such a reading needs to take the place of a worse one of a tilted body."""
    min_overturning_score: float = 0.52
    """What it needs against an upright or an opposite one. Above this, few are the wrong way up."""
    overturning_margin: float = 0.08
    """By how much it must also beat that one."""
    perturbations: tuple[tuple[float, float, bool], ...] = (
        (20, 1.1, False),
        (-20, 0.9, True),
        (0, 1, True),
        (-20, 0.9, False),
        (20, 1.1, True),
        (45, 1, False),
        (-45, 1.1, True),
        (45, 1, True),
        (-45, 1.1, False),
    )
    """For test-time augmentation: a crop's rotation in degrees, its scale, and its mirroring."""
    consensus_radii: float = 0.1
    """The width of the Gaussian within which readings of a keypoint support each other."""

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
    """Three in four ordinary photographs are softer than this."""
    drawing_logit_share: float = 0.25
    """The weight of the network's log-odds, against the logarithm of the crispness."""
    sure_photo_score: float = 0.8
    """A figure that the photographs' network reads so well stays with it, and keeps its hands."""
    sure_photo_evidence: float = 0.5
    """How much such a score counts against a drawing."""

    # Hands and face.
    min_px_per_m: float = 320
    """They are read from this scale up. A hand is then about 60 pixels long, and a face 70."""
    min_part_presence: float = 0.6
    """Below this, a crop holds no hand, or no face."""
    steady_hand_m: float = 0.015
    """A hand whose landmarks move less than this between readings may skip frames with the body."""
    knuckle_flex_share: float = 0.2
    """The network leaves a fist's knuckles too open, by this share of the next joint's flex."""


TUNING = PoseTuning()
