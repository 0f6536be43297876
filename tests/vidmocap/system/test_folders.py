import os

import pytest

import vidmocap
from tests.homes import run_with_home
from tests.support import SAMPLE
from vidmocap.pose.heavy import NAME

WHERE = "import vidmocap.api, vidmocap.system.folders as f; print(f.own_folder('cache'))"


@pytest.mark.parametrize("home", ["missing", "unreadable", "read-only"])
def test_converting_needs_no_home(tmp_path, home):
    options = ["--end", "0.3", "--quality", "best", "-o", "a.take"]
    result = run_with_home(home, tmp_path, "-m", "vidmocap", "convert", SAMPLE, *options)
    assert result.returncode == 0, result.stderr
    assert vidmocap.load_take(tmp_path / "a.take").people[0].track.seen.all()
    assert {path.name for path in tmp_path.iterdir()} == {"a.take", "home", "site", "tmp"}
    assert list(tmp_path.glob(f"tmp/vidmocap-{os.getuid()}/.cache/vidmocap/*.npz"))


def test_a_program_without_a_home_shares_the_commands_folders(tmp_path):
    said = run_with_home("missing", tmp_path, "-c", WHERE).stdout.strip()
    assert said == str(tmp_path / f"tmp/vidmocap-{os.getuid()}/.cache/vidmocap")


def test_a_fetched_network_is_found_in_a_read_only_home(tmp_path):
    (folder := tmp_path / "home/.local/share/vidmocap").mkdir(parents=True)
    (folder / NAME).touch()
    code = "from vidmocap.pose.heavy import heavy_path; print(heavy_path())"
    assert run_with_home("read-only", tmp_path, "-c", code).stdout.strip() == str(folder / NAME)


@pytest.mark.parametrize("is_link", [False, True])
def test_a_spare_folder_that_others_could_write_is_not_used(tmp_path, is_link):
    (spare := tmp_path / "tmp" / f"vidmocap-{os.getuid()}").parent.mkdir()
    if is_link:
        spare.symlink_to(tmp_path)
    else:
        spare.mkdir()
        spare.chmod(0o777)
    said = run_with_home("missing", tmp_path, "-c", WHERE).stdout
    assert said.startswith(str(tmp_path / "tmp" / "vidmocap-"))
    assert not said.startswith(f"{spare}/")
