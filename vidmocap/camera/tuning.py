"""The numbers that tune shot boundary detection, the camera solve and the check of orientation.

Levels are 8-bit, from 0 to 255.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class ShotBoundaryTuning:
    """Pixels are a thumbnail's. `thumbnails` defines the colour and structure distances."""

    lookahead_frames: int = 6
    """Read before a frame is classified: as far as the next drawing of limited animation."""
    baseline_frames: int = 18
    """The past frame differences that a cut must stand out from."""
    history_frames: int = 120
    """The thumbnails kept of the current shot, which bounds the length of a dissolve."""
    max_flash_frames: int = 4
    """A change that is undone within this is a flash, not a cut."""
    max_fade_frames: int = 60
    """How far back the start of a fade is looked for."""
    dissolve_half_lengths_frames: tuple[int, ...] = (27, 18, 12, 8, 5, 3, 2)
    """The windows in which a dissolve is looked for, longest first."""
    min_cut_distance: float = 0.02
    """The least colour distance across a cut."""
    min_dissolve_distance: float = 0.05
    """The least colour distance between the ends of a dissolve."""
    unrelated_distance: float = 0.6
    """The structure distance above which two frames show different scenes."""
    max_blend_error: float = 0.6
    """A blend's residual, as a share of that of the nearer end alone."""
    black_bar_levels: int = 8
    """A border no brighter than this is a letterbox."""
    blank_contrast_levels: int = 24
    """A frame with a smaller range of grey is blank."""
    noise_levels: float = 1.5
    """Detail this weak is not amplified by contrast normalisation."""
    static_levels: int = 4
    """A pixel that changes no more than this is unchanged background."""
    min_figure_contrast_levels: int = 25
    """How strongly a figure must show for a dissolve on one background to be found."""
    min_figure_height_px: int = 7
    """And how tall it must be."""
    stride_px: int = 4
    """How far a figure may walk during such a dissolve."""


@dataclass(frozen=True)
class FeatureTuning:
    """Pixels are those of the working frames."""

    working_size_px: int = 640
    """The longer side of the grey frames in which features are tracked."""
    max_features: int = 180
    """Corners are detected again when a fifth of these are lost."""
    static_check_features: int = 90
    """The most that are tracked to confirm that the camera is still static."""
    min_features: int = 12
    """Fewer say nothing of the camera."""
    min_corner_eigenvalue: float = 2e-5
    """The weakest Shi-Tomasi corner. On a plain wall, the best corners are only noise."""
    person_margin_radii: float = 0.28
    """The mask's margin around a person's keypoints, in radii of their crop."""
    max_forward_backward_error_px: float = 0.5
    """A feature that does not track back to within this of where it was is dropped."""
    static_px: float = 0.4
    """The camera is static until the background has moved this far."""
    static_check_interval_s: float = 0.12
    """While it is static, only one frame in this time is checked."""
    settle_s: float = 0.7
    """Every frame is tracked for this long after the camera last moved."""
    difference_interval_s: float = 0.12
    """The time between the frames that are differenced to find moving things."""


@dataclass(frozen=True)
class CameraSolveTuning:
    """Pixels are those of the working frames. The scene's unit is a typical point's depth."""

    static_px: float = 2.0
    """A camera whose background never moves further than this is static."""
    keyframe_interval_s: float = 0.2
    """The longest time between keyframes. They come sooner when half the features are lost."""
    window_keyframes: int = 50
    """The most that are adjusted together. A longer shot is solved in consecutive windows."""
    max_track_keyframes: int = 14
    """A longer feature track is split, since optical flow drifts."""
    velocity_median_keyframes: int = 19
    """The median filter over the camera's velocity that gives bundle adjustment a second start."""
    heading_candidates: int = 160
    """The directions of travel that are tried, over a hemisphere."""
    good_fit_px: float = 0.35
    """No freer motion model is tried once the reprojection error is this low."""
    min_error_ratio: float = 2.4
    """How many times better a freer model must fit to be chosen.

    In rendered rooms, allowing travel fits a zoom up to 1.8 times better, and real travel over 3.
    """
    min_error_ratio_per_px: float = 4.3
    """The same for each pixel of the best fit's error, since a poor fit proves less."""
    max_iterations: int = 30
    """Of Levenberg-Marquardt."""
    feature_sigma_px: float = 0.25
    """The noise in a tracked feature."""
    inverse_depth_sigma: float = 2.0
    """The prior on a point's inverse depth, about 1."""
    acceleration_sigma: float = 0.02
    """The prior on the second difference of keyframes' positions, in the scene's unit."""
    angular_acceleration_sigma_rad: float = 0.1
    """The same for one iteration's correction to their rotations."""
    zoom_log_sigma: float = 0.02
    """The prior on the change in log focal length between keyframes, if the camera zooms."""
    unknown_focal_log_sigma: float = 0.25
    """The prior on the first log focal length, where it is a guess."""
    known_focal_log_sigma: float = 1e-3
    """The same, where the user or the window before gave it."""


@dataclass(frozen=True)
class OrientationTuning:
    """Lengths are in torsos, of about half a metre. Frames are the tracks'."""

    max_lean_deg: float = 40
    """How far from vertical the torso and one leg of a standing person may be."""
    lags_frames: tuple[int, ...] = (15, 40)
    """The times over which displacement is measured: a step, and a slow sway."""
    median_frames: int = 5
    """The median filter that takes jitter out of it."""
    min_sway_torsos: float = 0.08
    """Shoulders or hips that move less may be resting on something."""
    min_move_torsos: float = 0.12
    """Likewise a hand or a foot."""
    min_step_torsos: float = 0.25
    """How far the feet must pass each other, and the hips travel, in a walk."""
    min_squat_torsos: float = 0.5
    """How far the shoulders must rise or fall in a squat."""
    propped_torsos: float = 0.4
    """Hands that are this far down the picture from the shoulders may bear weight."""
    max_camera_height_torsos: float = 6
    """Bounds how far the feet of someone who walks away rise in the picture."""
    evidence_share: float = 0.1
    """The share of the time in view for which people must be seen on their feet alone."""
    evidence_limits_s: tuple[float, float] = (0.3, 3)
    """The least and the most that this share may come to."""


SHOT_BOUNDARY_TUNING = ShotBoundaryTuning()
FEATURE_TUNING = FeatureTuning()
CAMERA_SOLVE_TUNING = CameraSolveTuning()
ORIENTATION_TUNING = OrientationTuning()
