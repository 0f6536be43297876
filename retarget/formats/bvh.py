"""Biovision Hierarchy files."""

import re
from array import array
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, groupby, islice
from operator import itemgetter
from pathlib import Path

import numpy as np

from retarget.editing.key_reduction import Keys
from retarget.errors import MocapError
from retarget.export.options import ExportOptions
from retarget.export.presets import PRESETS
from retarget.formats.registry import FilePart
from retarget.formats.tracks import Tracks
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Y, Z, any_along, length
from retarget.math.blocks import BLOCK_FRAMES, blocks
from retarget.math.euler import ORDERS, euler_curves, from_euler
from retarget.model.armature import Armature
from retarget.model.asset import Asset, ClipStorage
from retarget.model.humanoid_subset import humanoid_subset
from retarget.model.motion import Clip
from retarget.model.rebasing import change_basis
from retarget.model.scene import Scene
from retarget.model.skeleton import Skeleton, check_size, unique_names

_MAX_VALUE = 1e9
_POSITIONS = ["xposition", "yposition", "zposition"]
_ROTATIONS = ("zrotation", "xrotation", "yrotation")
_CHANNELS = {axis + kind for axis in "xyz" for kind in ("position", "rotation")}
_OWN_LAYOUT = re.compile(
    rb"\n\t}\n}\nMOTION\nFrames: \d+\nFrame Time: \d+\.\d{9}\n(-?\d+\.\d{5} )+-?\d+\.\d{5}\n"
)


Channels = list[list[str]]
"""Each joint's channels, in lower case."""


@dataclass(frozen=True, eq=False)
class BvhFrames:
    """A file's numbers as they stand, which take less than half the room of a `Clip`."""

    skeleton: Skeleton
    fps: float
    channels: Channels
    values: Floats
    """(frames, channels)."""

    def __len__(self) -> int:
        return len(self.values)

    def __getitem__(self, frames: slice) -> Clip:
        values, skeleton = self.values[frames], self.skeleton
        translations = np.tile(skeleton.offsets, (len(values), 1, 1))
        rotations = quat.identity(len(values), len(skeleton))
        for joint, axis, column in self._placing:
            translations[:, joint, axis] = values[:, column]
        for axes, (joints, columns) in self._turning.items():
            degrees = values[:, columns]
            if (order := axes[::-1]) in ORDERS:
                rotations[:, joints] = from_euler(degrees[..., np.argsort(list(axes))], order)
                continue
            for name, angles in zip(axes, np.moveaxis(np.radians(degrees), 2, 0), strict=True):
                turn = quat.about(np.eye(3)["xyz".index(name)], angles)
                rotations[:, joints] = quat.multiply(rotations[:, joints], turn)
        return Clip(skeleton, self.fps, translations, rotations)

    def moving_joints(self) -> list[int]:
        """Those whose translation changes."""
        return [joint for joint, _, column in self._placing if np.ptp(self.values[:, column]) > 0]

    def _channels(self, kind: str) -> list[tuple[int, int, int]]:
        """The joint, the axis and the column of each channel of a kind."""
        listed = ((joint, name) for joint, names in enumerate(self.channels) for name in names)
        return [(j, "xyz".index(n[0]), c) for c, (j, n) in enumerate(listed) if n.endswith(kind)]

    @cached_property
    def _turning(self) -> dict[str, tuple[list[int], list[list[int]]]]:
        """For each list of axes, such as "zxy": the joints that have it, and their columns."""
        found: dict[str, tuple[list[int], list[list[int]]]] = {}
        for joint, own in groupby(self._channels("rotation"), itemgetter(0)):
            _, axes, columns = zip(*own, strict=True)
            joints, rows = found.setdefault("".join("xyz"[axis] for axis in axes), ([], []))
            joints.append(joint)
            rows.append(list(columns))
        return found

    @cached_property
    def _placing(self) -> list[tuple[int, int, int]]:
        # Some writers fill position channels with zeros to mean "at its offset".
        channels, is_used = self._channels("position"), self.skeleton.offsets != 0
        for joint, axis, column in channels:
            is_used[joint, axis] = self.values[:, column].any()
        is_placed = any_along(is_used) | (np.array(self.skeleton.parents) < 0)
        return [channel for channel in channels if is_placed[channel[0]]]


