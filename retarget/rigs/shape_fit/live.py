"""Fit the arms of a live pose, which cannot wait for later frames."""

import numpy as np

from retarget.math.arrays import Floats
from retarget.model.body_shape import average_shape
from retarget.model.motion import Motion
from retarget.model.volumes import Volumes, average_volumes
from retarget.rigs.shape_fit.bodies import Body
from retarget.rigs.shape_fit.clearance import IS_LEG, Allowance, body_give
from retarget.rigs.shape_fit.fit import ARM_FREEDOMS, Goals
from retarget.rigs.shape_fit.touches import Touches, find_contacts
from retarget.rigs.shape_fit.tuning import FIT

_FRAMES_A_MEASURING = 60


class LiveShapeFit:
    """Keeps a character's arms out of it, and its hands on what they touch. For one thread.

    Each frame takes a step from where the last ended, which also eases corrections in and out.
    """

    def __init__(self, volumes: Volumes) -> None:
        self._volumes, self._frames = volumes, 0
        self._values = self._shown = np.zeros((1, 1, len(ARM_FREEDOMS)))
        self._performer: Volumes = volumes
        self._give: Floats = np.zeros(0)

    def __call__(self, source: Motion, pose: Motion) -> Motion:
        """`pose` is one frame of `source`, with the character's proportions."""
        body = Body(pose, self._volumes)
        # The performer's proportions settle slowly.
        if not self._frames % _FRAMES_A_MEASURING:
            self._performer = average_volumes(source.skeleton, average_shape(source.skeleton))
            self._give = body_give(body)
        self._frames += 1
        sources = [Body(source, self._performer)]
        contacts = find_contacts(sources, np.ones((1, 1), bool))
        allowed = Allowance(self._give, self._give[None])
        goals = Goals([body], [allowed], ~IS_LEG, Touches.of(contacts, sources, [body]))
        self._values = goals.solve(ARM_FREEDOMS, self._values, FIT.live)
        self._shown = self._shown + (self._values - self._shown) * FIT.live_ease
        return body.changed(ARM_FREEDOMS, self._shown[:, 0]).motion
