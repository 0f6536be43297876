"""Read a person's hands and face, where they are large enough in the picture."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from lifting.network.runtime import RequestPool
from retarget.math.arrays import Floats, length
from vidmocap.media.images import Picture
from vidmocap.pose.compiled import compiled
from vidmocap.pose.crops import Crop
from vidmocap.pose.detection import PoseDetection
from vidmocap.pose.faces import EYE_SIZE, FACE_SIZE, Eye, FaceLandmarks, face_crop
from vidmocap.pose.hands import (
    HAND_NETWORK,
    HAND_SIZE,
    HandLandmarks,
    hand_crop,
    measure_hands,
    quantised_hand_network,
)
from vidmocap.pose.runtime import InferenceSettings, mediapipe_file
from vidmocap.pose.tuning import TUNING

_WRISTS = ("leftWrist", "rightWrist")
# Across the shoulders, down the trunk, and from ear to ear.
_TYPICAL_SPANS_M = (0.35, 0.53, 0.16)


@dataclass
class _Memory:
    """A person's hands and face in the frame before. Only the worker touches it."""

    crops: dict[str, Crop] = field(default_factory=dict)
    """By the keypoint that each goes with, and with its centre relative to that."""
    hands: dict[int, HandLandmarks] = field(default_factory=dict)
    """By side, those that were found."""
    changing: set[int] = field(default_factory=set)
    """The sides whose hand is turning or changing its shape, and so may skip no frame."""


@dataclass
class HandsAndFaceState:
    """What is carried from one of a person's frames to the next. For one thread."""

    memory: _Memory | None = None
    """None while they are too small."""


class _Models(NamedTuple):
    hand: RequestPool
    face: RequestPool
    iris: RequestPool


@dataclass
class HandsAndFaceNetworks:
    """MediaPipe's hand, face mesh and iris networks. Any thread may call it."""

    device: str
    _worker: ThreadPoolExecutor = field(default_factory=partial(ThreadPoolExecutor, 1, "hands"))
    """Each frame's crops depend on the frame before, but the body need not wait for either."""

    def load(self) -> None:
        """Compile them now. Else that waits until needed, which for most footage is never."""
        _ = self._models

    def start(
        self, image: Picture, body: PoseDetection, state: HandsAndFaceState
    ) -> Callable[[], PoseDetection]:
        """Queue a person's next frame, and return a function that waits for it.

        That gives the detection with its hands and face, or as it is if the person is too small.
        In a frame that the body skipped, only the face and the hands that are changing are read.
        """
        scale = _pixels_per_metre(body)
        if scale < TUNING.min_px_per_m * (0.85 if state.memory else 1):
            state.memory = None
            return lambda: body
        state.memory = state.memory or _Memory()
        return self._worker.submit(self._read, image, body, scale, state.memory).result

    def _read(
        self, image: Picture, body: PoseDetection, scale: float, memory: _Memory
    ) -> PoseDetection:
        tracked = {
            point: Crop(crop.centre + _pixel(body, point), crop.up)
            for point, crop in memory.crops.items()
        }
        due = memory.changing if body.is_skipped else {0, 1}
        around_face = tracked.get("nose") or face_crop(body, scale)
        pending_face = self._start_face(image, around_face) if around_face else None
        pending_hands = {
            side: self._start_hand(image, tracked.get(wrist) or hand_crop(body, side, scale))
            for side, wrist in enumerate(_WRISTS)
            if side in due and _shows_hand(body, side)
        }
        face = self._recropped_face(image, pending_face()) if pending_face else None
        pending_eyes = self._start_eyes(image, face) if face else []
        hands = {side: self._recropped_hand(image, wait()) for side, wait in pending_hands.items()}
        hands = {side: hands[side] for side in _matched_sides(hands, body, scale)}

        memory.changing = {
            s for s, hand in hands.items() if _has_changed(hand, memory.hands.get(s))
        }
        memory.hands = {s: hand for s, hand in memory.hands.items() if s not in due} | hands
        found = {_WRISTS[side]: hand.crop for side, hand in memory.hands.items()}
        memory.crops = {
            point: Crop(crop.centre - _pixel(body, point), crop.up)
            for point, crop in (found | ({"nose": face.crop} if face else {})).items()
        }
        observed, eyes = measure_hands(memory.hands), [wait() for wait in pending_eyes]
        return replace(body, hands=observed, face=face.measure(*eyes) if face else None)

    @cached_property
    def _models(self) -> _Models:
        load = partial(compiled, engine=InferenceSettings(2, 0, self.device))
        hand_file = mediapipe_file(HAND_NETWORK)
        with ThreadPoolExecutor(1) as helper:
            hand = helper.submit(load, hand_file, read=quantised_hand_network, is_exact=True)
            # In 16 bits, the mesh's rounding is as large as the lips' smaller moves.
            face = load(mediapipe_file("face_landmark/face_landmark.tflite"), is_exact=True)
            iris = load(mediapipe_file("iris_landmark/iris_landmark.tflite"))
            return _Models(hand.result()[0], face[0], iris[0])

    def _start_hand(self, image: Picture, crop: Crop) -> Callable[[], HandLandmarks]:
        decode = partial(HandLandmarks.decode, crop=crop)
        return self._models.hand.start(crop.cut(image, HAND_SIZE), decode)

    def _start_face(self, image: Picture, crop: Crop) -> Callable[[], FaceLandmarks]:
        decode = partial(FaceLandmarks.decode, crop=crop)
        return self._models.face.start(crop.cut(image, FACE_SIZE), decode)

    def _start_eyes(self, image: Picture, face: FaceLandmarks) -> list[Callable[[], Eye]]:
        left, right = (crop.cut(image, EYE_SIZE) for crop in face.eye_crops())
        # The network knows only one of the two.
        return [self._models.iris.start(eye, Eye.decode) for eye in (left[:, ::-1], right)]

    def _recropped_hand(self, image: Picture, hand: HandLandmarks) -> HandLandmarks:
        """Read it again if its crop turned out to be badly placed."""
        if hand.presence < 0.2 or hand.crop.distance(hand.read_from) < 0.45:
            return hand
        return self._start_hand(image, hand.crop)()

    def _recropped_face(self, image: Picture, face: FaceLandmarks) -> FaceLandmarks | None:
        """Likewise, or None if there is no face."""
        if face.presence > 0.05 and face.crop.distance(face.read_from) > 0.12:
            face = self._start_face(image, face.crop)()
        return face if face.presence > TUNING.min_part_presence else None


