"""Read a glTF file's animations, add one to it, and take ours out again."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from typing import Any

import numpy as np

from retarget.editing.key_reduction import all_keys, reduce_keys
from retarget.formats.gltf.accessors import read_accessor
from retarget.formats.gltf.document import COMPONENTS, WIDTHS, Document
from retarget.formats.gltf.nodes import NodeTree
from retarget.formats.sampling import frame_rate, frame_times
from retarget.formats.tracks import KINDS, Tracks
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, length, unit
from retarget.math.blocks import blocks
from retarget.model.asset import ClipStorage
from retarget.model.motion import Clip
from retarget.model.skeleton import unique_names

_VALUES = {"CUBICSPLINE": 3}
"""How many values a key has: a spline's is its in-tangent, its value and its out-tangent."""


def animation_names(document: Document) -> tuple[str, ...]:
    """In the file's order. Blank and repeated ones are numbered."""
    animations = enumerate(document.json.get("animations", []))
    return unique_names([str(a.get("name", "")) or f"animation_{index}" for index, a in animations])


def read_animation(tree: NodeTree, index: int) -> Clip:
    """Sample an animation at its own frame rate, or at 30 fps if its keys are sparse."""
    document = tree.document
    animation = document.item("animations", index)
    tracks, inputs = [], dict[int, Floats]()
    for channel in animation["channels"]:
        node, path = channel["target"].get("node"), channel["target"]["path"]
        if node is not None and path in ("translation", "rotation"):
            sampler = animation["samplers"][channel["sampler"]]
            if (key := sampler["input"]) not in inputs:
                inputs[key] = read_accessor(document, key)[:, 0].astype(float)
                if (np.diff(inputs[key]) < 0).any():
                    raise ValueError("an animation's keys are out of order")
            tracks.append((tree.joints[node], path, sampler))
    if not tracks:
        return tree.rest

    start, end = min(t[0] for t in inputs.values()), max(t[-1] for t in inputs.values())
    fps = frame_rate(inputs[sampler["input"]] for _, _, sampler in tracks)
    frames = len(at := frame_times(start, end, fps, len(tree.joints)))
    translations, rotations = (np.repeat(v, frames, axis=0) for v in tree.to_file(tree.rest))
    # Tracks mostly share their key times, and those are sampled together.
    groups = defaultdict(list)
    for joint, path, sampler in tracks:
        groups[sampler["input"], path, sampler.get("interpolation")].append((joint, sampler))
    for (key, path, interpolation), members in groups.items():
        joints = [joint for joint, _ in members]
        outputs = [read_accessor(document, sampler["output"]) for _, sampler in members]
        if {len(each) for each in outputs} != {len(inputs[key]) * _VALUES.get(interpolation, 1)}:
            raise ValueError("an animation has more key times than values, or fewer")
        values = np.stack(outputs, axis=1)
        for rows in blocks(frames):
            sampled = _sample(inputs[key], values, interpolation, at[rows])
            if path == "rotation":
                is_valid = length(sampled)[..., None] > 1e-6
                rotations[rows, joints] = np.where(is_valid, unit(sampled), quat.IDENTITY)
            else:
                translations[rows, joints] = sampled.clip(-1e9, 1e9)
    return tree.from_file(translations, rotations, fps)


def animation_storage(document: Document, index: int) -> ClipStorage:
    """What an animation's accessors take up, counting each once."""
    animation = document.item("animations", index)
    samplers = animation["samplers"]
    accessors = {
        s[end]: document.item("accessors", s[end]) for s in samplers for end in ("input", "output")
    }
    size = sum(
        a["count"] * WIDTHS[a["type"]] * np.dtype(COMPONENTS[a["componentType"]]).itemsize
        for a in accessors.values()
    )
    keys = sum(accessors[sampler["input"]]["count"] for sampler in samplers)
    scale_tracks = 0
    for channel in animation["channels"]:
        if channel["target"]["path"] == "scale":
            sampler = samplers[channel["sampler"]]
            values = read_accessor(document, sampler["output"])
            values = values[1::3] if sampler.get("interpolation") == "CUBICSPLINE" else values
            scale_tracks += bool(np.abs(values - 1).max() > 1e-3)
    return ClipStorage(size, keys, scale_tracks)


