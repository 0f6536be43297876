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


@dataclass(frozen=True)
class BodyLockTuning:
    """For the other parts that bear weight. Lengths are an adult's, and scale with the legs.

    A sigma is a standard deviation: the change or the error that costs as much as any other's.
    """

    shift_sigma_m: float = 0.08
    """Of the hips' place."""
    hips_sigma_deg: float = 8.0
    """Of the whole body's tilt and heading."""
    spine_sigma_deg: float = 4.0
    """Of the bend at the waist."""
    neck_sigma_deg: float = 8.0
    """Of the bend at the neck."""
    limb_sigma_deg: float = 10.0
    """Of a shoulder, an elbow, a hip or a knee."""
    wrist_sigma_deg: float = 30.0
    """Of a hand that is not flat on the floor."""
    ease_hz: float = 1.5
    """How quickly those changes come and go, and a hand turns flat."""

    penetration_sigma_m: float = 0.0005
    """Of a part under the floor."""
    height_sigma_m: float = 0.001
    """Of a resting part above it."""
    deep_share: float = 0.05
    """The first sigma grows by this share of the depth."""
    yield_share: float = 0.3
    """The others grow by this share of the gap or slip, so a part that cannot reach is let go."""
    grip_height_m: float = 0.02
    """A resting part that is still this far above the floor has half its friction."""
    low_foot_m: float = 0.05
    """A foot this near the floor slides no more than it did, even if it is not planted."""
    end_slip_sigma_m_per_s: float = 0.003
    """Of a planted hand or foot along the floor."""
    slip_sigma_m_per_s: float = 0.03
    """Of any other resting part, whose flesh gives."""
    min_flex_deg: float = 8.0
    """No knee or elbow is made straighter than this, where it would snap."""
    limit_sigma_deg: float = 0.5
    """Of a knee or an elbow past its limits."""

    leaning_forearm_deg: float = 30.0
    """A resting hand is leant on when its forearm rises more steeply than this."""
    max_palm_tilt_deg: float = 45.0
    """One that is not leant on lies flat if it is within this of palm down."""
    finger_ease_s: float = 0.12
    """How long a flat hand's fingers take to straighten."""

    lift_ease_s: float = 0.2
    """How long the hips take to rise by what is under the floor."""

    margin_s: float = 0.9
    """How long before and after a touch the pose may change."""
    window_s: float = 10.0
    """How much is solved at once."""
    overlap_s: float = 2.0
    """How far each window looks into the next."""
    max_iterations: int = 12
    """Of Gauss-Newton, in each window."""
    max_step_deg: float = 20.0
    """The furthest that one iteration turns a joint."""
    converged_sigmas: float = 0.25
    """It stops once no step is longer than this."""
    converged_m: float = 0.002
    """And once no part on the floor rises or falls further than this."""
    damping: float = 0.5
    """Levenberg's, against the cost of a change. Each iteration adds as much again."""


SMOOTHING = SmoothingTuning()
FOOT_LOCK = FootLockTuning()
BODY_LOCK = BodyLockTuning()
