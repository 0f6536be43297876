"""All the networks that one capture uses."""

import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from vidmocap.detection.body import BodyNetwork
from vidmocap.detection.details import DetailNetworks
from vidmocap.detection.mirroring import TwofoldNetwork
from vidmocap.detection.networks import Engine, choose_device
from vidmocap.detection.people import PersonDetector
from vidmocap.detection.styles import BodyNetworks
from vidmocap.options import CaptureOptions


@dataclass(frozen=True)
class Networks:
    bodies: BodyNetworks
    detector: PersonDetector
    details: DetailNetworks | None

    @classmethod
    def load(cls, framing: CaptureOptions | None = None, is_live: bool = False) -> "Networks":
        framing = framing or CaptureOptions()
        device, cores = choose_device(framing.device), os.cpu_count() or 1
        engine = Engine(1, max(cores // 2, 1), device) if is_live else Engine(2, 0, device)
        with ThreadPoolExecutor(1) as helper:
            photo = helper.submit(
                _best_network if framing.quality == "best" else BodyNetwork, engine
            )
            detector = PersonDetector(device)
        details = DetailNetworks(device, is_light=is_live or framing.quality == "fast")
        return cls(
            BodyNetworks(photo.result(), framing.style),
            detector,
            None if framing.body_only else details,
        )


def _best_network(engine: Engine) -> BodyNetwork:
    from vidmocap.detection.heavy import heavy_path

    network = TwofoldNetwork(engine)
    if heavy_path().is_file():
        network.partner = BodyNetwork(engine, heavy_path())
    return network
