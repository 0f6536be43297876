"""Gradient descent that reports its losses, saves checkpoints, and resumes from them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from retarget.errors import MocapError


@dataclass(frozen=True)
class Schedule:
    """A learning rate that warms up, holds, and decays linearly to zero."""

    learning_rate: float
    """At the plateau."""
    warm_up_steps: int
    decay_fraction: float
    """The decay takes this last part of the steps."""
    max_gradient_norm: float
    """A longer gradient is clipped."""
    steps_per_checkpoint: int


class TrainingLoop:
    """One model's optimisers and checkpoint. If the checkpoint exists, their state is loaded."""

    def __init__(
        self,
        model: nn.Module,
        optimisers: Mapping[torch.optim.Optimizer, float],
        schedule: Schedule,
        checkpoint: Path,
    ) -> None:
        """Each optimiser is given with its factor on the learning rate.

        Raises MocapError if the checkpoint does not fit the model.
        """
        self._model, self._optimisers = model, optimisers
        self._schedule, self._checkpoint = schedule, checkpoint
        self._parts: Sequence[nn.Module | torch.optim.Optimizer] = (model, *optimisers)
        self.steps_done = 0
        if checkpoint.exists():
            device = next(model.parameters()).device
            self.steps_done, *states = torch.load(checkpoint, device, weights_only=True)
            try:
                for part, state in zip(self._parts, states, strict=True):
                    part.load_state_dict(state)
            except (RuntimeError, ValueError) as error:
                raise MocapError(
                    f"{checkpoint} is of another network. Use a new folder."
                ) from error

    def run(
        self, losses: Iterator[dict[str, Tensor]], weights: Mapping[str, float], steps: int
    ) -> Iterator[dict[str, float]]:
        """Minimise the weighted sum of each batch's loss terms, until `steps` are done in all.

        After each checkpoint, and the last step is one, this yields each term's mean since the one
        before.
        """
        schedule, history = self._schedule, defaultdict(list)
        for step in range(self.steps_done + 1, steps + 1):
            terms = next(losses)
            self._model.zero_grad()
            torch.autograd.backward(torch.stack([weights[n] * t for n, t in terms.items()]).sum())
            nn.utils.clip_grad_norm_(self._model.parameters(), schedule.max_gradient_norm)
            decay = (steps + 1 - step) / (steps * schedule.decay_fraction)
            rate = schedule.learning_rate * min(1, step / schedule.warm_up_steps, decay)
            for optimiser, factor in self._optimisers.items():
                optimiser.param_groups[0]["lr"] = rate * factor
                optimiser.step()
            self.steps_done = step
            for name, term in terms.items():
                history[name].append(term.item())
            if step % schedule.steps_per_checkpoint == 0 or step == steps:
                self._save()
                yield {name: float(np.mean(values)) for name, values in history.items()}
                history.clear()

    def _save(self) -> None:
        partial = self._checkpoint.with_suffix(".partial")
        torch.save([self.steps_done, *(part.state_dict() for part in self._parts)], partial)
        partial.replace(self._checkpoint)