def _sample(times: Floats, values: Floats, interpolation: str | None, at: Floats) -> Floats:
    """Tracks' outputs (rows, tracks, n) -> (at, tracks, n)."""
    at, keys = at.clip(times[0], times[-1]), values.reshape(len(times), -1, *values.shape[1:])
    values = keys[:, keys.shape[1] // 2]
    # Times are stored as 32-bit floats, so a key may lie a hair after its frame.
    first = (np.searchsorted(times, at + 1e-4, side="right") - 1).clip(0)
    second = np.minimum(first + 1, len(times) - 1)
    span = (times[second] - times[first])[:, None, None]
    t = ((at - times[first])[:, None, None] / np.maximum(span, 1e-9)).clip(0, 1)
    start, end = values[first].astype(float), values[second].astype(float)
    if interpolation == "STEP":
        return np.asarray(start)
    if interpolation == "CUBICSPLINE":
        bulge = span * t * (1 - t) * (keys[first, 2] * (1 - t) - keys[second, 0] * t)
        return np.asarray(start + (end - start) * t * t * (3 - 2 * t) + bulge)
    if values.shape[2] == 4:
        return quat.slerp(unit(start), unit(end), t[..., 0])
    return np.asarray(start * (1 - t) + end * t)


def node_tracks(
    tree: NodeTree, parts: Iterable[Clip], always_keyed: list[int], tolerance: float = 0
) -> Tracks:
    """From consecutive parts of a clip on the tree's joints, keyed as `all_keys` does.

    With a tolerance, in the clip's unit, they lose the keys that they can do without.
    """
    tracks = Tracks(len(tree.joints))
    for clip in parts:
        keys, (moves, turns) = all_keys(clip, tree.rest, always_keyed), tree.to_file(clip)
        kept = reduce_keys(clip, keys, tolerance) if tolerance else None
        tracks.add(moves.astype("f4"), unit(turns).astype("f4"), keys, kept)
    return tracks


def add_animation(
    document: Document, tree: NodeTree, tracks: Tracks, fps: float, name: str
) -> None:
    """Append an animation, marked as ours, to a copy of the tree's document. It uses up tracks."""
    rest_translations, rest_rotations = tree.to_file(tree.rest)
    inputs: dict[bytes, int] = {}
    samplers: list[dict[str, Any]] = []
    channels = []
    for path in KINDS:
        for node, joint in tree.joints.items():
            if not tracks.is_keyed[path][joint]:
                continue
            frames, values = (
                np.flatnonzero(tracks.keyed_frames(path, joint)),
                tracks.take(path, joint),
            )
            if frames.tobytes() not in inputs:
                inputs[frames.tobytes()] = document.add_array(frames / fps, bounds=True)
            values = quat.continuous(values) if path == "rotation" else values
            output = document.add_array(values[frames])
            channels.append({"sampler": len(samplers), "target": {"node": node, "path": path}})
            samplers.append({"input": inputs[frames.tobytes()], "output": output})
            # An animated node may not have a matrix.
            if document.json["nodes"][node].pop("matrix", None):
                document.json["nodes"][node] |= {
                    "translation": rest_translations[0, joint].tolist(),
                    "rotation": rest_rotations[0, joint].tolist(),
                    "scale": tree.scales[joint].tolist(),
                }
    animation = {"name": name, "samplers": samplers, "channels": channels}
    document.add("animations", animation | {"extras": {"vidmocap": True}})


def remove_animations(document: Document, names: Collection[str]) -> None:
    """Take out those of `animation_names` that are named, with their keys where that is safe.

    Only data that was appended after all else is freed, so nothing but animation is renumbered.
    """
    json = document.json
    pairs = list(zip(animation_names(document), json.get("animations", []), strict=True))
    if not any(name in names for name, _ in pairs):
        return
    keys = {s[end] for _, a in pairs for s in a["samplers"] for end in ("input", "output")}
    json["animations"] = [animation for name, animation in pairs if name not in names]
    appended = _pop_appended(document, keys)
    moved: dict[int, int] = {}
    for sampler in (s for animation in json["animations"] for s in animation["samplers"]):
        for end in ("input", "output"):
            if (old := sampler[end]) in appended and old not in moved:
                accessor, data = appended[old]
                accessor = accessor | {"bufferView": document.add_view(data)}
                moved[old] = document.add("accessors", accessor)
            sampler[end] = moved.get(old, old)


def _pop_appended(document: Document, keys: set[int]) -> dict[int, tuple[dict[str, Any], bytes]]:
    """Remove the last accessors for as long as they are `keys` and have the last bytes alone."""
    accessors, views = document.json["accessors"], document.json["bufferViews"]
    users = Counter(accessor.get("bufferView") for accessor in accessors)
    popped = {}
    while (index := len(accessors) - 1) in keys:
        last = len(views) - 1
        if accessors[-1].get("bufferView") != last or users[last] > 1:
            break
        start, size = views[-1].get("byteOffset", 0), views[-1]["byteLength"]
        is_plain = not views[-1]["buffer"] and "extensions" not in views[-1]
        # Up to three bytes of padding may follow.
        if not (is_plain and 0 <= len(document.binary) - start - size < 4):
            break
        views.pop()
        popped[index] = accessors.pop(), bytes(document.binary[start : start + size])
        del document.binary[start:]
    return popped
