"""Skin weights for a surface in upright space: bound by voxels, mended on the mesh."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import diags_array
from scipy.sparse.csgraph import connected_components, dijkstra
from scipy.sparse.linalg import splu

from retarget.autorig.bone_sets import body_bones, bone_lines, hand_bones
from retarget.autorig.fingers import hand_volume
from retarget.autorig.parts import LabelledSamples, with_rigid_parts
from retarget.autorig.surface import Surface
from retarget.autorig.volume import Volume, link_graph
from retarget.autorig.voxel_binding import Binding
from retarget.math.arrays import Bools, Floats, Ints, any_along, cross, dot, length
from retarget.model.humanoid import BONES, SIDES
from retarget.model.skeleton import Skeleton

MAX_INFLUENCES = 4
# The two ends of each of `Surface.edges`, and the corner that faces it.
_CORNERS = ([0, 1, 2], [1, 2, 0], [2, 0, 1])


@dataclass(frozen=True)
class SkinTuning:
    cells_per_height: int = 150
    max_voxels: int = 110_000
    """A stout body gets larger cells."""
    bridge_radii: float = 2.0
    """Cloth that joins two limbs passes from one to the other over this many of their radii."""
    min_weight: float = 0.01


TUNING = SkinTuning()


@dataclass(frozen=True, eq=False)
class Skin:
    """As a `Mesh` has them, for each point of a surface. An unused slot has joint 0."""

    joints: Ints
    weights: Floats


def bind_skin(surface: Surface, skeleton: Skeleton) -> Skin:
    """The skeleton has `BONES` first, and then any fingers."""
    cell = 1 / TUNING.cells_per_height
    samples = surface.samples(0.65 * cell)
    volume = Volume.of_figure(samples.points, cell, TUNING.max_voxels)
    binding = Binding.of(volume, body_bones(skeleton))
    labelled = LabelledSamples(samples, binding.labels_at(samples.points), bone_lines(skeleton))

    labels = _labels(surface.points, surface.normals, binding)
    weights = binding.weights_at(surface.points, labels)
    is_stray = _strays(surface, labels, binding, labelled)
    weights = _bridged(surface, weights, labels, binding, is_stray)
    weights, is_prop = with_rigid_parts(surface, weights, labelled, volume)
    weights = np.pad(weights, ((0, 0), (0, len(skeleton) - len(BONES))))
    for side in SIDES:
        _share_among_fingers(surface, skeleton, skeleton.index(side + "Hand"), weights, is_prop)
    return _strongest(weights)


def _labels(points: Floats, normals: Floats, binding: Binding) -> Ints:
    """Read just under the skin, since where two limbs touch, the skin itself is in both."""
    under = points - 0.7 * binding.volume.cell * normals
    return binding.labels_at(np.where(binding.volume.contains(under)[:, None], under, points))


def _strays(surface: Surface, labels: Ints, binding: Binding, labelled: LabelledSamples) -> Bools:
    """Points that went to a limb only because they lie against it, as the tip of a plait may."""
    first, second = surface.edges
    is_kept = binding.bones.may_blend[labels[first], labels[second]]
    graph = link_graph(len(labels), first[is_kept], second[is_kept], np.ones(is_kept.sum(), bool))
    count, islands = connected_components(graph, directed=False)
    corners = islands[surface.triangles]
    wraps = labelled.wrapped_bones(corners[:, 0], count)
    is_anchored = (wraps @ binding.bones.may_blend)[islands, labels]
    has_anchor = np.bincount(surface.parts, is_anchored) > 0
    return np.asarray(~is_anchored & has_anchor[surface.parts])


def _bridged(
    surface: Surface, weights: Floats, labels: Ints, binding: Binding, is_stray: Bools
) -> Floats:
    """Smooth the weights over the mesh where it joins bones that do not blend, as a skirt does.

    It is a screened Poisson problem, whose smoothing length falls to zero away from such edges.
    Strays have no say in it.
    """
    (first, second), count = surface.edges, len(labels)
    is_bridge = ~binding.bones.may_blend[labels[first], labels[second]]
    if not is_bridge.any():
        return weights
    radii = binding.radii[labels]
    reaches = np.zeros(count)
    for ends in (first[is_bridge], second[is_bridge]):
        reaches[ends] = TUNING.bridge_radii * np.minimum(radii[first], radii[second])[is_bridge]
    spans = length(surface.points[first] - surface.points[second])
    distances, _, sources = dijkstra(
        link_graph(count, first, second, spans),
        False,
        np.flatnonzero(reaches),
        True,
        limit=reaches.max(),
        min_only=True,
    )
    lengths = np.where(is_stray, 10, 0.6 * (reaches[sources.clip(0)] - distances).clip(0))
    free = np.flatnonzero(lengths > 1e-4)

    a, b, c = (surface.points[surface.triangles[:, order].ravel()] for order in _CORNERS)
    cotangents = (dot(a - c, b - c) / (length(cross(a - c, b - c)) + 1e-20)).clip(0.01, 100)
    stiffness = link_graph(count, first, second, cotangents / 2)
    stiffness = stiffness + stiffness.T
    laplacian = (diags_array(stiffness.sum(axis=1)) - stiffness).tocsr()[free]
    pull = surface.sum_at_corners(surface.areas / 3)[free] / lengths[free] ** 2 + 1e-9
    # In the order that suits a symmetric matrix, which makes the factors half as large.
    factors = splu(
        (laplacian[:, free] + diags_array(pull)).tocsc(),
        "MMD_AT_PLUS_A",
        diag_pivot_thresh=0,
        options={"SymmetricMode": True},
    )
    weights[free] -= factors.solve(laplacian @ weights)
    return weights.clip(0)


def _share_among_fingers(
    surface: Surface, skeleton: Skeleton, hand: int, weights: Floats, is_prop: Bools
) -> None:
    """Divide a hand's weight among it and its fingers, on a finer grid of its own."""
    joints = [hand, *sorted(skeleton.descendants(hand))]
    is_held = (weights[:, hand] > TUNING.min_weight) & ~is_prop
    if len(joints) == 1 or not is_held.any():
        return
    flesh, own = surface.only(any_along(is_held[surface.triangles]))
    volume = hand_volume(flesh, *bone_lines(skeleton)[hand])
    if volume is None:
        return
    binding = Binding.of(volume, hand_bones(skeleton, joints))
    labels = _labels(flesh.points, surface.normals[own], binding)
    shares = binding.weights_at(flesh.points, labels)
    shares = _bridged(flesh, shares, labels, binding, np.zeros(len(own), bool))
    weights[own[:, None], joints] = shares * weights[own, hand, None]


def _strongest(weights: Floats) -> Skin:
    """It uses up `weights`."""
    rows, slots = np.arange(len(weights)), (len(weights), MAX_INFLUENCES + 1)
    joints, kept = np.empty(slots, int), np.empty(slots, weights.dtype)
    for slot in range(slots[1]):
        joints[:, slot] = strongest = weights.argmax(axis=1)
        kept[:, slot], weights[rows, strongest] = weights[rows, strongest], -1
    # Less the first that is dropped, so that a joint fades out before another takes its slot.
    floor = np.minimum(np.maximum(kept[:, -1:], TUNING.min_weight), 0.9 * kept[:, :1])
    kept = (kept[:, :-1] - floor).clip(0)
    return Skin(joints[:, :-1] * (kept > 0), kept / kept.sum(axis=1, keepdims=True))
