"""The numbers that tune clean-up. A length in `_legs` is a share of the way from hip to ankle."""

from dataclasses import dataclass


@dataclass(frozen=True)
class SmoothingTuning:
    """At strength 1. An impact is an acceleration at which smoothing relaxes to keep it sharp."""

    rotation_cutoff_hz: float = 3.5
    """Bones and fingers keep half the amplitude of a wave of this frequency."""
    rotation_impact_rad_per_s2: float = 40.0
    """A bone's impact, such as a punch."""
    finger_impact_rad_per_s2: float = 120.0
    """A finger's impact, such as a snap."""
    height_cutoff_hz: float = 3.5
    """The hips' height keeps half the amplitude of a wave of this frequency."""
    height_impact_m_per_s2: float = 1.5
    """Well under gravity, so that take-off, flight and landing all count as impacts."""
    live_velocity_s: float = 0.08
    """The time constant over which a One Euro filter measures speed."""


@dataclass(frozen=True)
class FootLockTuning:
    """For planted feet, swinging feet and the hips above them, in whole clips and live."""

    fade_hz: float = 2.0
    """How quickly a correction fades once the foot is free."""
    max_locked_yaw_deg: float = 20.0
    """A planted foot that the capture turns further than this is really pivoting."""
    max_locked_drift_legs: float = 0.2
    """A planted foot that the capture moves further than this is really sliding."""
    max_toe_bend_deg: float = 75.0
    """The furthest that toes bend up to stay out of the floor."""
    soft_ik_limbs: float = 0.004
    """Soft IK begins this share of a limb's length short of straight."""

    max_hip_drop_legs: float = 0.1
    """The furthest that the hips come down to keep a planted foot in reach."""
    hip_ease_s: float = 0.13
    """How long the hips take to move for a leg's sake."""
    support_height_legs: float = 0.01
    """A foot bears less weight, by a factor of e, for each of these that it is above the other."""
    weight_shift_hz: float = 3.0
    """How quickly the hips' height passes from one support foot to the other."""

    step_height_legs: float = 0.022
    """People clear the floor by about 2 cm at the lowest point of a swing."""
    swing_legs_per_s: tuple[float, float] = (0.1, 0.7)
    """A foot is only settling below the first speed, and swinging at the second."""
    max_copied_clearance_legs: float = 0.05
    """Above this, the legs' angles matter more than how high the performer's foot was."""
    lift_off_s: float = 0.05
    """How long a retargeted foot takes to reach the step height."""
    captured_lift_off_s: float = 0.2
    """The same for a captured foot, whose contacts are less exact."""
    support_margin_s: float = 0.08
    """A retargeted swing counts as a step until this long after the last foot has left."""
    captured_support_margin_s: float = 0.15
    """The same for a captured swing."""
    half_swing_s: float = 0.3
    """How far a swing is searched for its highest point, and kept from scuffing near a contact."""
    swing_ease_hz: float = 3.0
    """How quickly a swinging foot's correction may change."""
    friction_s: float = 0.4
    """A slip along the floor costs as much as being out of place by what it covers in this time."""
    penetration_ease_s: float = 0.04
    """How long a free foot takes to be lifted out of the floor."""

    live_release_s: float = 0.12
    """The time constant at which a correction fades once the foot is free."""
    live_flatten_s: float = 0.06
    """The time constant at which a planted foot turns flat."""
    live_lift_off_s: float = 0.025
    """The time constant at which a swinging foot reaches the step height."""
    live_max_drift_legs: float = 0.22
    """A lock lets go when the captured foot is this far from it."""
    live_max_extension_legs: float = 0.995
    """The hips come down where a planted leg would be longer than this."""
    live_max_hip_drop_m: float = 0.08
    """The furthest that they come down."""


SMOOTHING = SmoothingTuning()
FOOT_LOCK = FootLockTuning()
