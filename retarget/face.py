"""What a face does, and the names that VRM, ARKit and MikuMikuDance have for it."""

import numpy as np

from retarget import quaternions as quat
from retarget.arrays import Floats, X, Y, smoothstep

VOWELS = ("aa", "ih", "ou", "ee", "oh")
CHANNELS = (
    "blinkLeft",
    "blinkRight",
    "browsUp",
    "browsDown",
    "jaw",
    "smile",
    *VOWELS,
    "gazeLeft",
    "gazeUp",
)
"""All from 0 to 1, except the gaze, which is in radians against the head."""
# A drawn eye is a shallow dish, and its iris leaves it if it turns as far as a real one.
VRM_GAZE_SHARE = 0.3
_FULL_LOOK = np.radians(30)

Weights = dict[str, Floats]
"""(frames,) for each expression or morph target."""


def _named(face: Floats) -> Weights:
    named = dict(zip(CHANNELS, np.moveaxis(face, -1, 0), strict=True))
    for axis, towards, away in (
        ("gazeLeft", "lookLeft", "lookRight"),
        ("gazeUp", "lookUp", "lookDown"),
    ):
        named |= {
            way: np.clip(sign * named[axis] / _FULL_LOOK, 0, 1)
            for way, sign in ((towards, 1), (away, -1))
        }
    return named


def gaze_turn(face: Floats, share: float = 1.0) -> Floats:
    """The eyes' rotation against the head."""
    return quat.multiply(
        quat.about(Y, face[..., -2] * share), quat.about(X, -face[..., -1] * share)
    )


def vrm_weights(face: Floats) -> Weights:
    """VRM 1.0's presets. Its emotions move the whole face, so they are kept mild."""
    named = _named(face)
    laughing = smoothstep(named["smile"], 0.6, 1)
    kept = ("blinkLeft", "blinkRight", *VOWELS, "lookLeft", "lookRight", "lookUp", "lookDown")
    return {name: named[name] for name in kept} | {
        "happy": 0.5 * laughing,
        "relaxed": 0.7 * named["smile"] * (1 - 0.6 * laughing),
        "surprised": 0.4 * named["browsUp"],
        "angry": 0.3 * named["browsDown"],
    }


VRM_0_NAMES = dict(zip(VOWELS, "AIUEO", strict=True)) | {
    **{
        "blinkLeft": "Blink_L",
        "blinkRight": "Blink_R",
        "blink": "Blink",
        "happy": "Joy",
        "relaxed": "Fun",
    },
    **{"surprised": "Surprised", "angry": "Angry"},
    **{f"look{way}": f"Look{way}" for way in ("Left", "Right", "Up", "Down")},
}


def arkit_weights(face: Floats) -> Weights:
    named = _named(face)
    weights = {
        "jawOpen": named["jaw"],
        "browInnerUp": named["browsUp"],
        "mouthFunnel": named["oh"],
        "mouthPucker": named["ou"],
    }
    for side, other in (("Left", "Right"), ("Right", "Left")):
        own = {"eyeBlink": "blink" + side, "eyeLookOut": "look" + side, "eyeLookIn": "look" + other}
        own |= {"eyeLookUp": "lookUp", "eyeLookDown": "lookDown", "mouthSmile": "smile"}
        own |= {"browOuterUp": "browsUp", "browDown": "browsDown"}
        weights |= {shape + side: named[channel] for shape, channel in own.items()}
        weights["mouthStretch" + side] = 0.6 * (named["ih"] + named["ee"])
    return weights


def all_weights(face: Floats) -> Weights:
    """By every name that a character's shapes may have."""
    vrm = vrm_weights(face)
    return vrm | arkit_weights(face) | {"blink": np.minimum(vrm["blinkLeft"], vrm["blinkRight"])}


def mmd_weights(face: Floats) -> Weights:
    named = _named(face)
    both = np.minimum(named["blinkLeft"], named["blinkRight"])
    winks = {
        "ウィンク\uff12": named["blinkLeft"] - both,
        "ｳｨﾝｸ\uff12右": named["blinkRight"] - both,
    }
    vowels = {kana: named[vowel] for kana, vowel in zip("あいうえお", VOWELS, strict=True)}
    return (
        vowels
        | winks
        | {
            "まばたき": both,
            "にやり": named["smile"],
            "上": named["browsUp"],
            "下": named["browsDown"],
        }
    )
