"""Read an FBX file's takes: each an animation stack, whose layers are blended in order."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from retarget.formats.fbx.curves import Curve
from retarget.formats.fbx.document import SCENE, Document, Properties, id_of, number
from retarget.formats.fbx.nodes import CHANNELS, NodeTree
from retarget.formats.fbx.records import Array, Record
from retarget.formats.sampling import MAX_JOINT_FRAMES, frame_rate, frame_times
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats
from retarget.math.euler import euler_curves, from_euler
from retarget.model.asset import ClipStorage
from retarget.model.motion import Clip

AXES = ("d|X", "d|Y", "d|Z")
_, _ROTATION, _SCALE = range(3)
_ADDITIVE, _OVERRIDE = 0, 1
_MAX_KEYS = 9 * MAX_JOINT_FRAMES


@dataclass(frozen=True, eq=False)
class _Track:
    """What one layer has for one of a joint's `CHANNELS`."""

    joint: int
    channel: int
    node: Record
    curves: tuple[Record | None, ...]
    """One for each axis."""


def moving_takes(tree: NodeTree) -> list[Record]:
    """The stacks that key a node. Exporters leave an empty one in a file that has no animation."""
    document, stacks = tree.document, tree.document.all("AnimationStack")
    layers = {stack: document.sources(id_of(stack), "AnimationLayer") for stack in stacks}
    keyed = {
        layer
        for layer in {layer for own in layers.values() for layer in own}
        if any(_key_count(c) for track in _tracks(tree, layer) for c in track.curves if c)
    }
    return [stack for stack in stacks if not keyed.isdisjoint(layers[stack])]


def keyed_tracks(tree: NodeTree) -> Bools:
    """(joints, `CHANNELS`): what any take keys."""
    keyed = np.zeros((len(tree.joints), len(CHANNELS)), bool)
    for layer in tree.document.all("AnimationLayer"):
        # Takes mostly key the same tracks, whose curves need not be looked up again.
        for node, joint, channel in _curve_nodes(tree, layer):
            if not keyed[joint, channel]:
                keyed[joint, channel] = any(_curves(tree.document, node))
    return keyed


