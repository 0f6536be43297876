"""The .clips file, which users keep with their project and may edit. docs/clips.md describes it."""

import json
import math
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from retarget.errors import MocapError
from retarget.export.options import ExportOptions
from retarget.model.humanoid import BONES
from retarget.options import Option
from vidmocap.clip_sets.model import MAX_CLIPS, OWN_OPTIONS, SUFFIX, ClipSet, SetClip
from vidmocap.options import FilePath, OutputOptions
from vidmocap.system.files import check_input, explained_os_errors, written_whole
from vidmocap.system.links import link_name, linked_path

VERSION = 1
_MAX_BYTES = 1_000_000
_SHARED = {name: o for name, o in ExportOptions.declared().items() if name not in OWN_OPTIONS}
_KEYS = ("version", "rig", "bones", "springy", "outputs", "fps", *_SHARED, "clips")
_TRUTHS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_SLASHES = "Write a path with / between its folders."


def save_clip_set(clip_set: ClipSet, path: FilePath) -> None:
    """Write a .clips file, with paths relative to it. Raises MocapError if that fails."""
    path = Path(path)
    if path.suffix.lower() != SUFFIX:
        raise MocapError(f"{path} must end in {SUFFIX}.")
    text = format_clip_set(clip_set, path.parent)
    with written_whole(path) as file:
        # A file's name need not be valid Unicode. JSON spells what is not as Python does.
        file.write(text.encode(errors="backslashreplace"))


def format_clip_set(clip_set: ClipSet, folder: Path) -> str:
    """The text of a file in `folder`. A setting that is at its default is left out."""

    def plain(value: object) -> object:
        if isinstance(value, Path):
            _check_nearby(value.absolute(), folder)
            return link_name(value, folder) or value.resolve().as_posix()
        if isinstance(value, tuple):
            return list(map(plain, value))
        return round(value, 4) if isinstance(value, float) else value

    rig = {"rig": plain(clip_set.rig), "bones": clip_set.bones, "springy": clip_set.springy}
    content = {
        "version": VERSION,
        **{key: value for key, value in rig.items() if value},
        "outputs": plain(clip_set.outputs),
        "fps": clip_set.fps,
        **clip_set.options.changed(),
        "clips": [{key: plain(v) for key, v in clip.changed().items()} for clip in clip_set.clips],
    }
    return json.dumps(content, indent=2, ensure_ascii=False, default=dict) + "\n"


def load_clip_set(path: FilePath) -> ClipSet:
    """Read a .clips file, without opening any that it names.

    Raises MocapError, naming the cause, if it is missing, malformed or from a newer release.
    """
    path = Path(path)
    with explained_os_errors():
        check_input(path)
        if path.stat().st_size > _MAX_BYTES:
            raise MocapError(f"{path} is larger than the limit of 1 MB for a clip set.")
        data = path.read_bytes()
    try:
        content = json.loads(data, object_pairs_hook=_Pairs, parse_int=float)
    except (ValueError, RecursionError) as error:
        hint = f" {_SLASHES}" if "escape" in str(error) else ""
        raise MocapError(f"{path} is not valid JSON: {error}.{hint}") from error
    with within(str(path)):
        return _clip_set(content, path.parent)


@contextmanager
def within(place: str) -> Iterator[None]:
    """Say where a MocapError arose."""
    try:
        yield
    except MocapError as error:
        raise MocapError(f"{place}: {error}") from error


class _Pairs(tuple[tuple[str, Any], ...]):
    """A JSON object, with any keys that it repeats."""


def _clip_set(content: object, folder: Path) -> ClipSet:
    # First, since a newer file may have keys that this release does not know.
    for key, value in content if isinstance(content, _Pairs) else ():
        if _plain(key) == "version" and (version := _number(value, "The version")) != VERSION:
            newer = "It was saved by a newer vidmocap. Upgrade to open it."
            raise MocapError(newer if version > VERSION else f"There is no version {version:g}.")
    given = _settings(content, _KEYS, "A clip set")
    if not isinstance(entries := given.get("clips"), list):
        raise MocapError('It needs "clips": a list in square brackets.')
    if len(entries) > MAX_CLIPS:
        raise MocapError(f"A clip set's limit is {MAX_CLIPS:,} clips.")
    outputs = given.get("outputs", [])
    values: dict[str, Any] = {
        "clips": [_clip(entry, number, folder) for number, entry in enumerate(entries, 1)],
        "outputs": [
            _path(name, "An output", folder)
            for name in (outputs if isinstance(outputs, list) else [outputs])
        ],
        "options": ExportOptions(
            **{key: _value(given[key], o, folder) for key, o in _SHARED.items() if key in given}
        ),
    }
    if "rig" in given:
        values["rig"] = _path(given["rig"], "The rig", folder)
    if "fps" in given:
        values["fps"] = _value(given["fps"], OutputOptions.declared()["fps"], folder)
    if "bones" in given:
        bones = _settings(given["bones"], BONES, "The bones", keeps_blanks=True)
        values["bones"] = {b: _text(name, b) if name else None for b, name in bones.items()}
    if not isinstance(springy := given.get("springy", _Pairs()), _Pairs):
        raise MocapError('The springy bones must be pairs such as {"tail": 1}.')
    values["springy"] = {name: _number(value, "A stiffness") for name, value in springy}
    return ClipSet(**values)


