"""MediaPipe's heavy body network, which its Python package lacks. It is fetched only on request."""

import hashlib
import io
import tarfile
from pathlib import Path
from urllib.request import urlopen

from retarget.errors import MocapError
from vidmocap.system.files import check_input, explained_os_errors, written_whole
from vidmocap.system.folders import own_file, own_folder

NAME = "pose_landmark_heavy.tflite"
# Google's own package, under the Apache License 2.0.
PACKAGE_URL = "https://registry.npmjs.org/@mediapipe/pose/-/pose-0.5.1675469404.tgz"
_SHA256 = "59e42d71bcd44cbdbabc419f0ff76686595fd265419566bd4009ef703ea8e1fe"
_MOST_BYTES = 64 * 2**20


def heavy_path() -> Path:
    return own_file("data", NAME)


def install_heavy(folder: Path | None = None) -> Path:
    """Copy it from a folder, or else download it."""
    with explained_os_errors():
        if folder:
            check_input(folder / NAME)
            with (folder / NAME).open("rb") as file:
                data = file.read(_MOST_BYTES)
        else:
            data = _downloaded()
    if hashlib.sha256(data).hexdigest() != _SHA256:
        raise MocapError(f"That is not the {NAME} that vidmocap knows: its hash differs.")
    with written_whole(own_folder("data") / NAME) as file:
        file.write(data)
    return heavy_path()


def _downloaded() -> bytes:
    try:
        with urlopen(PACKAGE_URL, timeout=30) as response:
            package = io.BytesIO(response.read(_MOST_BYTES))
        with tarfile.open(fileobj=package) as archive:
            member = archive.extractfile(f"package/{NAME}")
            return member.read(_MOST_BYTES) if member else b""
    except (OSError, EOFError, KeyError, tarfile.TarError) as error:
        raise MocapError(f"{PACKAGE_URL} could not be fetched: {error}.") from error
