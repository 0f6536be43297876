"""Each option is declared once, and every interface follows the declaration."""

import os
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from typer.main import get_command

import vidmocap
from retarget.options import Overrides
from vidmocap.batch import jobs
from vidmocap.batch.ledger import digest
from vidmocap.cli import app
from vidmocap.media.prefetch import prefetched
from vidmocap.options import CaptureOptions, ConvertOptions, OutputOptions, RigOptions
from vidmocap.system.notices import warn

GROUPS = (CaptureOptions, OutputOptions, RigOptions, vidmocap.Cleanup, vidmocap.ExportOptions)
DOCUMENTED = {
    "convert": """--output --fps --start --end --mirror --no-mirror --rotate --fov --speed
        --body-only --style --quality --device --people --shots --overwrite --rig --mapping
        --character --stepped --no-stepped --smoothing --root-smoothing --foot-lock --joint-limits
        --no-joint-limits --preset --root-motion --name --t-pose --loop --reduce --camera
        --format --scheduler --json --view --view-offset --height --solve-again""",
    "retarget": """--output --rig --mapping --character --clip --source-mapping --fps --foot-lock
        --preset --root-motion --name --t-pose --loop --reduce --overwrite""",
    "rig": "--mapping --character --save --json --overwrite",
    "check": "--clip --mapping --character --json --strict",
    "record": "--output --source --size --fps --countdown --seconds --mirror --fov --body-only",
    "live": "--source --vmc --arkit --rig --mapping --size --fps --seconds --mirror --fov",
}


@pytest.mark.parametrize("command", DOCUMENTED)
def test_each_command_has_the_flags_that_the_manual_shows(command):
    parameters = get_command(app).commands[command].params
    flags = {flag for p in parameters for flag in (*p.opts, *p.secondary_opts)}
    assert set(DOCUMENTED[command].split()) <= flags


@pytest.mark.parametrize("group", GROUPS)
def test_a_value_outside_the_declaration_is_refused_by_name(group):
    for name, option in group.declared().items():
        wrong = [option.limits[0] - 1, float("nan"), float("inf")] if option.limits else []
        for value in wrong + ["other"] * bool(option.choices):
            with pytest.raises(vidmocap.MocapError, match=option.title):
                group(**{name: value})


def test_a_misspelt_keyword_is_an_error(take):
    with pytest.raises(TypeError, match="mirorr"):
        vidmocap.convert(take, mirorr=True)


def test_a_batch_knows_what_the_first_ledgers_had_done(tmp_path):
    (video := tmp_path / "a.mp4").write_text("x")
    os.utime(video, ns=(10**18, 10**18))

    def made_with(**capture):
        options = ConvertOptions(
            CaptureOptions(end=2.0, quality="fast", **capture),
            Overrides({"smoothing": 2.0, "joint_limits": False}),
            export=vidmocap.ExportOptions("godot", loop=True),
            output=OutputOptions(24.0, "all"),
        )
        return digest(video, options)

    assert made_with() == made_with(device="auto") == "76d0ccfaefaeed8b" != made_with(rotate=90)


def test_jobs_on_threads_keep_their_own_warnings_and_a_faults_traceback(monkeypatch, tmp_path):
    together = Barrier(2, timeout=30)

    def convert(source, *_):
        def decode():
            together.wait()
            warn(source.name)
            together.wait()
            yield 1

        list(prefetched(decode()))
        return None, [] if source.name == "a" else source.no_such_thing

    monkeypatch.setattr(jobs, "convert_capture", convert)
    queue = [jobs.Job(tmp_path / name, (), ConvertOptions()) for name in "ab"]
    with ThreadPoolExecutor(2) as workers:
        good, bad = workers.map(jobs.run_job, queue)
    assert (good.status, good.message, good.traceback) == ("converted", "a", "")
    assert "source.no_such_thing" in bad.traceback
