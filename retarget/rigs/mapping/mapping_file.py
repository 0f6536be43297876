"""The mapping file that users save and edit. docs/formats.md describes it."""

import json
from pathlib import Path

from retarget.errors import MocapError
from retarget.model.humanoid import BONES, HUMAN_BONES

VERSION = 2
"""Version 1 is the same without fingers and eyes."""
_MAX_BYTES = 100_000
NamedMapping = dict[str, str | None]
"""Humanoid bone name -> the rig's name for it, or None to leave it unmapped."""


def format_mapping(mapping: NamedMapping) -> str:
    """A mapping file's text. It lists the whole body, and the fingers and eyes that are given."""
    bones = {bone: mapping.get(bone) for bone in HUMAN_BONES if bone in BONES or bone in mapping}
    return json.dumps({"version": VERSION, "bones": bones}, indent=2, ensure_ascii=False) + "\n"


def read_mapping(path: Path) -> NamedMapping:
    """The bones that a mapping file lists, whatever the case of its keys.

    Raises MocapError, with the cause, for a file that is too large, malformed or from a newer
    version, and OSError for one that cannot be read.
    """

    def without_case(pairs: list[tuple[str, object]]) -> dict[str, object]:
        keys = [key.strip().lower() for key, _ in pairs]
        if repeated := [key for key in keys if keys.count(key) > 1]:
            raise MocapError(f"{path} gives {repeated[0]!r} twice.")
        return dict(zip(keys, (value for _, value in pairs), strict=True))

    if path.stat().st_size > _MAX_BYTES:
        raise MocapError(f"{path} is larger than the limit of 100 kB for a mapping.")
    try:
        content = json.loads(path.read_bytes(), object_pairs_hook=without_case)
    except (ValueError, RecursionError) as error:
        raise MocapError(f"{path} is not valid JSON: {error}.") from error
    bones = content.get("bones", content) if isinstance(content, dict) else None
    if not isinstance(bones, dict):
        raise MocapError(f'{path} must hold pairs such as "hips": "pelvis".')
    if str(content.pop("version", VERSION)).strip() not in ("1", "1.0", "2", "2.0"):
        raise MocapError(f"{path} was saved by a newer vidmocap. Upgrade to open it.")
    known = {bone.lower(): bone for bone in HUMAN_BONES}
    for bone, name in bones.items():
        if bone not in known:
            raise MocapError(
                f"{path}: {bone!r} is not one of the bones: {', '.join(BONES)}, the eyes, or a "
                "finger's by its VRM 1.0 name, such as leftThumbMetacarpal or leftIndexProximal."
            )
        if not isinstance(name, str | None):
            raise MocapError(f"{path}: {known[bone]} must be a name in quotes, or null.")
    return {known[bone]: name or None for bone, name in bones.items()}
