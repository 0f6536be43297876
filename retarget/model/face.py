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

Weights = dict[str, Floats]
"""(frames,) for each expression or morph target."""

_BLINKS = ("blink", "blinkLeft", "blinkRight")
_LOOKS = ("lookLeft", "lookRight", "lookUp", "lookDown")
OVERRIDDEN = {"Blink": _BLINKS, "Mouth": VOWELS, "LookAt": _LOOKS}
"""The expressions that each of VRM's overrides suppresses."""


@dataclass(frozen=True)
class ExpressionRule:
    """How a VRM shows one expression."""

    is_binary: bool = False
    """In full above a half, and otherwise not at all."""
    overrides: dict[str, str] = field(default_factory=dict)
    """"block" or "blend", by the keys of `OVERRIDDEN`."""


ExpressionRules = dict[str, ExpressionRule]
"""For each expression that an avatar has."""

EMOTIONS = ("happy", "relaxed", "surprised", "angry")
_DEFAULT_RULES: ExpressionRules = dict.fromkeys(
    (*_BLINKS, *VOWELS, *_LOOKS, *EMOTIONS), ExpressionRule()
)
# An avatar that we cannot see may stop blinking for any emotion, however faint.
_CAUTIOUS_RULES = _DEFAULT_RULES | dict.fromkeys(
    EMOTIONS, ExpressionRule(overrides={"Blink": "block"})
)


@dataclass(frozen=True)
class ExpressionTuning:
    """How a captured face maps to a VRM's presets. Strengths run from 0 to 1."""

    full_look_deg: float = 30
    """The gaze at which a look expression is at full weight."""
    min_override_strength: float = 0.1
    """A weaker emotion is left out if it would override other expressions."""
    binary_smile_strength: float = 0.25
    """Where a binary smile comes on."""
    binary_brow_strength: float = 0.6
    """Where a binary "surprised" or "angry" comes on."""
    broad_smile_strength: float = 0.75
    """A broader smile no longer gives way to a blink or a word."""
    blink_strengths: tuple[float, float] = (0.5, 0.7)
    """Where a blink begins, and is certain. Eyes that only narrow are part of a smile."""
    speech_strengths: tuple[float, float] = (0.25, 0.5)
    """Where a word begins, and is certain."""


TUNING = ExpressionTuning()


def _channels(face: Floats) -> Weights:
    channels = dict(zip(CHANNELS, np.moveaxis(face, -1, 0), strict=True))
    for axis, towards, away in (
        ("gazeLeft", "lookLeft", "lookRight"),
        ("gazeUp", "lookUp", "lookDown"),
    ):
        channels |= {
            way: np.clip(sign * channels[axis] / np.radians(TUNING.full_look_deg), 0, 1)
            for way, sign in ((towards, 1), (away, -1))
        }
    return channels


def gaze_rotation(face: Floats, share: float = 1.0) -> Floats:
    """(..., channels) -> the eyes' rotation against the head, (..., 4), by a share of the gaze."""
    left, up = (face[..., CHANNELS.index(name)] * share for name in ("gazeLeft", "gazeUp"))
    return quat.multiply(quat.about(Y, left), quat.about(X, -up))


def vrm_weights(face: Floats, rules: ExpressionRules | None = None) -> Weights:
    """(..., channels) -> the weight to give a VRM player for each preset.

    `rules` are the avatar's. Without them, the weights suit any avatar.
    """
    channels, rules = _channels(face), rules or _CAUTIOUS_RULES
    weights = (
        _blinks(channels, rules) | _vowels(channels, rules) | {way: channels[way] for way in _LOOKS}
    )
    return weights | _emotions(channels, weights, rules)


def apply_overrides(weights: Weights, rules: ExpressionRules) -> Weights:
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


def _is_binary(rules: ExpressionRules, name: str) -> bool:
    return name in rules and rules[name].is_binary


def _blinks(channels: Weights, rules: ExpressionRules) -> Weights:
    """Both eyes close by "blink", which is all that some avatars have. The rest is a wink."""
    both = np.minimum(channels["blinkLeft"], channels["blinkRight"]) * ("blink" in rules)
    winks = {name: channels[name] - both for name in _BLINKS[1:]}
    for name in winks:
        if _is_binary(rules, name):
            both = both * (winks[name] <= 0.5)
    return winks | {"blink": both}


def _vowels(channels: Weights, rules: ExpressionRules) -> Weights:
    """A mouth between two binary vowels would show neither, so the nearer one takes it all."""
    vowels = np.stack([channels[vowel] for vowel in VOWELS])
    is_open, nearest = vowels.sum(axis=0) > 0.5, vowels.argmax(axis=0)
    return {
        vowel: (is_open & (nearest == n)) * 1.0 if _is_binary(rules, vowel) else channels[vowel]
        for n, vowel in enumerate(VOWELS)
    }


