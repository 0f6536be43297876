"""Install BlazePose's heavy model, from Google's package or from a copy."""

import hashlib
import io
import tarfile
from pathlib import Path
from urllib.request import urlopen

from retarget.errors import MocapError
from vidmocap.pose.heavy import NAME, heavy_path
from vidmocap.system.files import check_input, explained_os_errors, written_whole
from vidmocap.system.folders import own_folder

# Google's own package, under the Apache License 2.0.
PACKAGE_URL = "https://registry.npmjs.org/@mediapipe/pose/-/pose-0.5.1675469404.tgz"
_SHA256 = "59e42d71bcd44cbdbabc419f0ff76686595fd265419566bd4009ef703ea8e1fe"
_MAX_BYTES = 64 * 2**20


def install_heavy(folder: Path | None = None) -> Path:
    """Copy it from a folder, or else download it, and return where it now is.

    Raises MocapError, and keeps nothing, if it cannot be had or its hash is wrong.
    """
    with explained_os_errors():
        if folder:
            check_input(folder / NAME)
            with (folder / NAME).open("rb") as file:
                data = file.read(_MAX_BYTES)
        else:
            data = _downloaded()
    if hashlib.sha256(data).hexdigest() != _SHA256:
        raise MocapError(f"That is not the {NAME} that vidmocap knows: its hash differs.")
    with written_whole(own_folder("data") / NAME) as file:
        file.write(data)
    return heavy_path()


def _downloaded() -> bytes:
    # pooch would add six packages for these few lines, and it sets no limit on the size.
    try:
        with urlopen(PACKAGE_URL, timeout=30) as response:
            package = io.BytesIO(response.read(_MAX_BYTES))
        with tarfile.open(fileobj=package) as archive:
            member = archive.extractfile(f"package/{NAME}")
            return member.read(_MAX_BYTES) if member else b""
    except (OSError, EOFError, KeyError, tarfile.TarError) as error:
        raise MocapError(f"{PACKAGE_URL} could not be fetched: {error}.") from error
