"""Biovision Hierarchy files."""

import re
from array import array
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby, islice
from operator import itemgetter
from pathlib import Path

import numpy as np

from retarget.errors import MocapError
from retarget.export.options import ExportOptions
from retarget.export.presets import PRESETS
from retarget.formats.registry import FilePart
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
        added_root: Channels = [[]] * (len(animation.clip.skeleton) - len(asset.channels))
        return [FilePart(format_bvh(animation.clip, added_root + asset.channels).encode())]
    clip = character.normalized(animation)
    if options.humanoid_only:
        names, index = character.armature.rest.skeleton.names, clip.skeleton.index
        bones = character.mapping | character.fingers_and_eyes
        root = None if animation.root_joint is None else index(names[animation.root_joint])
        clip = humanoid_subset(clip, {bone: index(names[j]) for bone, j in bones.items()}, root)
    if is_own:
        clip = change_basis(clip, quat.inverse(space.to_y_up), space.units_per_metre)
    else:
        rotation = quat.between(Y, Z) if preset.bvh_is_z_up else quat.IDENTITY
        clip = change_basis(clip, rotation, preset.bvh_units_per_metre)
    return [FilePart(format_bvh(clip).encode())]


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


def format_bvh(clip: Clip, channels: Channels | None = None) -> str:
    """The clip as BVH text, with a file's own channels wherever they can hold the motion."""
    skeleton = clip.skeleton
    size = float(length(np.ptp(skeleton.rest_positions(), axis=0)))
    order = _rotation_order(channels or [])
    layout = [
        _channels(clip, j, channels[j] if channels else None, order, size)
        for j in range(len(skeleton))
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
        columns.extend(_columns(clip, joint, layout[joint]))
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
    lines += ["MOTION", f"Frames: {len(clip)}", f"Frame Time: {1 / clip.fps:.9f}"]
    row, table = " ".join(["%.5f"] * len(columns)), np.column_stack(columns)
    for rows in blocks(len(clip)):
        # Adding zero leaves no negative zero.
        lines += (row % tuple(frame) for frame in (table[rows].round(5) + 0.0).tolist())
    return "\n".join([*lines, ""])


def _channels(
    clip: Clip, joint: int, own: list[str] | None, order: list[str], size: float
) -> list[str]:
    skeleton = clip.skeleton
    translates = length(clip.translations[:, joint] - skeleton.offsets[joint]).max() > 1e-6 * size
    rotates = own is None or np.abs(clip.rotations[:, joint, :3]).max() > 1e-9
    positions = [name for name in own or () if name in _POSITIONS]
    angles = [name for name in own or () if name not in _POSITIONS]
    if (translates or skeleton.parents[joint] < 0) and sorted(positions) != _POSITIONS:
        positions = _POSITIONS
    if (rotates or angles) and not len(angles) == len(set(angles)) == 3:
        angles = order
    return own if own and sorted(own) == sorted(positions + angles) else positions + angles


def _columns(clip: Clip, joint: int, channels: list[str]) -> list[Floats]:
    values = dict(zip(_POSITIONS, clip.translations[:, joint].T, strict=True))
    if angles := [name for name in channels if name not in values]:
        # The last that is listed is turned about first.
        order = "".join(name[0] for name in reversed(angles))
        curves = euler_curves(clip.rotations[:, joint], order, np.zeros(3))
        values |= zip(sorted(angles), curves.T, strict=True)
    return [values[name] for name in channels]


def _rotation_order(channels: Channels) -> list[str]:
    """One for every joint that has none: that which most of the others have, or else ZXY."""
    orders = (tuple(name for name in names if name not in _POSITIONS) for names in channels)
    counts = Counter(order for order in orders if len(order) == len(set(order)) == 3)
    return list(max(counts, key=counts.__getitem__, default=_ROTATIONS))
