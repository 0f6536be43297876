import json
from dataclasses import replace

import pytest

import vidmocap
from vidmocap.live.take_list import LIST_FILE, Recording, TakeList
from vidmocap.take.file import save_take


@pytest.fixture
def takes(take, tmp_path):
    """Two recordings, of which the first is solved."""
    takes = TakeList(tmp_path)
    for number in (1, 2):
        (video := tmp_path / f"take_00{number}.mkv").write_bytes(b"video" * number)
        takes.put(Recording(number, video.stem, video.name, 1.0))
    source = replace(take.source, path=tmp_path / "take_001.mkv", file_size=5)
    save_take(take.with_source(source), tmp_path / "take_001.take")
    return takes


def files(folder):
    found = (path for path in folder.rglob("*") if path.suffix in (".mkv", ".take"))
    return sorted(path.relative_to(folder).as_posix() for path in found)


def reopened(takes):
    again = TakeList(takes.folder)
    again.refresh()
    return again


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  jump  v1.2 ", "jump v1.2"),
        ("../踊り: 1/2?", "_踊り_ 1_2_"),
        ("con", "con_"),
        ("TAKE_002", "TAKE_002_2"),
        ("Take_001", "Take_001"),
        (" . ", "take_001"),
        ("💃" * 99, "💃" * 60),
    ],
)
def test_a_takes_files_follow_its_name_and_it_still_finds_its_video(takes, tmp_path, typed, name):
    takes.rename(1, typed)
    takes.file_away()
    assert files(tmp_path) == sorted([f"{name}.mkv", f"{name}.take", "take_002.mkv"])
    assert vidmocap.load_take(tmp_path / f"{name}.take").source.is_on_disk
    assert reopened(takes)[1].name == name


def test_files_in_use_move_later_and_never_over_another(takes, tmp_path):
    takes.rename(1, "punch")
    takes.file_away([tmp_path / "take_001.mkv"])
    assert "take_001.take" in files(tmp_path)
    (tmp_path / "punch.take").write_text("mine")
    reopened(takes).file_away()
    assert files(tmp_path) == ["punch.take", "punch_2.mkv", "punch_2.take", "take_002.mkv"]
    assert (tmp_path / "punch.take").read_text() == "mine"


def test_discarding_deletes_nothing_and_frees_the_name_but_not_the_number(takes, tmp_path):
    for number in (1, 2):
        takes.rename(number, "kick")
        takes.put(replace(takes[number], is_discarded=True))
        takes.file_away()
    assert files(tmp_path) == [f"discarded/kick{end}" for end in (".mkv", ".take", "_2.mkv")]
    assert (takes.kept, reopened(takes).next_number) == ([], 3)
    takes.put(replace(takes[1], is_discarded=False))
    takes.file_away()
    assert vidmocap.load_take(tmp_path / "kick.take").source.path == tmp_path / "kick.mkv"


def test_two_windows_keep_each_others_changes(takes):
    other = reopened(takes)
    takes.put(replace(takes[1], is_starred=True))
    other.rename(2, "wave")
    assert [(r.name, r.is_starred) for r in reopened(takes).kept] == [
        ("take_001", True),
        ("wave", False),
    ]


@pytest.mark.parametrize(
    "damage", [{"video": "../a.mkv"}, {"name": "../a"}, {"number": "1"}, {"seconds": 1e99}, None]
)
def test_a_damaged_list_is_set_aside_and_moves_nothing(takes, tmp_path, caplog, damage):
    content, before = json.loads((tmp_path / LIST_FILE).read_text()), files(tmp_path)
    content["takes"][0] |= damage or {}
    (tmp_path / LIST_FILE).write_text(text := json.dumps(content)[: None if damage else 40])
    (again := reopened(takes)).file_away()
    assert (again.kept, again.next_number, files(tmp_path)) == ([], 3, before)
    assert (tmp_path / "vidmocap-takes.1.json").read_text() == text
    assert "is damaged" in caplog.text