def _pixel(body: PoseDetection, keypoint: str) -> Floats:
    return np.asarray(body.pixels[body.layout.index(keypoint)])


def _pixels_per_metre(body: PoseDetection) -> float:
    """By whichever span is least foreshortened."""
    shoulders, hips, ears = body.pixels[body.layout.pairs("Shoulder", "Hip", "Ear")].reshape(
        3, 2, 2
    )
    spans: Floats = np.array(
        [shoulders[0] - shoulders[1], (shoulders - hips).mean(axis=0), ears[0] - ears[1]]
    )
    return float((length(spans) / _TYPICAL_SPANS_M).max())


def _has_changed(hand: HandLandmarks, before: HandLandmarks | None) -> bool:
    return before is None or hand.change_since(before) > TUNING.steady_hand_m


def _shows_hand(body: PoseDetection, side: int) -> bool:
    points = body.layout.pairs("Wrist", "Index")[side::2]
    return bool(body.confidence[points].any() and body.visibility[points].max() > 0.3)


def _matched_sides(hands: dict[int, HandLandmarks], body: PoseDetection, scale: float) -> list[int]:
    """The sides whose hand is at its own wrist, and is not plainly the other hand."""

    def match(side: int) -> float:
        hand = hands[side]
        offset = length(hand.pixels[0] - _pixel(body, _WRISTS[side])) / (0.15 * scale)
        return min(hand.handedness if side else 1 - hand.handedness, 1.25 - float(offset))

    sides = [s for s in hands if hands[s].presence > TUNING.min_part_presence and match(s) > 0.25]
    if len(sides) == 2 and np.median(length(hands[0].pixels - hands[1].pixels)) < 0.015 * scale:
        return [max(sides, key=match)]
    return sides