def read_take(tree: NodeTree, stack: Record) -> Clip:
    """Sample a take at the rate of its keys, or at the scene's if those are sparse."""
    document = tree.document
    layers = {layer: list(_tracks(tree, layer)) for layer in _played_layers(document, stack)}
    records = [c for tracks in layers.values() for track in tracks for c in track.curves if c]
    if sum(map(_key_count, records)) > _MAX_KEYS:
        raise ValueError(f"a take has more than the limit of {_MAX_KEYS:,} keys")
    ticks = document.ticks_per_second
    curves = {record: curve for record in records if (curve := Curve.read(record, ticks))}
    if not curves:
        return tree.rest
    fps = frame_rate((curve.times for curve in curves.values()), document.fps)
    start, end = _span(document, stack, list(curves.values()))
    track_count = sum(map(len, layers.values()))
    times = frame_times(start, end, fps, max(len(tree.joints), track_count // len(CHANNELS)))

    values = np.repeat(tree.defaults[None], len(times), axis=0)
    base = next(iter(layers))
    for layer, tracks in layers.items():
        settings, weights = document.properties(layer), _weights(document, layer, times)
        for track in tracks:
            below = values[:, track.joint, track.channel]
            own = below.copy()
            for axis, record in enumerate(track.curves):
                if record in curves:
                    own[:, axis] = curves[record].sample(times)
                elif AXES[axis] in (stated := document.properties(track.node)):
                    own[:, axis] = number(stated, AXES[axis])
            if layer is not base:
                own = _blend(below, own, weights, settings, track.channel, tree.orders[track.joint])
            below[:] = own
    return tree.from_file(values, fps)


def take_storage(tree: NodeTree, stack: Record) -> ClipStorage:
    """What the curves of a take's nodes take up. Keys that three axes share count once."""
    document = tree.document
    layers = document.sources(id_of(stack), "AnimationLayer")
    size = keys = scale_tracks = 0
    for track in (track for layer in layers for track in _tracks(tree, layer)):
        curves = [curve for curve in track.curves if curve]
        arrays = (v for curve in curves for part in curve for v in part.values)
        size += sum(len(array.data) for array in arrays if isinstance(array, Array))
        keys += max(map(_key_count, curves), default=0)
        if track.channel == _SCALE:
            scale_tracks += any((np.abs(c.array("KeyValueFloat") - 1) > 1e-3).any() for c in curves)
    return ClipStorage(size, keys, scale_tracks)


def _played_layers(document: Document, stack: Record) -> list[Record]:
    """Autodesk's SDK plays a layer even if another is soloed."""
    layers = document.sources(id_of(stack), "AnimationLayer")
    return [layer for layer in layers if not number(document.properties(layer), "Mute")]


def _tracks(tree: NodeTree, layer: Record) -> Iterator[_Track]:
    for node, joint, channel in _curve_nodes(tree, layer):
        yield _Track(joint, channel, node, _curves(tree.document, node))


def _curve_nodes(tree: NodeTree, layer: Record) -> Iterator[tuple[Record, int, int]]:
    """Those that move a model, each with its joint and which of `CHANNELS`."""
    for node, _ in tree.document.linked_sources(id_of(layer), "AnimationCurveNode"):
        for target, name in tree.document.targets(id_of(node)):
            if name in CHANNELS and target in tree.joints and target != SCENE:
                yield node, tree.joints[target], CHANNELS.index(name)
                break


def _curves(document: Document, node: Record) -> tuple[Record | None, ...]:
    curves = {axis: curve for curve, axis in document.linked_sources(id_of(node), "AnimationCurve")}
    return tuple(map(curves.get, AXES))


def _key_count(curve: Record) -> int:
    times = curve.value("KeyTime")
    return times.count if isinstance(times, Array) else 0


def _span(document: Document, stack: Record, curves: list[Curve]) -> tuple[float, float]:
    """The part of the take's own range that has keys. Many ranges are just the whole timeline."""
    first, last = min(c.times[0] for c in curves), max(c.times[-1] for c in curves)
    start, stop = (
        number(document.properties(stack), name) / document.ticks_per_second
        for name in ("LocalStart", "LocalStop")
    )
    if max(first, start) < min(last, stop):
        return max(first, start), min(last, stop)
    return first, last


def _weights(document: Document, layer: Record, times: Floats) -> Floats:
    """(frames, 1): how much of a layer counts, from 0 to 1."""
    percent = np.full(len(times), number(document.properties(layer), "Weight", 100))
    for node, name in document.linked_sources(id_of(layer), "AnimationCurveNode"):
        for record in document.sources(id_of(node), "AnimationCurve") if name == "Weight" else ():
            if curve := Curve.read(record, document.ticks_per_second):
                return np.asarray(curve.sample(times).clip(0, 100)[:, None] / 100)
    return np.asarray(percent.clip(0, 100)[:, None] / 100)


def _blend(
    below: Floats, own: Floats, weights: Floats, layer: Properties, channel: int, order: str
) -> Floats:
    mode = number(layer, "BlendMode", _ADDITIVE)
    adds = mode == _ADDITIVE
    if mode == _OVERRIDE:
        # Unlike a passthrough, it hides what is below whatever its weight.
        below = np.full_like(below, channel == _SCALE)
    if channel == _ROTATION and not number(layer, "RotationAccumulationMode"):
        if mode == _OVERRIDE:
            return own
        under, over = from_euler(below, order), from_euler(own, order)
        blended = quat.slerp(under, quat.multiply(under, over) if adds else over, weights[:, 0])
        return euler_curves(blended, order, below[0])
    if channel == _SCALE and not number(layer, "ScaleAccumulationMode"):
        kept = below if adds else np.sign(below) * np.abs(below) ** (1 - weights)
        return np.asarray(kept * np.where(weights > 0, np.sign(own) * np.abs(own) ** weights, 1))
    return np.asarray(below + weights * (own if adds else own - below))
