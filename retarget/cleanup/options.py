"""How much each clean-up step does."""

from dataclasses import dataclass

from retarget.options import Options, option


@dataclass(frozen=True)
class Cleanup(Options):
    """Zero, or False, switches a step off."""

    smoothing: float = option(
        1.0, "Smoothing", "Takes jitter out of rotations, and keeps sharp hits.", limits=(0, 10)
    )
    root_smoothing: float = option(
        1.0, "Root smoothing", "Steadies the hips' height, and keeps jumps.", limits=(0, 10)
    )
    foot_lock: float = option(
        1.0, "Foot lock", "Holds planted feet still on the floor.", limits=(0, 1)
    )
    joint_limits: bool = option(
        True, "Knees and elbows bend one way", "Keeps knees and elbows from bending backwards."
    )
    stepped: bool = option(
        False,
        "Keep held drawings stepped",
        "Keeps the timing of animation on twos and threes, which is otherwise in-betweened.",
    )
    body_shape: bool = option(
        True,
        "Fit the character's shape",
        "Keeps limbs out of the character's body, and hands on what they touch.",
    )
