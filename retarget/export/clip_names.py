"""Name new clips, so that they replace our earlier ones and never a character's own."""

import re
from dataclasses import replace
from itertools import chain, count

from retarget.export.presets import Preset
from retarget.model.scene import Scene

# Godot 3 and 4 both loop a clip whose name ends so, and then drop that ending.
_LOOP_ENDING = re.compile(r"[-_](loop|cycle)\Z", re.IGNORECASE)


def with_final_names(scene: Scene, preset: Preset) -> Scene:
    """The scene with each clip's name as it will be written, and with what those replace.

    A clip is numbered if the preset's program would take it for one that a character came with.
    """

    def stem(name: str) -> str:
        return _LOOP_ENDING.sub("", name) if preset.loops_by_name else name

    ours, theirs = set[str](), set[str]()
    for asset in (character.asset for character in scene.characters):
        # A bare skeleton's clip is not carried into an export.
        for index, name in enumerate(() if asset.is_skeleton_only else asset.clip_names):
            (ours if asset.is_our_clip(index) else theirs).add(name)
    taken, asked = set(map(stem, theirs)), {stem(clip.name) for clip in scene.clips}
    clips = []
    for clip in scene.clips:
        wanted = stem(clip.name)
        ending = clip.name[len(wanted) :] or "-loop" * (clip.loops and preset.loops_by_name)
        numbered = (name for n in count(2) if (name := f"{wanted}_{n}") not in asked)
        taken.add(given := next(name for name in chain([wanted], numbered) if name not in taken))
        renamed_from = None if given == wanted else clip.name
        clips.append(replace(clip, name=given + ending, renamed_from=renamed_from))
    written = {stem(clip.name) for clip in clips}
    replaced = frozenset(name for name in ours if stem(name) in written)
    return replace(scene, clips=tuple(clips), replaced_clips=replaced)
