"""Add a take to an FBX file: linear keys, in each node's own terms."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from retarget.editing.key_reduction import Keys, all_keys, reduce_keys
from retarget.formats.fbx.curves import LINEAR
from retarget.formats.fbx.document import CUSTOM_TIME_MODE, TIME_MODES, prop
from retarget.formats.fbx.draft import Draft, block
from retarget.formats.fbx.nodes import CHANNELS, NodeTree
from retarget.formats.fbx.records import Array, Long, Record, record
from retarget.formats.fbx.takes import AXES, keyed_tracks
from retarget.formats.sampling import standard_rate
from retarget.formats.tracks import KINDS, Tracks, key_alike
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, Ints
from retarget.math.euler import ORDERS, euler_curves, from_euler
from retarget.model.motion import Clip

OUR_TAKE = "Made by vidmocap"
"""The description of a take that we wrote."""


class Take:
    """An animation stack with one layer, to which tracks are added. Times are in ticks."""

    def __init__(
        self, draft: Draft, name: str, start: int, stop: int, is_ours: bool = True
    ) -> None:
        self._draft = draft
        span = Long(start), Long(stop)
        times = (
            prop(kind + end, "KTime/Time", time)
            for kind in ("Local", "Reference")
            for end, time in zip(("Start", "Stop"), span, strict=True)
        )
        description = prop("Description", "KString", OUR_TAKE if is_ours else "")
        stack = draft.add("AnimationStack", name, "", block("Properties70", description, *times))
        self._layer = draft.add("AnimationLayer", "BaseLayer")
        draft.connect(self._layer, stack)
        ranges = record("LocalTime", *span), record("ReferenceTime", *span)
        draft.takes.append(record("Take", name, children=[record("FileName", ""), *ranges]))

    def add_track(
        self,
        target: int,
        to_property: str,
        name: str,
        defaults: Mapping[str, float],
        curves: Mapping[str, list[Record]],
    ) -> None:
        """Animate an object's property. Both mappings are by component, such as "d|X"."""
        draft = self._draft
        values = (prop(part, "Number", value, flags="A") for part, value in defaults.items())
        node = draft.add("AnimationCurveNode", name, "", block("Properties70", *values))
        draft.connect(node, self._layer)
        draft.connect(node, target, to_property)
        for part, records in curves.items():
            draft.connect(draft.add("AnimationCurve", "", "", *records), node, part)


def curve_records(
    ticks: Ints | Array, values: Floats, flags: Ints | None = None, slopes: Floats | None = None
) -> list[Record]:
    """What a curve holds. Its keys are linear, unless each has flags and four floats."""
    runs = [len(values)] if flags is None else np.ones(len(flags))
    return [
        record("Default", float(values[0]) if len(values) else 0.0),
        record("KeyVer", 4009),
        record("KeyTime", ticks if isinstance(ticks, Array) else Array.of(ticks, "l")),
        # Captured values hardly deflate.
        record("KeyValueFloat", Array.of(values, "f", deflate=False)),
        record("KeyAttrFlags", Array.of([LINEAR] if flags is None else flags, "i")),
        record("KeyAttrDataFloat", Array.of(np.zeros(4) if slopes is None else slopes, "f")),
        record("KeyAttrRefCount", Array.of(runs, "i")),
    ]


def set_frame_rate(draft: Draft, fps: float) -> None:
    """Set the scene's own rate."""
    fps = standard_rate(fps)
    # 8 drops frames from its timecode.
    modes = (mode for mode, rate in TIME_MODES.items() if rate == fps and mode != 8)
    mode = prop("TimeMode", "enum", next(modes, CUSTOM_TIME_MODE))
    draft.set_settings(mode, prop("CustomFrameRate", "double/Number", float(fps)))


@dataclass(frozen=True, eq=False)
class Performance:
    """All that one take keys."""

    name: str
    fps: float
    clips: Iterable[Clip]
    """Consecutive blocks, on the tree of the file that it goes into."""
    numbers: Mapping[tuple[int, str], Floats] = field(default_factory=dict)
    """An object's identifier and one of its properties -> the value in each frame."""


def add_takes(
    draft: Draft,
    tree: NodeTree,
    performances: Sequence[Performance],
    always_keyed: Iterable[int],
    exact: Iterable[int],
    tolerance_m: float,
) -> None:
    """Add a take for each.

    A track that any take moves is keyed in all of these, or a player would leave it as the last
    take did. So are the rotations of the models `always_keyed`. The models `exact` keep every key,
    and the rest lose those that they can do without, if there is a tolerance.
    """
    always, whole = ([tree.joints[model] for model in models] for models in (always_keyed, exact))
    key_alike(
        found := [_tracks(tree, own.clips, always, whole, tolerance_m) for own in performances]
    )
    held = keyed_tracks(tree)
    # Exporters key even a scale that never changes, and engines warn of one that is not 1.
    held[:, 2] &= np.abs(tree.defaults[:, 2] - 1).max(axis=1) < 1e-3
    for performance, tracks in zip(performances, found, strict=True):
        _add_take(draft, tree, performance, tracks, held)
    stop = _ticks(tree, found[0].frames, performances[0].fps)[-1]
    draft.set_settings(
        prop("TimeSpanStart", "KTime/Time", Long(0)), prop("TimeSpanStop", "KTime/Time", Long(stop))
    )
    draft.set_current_take(performances[0].name)


