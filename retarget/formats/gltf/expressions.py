"""Which morph targets each of our expressions moves, by a VRM's own table or by their names."""

import re
from collections import defaultdict
from typing import Any

import numpy as np

from retarget.arrays import Floats
from retarget.face import CHANNELS, VRM_0_NAMES, Weights, arkit_weights
from retarget.formats.gltf.document import Document

Bindings = dict[int, dict[str, Floats]]
"""Mesh index -> expression -> how much of each of the mesh's targets it brings."""

_ARKIT = {name.lower(): name for name in arkit_weights(np.zeros(len(CHANNELS)))}
_ARKIT |= {re.sub("(l)eft$|(r)ight$", r"\1\2", key): name for key, name in _ARKIT.items()}
_VRM = {
    key.lower().replace("_", ""): name for name, old in VRM_0_NAMES.items() for key in (name, old)
}
# VRChat's, VRoid's and MikuMikuDance's, once their prefixes are gone.
_VRM |= {
    "ah": "aa",
    "uu": "ou",
    "closel": "blinkLeft",
    "closer": "blinkRight",
    "smile": "relaxed",
    "まばたき": "blink",
}
_VRM |= dict(zip("あいうえお", ("aa", "ih", "ou", "ee", "oh"), strict=True))
_PREFIX = re.compile(
    r"^.*(blendshapes?\d*\.|vrc[._](v_)?|fcl_(mth_(?=.$)|eye_(?=close)|all_)|viseme_)",
    re.IGNORECASE,
)


def face_bindings(document: Document) -> Bindings:
    """ARKit's shapes where there are any, being finer. Never VRM's too, or they would add up."""
    meshes = document.json.get("meshes", [])
    counts = [len(mesh["primitives"][0].get("targets", [])) for mesh in meshes]
    for binds in (_by_name(meshes, _ARKIT), _declared(document), _by_name(meshes, _VRM)):
        if binds := [
            bind for bind in binds if 0 <= bind[1] < len(meshes) and 0 <= bind[2] < counts[bind[1]]
        ]:
            break
    winks = {"blinkLeft", "blinkRight"} <= {name for name, *_ in binds}
    bindings: Bindings = defaultdict(dict)
    for name, mesh, target, weight in binds:
        if name != "blink" or not winks:
            bindings[mesh].setdefault(name, np.zeros(counts[mesh]))[target] += weight
    return dict(bindings)


def _by_name(
    meshes: list[dict[str, Any]], table: dict[str, str]
) -> list[tuple[str, int, int, float]]:
    binds = []
    for number, mesh in enumerate(meshes):
        extras = (holder.get("extras") for holder in (mesh, mesh["primitives"][0]))
        names: list[Any] = next(
            (e["targetNames"] for e in extras if isinstance(e, dict) and "targetNames" in e), []
        )
        keys = [re.sub(r"[\s._-]", "", _PREFIX.sub("", str(name))).lower() for name in names]
        first_of = {
            table[key]: target for target, key in reversed(list(enumerate(keys))) if key in table
        }
        binds += [(name, number, target, 1.0) for name, target in first_of.items()]
    return binds


def _declared(document: Document) -> list[tuple[str, int, int, float]]:
    extensions = document.json.get("extensions", {})
    new = extensions.get("VRMC_vrm", {}).get("expressions", {}).get("preset", {})
    binds = [
        (
            name,
            document.item("nodes", bind["node"]).get("mesh", -1),
            bind["index"],
            float(bind["weight"]),
        )
        for name, expression in new.items()
        if name in VRM_0_NAMES
        for bind in expression.get("morphTargetBinds", [])
    ]
    for group in extensions.get("VRM", {}).get("blendShapeMaster", {}).get("blendShapeGroups", []):
        keys = (str(group.get(key)).lower().replace("_", "") for key in ("presetName", "name"))
        if name := next((_VRM[key] for key in keys if key in _VRM), None):
            binds += [
                (name, bind["mesh"], bind["index"], bind["weight"] / 100)
                for bind in group.get("binds", [])
            ]
    return binds


def add_expressions(document: Document, weights: Weights, fps: float) -> None:
    """Key the morph targets in the document's last animation."""
    bindings = face_bindings(document)
    for number, node in enumerate(document.json["nodes"]):
        if own := bindings.get(node.get("mesh")):
            modelled = node.get("weights") or document.item("meshes", node["mesh"]).get(
                "weights", 0
            )
            moved = np.sum(
                [np.outer(weights[name], amounts) for name, amounts in own.items()], axis=0
            )
            document.add_channel(
                {"node": number, "path": "weights"}, np.minimum(moved + modelled, 1), fps
            )
