import json
import os
import pty
import re
import resource
import shutil
import subprocess
import sys
import wave
from contextlib import suppress

import pytest

from retarget.formats.gltf.container import read_document
from tests.rig_makers import joint_table, pose_of, write_rig
from tests.support import SAMPLE, run_cli, shared


def assert_refused(result, cause):
    assert result.returncode == 1
    assert len(result.stderr.splitlines()) == 1, result.stderr
    assert cause in result.stderr


def test_several_outputs_with_any_name(tmp_path):
    video = shutil.copy(SAMPLE, tmp_path / "踊り [red] 100%d:💃.MP4")
    outputs = [tmp_path / "new folder" / name for name in ("[b]踊り.BVH", "a.glb", "a.take")]
    result = run_cli("convert", video, "--end", "1", *(word for o in outputs for word in ("-o", o)))
    assert result.returncode == 0, result.stderr
    assert sorted(outputs[0].parent.iterdir()) == sorted(outputs)
    assert str(outputs[0]) in result.stderr


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("gone.mp4", None, "does not exist"),
        ("two\nlines.mp4", None, "does not exist"),
        ("empty.mp4", b"", "not a video"),
        ("text.mp4", b"hello\n" * 200, "not a video"),
        ("notes.txt", b"hello\n" * 2000, "not a video"),
        ("text.take", b"hello", "not a take"),
    ],
)
def test_a_bad_input_gives_one_line_and_no_file(tmp_path, name, content, cause):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    assert_refused(run_cli("convert", tmp_path / name, "-o", tmp_path / "a.bvh"), cause)
    assert not (tmp_path / "a.bvh").exists()


def test_sound_is_no_video(tmp_path):
    with wave.open(str(tmp_path / "a.wav"), "w") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(8000))
    assert_refused(run_cli("convert", tmp_path / "a.wav", "-o", tmp_path / "a.bvh"), "not a video")


def test_a_video_of_nobody(tmp_path):
    video = shared("footage/real/no_person_cars_overhead.mp4")
    assert_refused(run_cli("convert", video, "-o", tmp_path / "a.bvh"), "No person")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["-o", "a.xyz"], "must end in"),
        (["--fps", "0"], "frame rate"),
        (["--start", "60"], "ends before"),
        (["--start", "2", "--end", "1"], "after the start"),
        (["--fov", "400"], "field of view"),
        (["--smoothing", "-1"], "Smoothing"),
    ],
)
def test_a_bad_option(tmp_path, options, cause):
    assert_refused(run_cli("convert", SAMPLE, "-o", "a.bvh", *options, cwd=tmp_path), cause)
    assert not list(tmp_path.iterdir())


def test_the_input_is_not_overwritten_under_another_name(tmp_path):
    video = shutil.copy(SAMPLE, tmp_path / "a.mp4")
    (tmp_path / "link.mp4").symlink_to(video)
    assert_refused(run_cli("convert", video, "-o", tmp_path / "link.mp4"), "is an input")
    assert video.read_bytes() == SAMPLE.read_bytes()


@pytest.mark.parametrize("name", ["a.bvh", "a.mp4"])
def test_a_write_that_fails_keeps_the_old_file(tmp_path, name):
    (output := tmp_path / name).write_text("yesterday's")

    def nearly_full_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (9000, 9000))

    command = ("convert", SAMPLE, "--end", "1", "-o", output, "--overwrite")
    result = run_cli(*command, preexec_fn=nearly_full_disk)
    assert_refused(result, "could not be written")
    assert list(tmp_path.iterdir()) == [output]
    assert output.read_text() == "yesterday's"


def on_a_terminal(*arguments):
    """What Python shows there, without its colours, and what it prints into a pipe."""
    ours, theirs = pty.openpty()
    shown, environment = b"", os.environ | {"TERM": "xterm"}
    with subprocess.Popen(
        [sys.executable, *arguments], stdout=subprocess.PIPE, stderr=theirs, env=environment
    ) as process:
        os.close(theirs)
        # Linux ends a terminal's output with an error.
        with suppress(OSError):
            while more := os.read(ours, 4096):
                shown += more
        printed = process.stdout.read()
    os.close(ours)
    assert process.returncode == 0, shown
    return re.sub(r"\x1b\[[\d;]*m", "", shown.decode()), printed.decode()


def test_a_terminal_shows_a_batchs_stages_and_its_json_stays_in_the_pipe(tmp_path):
    options = ("--end", "1", "-o", tmp_path, "--format", "bvh", "--json")
    shown, printed = on_a_terminal("-m", "vidmocap", "convert", SAMPLE, *options)
    assert all(words in shown for words in ("All files", "Tracking", "Writing", "1 converted"))
    assert json.loads(printed)["converted"] == 1


def test_a_terminal_shows_the_time_left_with_warnings_above_it():
    work = """if True:
        import logging, time
        from vidmocap.cli.terminal import WarningPrinter, progress_bar
        logging.basicConfig(format="%(message)s", handlers=[WarningPrinter()])
        with progress_bar() as progress:
            for step in range(1, 8):
                progress("Working", step / 10)
                time.sleep(0.25)
            logging.warning("[red]a\\nb")
    """
    shown, _ = on_a_terminal("-c", work)
    assert re.search(r"Working .* 70% 0:00:\d\d left", shown)
    assert "\x1b[2KWarning: [red]a\\nb\r\n" in shown


def test_save_edit_and_pass_back_a_mapping(clip_path, tmp_path):
    rig = write_rig(tmp_path / "rig.glb", joint_table(pose_of()), rename="[red]\x1b:{}".format)
    shown = run_cli("rig", rig, "--save", tmp_path / "map.json")
    assert "[red]\\x1b:leftHand" in shown.stdout
    mapping = json.loads((tmp_path / "map.json").read_text())
    mapping["bones"]["leftToes"] = None
    (tmp_path / "map.json").write_text(json.dumps(mapping))
    options = ["--rig", rig, "--mapping", tmp_path / "map.json", "--name", "wave", "--reduce", "2"]
    assert run_cli("retarget", clip_path, "-o", tmp_path / "a.glb", *options).returncode == 0
    [animation] = read_document(tmp_path / "a.glb")[0].json["animations"]
    assert (animation["name"], len(animation["channels"])) == ("wave", 22)
    report = json.loads(run_cli("check", tmp_path / "a.glb", "--json").stdout)
    assert report["passed"]
    assert "foot slide" in run_cli("check", tmp_path / "a.glb").stdout


def test_a_bad_rig_is_refused_before_the_video_is_read(tmp_path):
    (tmp_path / "rig.glb").write_bytes(b"glTF")
    result = run_cli("convert", "gone.mp4", "--rig", tmp_path / "rig.glb", "-o", tmp_path / "a.glb")
    assert_refused(result, "truncated")
