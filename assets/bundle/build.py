"""Build dist/vidmocap, which needs no Python: python assets/bundle/build.py [--archive]"""

import argparse
import os
import platform
import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

from contents import ROOT
from notices import write_licences
from padding import without_padding

HERE = Path(__file__).resolve().parent
WORK, DIST = ROOT / "build" / "bundle", ROOT / "dist"


def headless_opencv() -> Path:
    """A folder with the installed OpenCV's release, without its Qt and contrib: 130 MB less."""
    release = version("opencv-contrib-python")
    folder = WORK / f"opencv-{release}"
    if not folder.is_dir():
        install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-compile"]
        wanted = f"opencv-python-headless=={release}"
        subprocess.run([*install, "--target", str(folder), wanted], check=True)
    return folder


def draw_icon(path: Path) -> None:
    """The window's own icon, as a PNG. PyInstaller makes Windows's and macOS's from it."""
    from PySide6.QtGui import QGuiApplication

    from gui.widgets.icons import app_icon

    application = QGuiApplication(["vidmocap", "-platform", "offscreen"])
    app_icon().pixmap(256).save(str(path))
    application.shutdown()


def shrink_libraries(folder: Path) -> None:
    """Take out padding, and the symbols of Python and its extensions.

    `strip` breaks other libraries, such as OpenBLAS.
    """
    files = [path for path in folder.rglob("*.so*") if not path.is_symlink()]
    chosen = [p for p in files if p.name.startswith("libpython") or not p.name.startswith("lib")]
    subprocess.run(["strip", "--strip-unneeded", *chosen], check=True)
    for path in files:
        if len(smaller := without_padding(path.read_bytes())) < path.stat().st_size:
            path.write_bytes(smaller)


def build() -> Path:
    """The bundle's folder, made anew."""
    WORK.mkdir(parents=True, exist_ok=True)
    first = [str(headless_opencv()), str(ROOT)]
    sys.path[:0] = first
    draw_icon(icon := WORK / "vidmocap.png")
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN"]
    subprocess.run(
        [*command, "--workpath", str(WORK), "--distpath", str(DIST), str(HERE / "vidmocap.spec")],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(first)},
        check=True,
    )
    folder = DIST / "vidmocap"
    if sys.platform == "darwin":
        # The licences go beside the app: anything added inside would break its signature.
        shutil.rmtree(folder)
        folder.mkdir()
        (DIST / "vidmocap.app").rename(folder / "vidmocap.app")
    else:
        shutil.copytree(HERE / platform.system().lower(), folder, dirs_exist_ok=True)
        shutil.copy(icon, folder)
    if sys.platform == "linux":
        (folder / "vidmocap-gui").symlink_to("vidmocap")
        shrink_libraries(folder)
    shutil.copytree(ROOT / "docs", folder / "manual" / "docs")
    pictures = shutil.ignore_patterns("bundle", "*.py", "__pycache__", "*.mp4")
    shutil.copytree(ROOT / "assets", folder / "manual" / "assets", ignore=pictures)
    for name in ("README.md", "CHANGELOG.md", "LICENSE", "NOTICE"):
        shutil.copy(ROOT / name, folder / "manual")
    sources = (WORK / "sources.txt").read_text(encoding="utf-8").splitlines()
    write_licences(sources, folder / "licences")
    return folder


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--archive", action="store_true", help="also pack it into one file")
    wants_archive = parser.parse_args().archive
    folder = build()
    size = sum(path.lstat().st_size for path in folder.rglob("*"))
    print(f"Wrote {folder} ({size / 1e6:.0f} MB)")
    if wants_archive:
        name = f"vidmocap-{version('vidmocap')}-{platform.system()}-{platform.machine()}".lower()
        # A zip would lose the links between libraries, which Windows does not have.
        kind = "zip" if sys.platform == "win32" else "gztar"
        print("Wrote", shutil.make_archive(str(DIST / name), kind, DIST, folder.name))


if __name__ == "__main__":
    main()
