"""The numbers that tune the fit. Lengths are an adult's, and scale with the body.

A sigma is a standard deviation: the change or the error that costs as much as any other's.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class TouchTuning:
    touching_m: float = 0.025
    """A hand's skin this near to the body's touches it in full."""
    apart_m: float = 0.06
    """One this far does not."""
    max_flesh_m: float = 0.8
    """No skin is this far from every joint, even on a cartoon's head."""
    sunk_m: float = 0.03
    """One deeper in than this was captured wrongly, and where it is says less and less."""
    palms_touching_m: float = 0.08
    """The same between two palms, from middle to middle."""
    palms_apart_m: float = 0.16
    resting_m_per_s: float = 0.35
    """A hand that moves over a part this slowly rests on it. Palms meet at any speed."""
    passing_m_per_s: float = 0.9
    ease_s: float = 0.13
    """How long a touch takes to count, before and after."""
    nearest_m: float = 0.012
    """Of the parts near a hand, one that is so much further counts for 1/e as much."""
    hanging_deg: tuple[float, float] = (20.0, 35.0)
    """An arm that is bent less than this, and lies along a part within it, merely hangs there."""
    place_slack_m: float = 0.04
    """How far along the skin a hand may be from the same place on it."""
    gap_sigma_m: float = 0.006
    """Of a touching hand, to or from the skin."""
    place_sigma_m: float = 0.04
    """And along it."""
    turn_sigma_deg: float = 8.0
    """Of a touching hand's rotation in the world."""
    yield_share: float = 0.12
    """The first two grow by this share of the miss, so a hand that cannot reach is let go."""


@dataclass(frozen=True)
class ClearanceTuning:
    give_m: float = 0.012
    """How far a probe of a hand, a forearm or a shin may go in. It is larger than the limb."""
    max_give_radii: float = 0.25
    """Nor further than this share of its own radius, since a stick of an arm would vanish."""
    flesh_give_m: float = 0.04
    """How far one of an upper arm or a thigh may."""
    onset_m: float = 0.012
    """The depth over which the push builds up."""
    sigma_m: float = 0.002
    """Of what is deeper."""
    deep_share: float = 0.06
    """That grows by this share of the depth."""
    seam_cost: float = 4.0
    """Where a hull runs into the next, a way out counts as this many times as long."""


@dataclass(frozen=True)
class Schedule:
    """How one solve goes."""

    iterations: int
    """At most, of Gauss-Newton."""
    growing: int
    """Over so many of the first, the hulls grow to their size, so a limb keeps to one side."""
    damping: float
    """Levenberg's, against the cost of a change. Each iteration adds as much again."""


@dataclass(frozen=True)
class FitTuning:
    limb_sigma_deg: float = 10.0
    """Of a shoulder, an elbow, a hip or a knee."""
    end_sigma_deg: float = 12.0
    """Of a wrist or an ankle."""
    head_sigma_deg: float = 2.5
    ease_hz: float = 1.5
    """How quickly those changes come and go."""
    pin_sigma_m: float = 0.0005
    """Of a hand or a foot that is on the floor."""
    low_foot_m: float = 0.08
    """A foot counts as on the floor, less and less, up to this height."""
    margin_s: float = 0.6
    """How long before and after it is needed the pose may change."""
    rough_fps: float = 10.0
    rough: Schedule = Schedule(iterations=10, growing=3, damping=2)
    """Finds the way round the body, on so few frames."""
    fine: Schedule = Schedule(iterations=4, growing=0, damping=6)
    """Goes on from there, on all."""
    min_fine_fps: float = 29.0
    """Of a clip at twice this rate or more, that skips frames too, since the changes are smooth."""
    live: Schedule = Schedule(iterations=1, growing=0, damping=12)
    """For each live frame, from where the last one ended."""
    live_ease: float = 0.5
    """The share of the way to that result which is shown."""
    max_step_deg: float = 15.0
    converged_deg: float = 0.5
    window_s: float = 20.0
    overlap_s: float = 1.0
    """Windows are blended over this."""


TOUCH, CLEARANCE, FIT = TouchTuning(), ClearanceTuning(), FitTuning()
