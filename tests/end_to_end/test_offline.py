"""Converting stays on the machine, and does not load torch."""

import os
import socket
import subprocess
import sys

import pytest

import vidmocap
from tests.support import SAMPLE

# The hook records each attempt, and stops it before it is made.
WATCHED = """
import sys
def watch(event, arguments):
    if event.startswith(("socket.", "urllib.")) and event != "socket.gethostname":
        with open(sys.argv[1], "a") as log:
            print(event, file=log)
        raise OSError("stopped by the test")
sys.addaudithook(watch)
"""


def attempts(code, tmp_path):
    (log := tmp_path / "attempts").touch()
    # OpenVINO keeps quiet in CI and after an opt-out, so this is a fresh desktop user.
    environment = {"PATH": os.environ["PATH"], "HOME": str(tmp_path)}
    subprocess.run(
        [sys.executable, "-c", WATCHED + code, log], check=True, env=environment, cwd=tmp_path
    )
    return log.read_text().split()


def test_converting_opens_no_connection_and_loads_no_telemetry(tmp_path):
    code = f"""
import vidmocap
vidmocap.convert({str(SAMPLE)!r}, "a.bvh", "a.glb", "a.take", "a.mp4", end=0.5)
assert "openvino" in sys.modules
loaded = {{name.split(".")[0] for name, module in sys.modules.items() if module}}
assert not loaded & {{"openvino_telemetry", "torch", "mediapipe"}}
"""
    assert attempts(code, tmp_path) == []
    assert not (tmp_path / "intel").exists()


def test_the_watch_sees_a_connection(tmp_path):
    code = "import contextlib, socket\nwith contextlib.suppress(OSError): socket.socket()"
    assert attempts(code, tmp_path)


@pytest.mark.parametrize(
    ("module", "reports"), [("openvino", True), ("lifting.network.runtime", False)]
)
def test_openvino_loads_its_telemetry_unless_we_load_it(tmp_path, module, reports):
    # A stand-in, found first in the working folder, so that the real one never runs.
    stand_in = "open('loaded', 'w').close()\nraise ImportError"
    (tmp_path / "openvino_telemetry.py").write_text(stand_in)
    attempts(f"import {module}", tmp_path)
    assert (tmp_path / "loaded").exists() == reports


@pytest.mark.parametrize("name", ["list.m3u8", "list.mp4"])
def test_a_playlist_cannot_make_ffmpeg_connect(tmp_path, name):
    with socket.create_server(("127.0.0.1", 0)) as server:
        url = f"http://127.0.0.1:{server.getsockname()[1]}/a.ts"
        lines = ["#EXTM3U", "#EXT-X-TARGETDURATION:1", "#EXTINF:1,", url, "#EXT-X-ENDLIST"]
        (tmp_path / name).write_text("\n".join(lines))
        with pytest.raises(vidmocap.MocapError, match="not a video"):
            vidmocap.convert(tmp_path / name)
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
