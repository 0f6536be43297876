"""What a face does, and the names that VRM, ARKit and MikuMikuDance have for it."""

from dataclasses import dataclass, field

import numpy as np

from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, X, Y, smoothstep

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

_BLINKS = ("blink", "blinkLeft", "blinkRight")
_LOOKS = ("lookLeft", "lookRight", "lookUp", "lookDown")
OVERRIDDEN = {"Blink": _BLINKS, "Mouth": VOWELS, "LookAt": _LOOKS}
"""The expressions that each of VRM's overrides suppresses."""


@dataclass(frozen=True)
class Rule:
    """How a VRM shows one expression."""

    is_binary: bool = False
    """In full above a half, and otherwise not at all."""
    overrides: dict[str, str] = field(default_factory=dict)
    """"block" or "blend", by the keys of `OVERRIDDEN`."""


Rules = dict[str, Rule]
"""For each expression that an avatar has."""

EMOTIONS = ("happy", "relaxed", "surprised", "angry")
_PLAIN: Rules = dict.fromkeys((*_BLINKS, *VOWELS, *_LOOKS, *EMOTIONS), Rule())
# An avatar that we cannot see may stop blinking for any emotion, however faint.
_UNKNOWN = _PLAIN | dict.fromkeys(EMOTIONS, Rule(overrides={"Blink": "block"}))
# How strong an emotion must be to be worth an override, to show in full, and to outrank a blink.
_NOTICEABLE, _CLEAR_SMILE, _CLEAR, _BROAD = 0.1, 0.25, 0.6, 0.75
# Where a blink and a word begin, and are plain. Eyes that only narrow are part of a smile.
_UNDER_WAY = {"Blink": (0.5, 0.7), "Mouth": (0.25, 0.5)}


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


def vrm_weights(face: Floats, rules: Rules | None = None) -> Weights:
    """What to give a VRM player for each preset, so that this avatar, or any, shows the face."""
    named, rules = _named(face), rules or _UNKNOWN
    weights = _blinks(named, rules) | _vowels(named, rules) | {way: named[way] for way in _LOOKS}
    return weights | _emotions(named, weights, rules)


def as_shown(weights: Weights, rules: Rules) -> Weights:
    """What a VRM player makes of those weights, by `isBinary` and the overrides."""
    shown = {
        name: (weight > 0.5) * 1.0 if _is_binary(rules, name) else weight
        for name, weight in weights.items()
    }
    for group, names in OVERRIDDEN.items():
        taken = sum(
            (shown[name] > 0) * 1.0 if rule.overrides[group] == "block" else shown[name]
            for name, rule in rules.items()
            if group in rule.overrides and name not in names
        )
        for name in names:
            left = taken == 0 if _is_binary(rules, name) else np.maximum(1 - taken, 0)
            shown[name] = shown[name] * left
    return shown


def _is_binary(rules: Rules, name: str) -> bool:
    return name in rules and rules[name].is_binary


def _blinks(named: Weights, rules: Rules) -> Weights:
    """Both eyes close by "blink", which is all that some avatars have. The rest is a wink."""
    both = np.minimum(named["blinkLeft"], named["blinkRight"]) * ("blink" in rules)
    winks = {name: named[name] - both for name in _BLINKS[1:]}
    for name in winks:
        if _is_binary(rules, name):
            both = both * (winks[name] <= 0.5)
    return winks | {"blink": both}


def _vowels(named: Weights, rules: Rules) -> Weights:
    """A mouth between two binary vowels would show neither, so the nearer one takes it all."""
    vowels = np.stack([named[vowel] for vowel in VOWELS])
    is_open, nearest = vowels.sum(axis=0) > 0.5, vowels.argmax(axis=0)
    return {
        vowel: (is_open & (nearest == n)) * 1.0 if _is_binary(rules, vowel) else named[vowel]
        for n, vowel in enumerate(VOWELS)
    }


def _emotions(named: Weights, others: Weights, rules: Rules) -> Weights:
    """They move the whole face, so they are kept mild where the avatar allows it."""
    smile, up, down = named["smile"], named["browsUp"], named["browsDown"]
    laughing = smoothstep(smile, 0.5, 0.85) * ("happy" in rules)
    # Each one's strength in the performer, its mild weight, and where a binary one comes on.
    emotions = {
        # Just over a half at its most, which a binary one needs if we do not know of it.
        "happy": (smile, 0.6 * laughing, 0.7),
        "relaxed": (smile, 0.7 * smile * (1 - 0.75 * laughing), _CLEAR_SMILE),
        "surprised": (up, 0.4 * up, _CLEAR),
        "angry": (down, 0.3 * down, _CLEAR),
    }
    if "relaxed" not in rules:
        emotions["happy"] = smile, 0.6 * smile, _CLEAR_SMILE
    weights, room = {}, np.ones_like(smile)
    for name in sorted(emotions, key=lambda name: not _is_binary(rules, name)):
        strength, weight, onset = emotions[name]
        rule = rules.get(name, Rule())
        # A laugh narrows the eyes for long. Brows only move with a blink, so they always give way.
        stays = (strength >= _BROAD) & (name in ("happy", "relaxed"))
        weight = ((strength > onset) if rule.is_binary else weight) * room * (name in rules)
        # Two whole faces do not add up.
        room = room - weight * rule.is_binary
        for group, kind in rule.overrides.items():
            names = [other for other in OVERRIDDEN[group] if other in rules]
            if names and (kind == "block" or any(_is_binary(rules, n) for n in (name, *names))):
                weight = weight * smoothstep(strength, _NOTICEABLE, 2 * _NOTICEABLE)
                # It would stop a blink or a word outright, so it gives way while one lasts.
                if group in _UNDER_WAY:
                    action = np.sum([others[other] for other in names], axis=0)
                    given = smoothstep(action, *_UNDER_WAY[group]) * ~stays
                    weight = weight * (given < 1 if rule.is_binary else 1 - given)
        weights[name] = weight
    return weights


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


def all_weights(face: Floats, rules: Rules | None = None) -> Weights:
    """For morph targets, by every name that a character's may have."""
    rules = rules or _PLAIN
    return as_shown(vrm_weights(face, rules), rules) | arkit_weights(face)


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
