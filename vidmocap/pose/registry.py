"""The body networks that a capture can use."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal

from vidmocap.pose.blazepose import DRAWN_FILE, SHIPPED_WEIGHTS, BlazePose
from vidmocap.pose.flip_augmentation import FlipAugmentedNetwork
from vidmocap.pose.heavy import is_heavy_installed, load_heavy
from vidmocap.pose.keypoint_network import KeypointNetwork
from vidmocap.pose.runtime import InferenceSettings

FootageStyle = Literal["real", "anime"]


@dataclass(frozen=True)
class NetworkEntry:
    """How to load one body network. Nothing is loaded until it is chosen."""

    style: FootageStyle
    """The footage that it is for."""
    load: Callable[[InferenceSettings], KeypointNetwork]
    is_installed: Callable[[], bool] = lambda: True


BODY_NETWORKS = [
    NetworkEntry("real", BlazePose),
    NetworkEntry("real", load_heavy, is_heavy_installed),
    NetworkEntry("anime", partial(BlazePose, file=SHIPPED_WEIGHTS / DRAWN_FILE)),
]
"""In order of preference."""


def load_body_network(
    style: FootageStyle, engine: InferenceSettings, is_augmented: bool
) -> KeypointNetwork:
    """The first installed network for a style.

    With flip augmentation, a second one with the same layout reads the mirror images.
    """
    first, *rest = (e for e in BODY_NETWORKS if e.style == style and e.is_installed())
    network = first.load(engine)
    if not is_augmented:
        return network
    others = (entry.load(engine) for entry in rest)
    return FlipAugmentedNetwork(
        network, next((n for n in others if n.layout == network.layout), None)
    )
