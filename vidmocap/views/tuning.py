"""The numbers that tune synchronising, calibrating and matching.

A sigma is a standard deviation.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class PoseTuning:
    """One view's own estimate of a person."""

    smoothing_frames: float = 0.8
    """The Gaussian on the keypoints."""
    min_sigma_m: float = 0.01
    """Added to the error that the lifter expects of each keypoint."""
    min_keypoints: int = 6
    """A frame with fewer says nothing of the distance."""


@dataclass(frozen=True)
class SyncTuning:
    """The correlation of two views' motion."""

    high_passes_s: tuple[float, ...] = (0.4, 2.0)
    """Movement is what a Gaussian of such a sigma leaves."""
    saturation_m: float = 0.1
    """Larger movements count for little more than this."""
    still_m: float = 0.004
    """Movement this small is the lifter's noise."""
    min_shared_s: float = 1.0
    """The least time for which two views must see one person."""
    chance_z: float = 1.0
    """The Fisher's z that a second of unrelated motion reaches, at its best lag."""
    peak_spacing_frames: int = 5


@dataclass(frozen=True)
class CalibrationTuning:
    """The fit of one view to another."""

    depth_sigma_m: float = 0.12
    """The error of a keypoint's depth within the body."""
    distance_sigma: float = 0.05
    """The error of the body's distance from frame to frame, as a share of it."""
    stature_sigma: float = 0.15
    """The same for anyone but the person who sets the scale."""
    log_size_sigma: float = 0.05
    """How far a view misjudges everyone's size."""
    travel_sigma_m: float = 10.0
    """How far a handheld camera goes."""
    outlier_sigmas: float = 2.0
    """The scale of the Cauchy loss."""
    error_persistence_s: float = 0.5
    """A keypoint's error lasts this long."""
    max_samples: int = 3
    """The most independent frames that a person counts as, since much of an error never ends."""
    tolerance: float = 1e-3
    """The fit ends when the loss falls by less than this share."""
    max_steps: int = 10


@dataclass(frozen=True)
class SoundTuning:
    """The correlation of two soundtracks."""

    rate_hz: int = 8000
    hop_samples: int = 40
    """Between one spectrum and the next."""
    spectrum_samples: int = 256
    rise_hops: int = 2
    """An onset is a rise in level over this many."""
    band_edges_hz: tuple[int, ...] = (90, 250, 450, 750, 1200, 1800, 2600, 3700)
    quiet_level: float = 1e-4
    """A band with less than this amplitude is silent."""
    window_s: float = 15.0
    """Short enough that drift does not smear its peak."""
    max_windows: int = 16
    sure_peak_sigmas: float = 7.5
    """A peak that stands this far above the other lags needs no more proof."""
    weak_peak_sigmas: float = 1.5
    coherent_sigmas: float = 7.0
    """A lower one does, down to the first of these: the waveforms' peak must reach the second."""
    max_drift: float = 2e-3
    """As a share of the time. It covers 29.97 fps that is taken for 30."""
    agreement_s: float = 0.025
    """Peaks this near to one line belong to one clock."""
    rival_share: float = 0.6
    """A clock with this share of the best one's support is offered too, as music repeats."""
    max_clocks: int = 4


@dataclass(frozen=True)
class MatchTuning:
    """Who is who. Each limit is what two views of one person stay within, over a moment."""

    pose_sigmas: float = 3.0
    """The median disagreement of the keypoints."""
    epipolar_share: float = 0.05
    """By how much the rays to the whole body miss, as a share of its distance."""
    place_share: float = 0.45
    """How far apart they put it along them. It allows for a child."""
    rough_factor: float = 2.5
    """Widens the last two, while the cameras are fitted to one person alone."""
    smoothing_s: float = 0.3
    max_lapse_s: float = 1.0
    """A disagreement up to this long is bad tracking, and not another person."""


@dataclass(frozen=True)
class RegistrationTuning:
    """Choosing among the ways in which a view might fit, and whether any does."""

    max_seeds: int = 3
    """The reference's most prominent people, from whom a fit may start."""
    max_candidates: int = 8
    candidate_margin: float = 0.8
    """A lag is tried if its significance is within this of the best."""
    rough_frames: int = 50
    fine_frames: int = 240
    """The most that a fit uses of a person: to try a candidate, and in the end."""
    scored_frames: int = 2000
    """The most that a candidate is judged on."""
    reference_log_focal_sigma: float = 0.15
    log_focal_sigma: float = 0.3
    motion_lag_sigma_frames: float = 3.0
    sound_lag_sigma_frames: float = 0.4
    """Sound takes time to travel, and a camera records it a little early or late."""
    rate_sigma: float = 2e-3
    drift_after_s: float = 15.0
    """In a shorter take, no clock drifts by half a frame."""
    sound_bonus: float = 0.5
    person_bonus: float = 0.5
    mirror_penalty: float = 0.5
    move_penalty: float = 0.04
    """These four change a candidate's score, whose unit is a factor of e in its error."""
    rival_margin: float = 0.2
    """Another offset whose score is this near cannot be ruled out."""
    max_error_sigmas: float = 1.0
    """Of the median epipolar error, in a view that is kept."""
    min_evidence: float = 0.2
    min_score: float = 0.2
    """Without sound or a given offset, the least of each that shows the timing."""
    doubtful_score: float = 1.0
    """Below this, motion does not overrule sound, and the user is told that it may have misled."""
    sure_evidence: float = 1.2
    """With less, even unlikely offsets are tried."""
    overlap_weight: float = 0.6
    """On the logarithm of the overlap, where that is under half of the shorter view."""
    alike_significance: float = 0.5
    """Unrelated motion seldom correlates as well."""
    min_matched_share: float = 0.4
    """Of the time for which the views see the two people that the fit started from."""
    min_parallax_degrees: float = 8.0
    better_offset_ratio: float = 1.1
    """The user is told of an offset that beats theirs by this factor in the error."""


POSE_TUNING, SYNC_TUNING, CALIBRATION_TUNING = PoseTuning(), SyncTuning(), CalibrationTuning()
SOUND_TUNING, MATCH_TUNING, REGISTRATION_TUNING = SoundTuning(), MatchTuning(), RegistrationTuning()
