"""Bring the skeleton and takes of an FBX 6 file, from before 2011, into the layout of version 7.

Libraries of motion capture are still passed round in that form. Its meshes are not read.
"""

from collections.abc import Iterator

import numpy as np

from retarget.formats.fbx import curves
from retarget.formats.fbx.document import NOTHING, SCENE, prop
from retarget.formats.fbx.draft import Draft, new_file
from retarget.formats.fbx.nodes import CHANNELS
from retarget.formats.fbx.records import NAME_END, Record
from retarget.formats.fbx.take_writer import Take, curve_records, set_frame_rate
from retarget.formats.fbx.takes import AXES

HOW_TO_CONVERT = (
    "Open it in Maya, 3ds Max, MotionBuilder or Autodesk's free FBX Converter, and export it as "
    "FBX 2014 or later"
)
_VECTORS = {"Vector3D", *CHANNELS}
_SWITCHES = {"RotationActive", "RotationOrder", "RotationSpaceForLimitOnly", "InheritType"}


def upgraded(old: Record) -> Record:
    """Raises ValueError, which says how to convert it, if there is more to it than we read."""
    objects = old.find("Objects") or NOTHING
    models = [model for model in objects.all("Model") if not model.values[1].startswith("Camera")]
    if any(model.find("Vertices") for model in models):
        raise ValueError(f"it has meshes in a format from before 2011. {HOW_TO_CONVERT}")
    draft = Draft(new_file())
    settings = _properties(objects.find("GlobalSettings") or NOTHING)
    draft.set_settings(*(p for p in settings if "Axis" in p.values[0] or "Unit" in p.values[0]))
    rate = ((old.find("Version5") or NOTHING).find("Settings") or NOTHING).value("FrameRate", 30)
    set_frame_rate(draft, float(rate))
    identifiers = {}
    for model in models:
        kind = "LimbNode" if model.values[1] in ("Limb", "LimbNode", "Root") else "Null"
        name = model.values[0].partition(NAME_END)[0]
        kept = [
            p for p in _properties(model) if p.values[1] in _VECTORS or p.values[0] in _SWITCHES
        ]
        identifiers[model.values[0]] = draft.add_model(name, kind, None, kept)
    parents = {
        link.values[1]: identifiers[link.values[2]]
        for link in old.find("Connections") or ()
        if link.values[0] == "OO" and link.values[2] in identifiers
    }
    for name, identifier in identifiers.items():
        draft.connect(identifier, parents.get(name, SCENE))
    for old_take in (old.find("Takes") or NOTHING).all("Take"):
        start, stop = (old_take.find("LocalTime") or NOTHING).values or (0, 0)
        take = Take(draft, old_take.values[0], int(start), int(stop), is_ours=False)
        for model in old_take.all("Model"):
            if model.values[0] in identifiers:
                _add_tracks(take, identifiers[model.values[0]], model)
    return draft.finished()


def _properties(item: Record) -> Iterator[Record]:
    for old in item.find("Properties60") or ():
        name, kind, flags, *values = old.values
        if all(isinstance(value, int | float) for value in values):
            cast = int if kind in ("int", "enum", "bool") else float
            yield prop(name, kind, *map(cast, values), flags=flags)


def _channels(item: Record) -> dict[str, Record]:
    return {channel.values[0]: channel for channel in item.all("Channel")}


def _add_tracks(take: Take, model: int, tracks: Record) -> None:
    transform = _channels(_channels(tracks).get("Transform", NOTHING))
    for letter, name in zip("TRS", CHANNELS, strict=True):
        axes = _channels(transform.get(letter, NOTHING))
        own = {axis: axes[axis[-1]] for axis in AXES if axis[-1] in axes}
        defaults = {axis: float(channel.value("Default", 0)) for axis, channel in own.items()}
        keyed = {axis: _curve(keys) for axis, c in own.items() if (keys := c.find("Key"))}
        if own:
            take.add_track(model, name, letter, defaults, keyed)


def _curve(keys: Record) -> list[Record]:
    """Each key is a time, a value and a letter, which says what else follows."""
    words, rows = list(keys.values)[::-1], []
    try:
        while words:
            time, value, kind, slopes = words.pop(), words.pop(), chr(words.pop()), [0, 0]
            flags = {"L": curves.LINEAR, "C": curves.CONSTANT, "U": curves.CUBIC}[kind]
            if kind == "C":
                flags |= curves.HOLDS_NEXT * (chr(words.pop()) == "n")
            elif kind == "U":
                if {"s": True, "b": True, "a": False}[chr(words.pop())]:
                    flags, slopes = flags | curves.USER, [words.pop(), words.pop()]
                else:
                    flags |= curves.AUTO | curves.TIME_INDEPENDENT | curves.NO_OVERSHOOT
                if chr(words.pop()) != "n":
                    raise ValueError("weighted tangents")
            rows.append((time, value, flags, *slopes, 0, 0))
    except (LookupError, TypeError, ValueError) as error:
        problem = "its curves are in a format from before 2011, of a kind that is not read"
        raise ValueError(f"{problem}. {HOW_TO_CONVERT}") from error
    table = np.array(rows, float).reshape(-1, 7)
    return curve_records(table[:, 0], table[:, 1], table[:, 2], table[:, 3:])
