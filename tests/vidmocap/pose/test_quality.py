import hashlib
import http.server
import io
import tarfile
import threading
from functools import partial

import pytest

import vidmocap
from retarget.math.arrays import length
from tests.support import SAMPLE
from vidmocap.options import CaptureOptions
from vidmocap.pose import heavy, heavy_download, runtime
from vidmocap.pose.blazepose import mediapipe_weights
from vidmocap.pose.suite import Networks

# Another network of the same family stands in for the heavy one.
STAND_IN = mediapipe_weights().read_bytes()


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("VIDMOCAP_DATA_DIR", str(tmp_path / "data"))


@pytest.fixture
def served(tmp_path, monkeypatch):
    with tarfile.open(tmp_path / "pose.tgz", "w:gz", compresslevel=1) as archive:
        (member := tarfile.TarInfo(f"package/{heavy.NAME}")).size = len(STAND_IN)
        archive.addfile(member, io.BytesIO(STAND_IN))
    handler = partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(
            heavy_download, "PACKAGE_URL", f"http://127.0.0.1:{server.server_port}/pose.tgz"
        )
        yield
        server.shutdown()


@pytest.mark.parametrize("quality", ["fast", "best"])
def test_each_quality_reads_other_keypoints_and_much_the_same_motion(take, quality):
    other = vidmocap.convert(SAMPLE, quality=quality)
    assert length(other.people[0].track.pixels - take.people[0].track.pixels).mean() > 0.1
    assert length(other.motion().positions - take.motion().positions).mean() < 0.04


def test_a_download_with_another_hash_is_not_kept(served):
    with pytest.raises(vidmocap.MocapError, match="hash differs"):
        heavy_download.install_heavy()
    assert not heavy.heavy_path().exists()


def test_best_uses_the_fetched_network(served, monkeypatch):
    assert Networks.load(CaptureOptions(quality="best")).bodies.photo.partner is None
    monkeypatch.setattr(heavy_download, "_SHA256", hashlib.sha256(STAND_IN).hexdigest())
    assert heavy_download.install_heavy().read_bytes() == STAND_IN
    assert Networks.load(CaptureOptions(quality="best")).bodies.photo.partner
    assert vidmocap.convert(SAMPLE, end=0.5, quality="best").people[0].track.seen.all()


def test_a_failed_download_is_explained(served, tmp_path):
    (tmp_path / "pose.tgz").unlink()
    with pytest.raises(vidmocap.MocapError, match="could not be fetched"):
        heavy_download.install_heavy()


@pytest.mark.parametrize(("present", "chosen"), [(["CPU"], "CPU"), (["CPU", "GPU.0"], "GPU")])
def test_auto_takes_a_gpu_where_there_is_one(monkeypatch, present, chosen):
    monkeypatch.setattr(runtime, "core", lambda: type("Core", (), {"available_devices": present}))
    assert (runtime.choose_device("auto"), runtime.choose_device("cpu")) == (chosen, "CPU")
    if chosen == "CPU":
        with pytest.raises(vidmocap.MocapError, match="no GPU"):
            runtime.choose_device("gpu")
