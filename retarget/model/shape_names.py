"""Which of our expressions a blend shape shows, going by the names that artists give them."""

import re
from collections.abc import Iterable, Mapping

import numpy as np

from retarget.model.face import CHANNELS, VRM_0_NAMES, arkit_weights

ARKIT_NAMES = {name.lower(): name for name in arkit_weights(np.zeros(len(CHANNELS)))}
"""A name in lower case, without its prefix or separators -> the expression."""
ARKIT_NAMES |= {re.sub("(l)eft$|(r)ight$", r"\1\2", key): name for key, name in ARKIT_NAMES.items()}
VRM_NAMES = {
    key.lower().replace("_", ""): name for name, old in VRM_0_NAMES.items() for key in (name, old)
}
"""The same for VRM's expressions, which are coarser."""
# VRChat's, VRoid's and MikuMikuDance's, once their prefixes are gone.
VRM_NAMES |= {
    "ah": "aa",
    "uu": "ou",
    "closel": "blinkLeft",
    "closer": "blinkRight",
    "smile": "relaxed",
    "まばたき": "blink",
}
VRM_NAMES |= dict(zip("あいうえお", ("aa", "ih", "ou", "ee", "oh"), strict=True))
_PREFIX = re.compile(
    r"^.*(blendshapes?\d*\.|vrc[._](v_)?|fcl_(mth_(?=.$)|eye_(?=close)|all_)|viseme_)",
    re.IGNORECASE,
)


def match_shapes(names: Iterable[str], table: Mapping[str, str]) -> dict[str, int]:
    """Each of a table's expressions that one mesh has -> the first of its shapes to show it."""
    keys = [re.sub(r"[\s._-]", "", _PREFIX.sub("", name)).lower() for name in names]
    return {table[key]: shape for shape, key in reversed(list(enumerate(keys))) if key in table}
