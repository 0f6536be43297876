"""Shared files do not name their owner, and still find their footage on the owner's machine."""

import json
import shutil
import zipfile
from dataclasses import replace

import pytest

import vidmocap
from tests.rig_makers import joint_table, pose_of, write_rig
from tests.support import SAMPLE
from vidmocap.batch.ledger import NAME, Ledger


@pytest.fixture(autouse=True)
def machine(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "accounts" / "someone"))
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))


def placed(take, folder):
    folder.mkdir(parents=True)
    video = shutil.copy(SAMPLE, folder / "a.mp4")
    return take.with_source(replace(take.source, path=video))


PRIVATE = ["accounts/someone/Videos", "usb/SomeOne/day 1", "c/Users/another/Videos", "home/another"]


@pytest.mark.parametrize("place", PRIVATE)
def test_a_take_names_no_user(take, tmp_path, place):
    take, saved = placed(take, tmp_path / place), tmp_path / "shared" / "a.take"
    rig = write_rig(tmp_path / place / "hero.glb", joint_table(pose_of()))
    vidmocap.convert(take, saved, rig=rig)
    header = zipfile.Path(saved, "take.json").read_text().lower()
    assert "someone" not in header
    assert "another" not in header
    again = vidmocap.load_take(saved)
    assert (again.source.path, again.people[0].assignment.path) == (take.source.path, rig)


@pytest.mark.parametrize("project", ["accounts/someone/game", "game"])
def test_a_project_folder_can_move_to_another_machine(take, tmp_path, project):
    vidmocap.convert(
        placed(take, tmp_path / project / "footage/day 1"), tmp_path / project / "takes/a.take"
    )
    moved = (tmp_path / project).rename(tmp_path / "moved")
    assert vidmocap.load_take(moved / "takes/a.take").source.path == moved / "footage/day 1/a.mp4"


@pytest.mark.parametrize("place", PRIVATE)
def test_a_ledger_names_no_user_and_an_old_one_is_mended(tmp_path, place):
    (out := tmp_path / "out").mkdir()
    old = {f"../{place}/a.mp4": {"stem": "mine", "made_from": {}, "files": {}}}
    (out / NAME).write_text(json.dumps({"version": 1, "inputs": old}))
    for _ in range(2):
        ledger = Ledger(out)
        assert ledger.entry(tmp_path / place / "a.mp4").stem == "mine"
        assert ledger.entry(tmp_path / place / "b" / "a.mp4").stem == "a"
        ledger.save()
        text = (out / NAME).read_text().lower()
        assert "someone" not in text
        assert "another" not in text
