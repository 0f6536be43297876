"""Gather the licence of everything that a bundle's files came from."""

import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distributions
from pathlib import Path

from contents import ROOT

_LICENCE = re.compile(r"^(licen[cs]e|copying|notice)|third-party", re.IGNORECASE)
# Their wheels have no licence file, so licences/ has the text.
_COVERED = ("pyside6_essentials", "shiboken6")
# The libraries inside PyAV's and PySide6's wheels, by the file in licences/ that has their notice.
_WHEEL_LIBRARY = re.compile(r"/(av\.libs|av/\.dylibs|PySide6/Qt/lib)/(lib)?(?P<name>[^/]+)")
_NOTICES = {
    "libraries/FFmpeg.txt": "av(codec|device|filter|format|util)|sw(resample|scale)",
    "libraries/Qt.txt": "Qt",
    "libraries/ICU.txt": "icu",
    "libraries/ALSA.txt": "asound",
    "libraries/dav1d.txt": "dav1d",
    "libraries/GMP.txt": "gmp",
    "libraries/GnuTLS.txt": "gnutls",
    "libraries/LAME.txt": "mp3lame",
    "libraries/libdrm.txt": "drm",
    "libraries/libunistring.txt": "unistring",
    "libraries/libvmaf.txt": "vmaf",
    "libraries/libvpl.txt": "vpl",
    "libraries/libvpx.txt": "vpx",
    "libraries/libwebp.txt": "webp|sharpyuv",
    "libraries/libXau.txt": "Xau",
    "libraries/libxcb.txt": "xcb",
    "libraries/Nettle.txt": "nettle|hogweed",
    "libraries/Opus.txt": "opus",
    "libraries/SVT-AV1.txt": "SvtAv1",
    "libraries/winpthreads.txt": "winpthread",
    "libraries/x264.txt": "x264",
    "libraries/x265.txt": "x265",
    "libraries/zlib.txt": "zlib",
    "LGPL-2.1.txt": "iconv",
    "GPL-3.0.txt": r"gcc_s|stdc\+\+",
}


def write_licences(sources: Iterable[str], folder: Path) -> None:
    """A folder for each part that `sources` draw on. Exits if a part's licence is not found."""
    shutil.copytree(Path(__file__).with_name("licences"), folder)
    used = set(map(os.path.normpath, sources))
    if unknown := libraries_without_notice(used):
        sys.exit(f"Add a notice to assets/bundle/licences for {', '.join(unknown)}.")
    python = (
        Path(sysconfig.get_path("stdlib"), "LICENSE.txt"),
        Path(sys.base_prefix, "LICENSE.txt"),
    )
    parts = {
        "vidmocap": [ROOT / "LICENSE", ROOT / "NOTICE"],
        f"python-{platform.python_version()}": list(filter(Path.is_file, python)),
    }
    for package in distributions():
        name = package.name.lower()
        files = (os.path.normpath(str(file.locate())) for file in package.files or ())
        # PyInstaller's part is the programs' start-up code.
        is_used = name.startswith("pyinstaller") or not used.isdisjoint(files)
        if is_used and name not in ("vidmocap", *_COVERED):
            parts[f"{name}-{package.version}"] = _licence_files(package)
    parts |= _system_packages(used)
    for name, paths in parts.items():
        if not paths:
            sys.exit(f"No licence file was found for {name}.")
        (folder / name).mkdir()
        for number, path in enumerate(paths):
            is_taken = (folder / name / path.name).exists()
            shutil.copyfile(path, folder / name / (f"{number}-" * is_taken + path.name))


def libraries_without_notice(sources: Iterable[str]) -> list[str]:
    """Those among the files that a new release of PyAV or PySide6 has brought."""
    folder = Path(__file__).with_name("licences")
    known = "|".join(names for file, names in _NOTICES.items() if (folder / file).is_file())
    found = (_WHEEL_LIBRARY.search(Path(source).as_posix()) for source in sources)
    return sorted({m["name"] for m in found if m and not re.match(known, m["name"])})


def _licence_files(package: Distribution) -> list[Path]:
    """Failing those, its metadata, if that has the text of a licence and not only a name."""
    files = [Path(str(f.locate())) for f in package.files or () if ".dist-info" in f.parts[0]]
    has_text = any("\n" in text for text in package.metadata.get_all("License", []))
    licences = [file for file in files if _LICENCE.search(file.name)]
    return licences or [file for file in files if file.name == "METADATA" and has_text]


def _system_packages(used: set[str]) -> Iterator[tuple[str, list[Path]]]:
    """Debian's or Ubuntu's packages whose libraries are carried, with their copyright files."""
    for path in used:
        if re.match(r"(/usr)?/lib(?!.*-packages/).*/lib[^/]*\.so", path):
            # With /usr merged, dpkg knows only one of a file's two paths.
            query = ["dpkg-query", "--search", "*" + path.removeprefix("/usr")]
            name = subprocess.check_output(query, text=True).partition(":")[0]
            yield name, [Path("/usr/share/doc", name, "copyright")]
