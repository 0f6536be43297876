"""All the networks that one capture uses."""

import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from vidmocap.options import CaptureOptions
from vidmocap.pose.body import BodyNetwork
from vidmocap.pose.flip_augmentation import FlipAugmentedNetwork
from vidmocap.pose.hands_and_face import DetailNetworks
from vidmocap.pose.networks import Engine, choose_device
from vidmocap.pose.person_detector import PersonDetector
from vidmocap.pose.styles import BodyNetworks


@dataclass(frozen=True)
class Networks:
    bodies: BodyNetworks
    detector: PersonDetector
    details: DetailNetworks | None

    @classmethod
    def load(
        cls, capture_options: CaptureOptions | None = None, is_live: bool = False
    ) -> "Networks":
        capture_options = capture_options or CaptureOptions()
        device, cores = choose_device(capture_options.device), os.cpu_count() or 1
        engine = Engine(1, max(cores // 2, 1), device) if is_live else Engine(2, 0, device)
        with ThreadPoolExecutor(1) as helper:
            photo = helper.submit(
                _best_network if capture_options.quality == "best" else BodyNetwork, engine
            )
            detector = PersonDetector(device)
        details = DetailNetworks(device, is_light=is_live or capture_options.quality == "fast")
        return cls(
            BodyNetworks(photo.result(), capture_options.style),
            detector,
            None if capture_options.body_only else details,
        )


def _best_network(engine: Engine) -> BodyNetwork:
    from vidmocap.pose.heavy import heavy_path

    network = FlipAugmentedNetwork(engine)
    if heavy_path().is_file():
        network.partner = BodyNetwork(engine, heavy_path())
    return network
