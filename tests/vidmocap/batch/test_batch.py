import json
import os
import shutil
import signal
import subprocess
import sys
import time

import pytest
from distributed import Client, LocalCluster

from tests.support import ROOT, run_cli, sample_images, write_video
from vidmocap.batch.ledger import NAME


@pytest.fixture(scope="module")
def clip(tmp_path_factory):
    return write_video(tmp_path_factory.mktemp("clip") / "clip.mp4", sample_images(40, 55))


def folder_of(clip, folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(clip, folder / name)
    return folder


def batch(source, out, *options):
    result = run_cli("convert", source, "-o", out, "--format", "bvh", "--json", *options)
    assert "Traceback" not in result.stderr
    return result.returncode, json.loads(result.stdout)


def counts(summary):
    return summary["converted"], summary["skipped"], summary["failed"]


def test_a_folder_converts_past_a_bad_file_and_a_rerun_does_only_what_is_left(clip, tmp_path):
    videos = folder_of(clip, tmp_path / "in", "a.mp4", "A.MOV", "day 2/a.mp4", "._a.mp4", "a.txt")
    (videos / "bad.mp4").write_text("nonsense")
    out = tmp_path / "out"
    code, summary = batch(videos, out)
    assert (code, counts(summary)) == (1, (3, 0, 1))
    [failure] = [result for result in summary["results"] if result["status"] == "failed"]
    assert "bad.mp4 is not a video" in failure["message"]
    made = {path: path.stat().st_mtime_ns for path in out.glob("*.bvh")}
    assert len({path.name.casefold() for path in made}) == 3

    shutil.copy(clip, videos / "bad.mp4")
    del made[lost := min(made)]
    lost.unlink()
    code, summary = batch(videos, out)
    assert (code, counts(summary)) == (0, (2, 2, 0))
    assert lost.exists()
    assert {path: path.stat().st_mtime_ns for path in made} == made


def test_only_overwrite_replaces_a_file(clip, tmp_path):
    (output := tmp_path / "clip.bvh").write_text("a week's work")
    code, summary = batch(clip, tmp_path)
    assert (code, output.read_text()) == (1, "a week's work")
    assert "--overwrite" in summary["results"][0]["message"]
    assert batch(clip, tmp_path, "--overwrite")[0] == 0
    first = output.read_text()
    assert (batch(clip, tmp_path, "--fps", "10")[0], output.read_text()) == (1, first)


def test_a_name_whose_conversion_failed_is_not_the_batchs(clip, tmp_path):
    (video := tmp_path / "a.mp4").write_text("still copying")
    assert batch(video, tmp_path)[0] == 1
    shutil.copy(clip, video)
    (output := tmp_path / "a.bvh").write_text("a week's work")
    assert (batch(video, tmp_path)[0], output.read_text()) == (1, "a week's work")


def test_a_preview_never_replaces_another_input(clip, tmp_path):
    folder_of(clip, tmp_path, "a.mov", "a.mp4")
    result = run_cli("convert", tmp_path, "-o", tmp_path, "--format", "mp4", "--overwrite")
    assert "a.mp4 is an input" in result.stderr
    assert (tmp_path / "a.mp4").read_bytes() == clip.read_bytes()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--format", "xyz"], "'xyz' is not one of"),
        (["--format", "glb", "--fov", "900"], "field of view"),
        (["--format", "glb", "--rig", "gone.glb"], "does not exist"),
        (["--json"], "for a batch"),
    ],
)
def test_a_bad_option_is_refused_once_before_any_work(clip, tmp_path, options, cause):
    result = run_cli("convert", clip, "-o", tmp_path / "out", *options)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert cause in result.stderr
    assert not list(tmp_path.iterdir())


def test_a_version_1_ledger_keeps_its_names(tmp_path):
    video = shutil.copy(ROOT / "assets" / "sample.mp4", tmp_path / "walk.mp4")
    ledger = {"version": 1, "inputs": {"walk.mp4": {"stem": "mine", "made_from": {}, "files": {}}}}
    (tmp_path / NAME).write_text(json.dumps(ledger))
    assert batch(video, tmp_path, "--end", "0.5")[0] == 0
    assert (tmp_path / "mine.bvh").exists()


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_stopped_batch_leaves_only_whole_files_and_carries_on(clip, tmp_path, stop):
    videos, out = (
        folder_of(clip, tmp_path / "in", *(f"{n}.mp4" for n in range(4))),
        tmp_path / "out",
    )
    command = [sys.executable, "-m", "vidmocap", "convert", videos, "-o", out, "--format", "bvh"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        assert process.stderr.readline().startswith("Converted")
        time.sleep(0.1)
        process.send_signal(stop)
        assert "Traceback" not in process.stderr.read()
    assert process.returncode != 0
    assert {path.suffix for path in out.iterdir()} == {".bvh", ".json"}
    code, summary = batch(videos, out)
    assert (code, summary["failed"]) == (0, 0)
    assert summary["skipped"] >= 1 <= summary["converted"]
    assert len({path.read_text() for path in out.glob("*.bvh")}) == 1


def test_a_cluster_finishes_every_file_when_a_worker_is_killed(clip, tmp_path):
    videos, out = (
        folder_of(clip, tmp_path / "in", *(f"{n}.mp4" for n in range(6))),
        tmp_path / "out",
    )
    with (
        LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address=None) as cluster,
        Client(cluster, set_as_default=False) as client,
    ):
        address = cluster.scheduler_address
        worker = [sys.executable, "-m", "distributed.cli.dask_worker", address, "--nthreads", "1"]
        worker += ["--no-nanny", "--no-dashboard", "--host", "127.0.0.1"]
        workers = [subprocess.Popen(worker, cwd=tmp_path) for _ in range(2)]
        try:
            client.wait_for_workers(2, timeout=120)
            command = [sys.executable, "-m", "vidmocap", "convert", videos, "-o", out, "--json"]
            command += ["--format", "bvh", "--scheduler", address]
            with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as run:
                assert run.stderr.readline().startswith(b"Converted")
                busy = [name for name, tasks in client.processing().items() if tasks]
                os.kill(client.run(os.getpid, workers=busy[:1])[busy[0]], signal.SIGKILL)
                summary = json.loads(run.communicate(timeout=200)[0])
            assert [process.poll() for process in workers].count(-signal.SIGKILL) == 1
        finally:
            for process in workers:
                process.kill()
                process.wait()
    assert counts(summary) == (6, 0, 0)
    assert counts(batch(videos, out)[1]) == (0, 6, 0)
    assert batch(clip, tmp_path)[0] == 0
    assert {path.read_text() for path in out.glob("*.bvh")} == {(tmp_path / "clip.bvh").read_text()}
