"""How much each clean-up step does."""

from dataclasses import dataclass

from retarget.errors import MocapError

MAX_SMOOTHING = 10.0


@dataclass(frozen=True)
class Cleanup:
    """Zero, or False, switches a step off."""

    smoothing: float = 1.0
    """Of rotations, 0 to 10. Sharp hits are kept."""
    root_smoothing: float = 1.0
    """Of the hips' height, 0 to 10. Jumps are kept."""
    foot_lock: float = 1.0
    """0 to 1."""
    joint_limits: bool = True
    """Knees and elbows bend only the way they can."""
    stepped: bool = False
    """Hold each pose for as long as the footage holds its drawing."""

    def __post_init__(self) -> None:
        for name, value, most in (
            ("Smoothing", self.smoothing, MAX_SMOOTHING),
            ("Root smoothing", self.root_smoothing, MAX_SMOOTHING),
            ("Foot lock", self.foot_lock, 1),
        ):
            if not 0 <= value <= most:
                raise MocapError(f"{name} must be from 0 to {most:g}, not {value:g}.")
