"""Biovision Hierarchy files."""

import warnings
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from scipy.spatial.transform import Rotation

from retarget import quaternions as quat
from retarget.arrays import Floats
from retarget.errors import MocapError
from retarget.motion import Clip
from retarget.skeleton import Skeleton

_CHANNELS = {axis + kind for axis in "xyz" for kind in ("position", "rotation")}


def read_bvh(path: Path) -> Clip:
    """Read a file in its own units and axes."""
    try:
        return parse_bvh(path.read_text(encoding="utf-8-sig", errors="replace"))
    except ValueError as error:
        raise MocapError(f"{path} is not a readable BVH file: {error}.") from error


def parse_bvh(text: str) -> Clip:
    lines = (words for line in text.splitlines() if (words := line.split()))
    skeleton, channels = _parse_hierarchy(lines)
    frame_time, values = _parse_frames(lines, sum(map(len, channels)))
    translations = np.tile(skeleton.offsets, (len(values), 1, 1))
    rotations = quat.identity(len(values), len(skeleton))
    columns = iter(values.T)
    for joint, names in enumerate(channels):
        for name, column in zip(names, columns, strict=False):
            axis = "xyz".index(name[0])
            if name.endswith("position"):
                translations[:, joint, axis] = column
            else:
                turn = quat.about(np.eye(3)[axis], np.radians(column))
                rotations[:, joint] = quat.multiply(rotations[:, joint], turn)
    return Clip(skeleton, 1 / frame_time, translations, rotations)


def _parse_hierarchy(lines: Iterator[list[str]]) -> tuple[Skeleton, list[list[str]]]:
    names: list[str] = []
    parents: list[int] = []
    offsets: list[Floats] = []
    tips: list[Floats] = []
    channels: list[list[str]] = []
    open_joints: list[int] = []
    in_end_site = False
    for word, *rest in lines:
        key = word.lower()
        if key == "motion":
            if open_joints or not names:
                raise ValueError("its hierarchy is incomplete")
            skeleton = Skeleton(tuple(names), tuple(parents), np.array(offsets), np.array(tips))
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
            if offset.shape != (3,) or not np.isfinite(offset).all():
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


def _parse_frames(lines: Iterator[list[str]], width: int) -> tuple[float, Floats]:
    header = [" ".join(next(lines, [])).partition(":")[2] for _ in range(2)]
    if not all(header):
        raise ValueError("Frames or Frame Time is missing")
    count, frame_time = int(header[0]), float(header[1])
    if not 1e-4 <= frame_time <= 60:
        raise ValueError(f"its frame time is {frame_time:g} s")
    rows = list(lines)
    if not rows or len(rows) < count:
        raise ValueError(f"it ends after {len(rows)} of {count} frames")
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise ValueError(f"frame {number} has {len(row)} values for {width} channels")
    values = np.array(rows, float)
    if not np.isfinite(values).all():
        raise ValueError("a frame holds a value that is no number")
    return frame_time, values


def format_bvh(clip: Clip) -> str:
    """The clip as BVH text, with position channels on the root alone."""
    lines = ["HIERARCHY"]
    order = list(_describe(clip.skeleton, 0, lines))
    lines += ["MOTION", f"Frames: {len(clip.rotations)}", f"Frame Time: {1 / clip.fps:.9f}"]
    angles = [_euler_degrees(clip.rotations[:, j], _axes(clip.skeleton, j)) for j in order]
    values = np.concatenate([clip.translations[:, 0], *angles], axis=1)
    row = " ".join(["%.5f"] * values.shape[1])
    return "\n".join([*lines, *(row % tuple(frame) for frame in values.tolist()), ""])


def _describe(skeleton: Skeleton, joint: int, lines: list[str], depth: int = 0) -> Iterator[int]:
    """Add a joint and its descendants to `lines`, and yield them in file order."""

    def add(*texts: str) -> None:
        lines.extend("\t" * depth + text for text in texts)

    def offset(vector: Floats) -> str:
        return "OFFSET " + " ".join(f"{value + 0.0:.6f}" for value in vector)

    channels = [] if depth else [axis + "position" for axis in "XYZ"]
    channels += [axis + "rotation" for axis in _axes(skeleton, joint)]
    add(f"{'JOINT' if depth else 'ROOT'} {skeleton.names[joint]}", "{")
    add(f"\t{offset(skeleton.offsets[joint])}", f"\tCHANNELS {len(channels)} {' '.join(channels)}")
    yield joint
    children = skeleton.children(joint)
    for child in children:
        yield from _describe(skeleton, child, lines, depth + 1)
    if not children:
        add("\tEnd Site", "\t{", f"\t\t{offset(skeleton.tips[joint])}", "\t}")
    add("}")


def _axes(skeleton: Skeleton, joint: int) -> str:
    """A rotation order whose middle axis, where gimbal lock lies, seldom reaches 90 degrees."""
    name = skeleton.names[joint]
    if joint == 0 or name.endswith(("Leg", "Foot")):
        return "YZX" if joint == 0 else "XZY"
    return "YZX" if name.endswith(("LowerArm", "Hand")) else "ZXY"


def _euler_degrees(rotations: Floats, axes: str) -> Floats:
    """Angles that never jump by a turn or flip over the pole, so that curves interpolate."""
    with warnings.catch_warnings():
        # At gimbal lock the angles are still right, only not unique.
        warnings.simplefilter("ignore", UserWarning)
        angles = Rotation.from_quat(rotations).as_euler(axes)
    twins = angles * [1, -1, 1] + np.pi

    def distance(a: Floats, b: Floats) -> Floats:
        return np.asarray(np.abs((a - b + np.pi) % (2 * np.pi) - np.pi).sum(axis=-1))

    crossed = distance(twins[1:], angles[:-1]) < distance(angles[1:], angles[:-1])
    flipped = np.concatenate([[0], np.cumsum(crossed) % 2]).astype(bool)
    return np.asarray(np.degrees(np.unwrap(np.where(flipped[:, None], twins, angles), axis=0)))
