"""Read a person's hands and face, where they are large enough in the picture."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from lifting.model.hands_and_face import HAND_WIDTH
from lifting.model.keypoints import KEYPOINT, pairs
from retarget.math.arrays import Floats, length
from vidmocap.media.images import Image
from vidmocap.pose.body import PoseDetection
from vidmocap.pose.compiled import compiled
from vidmocap.pose.crops import Crop
from vidmocap.pose.faces import EYE_SIZE, FACE_SIZE, Face, face_crop
from vidmocap.pose.hands import HAND_SIZE, Hand, hand_crop
from vidmocap.pose.networks import Engine, mediapipe_file

# A hand is then about 60 pixels long, and a face 70.
_LEAST_PIXELS_PER_METRE = 320
_LEAST_PRESENCE = 0.6
_NOSE, _WRISTS = KEYPOINT["nose"], pairs("Wrist")


class _Network:
    def __init__(self, name: str, device: str, is_exact: bool = False) -> None:
        path = mediapipe_file(f"{name}.tflite")
        self._network, _ = compiled(path, Engine(2, 2, device), is_exact=is_exact)
        self._spare: list[Any] = []

    def start(self, image: Image) -> Callable[[], list[Floats]]:
        request = self._spare.pop() if self._spare else self._network.create_infer_request()
        request.get_input_tensor().data[0] = image
        request.start_async()

        def finish() -> list[Floats]:
            request.wait()
            self._spare.append(request)
            return [tensor.data[0].astype(float) for tensor in request.output_tensors]

        return finish


@dataclass
class DetailMemory:
    """Where one person's hands and face last were, from the keypoint that each goes with."""

    crops: dict[int, Crop] = field(default_factory=dict)


@dataclass
class DetailNetworks:
    device: str
    is_light: bool = False
    """Use the lighter hand network, which takes half the time."""

    @cached_property
    def _networks(self) -> tuple[_Network, _Network, _Network]:
        """Loaded when first needed, which for most full-body footage is never."""
        size = "lite" if self.is_light else "full"
        with ThreadPoolExecutor(1) as helper:
            hand = helper.submit(_Network, f"hand_landmark/hand_landmark_{size}", self.device)
            # In 16 bits, the mesh's rounding is as large as the lips' smaller moves.
            face = _Network("face_landmark/face_landmark", self.device, is_exact=True)
            iris = _Network("iris_landmark/iris_landmark", self.device)
            return hand.result(), face, iris

    def load(self) -> None:
        _ = self._networks

    def read(self, image: Image, detection: PoseDetection, memory: DetailMemory) -> PoseDetection:
        """The sighting, with its hands and face."""
        return self.start(image, detection, memory)()

    def start(
        self, image: Image, detection: PoseDetection, memory: DetailMemory
    ) -> Callable[[], PoseDetection]:
        """Set the networks to work, and return a function, to call once, that finishes `read`."""
        scale, known, memory.crops = pixels_per_metre(detection), memory.crops, {}
        if scale < _LEAST_PIXELS_PER_METRE * (0.85 if known else 1):
            return lambda: detection
        hand_network, face_network, _ = self._networks
        placed = {
            point: Crop(old.centre + detection.pixels[point], old.reach)
            for point, old in known.items()
        }
        sides = [side for side in range(2) if _shows_hand(detection, side)]
        crops = {
            side: placed.get(_WRISTS[side]) or hand_crop(detection, side, scale) for side in sides
        }
        around_face = placed.get(_NOSE) or face_crop(detection, scale)
        mesh = face_network.start(around_face.cut(image, FACE_SIZE)) if around_face else None
        looks = {
            side: hand_network.start(crop.cut(image, HAND_SIZE)) for side, crop in crops.items()
        }

        def finish() -> PoseDetection:
            face = (
                self._steady_face(image, Face.read(mesh(), around_face), around_face)
                if mesh and around_face
                else None
            )
            eyes = self._start_eyes(image, face) if face else []
            hands = {
                side: self._steady_hand(image, Hand.read(look(), crops[side]), crops[side])
                for side, look in looks.items()
            }
            hands = _own_hands(hands, detection, scale)
            found = {_WRISTS[side]: hand.crop for side, hand in hands.items()} | (
                {_NOSE: face.crop} if face else {}
            )
            memory.crops = {
                point: Crop(c.centre - detection.pixels[point], c.reach)
                for point, c in found.items()
            }
            rows = [
                hands[side].row(side) if side in hands else np.zeros(HAND_WIDTH)
                for side in range(2)
            ]
            return replace(
                detection,
                hands=np.array(rows),
                face=face.row([eye() for eye in eyes]) if face else 0.0,
            )

        return finish

    def _steady_hand(self, image: Image, hand: Hand, crop: Crop) -> Hand:
        """Look again if the crop turned out to be badly placed."""
        if hand.presence < 0.2 or hand.crop.distance(crop) < 0.45:
            return hand
        return Hand.read(self._networks[0].start(hand.crop.cut(image, HAND_SIZE))(), hand.crop)

    def _steady_face(self, image: Image, face: Face, crop: Crop) -> Face | None:
        if face.presence > 0.05 and face.crop.distance(crop) > 0.12:
            face = Face.read(self._networks[1].start(face.crop.cut(image, FACE_SIZE))(), face.crop)
        return face if face.presence > _LEAST_PRESENCE else None

    def _start_eyes(self, image: Image, face: Face) -> list[Callable[[], list[Floats]]]:
        left, right = (crop.cut(image, EYE_SIZE) for crop in face.eye_crops())
        return [self._networks[2].start(eye) for eye in (left[:, ::-1], right)]


def pixels_per_metre(detection: PoseDetection) -> float:
    """By whichever span is least foreshortened."""
    shoulders, hips, ears = (detection.pixels[pairs(part)] for part in ("Shoulder", "Hip", "Ear"))
    spans = [shoulders[0] - shoulders[1], (shoulders - hips).mean(axis=0), ears[0] - ears[1]]
    return float((length(np.array(spans)) / (0.35, 0.53, 0.16)).max())


def _shows_hand(detection: PoseDetection, side: int) -> bool:
    points = [_WRISTS[side], pairs("Index")[side]]
    return bool(detection.confidence[points].any() and detection.visibility[points].max() > 0.3)


def _own_hands(hands: dict[int, Hand], detection: PoseDetection, scale: float) -> dict[int, Hand]:
    """Those that are at their own wrist, and are not plainly the other hand."""

    def fit(side: int) -> float:
        hand = hands[side]
        astray = length(hand.pixels[0] - detection.pixels[_WRISTS[side]]) / (0.15 * scale)
        return min(hand.rightness if side else 1 - hand.rightness, 1.25 - float(astray))

    kept = [
        side for side, hand in hands.items() if hand.presence > _LEAST_PRESENCE and fit(side) > 0.25
    ]
    if len(kept) == 2 and np.median(length(hands[0].pixels - hands[1].pixels)) < 0.015 * scale:
        kept = [max(kept, key=fit)]
    return {side: hands[side] for side in kept}