def _ticks(tree: NodeTree, frames: int, fps: float) -> Ints:
    # Autodesk's SDK drops a last frame that comes one tick early.
    step = tree.document.ticks_per_second / standard_rate(fps)
    return np.asarray(np.ceil(np.arange(frames) * step), "i8")


def _tracks(
    tree: NodeTree, clips: Iterable[Clip], always: list[int], whole: list[int], tolerance: float
) -> Tracks:
    """With Euler angles for rotations. The joints `whole` keep every key."""
    tracks, last = Tracks(len(tree.joints)), tree.defaults[:, 1]
    for clip in clips:
        keys, angles = all_keys(clip, tree.rest, always), np.tile(last, (len(clip), 1, 1))
        for joint in np.flatnonzero(keys.rotations[0] | tracks.is_keyed["rotation"]).tolist():
            before, after = map(quat.inverse, tree.rotation_frame(joint))
            own = quat.multiply(before, quat.multiply(clip.rotations[:, joint], after))
            angles[:, joint] = euler_curves(own, tree.orders[joint], last[joint])
        # Turning about a pivot moves the origin, which only the translation can undo.
        is_whole = keys.rotations[0] & tree.is_pivoted
        keys, last = Keys(keys.rotations, keys.translations | is_whole), angles[-1].copy()
        is_whole[whole] = True
        kept = _reduced(tree, clip, keys, angles, is_whole, tolerance) if tolerance else None
        tracks.add(tree.file_translations(clip).astype("f4"), angles.astype("f4"), keys, kept)
    return tracks


def _reduced(
    tree: NodeTree, clip: Clip, keys: Keys, curves: Floats, is_whole: Bools, tolerance: float
) -> Keys:
    orders = np.array(list(map(ORDERS.index, tree.orders)))
    before, after = tree.rotation_frame(slice(None))

    def play(joints: Ints, first: Ints, second: Ints, blend: Floats) -> Floats:
        start, own = curves[first, joints], np.empty((len(joints), 4))
        degrees = start + (curves[second, joints] - start) * blend[:, None]
        for order in np.unique(orders[joints]):
            chosen = orders[joints] == order
            own[chosen] = from_euler(degrees[chosen], ORDERS[order])
        return quat.multiply(before[joints], quat.multiply(own, after[joints]))

    free = Keys(keys.rotations & ~is_whole, keys.translations & ~is_whole)
    kept = reduce_keys(clip, free, tolerance, play)
    return Keys(
        kept.rotations | (keys.rotations & is_whole),
        kept.translations | (keys.translations & is_whole),
    )


def _add_take(
    draft: Draft, tree: NodeTree, performance: Performance, tracks: Tracks, held: Bools
) -> None:
    """Tracks that are `held` and not keyed are keyed at rest, at both ends."""
    ticks = _ticks(tree, tracks.frames, performance.fps)
    take = Take(draft, performance.name, 0, int(ticks[-1]))
    every_tick = Array.of(ticks, "l")

    def add(
        target: int, name: str, label: str, parts: Sequence[str], values: Floats, kept: Bools
    ) -> None:
        times = every_tick if kept.all() else Array.of(ticks[kept], "l")
        columns = dict(zip(parts, values[kept].T, strict=True))
        curves = {part: curve_records(times, column) for part, column in columns.items()}
        take.add_track(target, name, label, {p: float(c[0]) for p, c in columns.items()}, curves)

    ends = np.isin(np.arange(len(ticks)), (0, len(ticks) - 1))
    for model, joint in tree.joints.items():
        for channel, kind in enumerate((*KINDS, None)):
            if kind and tracks.is_keyed[kind][joint]:
                values, kept = tracks.take(kind, joint), tracks.keyed_frames(kind, joint)
                add(model, CHANNELS[channel], "TRS"[channel], AXES, values, kept)
            elif held[joint, channel]:
                at_rest = np.broadcast_to(tree.defaults[joint, channel], (len(ticks), 3))
                add(model, CHANNELS[channel], "TRS"[channel], AXES, at_rest, ends)
    for (target, name), values in performance.numbers.items():
        add(target, name, name, [f"d|{name}"], values[:, None], np.ones(len(ticks), bool))
