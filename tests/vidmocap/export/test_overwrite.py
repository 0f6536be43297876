"""Work that cannot be made again is never replaced unasked; our own exports are."""

import json
import shutil
from dataclasses import replace

import pytest

import vidmocap
from retarget.formats.gltf.container import read_document
from tests.rig_makers import joint_table, pose_of, write_rig
from tests.support import SAMPLE, run_cli, sample_images, write_video
from vidmocap.batch.ledger import NAME
from vidmocap.take.edits.bad_range import BadRange


@pytest.fixture(scope="module")
def video(tmp_path_factory):
    return write_video(tmp_path_factory.mktemp("video") / "a.mp4", sample_images(40, 50))


@pytest.fixture(scope="module")
def short(video):
    return vidmocap.convert(video)


@pytest.fixture
def hero(tmp_path):
    return write_rig(tmp_path / "hero.glb", joint_table(pose_of()))


def assert_kept(path, why, write):
    before = path.read_bytes()
    with pytest.raises(vidmocap.MocapError, match=f"already exists, and .*{why}.*--overwrite"):
        write(overwrite=False)
    assert path.read_bytes() == before
    write(overwrite=True)
    assert path.read_bytes() != before


@pytest.mark.parametrize(
    "suffix",
    [".take", ".bvh", ".glb", ".gltf", ".vrma", ".vmd", ".mp4", ".fbx", ".usd", ".usda", ".usdz"],
)
def test_an_export_replaces_an_earlier_one_but_no_other_file(short, hero, tmp_path, suffix):
    path = tmp_path / f"out{suffix}"
    vidmocap.convert(short, path, rig=hero)
    first = path.read_bytes()
    vidmocap.convert(short, path, cleanup=vidmocap.Cleanup(smoothing=3))
    assert path.read_bytes() != first
    path.write_bytes(b"a week's work")
    with pytest.raises(vidmocap.MocapError, match="already exists"):
        vidmocap.convert(short, tmp_path / "other.bvh", path)
    assert not (tmp_path / "other.bvh").exists()


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (lambda take: take.with_edits((BadRange(2, 4),)), "fixes"),
        (lambda take: replace(take, span=(0, 0.1)), "in and out"),
        (lambda take: replace(take, is_reworked=True), "changes made in the app"),
        (
            lambda take: take.with_source(replace(take.source, path=SAMPLE, file_size=1)),
            "video is gone",
        ),
    ],
)
def test_a_take_with_work_in_it_is_kept(short, video, tmp_path, change, why):
    path = tmp_path / "edited.take"
    for _ in range(2):
        vidmocap.convert(change(short), path)
    assert_kept(path, why, lambda **agreed: vidmocap.convert(video, path, **agreed))


def test_a_takes_mapping_is_kept_unless_it_is_given_again(video, hero, tmp_path):
    (mapping := tmp_path / "a.json").write_text('{"leftToes": null}')
    for _ in range(2):
        vidmocap.convert(video, path := tmp_path / "a.take", rig=hero, mapping=mapping)
    assert_kept(path, "mapping", lambda **agreed: vidmocap.convert(video, path, **agreed))


def test_footage_is_kept_and_that_is_said_before_any_work(video, tmp_path):
    raw, stages = shutil.copy(SAMPLE, tmp_path / "raw.mp4"), []
    with pytest.raises(vidmocap.MocapError, match="already exists"):
        vidmocap.convert(video, raw, progress=lambda stage, _: stages.append(stage))
    assert (stages, raw.read_bytes()) == ([], SAMPLE.read_bytes())


@pytest.mark.parametrize("command", [vidmocap.convert, vidmocap.retarget])
@pytest.mark.parametrize("began_as_an_export", [False, True])
def test_a_takes_own_character_is_kept(short, hero, tmp_path, command, began_as_an_export):
    if began_as_an_export:
        vidmocap.convert(short, hero, fps=10, overwrite=True)
    vidmocap.convert(short, saved := tmp_path / "cast.take", rig=hero)
    assert_kept(hero, "character", lambda **agreed: command(saved, hero, **agreed))


def test_a_character_and_a_changed_export_are_kept(clip_path, hero, tmp_path):
    vidmocap.retarget(clip_path, changed := tmp_path / "changed.glb", rig=hero)
    document = read_document(changed)[0]
    document.json["nodes"][0]["name"] = "renamed by a script"
    changed.write_bytes(document.to_glb())
    (other := tmp_path / "other.bvh").write_text(clip_path.read_text().replace("\t", "  "))
    for path in (hero, changed, other):
        assert_kept(path, "", lambda p=path, **agreed: vidmocap.retarget(clip_path, p, **agreed))


def test_saving_a_mapping_spares_a_model_and_an_edited_mapping(hero, tmp_path):
    other, mapping = shutil.copy(hero, tmp_path / "other.glb"), tmp_path / "hero.json"
    assert "already exists" in run_cli("rig", hero, "--save", other).stderr
    assert other.read_bytes() == hero.read_bytes()
    assert [run_cli("rig", hero, "--save", mapping).returncode for _ in range(2)] == [0, 0]
    mapping.write_text(edited := mapping.read_text().replace(': "leftToes"', ": null"))
    assert run_cli("rig", hero, "--save", mapping).returncode == 1
    assert mapping.read_text() == edited
    assert run_cli("rig", hero, "--save", mapping, "--overwrite").returncode == 0
    assert mapping.read_text() != edited


def test_a_recording_does_not_replace_a_take_with_fixes(short, tmp_path):
    vidmocap.convert(short.with_edits((BadRange(2, 4),)), path := tmp_path / "a.take")
    result = run_cli("record", "--source", SAMPLE, "--seconds", "0.3", "-o", path)
    assert "holds fixes" in result.stderr
    assert list(tmp_path.iterdir()) == [path]


def test_a_batch_that_could_not_start_has_claimed_no_name(video, short, tmp_path):
    command = ("convert", video, "-o", tmp_path, "--format", "take")
    assert "No Dask scheduler" in run_cli(*command, "--scheduler", "nonsense://").stderr
    vidmocap.convert(short, path := tmp_path / "a.take", fps=12)
    assert run_cli(*command).returncode == 1
    assert vidmocap.load_take(path).fps == 12


def test_a_batch_that_was_stopped_spares_a_take_that_was_edited_since(video, short, tmp_path):
    copy = shutil.copy(video, tmp_path)
    begun = {"a.mp4": {"stem": "a", "made_from": {}, "files": {".take": []}}}
    (tmp_path / NAME).write_text(json.dumps({"version": 1, "inputs": begun}))
    vidmocap.convert(short.with_edits((BadRange(2, 4),)), path := tmp_path / "a.take")
    assert "holds fixes" in run_cli("convert", copy, "-o", tmp_path, "--format", "take").stderr
    assert vidmocap.load_take(path).people[0].edits