def _clip(entry: object, number: int, folder: Path) -> SetClip:
    declared = SetClip.declared()
    pairs = entry if isinstance(entry, _Pairs) else ()
    name = next((f" ({v!r:.40})" for key, v in pairs if _plain(key) == "name" and v), "")
    with within(f"clip {number}{name}"):
        given = _settings(entry, declared, "A clip")
        return SetClip(**{key: _value(v, declared[key], folder) for key, v in given.items()})


def _settings(
    content: object, keys: Iterable[str], title: str, keeps_blanks: bool = False
) -> dict[str, Any]:
    """An object's values by their known keys, however those are cased or hyphenated."""
    if not isinstance(content, _Pairs):
        raise MocapError(f'{title} must be pairs in braces, such as {{"name": "Walk"}}.')
    known, found = {_plain(key): key for key in keys}, {}
    for typed, value in content:
        if (key := known.get(_plain(typed))) is None:
            near = get_close_matches(_plain(typed)[:40], known, 1)
            hint = (
                f"Did you mean {known[near[0]]!r}?" if near else f"Use {', '.join(known.values())}."
            )
            raise MocapError(f"There is no setting {typed!r:.40}. {hint}")
        if key in found:
            raise MocapError(f"It gives {key!r} twice.")
        found[key] = value.strip() if isinstance(value, str) else value
    return {key: value for key, value in found.items() if keeps_blanks or value not in (None, "")}


def _plain(key: str) -> str:
    return re.sub(r"[\s_-]", "", key).lower()


def _value(value: Any, option: Option, folder: Path) -> Any:
    title = option.title
    if option.type is bool:
        if (truth := _TRUTHS.get(_text(value, title).lower())) is None:
            raise MocapError(f"{title} must be true or false, not {value!r:.40}.")
        return truth
    if option.type is float:
        return _number(value, title)
    if option.type is int:
        if (number := _number(value, title)) % 1:
            raise MocapError(f"{title} must be a whole number, not {number:g}.")
        return int(number)
    if option.type is Path:
        return _path(value, title, folder)
    if option is SetClip.declared()["cycle"] and isinstance(value, list):
        return tuple(_number(time, "A cycle's time") for time in value)
    text = _text(value, title)
    return next((choice for choice in option.choices if _plain(choice) == _plain(text)), text)


def _text(value: object, title: str) -> str:
    if not isinstance(value, str | float | bool):
        raise MocapError(f"{title} must be one value, and no list or braces.")
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def _number(value: object, title: str) -> float:
    try:
        if math.isfinite(number := float(_text(value, title).replace("\u2212", "-"))):
            return number
    except ValueError:
        pass
    raise MocapError(f"{title} must be a number such as 1.5, not {value!r:.40}.")


def _path(value: object, title: str, folder: Path) -> Path:
    if not isinstance(value, str) or not value.strip():
        raise MocapError(f"{title} must be a file's name in quotes.")
    # JSON reads the backslash of "takes\\new.take" as the start of a line break.
    if re.search(r"[\x00-\x1f]", value):
        raise MocapError(f"{title}, {value!r:.80}, has a control character. {_SLASHES}")
    _check_nearby(path := linked_path(value.strip().replace("\\", "/"), folder), folder)
    return path


def _check_nearby(path: Path, folder: Path) -> None:
    """Even to ask whether a file on a share exists is to call that machine."""
    if path.anchor.startswith(("//", "\\\\")) and path.anchor != folder.resolve().anchor:
        raise MocapError(f"{path} is on a network share. Keep the set there too, or map a drive.")
