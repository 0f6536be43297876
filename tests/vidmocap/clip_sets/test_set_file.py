import json
import shutil
from dataclasses import replace

import pytest

from retarget.errors import MocapError
from retarget.export.options import ExportOptions
from vidmocap.clip_sets.file import load_clip_set, save_clip_set
from vidmocap.clip_sets.model import ClipSet, SetClip

# As version 1 is saved. Every later release must read it so.
VERSION_1 = """{
  "version": 1,
  "rig": "../art/hero.glb",
  "bones": {
    "hips": "pelvis",
    "leftToes": null
  },
  "springy": {
    "Tail": 2.0
  },
  "outputs": [
    "out/hero.glb"
  ],
  "fps": 60,
  "preset": "godot",
  "reduce_mm": 1.0,
  "clips": [
    {
      "name": "Strafe é",
      "source": "takes/a.take",
      "start": 1.5,
      "end": 6.0,
      "person": 2,
      "loop": true,
      "cycle": [
        2.1,
        3.2
      ],
      "root_motion": "in-place",
      "facing": 90.0,
      "mirror": true,
      "speed": 1.25
    },
    {
      "name": "Punch",
      "source": "pack.glb",
      "clip": "Jab",
      "mapping": "pack.json",
      "facing": "camera",
      "starts_in": "Strafe é",
      "ends_in": "Punch",
      "blend": 0.2
    }
  ]
}
"""


def meant(folder):
    strafe = SetClip("Strafe é", folder / "takes/a.take", 1.5, 6.0, 2, loop=True, cycle="2.1-3.2")
    punch = SetClip("Punch", folder / "pack.glb", clip="Jab", mapping=folder / "pack.json")
    return ClipSet(
        [
            replace(strafe, root_motion="in-place", facing=90, mirror=True, speed=1.25),
            replace(punch, facing="camera", starts_in="Strafe é", ends_in="Punch", blend=0.2),
        ],
        [folder / "out/hero.glb"],
        folder.parent / "art/hero.glb",
        {"hips": "pelvis", "leftToes": None},
        {"Tail": 2.0},
        60,
        ExportOptions("godot", reduce_mm=1.0),
    )


def test_version_1_is_written_and_read_and_moves_with_its_project(tmp_path):
    save_clip_set(meant(tmp_path / "old/game"), tmp_path / "old/game/a.clips")
    assert (tmp_path / "old/game/a.clips").read_text("utf-8") == VERSION_1
    shutil.move(tmp_path / "old", tmp_path / "new")
    assert load_clip_set(tmp_path / "new/game/a.clips") == meant(tmp_path / "new/game")


@pytest.mark.parametrize(
    "retyped",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("takes/a", r"takes\\a").encode(),
        lambda text: (
            text.replace("root_motion", "Root-Motion").replace("in-place", "In place").encode()
        ),
        lambda text: text.replace("1.25", '" 1.25"').replace("true", '"Yes"').encode(),
        lambda text: text.replace('"version": 1,', '"humanoid_only": null,').encode(),
    ],
    ids=["Notepad", "UTF-16", "backslashes", "spelling", "quotes", "no version"],
)
def test_a_retyped_file_means_the_same(tmp_path, retyped):
    (tmp_path / "a.clips").write_bytes(retyped(VERSION_1))
    assert load_clip_set(tmp_path / "a.clips") == meant(tmp_path)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version": 1', '"novelty": 1, "version": 2', "newer vidmocap"),
        ('"speed"', '"sped"', r"clip 1 \('Strafe é'\): .* Did you mean 'speed'"),
        ("1.25", '"1,25"', "speed must be a number"),
        ("1.25", "NaN", "speed must be a number"),
        ("1.25", "50", "speed must be from 0.1 to 10"),
        ("1.25", "1.25,", "not valid JSON.* line 3[23]"),
        ('"person": 2', '"person": 1.5', "whole number"),
        ('"mirror": true', '"mirror": true, "Mirror": false', "'mirror' twice"),
        ('"mirror": true', '"mirror": "left"', "true or false"),
        ('"end": 6.0', '"end": 1', "before the start"),
        ('"name": "Punch"', '"name": "strafe É"', "Two clips"),
        ('"name": "Punch",', "", "clip 2: A clip needs a name"),
        ('"source": "pack.glb",', "", "needs a source"),
        ('"ends_in": "Punch"', '"ends_in": "Idle"', "'Idle', which is not one of the clips"),
        ('"starts_in": "Strafe é"', '"starts_in": "Punch"', "from each other"),
        ('"mirror": true', '"ends_in": "Punch"', "A loop starts and ends in its own pose"),
        ("takes/a", r"takes\new", "with / between"),
        ("takes/a", r"takes\walk", "with / between"),
        ('"hips"', '"hip"', "Did you mean 'hips'"),
        ('"godot"', '"maya"', "not one of blender"),
    ],
)
def test_a_mistake_is_named(tmp_path, old, new, cause):
    (tmp_path / "a.clips").write_text(VERSION_1.replace(old, new), "utf-8")
    with pytest.raises(MocapError, match=f"a.clips.*{cause}"):
        load_clip_set(tmp_path / "a.clips")


def test_any_value_in_any_place_is_read_or_explained(tmp_path):
    content, refused = json.loads(VERSION_1), 0
    for holder in (content, *content["clips"]):
        for key, kept in list(holder.items()):
            for value in (None, True, -1, 10**400, "x", "", [], [1, "a"], [[]], {}, {"a": []}):
                holder[key] = value
                (tmp_path / "a.clips").write_text(json.dumps(content))
                try:
                    load_clip_set(tmp_path / "a.clips")
                except MocapError:
                    refused += 1
            holder[key] = kept
    assert refused > 150


def test_a_file_past_the_limits_is_refused(tmp_path):
    for text, cause in (
        (" " * 10**6 + "{}", "1 MB"),
        (json.dumps({"clips": [{}] * 1001}), "1,000"),
    ):
        (tmp_path / "a.clips").write_text(text)
        with pytest.raises(MocapError, match=cause):
            load_clip_set(tmp_path / "a.clips")


def test_a_renamed_or_removed_clip_is_followed(tmp_path):
    clips = meant(tmp_path)
    renamed = clips.with_clip("STRAFE É", replace(clips.clips[0], name="Idle"))
    assert renamed.clips[1].starts_in == "Idle"
    assert renamed.with_clip("Idle", None).clips == (replace(clips.clips[1], starts_in=None),)