def _emotions(channels: Weights, others: Weights, rules: ExpressionRules) -> Weights:
    """They move the whole face, so they are kept mild where the avatar allows it."""
    smile, up, down = channels["smile"], channels["browsUp"], channels["browsDown"]
    laughing = smoothstep(smile, 0.5, 0.85) * ("happy" in rules)
    # Each one's strength in the performer, its mild weight, and where a binary one comes on.
    emotions = {
        # Just over a half at its most, which a binary one needs if we do not know of it.
        "happy": (smile, 0.6 * laughing, 0.7),
        "relaxed": (smile, 0.7 * smile * (1 - 0.75 * laughing), TUNING.binary_smile_strength),
        "surprised": (up, 0.4 * up, TUNING.binary_brow_strength),
        "angry": (down, 0.3 * down, TUNING.binary_brow_strength),
    }
    if "relaxed" not in rules:
        emotions["happy"] = smile, 0.6 * smile, TUNING.binary_smile_strength
    faintest = TUNING.min_override_strength
    onsets = {"Blink": TUNING.blink_strengths, "Mouth": TUNING.speech_strengths}
    weights, headroom = {}, np.ones_like(smile)
    for name in sorted(emotions, key=lambda name: not _is_binary(rules, name)):
        strength, weight, onset = emotions[name]
        rule = rules.get(name, ExpressionRule())
        # A laugh narrows the eyes for long. Brows only move with a blink, so they always give way.
        stays = (strength >= TUNING.broad_smile_strength) & (name in ("happy", "relaxed"))
        weight = ((strength > onset) if rule.is_binary else weight) * headroom * (name in rules)
        # Two whole faces do not add up.
        headroom = headroom - weight * rule.is_binary
        for group, kind in rule.overrides.items():
            names = [other for other in OVERRIDDEN[group] if other in rules]
            if names and (kind == "block" or any(_is_binary(rules, n) for n in (name, *names))):
                weight = weight * smoothstep(strength, faintest, 2 * faintest)
                # It would stop a blink or a word outright, so it gives way while one lasts.
                if group in onsets:
                    action = np.sum([others[other] for other in names], axis=0)
                    given = smoothstep(action, *onsets[group]) * ~stays
                    weight = weight * (given < 1 if rule.is_binary else 1 - given)
        weights[name] = weight
    return weights


VRM_0_NAMES = dict(zip(VOWELS, "AIUEO", strict=True)) | {
    "blinkLeft": "Blink_L",
    "blinkRight": "Blink_R",
    "blink": "Blink",
    "happy": "Joy",
    "relaxed": "Fun",
    "surprised": "Surprised",
    "angry": "Angry",
    **{f"look{way}": f"Look{way}" for way in ("Left", "Right", "Up", "Down")},
}
"""VRM 1.0's name for each preset -> VRM 0.x's."""


def arkit_weights(face: Floats) -> Weights:
    """(..., channels) -> weights from 0 to 1, for those of ARKit's blend shapes that we capture."""
    channels = _channels(face)
    weights = {
        "jawOpen": channels["jaw"],
        "browInnerUp": channels["browsUp"],
        "mouthFunnel": channels["oh"],
        "mouthPucker": channels["ou"],
    }
    for side, other in (("Left", "Right"), ("Right", "Left")):
        own = {"eyeBlink": "blink" + side, "eyeLookOut": "look" + side, "eyeLookIn": "look" + other}
        own |= {"eyeLookUp": "lookUp", "eyeLookDown": "lookDown", "mouthSmile": "smile"}
        own |= {"browOuterUp": "browsUp", "browDown": "browsDown"}
        weights |= {shape + side: channels[channel] for shape, channel in own.items()}
        weights["mouthStretch" + side] = 0.6 * (channels["ih"] + channels["ee"])
    return weights


def all_weights(face: Floats, rules: ExpressionRules | None = None) -> Weights:
    """(..., channels) -> weights for morph targets, under both VRM's and ARKit's names."""
    rules = rules or _DEFAULT_RULES
    return apply_overrides(vrm_weights(face, rules), rules) | arkit_weights(face)


def mmd_weights(face: Floats) -> Weights:
    """(..., channels) -> weights from 0 to 1, by the names of MikuMikuDance's standard morphs."""
    channels = _channels(face)
    both = np.minimum(channels["blinkLeft"], channels["blinkRight"])
    winks = {
        "ウィンク\uff12": channels["blinkLeft"] - both,
        "ｳｨﾝｸ\uff12右": channels["blinkRight"] - both,
    }
    vowels = {kana: channels[vowel] for kana, vowel in zip("あいうえお", VOWELS, strict=True)}
    return (
        vowels
        | winks
        | {
            "まばたき": both,
            "にやり": channels["smile"],
            "上": channels["browsUp"],
            "下": channels["browsDown"],
        }
    )
