"""Random bodies, as factors on the average one's lengths, in the order of `PROPORTIONS`."""

import numpy as np

from lifting.model.body import at_standard_height
from retarget.math.arrays import Floats
from retarget.model.humanoid import PROPORTIONS

HEAD_LENGTHS = 7.7
"""How many of its own heads tall the average body is."""
# How much each proportion varies between people, as the sigma of its logarithm.
_LOG_SIGMAS = np.array([0.07, 0.18, 0.08, 0.15, 0.08, 0.08, 0.1, 0.14, 0.06, 0.06, 0.1])


def random_proportions(rng: np.random.Generator, count: int, cartoon_probability: float) -> Floats:
    """(count, proportions): people, and some cartoon characters, all of the standard stature."""
    people = at_standard_height(np.exp(rng.normal(0, _LOG_SIGMAS, (count, len(PROPORTIONS)))))
    return np.array(
        [cartoon_proportions(rng) if rng.random() < cartoon_probability else p for p in people]
    )


def cartoon_proportions(rng: np.random.Generator) -> Floats:
    """(proportions,): a character of the standard stature, from two heads tall to eight."""
    heads = rng.choice(
        [rng.uniform(2, 4), rng.uniform(3.5, 6), rng.uniform(5, 8)], p=[0.2, 0.38, 0.42]
    )
    head = HEAD_LENGTHS / heads
    # What a larger head leaves of the height.
    body = (1.7 - 0.22 * head) / 1.48
    legs = np.exp(rng.normal(0.06 - 0.06 * (head - 1), 0.1))
    arms, width = body * np.exp(rng.normal(-0.02, 0.09)), body**0.4 * rng.uniform(0.62, 1.05)
    factors = {
        "torso": body / legs**1.5,
        "neck": 0.3 + 0.48 * head + rng.uniform(0, 0.25),
        "head": head,
        "shoulders": width,
        "pelvis": width * rng.uniform(0.7, 1.3),
        "hand": arms * rng.uniform(0.7, 1.5),
        "upperArm": arms,
        "lowerArm": arms * rng.uniform(0.88, 1.12),
        "foot": body**0.5 * rng.uniform(0.65, 1.35),
        "upperLeg": body * legs,
        "lowerLeg": body * legs * rng.uniform(0.9, 1.2),
    }
    return at_standard_height(np.array([factors[name] for name in PROPORTIONS]))
