"""What the lifter is trained to predict: all that converting reads, and then more."""

from dataclasses import dataclass
from typing import ClassVar

from torch import Tensor

from lifting.network.outputs import LifterOutputs
from lifting.training.supports import SUPPORTS
from retarget.model.humanoid import BONES


@dataclass(frozen=True, eq=False)
class TrainingOutputs(LifterOutputs[Tensor]):
    """The shipped weights lack these last fields, and converting ignores them."""

    support_logits: Tensor
    """(..., supports): whether each of `SUPPORTS` rests on the floor."""
    log_joint_errors: Tensor
    """(..., bones, 2): each joint's expected error, from the hips, in ERROR_UNIT_M: across the
    line of sight, and along it."""

    shapes: ClassVar = {
        **LifterOutputs.shapes,
        "support_logits": (len(SUPPORTS),),
        "log_joint_errors": (len(BONES), 2),
    }
