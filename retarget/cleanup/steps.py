"""The clean-up steps, in order."""

from collections.abc import Callable

from retarget.cleanup.body_lock import lock_body
from retarget.cleanup.foot_lock import lock_feet
from retarget.cleanup.joint_limits import enforce_hinges
from retarget.cleanup.options import Cleanup
from retarget.cleanup.smoothing import smooth_root_height, smooth_rotations
from retarget.model.motion import Motion


def clean_up(
    motion: Motion, settings: Cleanup, correct: Callable[[Motion], Motion] = lambda motion: motion
) -> Motion:
    """Smooth, limit the joints, apply `correct` and lock the contacts. Nothing crosses a cut.

    `correct` makes the animator's own changes, which are not smoothed but keep the feet locked.
    """
    if settings.smoothing:
        motion = motion.by_shot(lambda shot: smooth_rotations(shot, settings.smoothing))
    if settings.root_smoothing:
        motion = motion.by_shot(lambda shot: smooth_root_height(shot, settings.root_smoothing))
    if settings.joint_limits:
        motion = motion.by_shot(enforce_hinges)
    motion = correct(motion)
    if not settings.foot_lock:
        return motion
    # Last, since any later change to the legs or hips would move the feet again.
    return lock_body(lock_feet(motion, settings.foot_lock, lift_steps=True), settings.foot_lock)
