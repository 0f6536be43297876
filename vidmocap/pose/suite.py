"""All the networks that one capture uses."""

import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial

from vidmocap.options import CaptureOptions
from vidmocap.pose.hands_and_face import HandsAndFaceNetworks
from vidmocap.pose.person_detector import PersonDetector
from vidmocap.pose.registry import load_body_network
from vidmocap.pose.runtime import InferenceSettings, choose_device
from vidmocap.pose.styles import BodyNetworks


@dataclass(frozen=True)
class Networks:
    """Any thread may call any of them."""

    bodies: BodyNetworks
    detector: PersonDetector
    hands_and_face: HandsAndFaceNetworks | None
    """None for a capture of the body only."""

    @classmethod
    def load(cls, options: CaptureOptions | None = None, is_live: bool = False) -> "Networks":
        """Those that are always needed are compiled now, and the rest when first used.

        Live use favours delay over throughput. Raises MocapError for a missing device or network.
        """
        options = options or CaptureOptions()
        device, cores = choose_device(options.device), os.cpu_count() or 1
        engine = (
            InferenceSettings(1, max(cores // 2, 1), device)
            if is_live
            else InferenceSettings(2, 0, device)
        )
        load = partial(load_body_network, engine=engine, is_augmented=options.quality == "best")
        with ThreadPoolExecutor(1) as helper:
            photo = helper.submit(load, "real")
            detector = PersonDetector(device)
        return cls(
            BodyNetworks(photo.result(), partial(load, "anime"), options.style),
            detector,
            None if options.body_only else HandsAndFaceNetworks(device),
        )
