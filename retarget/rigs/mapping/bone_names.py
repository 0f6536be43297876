"""Tokenise a bone's name: "mixamorig:LeftForeArm" is the left "fore arm"."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property, lru_cache

_SIDES = {"left": "left", "l": "left", "lf": "left", "right": "right", "r": "right", "rt": "right"}
# Words that tools add to every name.
_STOP_WORDS = {
    *("mixamorig", "def", "bip", "j", "c", "cc", "base", "b", "bone", "joint", "jnt", "armature"),
    *("bend", "valve", "biped", "bn", "bind", "f", "character", "rig", "skeleton"),
}
_TWISTS = {"twist", "roll"}
# Bones that steer or end a chain, or that hang on the body, and are no part of it.
_HELPERS = {
    *("ik", "fk", "pole", "target", "control", "ctrl", "mch", "org", "vis", "tweak", "parent"),
    *("end", "nub", "leaf", "top", "tip", "share", "helper", "sec", "adj", "slot", "socket"),
}
# MikuMikuDance's names, the longer first. The D bones carry the skin where a model has them.
_JAPANESE = {
    **{"左": "left", "右": "right", "捩": "twist", "親指": "thumb", "人指": "index"},
    **{"人差指": "index", "中指": "middle", "薬指": "ring", "小指": "little", "足先EX": "toes"},
    **{"足首D": "deform ankle", "ひざD": "deform knee", "足D": "deform thigh", "足首": "ankle"},
    **{"手首": "wrist", "つま先": "toes", "ひざ": "knee", "膝": "knee", "ひじ": "elbow"},
    **{"肘": "elbow", "足": "thigh", "腕": "arm", "肩": "shoulder", "首": "neck", "頭": "head"},
    **{
        "上半身": "spine",
        "下半身": "pelvis",
        "腰キャンセル": "helper",
        "先": "end",
        "親": "parent",
    },
}


@dataclass(frozen=True)
class BoneName:
    """A joint's name, in lower-case English words."""

    side: str
    """"left", "right" or empty."""
    words: tuple[str, ...]
    """Without the side, numbers and tools' prefixes."""

    @property
    def is_twist(self) -> bool:
        """Whether it names a bone that spreads a limb's twist."""
        return not _TWISTS.isdisjoint(self.words)

    @property
    def is_helper(self) -> bool:
        """Whether it names a twist bone, a control, an end marker or an attachment."""
        return self.is_twist or not _HELPERS.isdisjoint(self.words)

    def ends_with(self, key: str) -> bool:
        """Whether the last words spell the key, so that unknown prefixes do not matter."""
        return key in self._endings

    @cached_property
    def _endings(self) -> frozenset[str]:
        return frozenset("".join(self.words[start:]) for start in range(len(self.words)))


@lru_cache(maxsize=2**14)
def split_name(name: str) -> BoneName:
    """Split at case changes and punctuation, less any namespace. MMD's Japanese is translated."""
    name = re.split(r"[:|]", unicodedata.normalize("NFKC", name))[-1]
    for japanese, english in _JAPANESE.items():
        name = name.replace(japanese, f" {english} ")
    found = [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name)]
    # A name in one case has no humps to split at.
    found = [part for word in found for part in re.split(r"^(left|right)", word) if part]
    side = next((_SIDES[word] for word in found if word in _SIDES), "")
    return BoneName(
        side, tuple(word for word in found if word not in _SIDES and word not in _STOP_WORDS)
    )
