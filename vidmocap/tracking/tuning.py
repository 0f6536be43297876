"""The numbers that tune multi-person tracking, stage by stage.

A radius is that of a person's crop, about a metre. Levels are 8-bit, from 0 to 255. Scores,
similarities and shares run from 0 to 1.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class DetectionTuning:
    """When and where new people are looked for."""

    idle_interval_s: float = 0.25
    """The least time between searches while nobody is tracked."""
    tracking_interval_s: float = 0.4
    """The same while someone is."""
    coarse_interval_limits_s: tuple[float, float] = (0.5, 2.0)
    """The whole picture is searched at half the shot's age, within these limits."""
    fine_idle_interval_s: float = 2.0
    """Between searches for small people while nobody is in view."""
    fine_moving_interval_s: float = 2.0
    """The same with someone in view, if the camera has moved since the last."""
    fine_static_interval_s: float = 20.0
    """The same if it has not."""
    drawn_interval_s: float = 2.0
    """Between sliding-window searches for drawn characters, in footage known to have them."""
    drawn_idle_interval_s: float = 4.0
    """The same in footage of unknown style, while nobody is in view."""
    min_score: float = 0.5
    """The least score of a detection that starts a tracklet."""
    min_rotated_score: float = 0.6
    """The same for one from a rotated search, whose many tries give more chances to be wrong."""
    min_window_score: float = 0.3
    """The least score of a sliding window that is looked at more closely."""
    max_proposals: int = 4
    """The most crops that motion, or the sliding windows, may propose in one search."""
    min_motion_height_px: int = 40
    """The least height of a moving region that may be a person, in the video's pixels."""
    min_motion_levels: int = 14
    """The least change of a pixel that counts as motion."""


@dataclass(frozen=True)
class AssociationTuning:
    """How tracked people are carried from frame to frame."""

    min_score: float = 0.3
    """The least score of a detection that continues a tracklet."""
    min_similarity: float = 0.45
    """The least appearance similarity after a miss or a jump, or beside someone else."""
    max_crop_error_radii: float = 0.22
    """The body network reads a crop badly if it is further off than this, so it is run again."""
    gate_radii: float = 0.8
    """A detection that is further than this from the prediction is not that person's."""
    gate_growth_radii_per_s: float = 1.5
    """How the gate widens while the person is unseen."""
    max_age_s: float = 0.4
    """How long a person may go unseen before they are lost."""
    max_occluded_age_s: float = 1.2
    """The same while someone else is in the way."""
    max_pipelined_step_s: float = 0.07
    """Frames that are closer than this may be in the network two at a time."""
    hands_lag_frames: int = 4
    """How far the reading of hands and faces may fall behind that of bodies."""
    style_checks_s: tuple[float, ...] = (0.2, 0.5, 1.0, 2.0, 3.5)
    """The ages at which a new tracklet is checked for being a drawing or a photograph."""
    style_switch_evidence: float = 0.3
    """What those checks must add up to, against the network in use, for it to be changed."""
    max_lead_candidates: int = 3
    """How many are tracked when only the lead is wanted. Each costs as much as the first."""
    lead_prominence_share: float = 0.7
    """How prominent someone must then be, against the most prominent, to be tracked."""
    rewind_chunk_s: float = 1.0
    """How much video is decoded at a time to track backwards."""
    appearance_history_frames: int = 150
    """How far appearance can be rolled back, when a dissolve turns out to have begun."""


@dataclass(frozen=True)
class RollTuning:
    """How a crop keeps up with a body that turns in the picture. Set on rendered acrobatics."""

    doubtful_score: float = 0.55
    """Below this, other rotations are tried. Above it, the trunk's direction is seldom wrong."""
    sure_score: float = 0.75
    """Below this, they are tried for someone who is first found, or is in a single picture."""
    min_speed_deg_per_s: float = 60
    """A slower rotation is not predicted, since the network keeps up with it."""
    max_speed_deg_per_s: float = 900
    """That of a tucked double somersault."""
    max_step_deg: float = 120
    """A larger change from one detection to the next is a correction, and no motion."""
    smoothing_s: float = 0.065
    """The time constant of the angular velocity."""
    max_prediction_s: float = 0.2
    """How long a rotation is taken to go on unseen."""
    first_wait_s: float = 0.015
    """The least time between searches, which doubles with each that fails."""
    max_upright_wait_s: float = 2.0
    """The most that it grows to while the crop is upright, and the wait if no score has dropped."""
    max_tilted_wait_s: float = 0.1
    """The same while it is not."""
    dropped_score_share: float = 0.82
    """A score has dropped if it is less than this share of the person's usual one."""
    usual_score_gain: float = 0.05
    """How far that moves towards each frame's score."""
    forgiven_failures_per_frame: float = 0.25
    """How fast it shrinks again while the person is read well."""


@dataclass(frozen=True)
class ReidentificationTuning:
    """Which tracklets are kept, and which are joined into one person."""

    min_tracklet_s: float = 0.15
    """How long a tracklet must last to be kept. It may belong to someone who is clear elsewhere."""
    min_tracklet_score: float = 0.4
    """The score that its better detections must reach."""
    min_person_s: float = 0.5
    """How long a person's joined tracklets must last."""
    min_person_score: float = 0.5
    """The score that their better detections must reach."""
    max_shared_frames: int = 15
    """Two tracklets with more frames in common are two people."""
    continuous_similarity: float = 0.45
    """The appearance similarity needed where one tracklet starts as and where another ends."""
    return_similarity: float = 0.85
    """That needed where nothing else links them: after an absence, or across a cut."""
    continuity_s: float = 2.0
    """The gap over which the first of those gives way to the second."""


@dataclass(frozen=True)
class FalsePositiveTuning:
    """How pictures of people, and reflections, are told from people."""

    liveness_interval_s: float = 0.3
    """Between checks of whether a figure has moved as no flat picture could."""
    min_change_levels: int = 9
    """The least change of a pixel that counts in such a check."""
    min_changed_share: float = 0.03
    """The share of the body's pixels that must change for it to pass."""
    min_passed_share: float = 0.1
    """A figure that passes a smaller share of its checks is a picture."""
    conclusive_passes: int = 8
    """Checks end after this many passes, if those are a third of all."""
    min_reflection_similarity: float = 0.75
    """The least appearance similarity of a person and their reflection."""
    max_reflection_error_radii: float = 0.07
    """How far a reflection's joints may be from where a flat mirror would put them."""


DETECTION_TUNING = DetectionTuning()
ASSOCIATION_TUNING = AssociationTuning()
ROLL_TUNING = RollTuning()
REIDENTIFICATION_TUNING = ReidentificationTuning()
FALSE_POSITIVE_TUNING = FalsePositiveTuning()