@dataclass(frozen=True, eq=False)
class Bvh(Asset):
    """A BVH file: one skeleton with one clip."""

    frames: BvhFrames
    name: str = ""
    """The clip's, which is the file's."""

    @cached_property
    def clip(self) -> Clip:
        """In the file's own units and axes. A file without frames gives its rest pose."""
        return self.frames[:]

    @property
    def channels(self) -> Channels:
        return self.frames.channels

    @property
    def clip_names(self) -> tuple[str, ...]:
        return (self.name,)

    def read_clip(self, index: int) -> Clip:
        return self.clip

    def clip_storage(self, index: int) -> ClipStorage:
        """As an engine would store it: 32-bit values, three to a key."""
        values = self.frames.values.size
        return ClipStorage(4 * values, values // 3)

    @cached_property
    def armature(self) -> Armature:
        clip, skeleton = self.frames[:1], self.frames.skeleton
        # A position channel that never changes is the bone's real offset.
        fixed = np.array(skeleton.parents) >= 0
        fixed[self.frames.moving_joints()] = False
        offsets = np.where(fixed[:, None], clip.translations[0], skeleton.offsets)
        rest = Clip(skeleton, clip.fps, offsets[None], quat.identity(1, len(skeleton)))
        return Armature(rest, tuple(range(len(skeleton))), action=self.frames)


def read_bvh(path: Path) -> Bvh:
    """Raises MocapError, naming the cause, if the file is malformed or past a limit."""
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            bvh = parse_bvh(file)
    except ValueError as error:
        raise MocapError(f"{path} is not a readable BVH file: {error}.") from error
    return replace(bvh, name=path.stem)


def write(scene: Scene, options: ExportOptions) -> list[FilePart]:
    """Without a preset, a BVH rig keeps its own units and axes, and its joints their channels."""
    character, animation = scene.solo()
    asset, preset, space = character.asset, PRESETS[options.preset], character.space
    is_own = isinstance(asset, Bvh) and not options.preset
    if is_own and isinstance(asset, Bvh) and not options.humanoid_only:
        added_root: Channels = [[]] * (len(character.armature.rest.skeleton) - len(asset.channels))
        return [FilePart(format_bvh(animation.blocks(), added_root + asset.channels).encode())]
    rotation = quat.between(Y, Z) if preset.bvh_is_z_up else quat.IDENTITY
    basis = rotation, preset.bvh_units_per_metre
    if is_own:
        basis = quat.inverse(space.to_y_up), space.units_per_metre

    def converted(block: Clip) -> Clip:
        clip = character.normalized(animation, block)
        if options.humanoid_only:
            names, index = character.armature.rest.skeleton.names, clip.skeleton.index
            bones = character.mapping | character.fingers_and_eyes
            root = None if animation.root_joint is None else index(names[animation.root_joint])
            clip = humanoid_subset(clip, {bone: index(names[j]) for bone, j in bones.items()}, root)
        return change_basis(clip, *basis)

    return [FilePart(format_bvh(map(converted, animation.blocks())).encode())]


def is_own_export(path: Path) -> bool:
    """BVH has no place for a mark, so this goes by how `format_bvh` spaces and rounds numbers."""
    with path.open("rb") as file:
        return bool(_OWN_LAYOUT.search(file.read(2**22)))


def parse_bvh(text: Iterable[str]) -> Bvh:
    """A file's lines, in any letter case and spacing. Raises ValueError if it is malformed."""
    lines = (line for line in text if line.strip())
    skeleton, channels = _parse_hierarchy(map(str.split, lines))
    frame_time, values = _parse_frames(lines, sum(map(len, channels)))
    return Bvh(BvhFrames(skeleton, 1 / frame_time, channels, values))


def _parse_hierarchy(lines: Iterator[list[str]]) -> tuple[Skeleton, Channels]:
    names: list[str] = []
    parents: list[int] = []
    offsets: list[Floats] = []
    tips: list[Floats] = []
    channels: Channels = []
    open_joints: list[int] = []
    in_end_site = False
    for word, *rest in lines:
        key = word.lower()
        if key == "motion":
            if open_joints or not names:
                raise ValueError("its hierarchy is incomplete")
            check_size(parents)
            skeleton = Skeleton(
                unique_names(names), tuple(parents), np.array(offsets), np.array(tips)
            )
            return skeleton, channels
        if key in ("root", "joint"):
            parents.append(open_joints[-1] if open_joints else -1)
            open_joints.append(len(names))
            names.append(" ".join(rest).removesuffix("{").strip())
            offsets.append(np.zeros(3))
            tips.append(np.zeros(3))
            channels.append([])
        elif key in ("hierarchy", "{"):
            continue
        elif not open_joints:
            raise ValueError(f"{word[:20]!r} stands outside any joint")
        elif key == "end":
            in_end_site = True
        elif key == "offset":
            offset = np.array(rest, float)
            if offset.shape != (3,) or not (np.abs(offset) < _MAX_VALUE).all():
                raise ValueError(f"the offset of {names[-1]!r} is not three numbers")
            (tips if in_end_site else offsets)[open_joints[-1]] = offset
        elif key == "channels":
            channels[open_joints[-1]] = [name.lower() for name in rest[1:]]
            if not _CHANNELS.issuperset(channels[open_joints[-1]]):
                raise ValueError(f"{names[-1]!r} has an unknown channel")
        elif key == "}":
            if not in_end_site:
                open_joints.pop()
            in_end_site = False
        else:
            raise ValueError(f"{word[:20]!r} is no BVH keyword")
    raise ValueError("it has no MOTION section")


def _parse_frames(lines: Iterator[str], width: int) -> tuple[float, Floats]:
    header = [next(lines, "").partition(":")[2].strip() for _ in range(2)]
    if not all(header):
        raise ValueError("Frames or Frame Time is missing")
    count, frame_time = int(header[0]), float(header[1])
    if not 1e-4 <= frame_time <= 60:
        raise ValueError(f"its frame time is {frame_time:g} s")
    values, rows = array("d"), 0
    while block := list(islice(lines, BLOCK_FRAMES)):
        try:
            values.frombytes(_numbers(block, width, rows).tobytes())
        except ValueError:
            # A file that was cut off mostly ends in half a line.
            if (rows := rows + len(block) + sum(1 for _ in lines)) >= count:
                raise
        else:
            rows += len(block)
    if not rows and not count:
        return frame_time, np.zeros((1, width))
    if rows < count:
        raise ValueError(f"it ends after {rows} of {count} frames")
    table = np.frombuffer(values).reshape(rows, width)
    if not -_MAX_VALUE < table.min() <= table.max() < _MAX_VALUE:
        raise ValueError("a frame holds a value that is no number")
    return frame_time, table


def _numbers(lines: list[str], width: int, before: int) -> Floats:
    """(lines, width), for frames that come after so many others."""
    with suppress(ValueError):
        if (table := np.loadtxt(lines, comments=None, ndmin=2)).shape[1] == width:
            return table
    for frame, count in enumerate((len(line.split()) for line in lines), before + 1):
        if count != width:
            raise ValueError(f"frame {frame} has {count} values for {width} channels")
    raise ValueError("a frame holds a value that is no number")


def format_bvh(clip: Clip | Iterable[Clip], channels: Channels | None = None) -> str:
    """A clip, or its blocks, as text, with a file's own channels where they can hold the motion."""
    parts = iter([clip] if isinstance(clip, Clip) else clip)
    first = next(parts)
    skeleton, order = first.skeleton, _rotation_order(channels or [])
    size = float(length(np.ptp(skeleton.rest_positions(), axis=0)))
    given: Sequence[list[str] | None] = channels or [None] * len(skeleton)
    turnings = [_turning(own or [], order) for own in given]
    tracks = _tracks(chain([first], parts), skeleton, turnings, size)
    layout = [
        _channels(tracks, joint, own, turnings[joint], skeleton.parents[joint] < 0)
        for joint, own in enumerate(given)
    ]
    # A name must stay one harmless line. Names that came from a BVH file already are.
    # A number that told a joint from another character's is not needed without that character.
    names = (
        skeleton.names
        if channels
        else unique_names([re.sub(r"[\s{}]", "_", re.sub(r"#\d+$", "", n)) for n in skeleton.names])
    )
    lines, columns = ["HIERARCHY"], []

    def offset(vector: Floats) -> str:
        return "OFFSET " + " ".join(f"{value + 0.0:.6f}" for value in vector)

    def describe(joint: int, indent: str) -> None:
        listed = " ".join([str(len(layout[joint])), *map(str.capitalize, layout[joint])])
        lines.extend([f"{indent}{'JOINT' if indent else 'ROOT'} {names[joint]}", indent + "{"])
        lines.extend(
            [f"{indent}\t{offset(skeleton.offsets[joint])}", f"{indent}\tCHANNELS {listed}"]
        )
        columns.extend(_columns(tracks, joint, layout[joint]))
        for child in skeleton.children(joint):
            describe(child, indent + "\t")
        if not skeleton.children(joint):
            # Blender needs every bone to have a length.
            tip = skeleton.tips[joint]
            tip = tip if length(tip) > size / 1000 else Y * size / 50
            lines.extend(f"{indent}\t{text}" for text in ("End Site", "{", f"\t{offset(tip)}", "}"))
        lines.append(indent + "}")

    for root in skeleton.children(-1):
        describe(root, "")
    lines += ["MOTION", f"Frames: {tracks.frames}", f"Frame Time: {1 / first.fps:.9f}"]
    row = " ".join(["%.5f"] * len(columns))
    for rows in blocks(tracks.frames):
        # Adding zero leaves no negative zero.
        table = np.column_stack([column[rows] for column in columns]).round(5) + 0.0
        lines.append("\n".join([row % tuple(frame) for frame in table.tolist()]))
    columns.clear()
    return "\n".join([*lines, ""])


def _turning(own: list[str], usual: list[str]) -> list[str]:
    """A joint's rotation channels, if they can hold any rotation, or else the usual ones."""
    angles = [name for name in own if name not in _POSITIONS]
    return angles if len(angles) == len(set(angles)) == 3 else usual


def _tracks(parts: Iterable[Clip], skeleton: Skeleton, turnings: Channels, size: float) -> Tracks:
    """With degrees about X, Y and Z for rotations. What leaves its rest is keyed."""
    tracks, last = Tracks(len(skeleton)), np.zeros((len(skeleton), 3))
    # The last channel that is listed is turned about first.
    orders = ["".join(name[0] for name in reversed(names)) for names in turnings]
    for clip in parts:
        moves = length(clip.translations - skeleton.offsets).max(axis=0) > 1e-6 * size
        turns = np.abs(clip.rotations[..., :3]).max(axis=0).max(axis=1) > 1e-9
        angles = np.zeros(clip.translations.shape)
        for joint in np.flatnonzero(turns | tracks.is_keyed["rotation"]).tolist():
            angles[:, joint] = euler_curves(clip.rotations[:, joint], orders[joint], last[joint])
        # Rounded as they will be written, so that a joint which holds still takes no room.
        tracks.add(clip.translations.round(5), angles, Keys(turns[None], moves[None]))
        last = angles[-1]
    return tracks


def _channels(
    tracks: Tracks, joint: int, own: list[str] | None, turning: list[str], is_root: bool
) -> list[str]:
    positions = [name for name in own or () if name in _POSITIONS]
    if (tracks.is_keyed["translation"][joint] or is_root) and sorted(positions) != _POSITIONS:
        positions = _POSITIONS
    has_angles = own is None or not set(own).issubset(_POSITIONS)
    angles = turning if has_angles or tracks.is_keyed["rotation"][joint] else []
    return own if own and sorted(own) == sorted(positions + angles) else positions + angles


def _columns(tracks: Tracks, joint: int, channels: list[str]) -> list[Floats]:
    values = [*tracks.take("translation", joint).T, *tracks.take("rotation", joint).T]
    named = dict(zip([*_POSITIONS, *sorted(_ROTATIONS)], values, strict=True))
    return [named[name] for name in channels]


def _rotation_order(channels: Channels) -> list[str]:
    """One for every joint that has none: that which most of the others have, or else ZXY."""
    orders = (tuple(name for name in names if name not in _POSITIONS) for names in channels)
    counts = Counter(order for order in orders if len(order) == len(set(order)) == 3)
    return list(max(counts, key=counts.__getitem__, default=_ROTATIONS))
