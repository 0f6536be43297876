"""Read a VRM's spring bones, of 0.x and 1.0, and its node constraints.

A reference to a node or a collider that the file lacks is passed over, as players do.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any, Literal

import numpy as np

from retarget.formats.gltf.nodes import NodeTree
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Y, Z, unit
from retarget.model.secondary import NodeConstraint, Spring, SpringCollider

_Json = dict[str, Any]
_Groups = dict[int, list[SpringCollider]]
_LEAF_LENGTH_M = 0.07
_MAX_PAIRS = 200_000
_CONSTRAINTS: tuple[Literal["rotation", "roll", "aim"], ...] = ("rotation", "roll", "aim")


def read_springs(tree: NodeTree) -> tuple[Spring, ...]:
    """Raises ValueError for a setting that is no number, or for more than the limit."""
    extensions = tree.document.json.get("extensions", {})
    if "VRMC_springBone" in extensions:
        found = _springs_1(tree, extensions["VRMC_springBone"])
    else:
        found = _springs_0(tree, extensions.get("VRM", {}).get("secondaryAnimation") or {})
    springs, most = dict[int, Spring](), 1
    for count, spring in enumerate(found, 1):
        springs.setdefault(spring.joint, spring)
        most = max(most, len(spring.colliders))
        if count * most > _MAX_PAIRS:
            raise ValueError(f"it is past the limit of {_MAX_PAIRS:,} spring bones x colliders")
    return tuple(springs.values())


def read_constraints(tree: NodeTree) -> tuple[NodeConstraint, ...]:
    """In no order. Raises ValueError for a setting that is not allowed."""
    found = []
    for index, joint in tree.joints.items():
        extensions = tree.document.item("nodes", index).get("extensions", {})
        rules = extensions.get("VRMC_node_constraint", {}).get("constraint", {})
        for kind in _CONSTRAINTS:
            if (rule := rules.get(kind)) and rule.get("source") in tree.joints:
                name = rule.get(kind + "Axis", "X")
                axis = np.eye(3)["XYZ".index(name[-1])] * (-1 if "Negative" in name else 1)
                weight = min(max(_number(rule, "weight", 1), 0), 1)
                found.append(NodeConstraint(joint, tree.joints[rule["source"]], kind, axis, weight))
    return tuple(found)


def _springs_1(tree: NodeTree, extension: _Json) -> Iterator[Spring]:
    colliders = dict(enumerate(_collider_1(tree, c) for c in extension.get("colliders", [])))
    groups = {
        index: [c for c in map(colliders.get, group.get("colliders", [])) if c]
        for index, group in enumerate(extension.get("colliderGroups", []))
    }
    rest = tree.rest
    for chain in extension.get("springs", []):
        own, centre = _colliders_of(chain, groups), tree.joints.get(chain.get("center"), -1)
        links = [link for link in chain["joints"] if link.get("node") in tree.joints]
        for link, after in pairwise(links):
            joint, end = tree.joints[link["node"]], tree.joints[after["node"]]
            span = rest.positions[0, end] - rest.positions[0, joint]
            tail = quat.rotate(quat.inverse(rest.world_rotations[0, joint]), span)
            yield _spring(joint, tail, link, "stiffness", own, centre)


def _collider_1(tree: NodeTree, collider: _Json) -> SpringCollider | None:
    extended = collider.get("extensions", {}).get("VRMC_springBone_extended_collider", {})
    shapes = extended.get("shape") or collider.get("shape", {})
    name = next((name for name in ("sphere", "capsule", "plane") if name in shapes), None)
    if name is None or collider.get("node") not in tree.joints:
        return None
    joint, shape = tree.joints[collider["node"]], shapes[name]
    start = end = tree.stretches[joint] @ _vector(shape.get("offset"))
    if name == "plane":
        normal = unit(_vector(shape.get("normal", Z)) @ np.linalg.pinv(tree.stretches[joint]))
        return SpringCollider(joint, start, start + normal, 0, "plane")
    if name == "capsule":
        end = tree.stretches[joint] @ _vector(shape.get("tail"))
    radius = _number(shape, "radius", 0)
    return SpringCollider(joint, start, end, radius, "inside" if shape.get("inside") else "outside")


def _springs_0(tree: NodeTree, extension: _Json) -> Iterator[Spring]:
    """Each listed bone swings with all below it, after its first child."""
    skeleton, groups = tree.rest.skeleton, _Groups()
    for index, group in enumerate(extension.get("colliderGroups") or []):
        if (joint := tree.joints.get(group.get("node"))) is not None:
            for sphere in group.get("colliders") or []:
                # These offsets were left in Unity's axes.
                at = tree.stretches[joint] @ (_vector(sphere.get("offset")) * [1, 1, -1])
                collider = SpringCollider(joint, at, at, _number(sphere, "radius", 0))
                groups.setdefault(index, []).append(collider)
    for group in extension.get("boneGroups") or []:
        own, centre = _colliders_of(group, groups), tree.joints.get(group.get("center"), -1)
        for root in (tree.joints[n] for n in group.get("bones") or [] if n in tree.joints):
            for joint in (root, *skeleton.descendants(root)):
                onwards = tree.stretches[joint] @ unit(skeleton.offsets[joint]) * _LEAF_LENGTH_M
                children = skeleton.children(joint)
                tail = skeleton.offsets[children[0]] if children else onwards
                # The specification spells it so.
                yield _spring(joint, tail, group, "stiffiness", own, centre)


def _colliders_of(chain: _Json, groups: _Groups) -> tuple[SpringCollider, ...]:
    indices = dict.fromkeys(chain.get("colliderGroups") or [])
    return tuple(collider for index in indices for collider in groups.get(index, []))


def _spring(
    joint: int,
    tail: Floats,
    settings: _Json,
    stiffness_key: str,
    colliders: tuple[SpringCollider, ...],
    centre: int,
) -> Spring:
    return Spring(
        joint,
        tail,
        stiffness=_number(settings, stiffness_key, 1),
        drag=min(max(_number(settings, "dragForce", 0.4), 0), 1),
        gravity=_vector(settings.get("gravityDir", -Y)) * _number(settings, "gravityPower", 0),
        hit_radius=_number(settings, "hitRadius", 0),
        colliders=colliders,
        centre=centre,
    )


def _number(settings: _Json, key: str, default: float) -> float:
    value = settings.get(key)
    if value is not None and not (isinstance(value, int | float) and abs(value) < 1e9):
        raise ValueError(f"the {key} of a spring bone or a constraint is no number")
    return float(default if value is None else value)


def _vector(value: Any) -> Floats:
    """From 1.0's list, or from 0.x's x, y and z."""
    parts = (
        value
        if isinstance(value, dict)
        else dict(zip("xyz", value if value is not None else (), strict=False))
    )
    return np.array([_number(parts, axis, 0) for axis in "xyz"])
