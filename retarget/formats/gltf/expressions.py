"""Which morph targets each of our expressions moves, by a VRM's own table or by their names."""

from collections import defaultdict
from collections.abc import Set
from typing import Any

import numpy as np

from retarget.formats.gltf.document import Document
from retarget.math.arrays import Floats
from retarget.model.face import (
    OVERRIDDEN,
    VRM_0_NAMES,
    ExpressionRule,
    ExpressionRules,
    Weights,
)
from retarget.model.shape_names import ARKIT_NAMES, VRM_NAMES, match_shapes

Bindings = dict[int, dict[str, Floats]]
"""Node index -> expression -> how much of each of its mesh's targets it brings."""

_BIND_LISTS = (
    *("morphTargetBinds", "materialColorBinds", "textureTransformBinds"),
    *("binds", "materialValues"),
)


def face_bindings(document: Document, idle: Set[int] = frozenset()) -> Bindings:
    """ARKit's shapes where there are any, being finer. Never VRM's too, or they would add up.

    The `idle` nodes are left out.
    """
    meshes, nodes = document.json.get("meshes", []), defaultdict(list)
    for number, node in enumerate(document.json["nodes"]):
        if number not in idle and node.get("mesh") in range(len(meshes)):
            nodes[node["mesh"]].append(number)
    counts = {mesh: len(meshes[mesh]["primitives"][0].get("targets", [])) for mesh in nodes}
    for binds in (_by_name(meshes, ARKIT_NAMES), _declared(document), _by_name(meshes, VRM_NAMES)):
        if binds := [bind for bind in binds if 0 <= bind[2] < counts.get(bind[1], 0)]:
            break
    bindings: Bindings = defaultdict(dict)
    for name, mesh, target, weight in binds:
        for number in nodes[mesh]:
            bindings[number].setdefault(name, np.zeros(counts[mesh]))[target] += weight
    return dict(bindings)


def vrm_rules(document: Document) -> ExpressionRules | None:
    """The expressions that a VRM player can show on this file. None if it declares none."""
    rules = {
        name: ExpressionRule(
            expression.get("isBinary") is True,
            {
                group: kind
                for group in OVERRIDDEN
                if (kind := expression.get("override" + group)) in ("block", "blend")
            },
        )
        for name, expression in _expressions(document)
        if any(expression.get(key) for key in _BIND_LISTS)
    }
    return rules or None


def shape_rules(document: Document, idle: Set[int] = frozenset()) -> ExpressionRules:
    """The expressions that its morph targets can show."""
    declared = vrm_rules(document) or {}
    bound = (name for own in face_bindings(document, idle).values() for name in own)
    return {name: declared.get(name, ExpressionRule()) for name in bound}


def _by_name(
    meshes: list[dict[str, Any]], table: dict[str, str]
) -> list[tuple[str, int, int, float]]:
    return [
        (name, number, target, 1.0)
        for number, mesh in enumerate(meshes)
        for name, target in match_shapes(target_names(mesh), table).items()
    ]


def target_names(mesh: dict[str, Any]) -> list[str]:
    """Of a mesh's morph targets, where exporters put them. There may be none, or too few."""
    extras = (holder.get("extras") for holder in (mesh, mesh["primitives"][0]))
    names = (e["targetNames"] for e in extras if isinstance(e, dict) and "targetNames" in e)
    return [str(name) for name in next(names, [])]


def _expressions(document: Document) -> list[tuple[str, dict[str, Any]]]:
    """Those of a VRM of either version that we play, under their names in 1.0."""
    extensions = document.json.get("extensions", {})
    new = extensions.get("VRMC_vrm", {}).get("expressions", {}).get("preset", {})
    found = [(name, expression) for name, expression in new.items() if name in VRM_0_NAMES]
    for group in extensions.get("VRM", {}).get("blendShapeMaster", {}).get("blendShapeGroups", []):
        keys = (str(group.get(key)).lower().replace("_", "") for key in ("presetName", "name"))
        if name := next((VRM_NAMES[key] for key in keys if key in VRM_NAMES), None):
            found.append((name, group))
    return found


def _declared(document: Document) -> list[tuple[str, int, int, float]]:
    binds = []
    for name, expression in _expressions(document):
        for bind in expression.get("morphTargetBinds", []):
            mesh = document.item("nodes", bind["node"]).get("mesh", -1)
            binds.append((name, mesh, bind["index"], float(bind["weight"])))
        for bind in expression.get("binds", []):
            binds.append((name, bind["mesh"], bind["index"], bind["weight"] / 100))
    return binds


def add_expressions(
    document: Document, weights: Weights, fps: float, idle: Set[int] = frozenset()
) -> None:
    """Key the morph targets, except those of the `idle` nodes, in the document's last animation."""
    for number, own in sorted(face_bindings(document, idle).items()):
        node = document.item("nodes", number)
        modelled = node.get("weights") or document.item("meshes", node["mesh"]).get("weights", 0)
        moved = np.sum([np.outer(weights[name], amounts) for name, amounts in own.items()], axis=0)
        document.add_channel(
            {"node": number, "path": "weights"}, np.minimum(moved + modelled, 1), fps
        )
