"""A signal ends the app whatever it is doing, with its work kept, and with or without a home."""

import signal

import vidmocap
from tests.homes import run_with_home
from vidmocap.take.edits.bad_range import BadRange


def stopped(take, name, state, home):
    """The recovery copy that the app leaves."""
    saved = take.read_bytes()
    result = run_with_home(home, take.parent, "-m", "tests.gui.driven", take, name, state)
    assert "Traceback" not in result.stderr, result.stderr
    assert result.returncode == 128 + signal.Signals[name], result.stderr
    [copy] = take.parent.rglob("recovery/*.take")
    assert vidmocap.load_take(copy).people[0].edits[-1] == BadRange(5, 9)
    assert take.read_bytes() == saved
    assert not [*take.parent.rglob("*.partial"), *take.parent.glob("~")]
    return copy


def test_in_mid_conversion_and_the_next_start_offers_the_work(
    saved_take, start, tmp_path, monkeypatch
):
    copy = stopped(saved_take, "SIGTERM", "converting", "ordinary")
    assert copy.parent == tmp_path / "home/.local/state/vidmocap/recovery"
    monkeypatch.setenv("VIDMOCAP_STATE_DIR", str(copy.parent.parent))
    user = start()
    user.click(user.window.banner.buttons["Recover"])
    assert user.document.edits == (BadRange(5, 9),)


def test_a_question_over_a_dialog_is_not_taken_for_a_yes(saved_take):
    stopped(saved_take, "SIGHUP", "exporting", "unreadable")
    assert saved_take.with_suffix(".glb").read_text() == "mine"


def test_while_asking_whether_to_save(saved_take):
    stopped(saved_take, "SIGINT", "closing", "read-only")


def test_a_recording_is_kept(saved_take, tmp_path):
    stopped(saved_take, "SIGTERM", "recording", "missing")
    assert vidmocap.convert(tmp_path / "take_001.mkv", end=0.3).people


def test_a_job_that_will_not_stop_is_not_waited_for(saved_take):
    stopped(saved_take, "SIGTERM", "stuck", "ordinary")


def test_read_only_settings_are_obeyed_and_changes_last(tmp_path):
    (folder := tmp_path / "home/.config/vidmocap").mkdir(parents=True)
    (folder / "settings.ini").write_text("[view]\nghost=True\n")
    code = """
from gui.app.preferences import Preferences
preferences = Preferences()
print(preferences.view_toggle("ghost", False), preferences.open_folder)
preferences.open_folder = "clips"
"""
    said = [run_with_home("read-only", tmp_path, "-c", code).stdout.split() for _ in range(2)]
    assert said == [["True", "None"], ["True", "clips"]]
