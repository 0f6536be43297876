import io
import json
import shutil
import zipfile
from dataclasses import replace

import numpy as np
import pytest

import vidmocap
from tests.support import ROOT, SAMPLE, run_cli, shared
from vidmocap.take.model import Shot, View


@pytest.fixture
def saved(take, tmp_path):
    video = shutil.copy(SAMPLE, tmp_path / "clip.mp4")
    beside_video = take.with_source(replace(take.source, path=video))
    vidmocap.convert(
        beside_video, tmp_path / "a.take", fps=24, cleanup=vidmocap.Cleanup(smoothing=2)
    )
    return tmp_path / "a.take"


def rewrite(path, name, change):
    with zipfile.ZipFile(path) as archive:
        members = {member: archive.read(member) for member in archive.namelist()}
    members[name] = change(members[name])
    with zipfile.ZipFile(path, "w") as archive:
        for member, data in members.items():
            archive.writestr(member, data)


def test_a_take_gives_the_same_files_without_its_video(take, saved, tmp_path):
    (tmp_path / "clip.mp4").unlink()
    vidmocap.convert(saved, tmp_path / "later.bvh")
    vidmocap.convert(take, tmp_path / "first.bvh", fps=24, cleanup=vidmocap.Cleanup(smoothing=2))
    assert (tmp_path / "later.bvh").read_bytes() == (tmp_path / "first.bvh").read_bytes()
    assert np.array_equal(
        vidmocap.load_take(saved).people[0].track.pixels, take.people[0].track.pixels
    )
    with pytest.raises(vidmocap.MocapError, match="needs the take's video"):
        vidmocap.convert(saved, tmp_path / "a.mp4")


def test_an_option_changes_one_saved_setting_and_keeps_the_rest(saved, tmp_path):
    assert run_cli("convert", saved, "-o", tmp_path / "b.take", "--foot-lock", "0").returncode == 0
    again = vidmocap.load_take(tmp_path / "b.take")
    assert (again.fps, again.cleanup) == (24, vidmocap.Cleanup(smoothing=2, foot_lock=0))


def test_the_video_is_named_relative_to_the_take(saved):
    assert json.loads(zipfile.Path(saved, "take.json").read_text())["source"]["path"] == "clip.mp4"


@pytest.mark.parametrize("name", ["a.take", "clip.mp4"])
def test_neither_the_take_nor_its_video_is_overwritten(saved, name):
    with pytest.raises(vidmocap.MocapError, match="is an input"):
        vidmocap.convert(saved, saved.with_name(name))


def test_a_newer_version_is_refused(saved):
    rewrite(saved, "take.json", lambda data: json.dumps(json.loads(data) | {"version": 99}))
    with pytest.raises(vidmocap.MocapError, match="newer vidmocap"):
        vidmocap.load_take(saved)


@pytest.mark.parametrize("values", [np.array([{}]), np.zeros((3, 3)), np.full((180, 3), np.nan)])
def test_pickles_and_wrong_arrays_are_refused(saved, values):
    np.save(file := io.BytesIO(), values)
    rewrite(saved, "people/0/root.npy", lambda data: file.getvalue())
    with pytest.raises(vidmocap.MocapError, match="damaged"):
        vidmocap.load_take(saved)


def test_a_take_from_before_the_limit_on_length_still_opens(saved, monkeypatch):
    monkeypatch.setattr("vidmocap.options.MAX_SECONDS", 1)
    assert len(vidmocap.convert(saved, mirror=True).motion()) == 144


def test_a_truncated_take_is_refused(saved):
    saved.write_bytes(saved.read_bytes()[:5000])
    with pytest.raises(vidmocap.MocapError, match="damaged"):
        vidmocap.load_take(saved)


def test_a_version_1_take_opens_whole():
    """This file is never made again: every later release must open it."""
    take = vidmocap.load_take(ROOT / "tests" / "saved" / "version_1.take")
    assert (take.fps, take.cleanup.smoothing, take.span) == (24, 2, (0.25, 0.75))
    assert (take.source.path, take.source.start) == (SAMPLE.resolve(), 2.5)
    assert len({type(edit) for edit in take.people[0].edits}) == 5
    motion = take.motion()
    assert len(motion) == 24
    assert motion.positions[12, motion.skeleton.index("rightHand"), 1] > 1.4


def test_a_further_view_is_saved_and_follows_a_trim_and_a_mirror(take, tmp_path):
    [shot], [person] = take.shots, take.people
    side = View(replace(shot.camera, positions=shot.camera.positions + 1), shot.camera)
    both = replace(
        take,
        sources=(take.source, replace(take.source, start=5)),
        shots=(Shot(0, (*shot.views, side)),),
        people=(replace(person, tracks=(person.track, person.track[np.arange(180)[::-1]])),),
    )
    vidmocap.convert(both, tmp_path / "b.take")
    saved = vidmocap.load_take(tmp_path / "b.take").shots[0].views[1]
    assert saved.camera.positions == pytest.approx(side.camera.positions)
    vidmocap.convert(both, tmp_path / "a.take", start=1, mirror=True)
    again = vidmocap.load_take(tmp_path / "a.take")
    assert [(source.start, source.mirrored) for source in again.sources] == [(1, True), (6, True)]
    expected = person.track[np.arange(150)[::-1]].mirrored(take.intrinsics.width)
    assert again.people[0].tracks[1].pixels == pytest.approx(expected.pixels)


@pytest.mark.parametrize(
    ("version", "wrist", "centre"),
    [
        (1, [-0.25572, 0.95792, 0.87044], [-0.316513, 0.878306, 0.880658]),
        (2, [0.28459, 0.78642, 0.02113], [0.328012, 0.861593, 0.914179]),
    ],
)
def test_an_edited_take_plays_as_the_release_of_version_2_played_it(version, wrist, centre):
    take = vidmocap.load_take(shared(f"faults/edited_version_{version}.take"))
    positions = take.motion().positions
    assert len(take.people[0].edits) == 6
    assert positions[20, 9] == pytest.approx(wrist, abs=1e-5)
    assert positions.mean(axis=(0, 1)) == pytest.approx(centre, abs=1e-5)
