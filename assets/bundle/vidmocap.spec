"""PyInstaller's recipe, which build.py runs: two programs that share one folder of libraries."""

import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import copy_metadata

sys.path.append(SPECPATH)
import contents

here, work = Path(SPECPATH), Path(workpath)
is_linux = sys.platform == "linux"
icon = None if is_linux else str(work.parent / "vidmocap.png")

found = Analysis(
    [str(here / "start.py")],
    hiddenimports=contents.own_modules(),
    excludes=list(contents.LEFT_OUT),
    datas=contents.data_files(work) + copy_metadata("vidmocap"),
    binaries=contents.openvino_libraries(),
    runtime_hooks=[str(here / "library_path.py")],
)
found.exclude_system_libraries(contents.SYSTEM_LIBRARIES)
# Where it was installed from is the builder's business.
files = [
    entry
    for entry in found.binaries + found.datas
    if contents.is_used(entry[0]) and not entry[0].endswith(("direct_url.json", "RECORD"))
]
modules = PYZ(found.pure)
programs = [
    EXE(
        modules,
        found.scripts,
        name=name,
        icon=icon,
        console=name == "vidmocap",
        # The Finder names a file in an event, not an argument.
        argv_emulation=name == "vidmocap-gui",
        exclude_binaries=True,
    )
    # Linux has no windowed programs, so there the app is a link to the other.
    for name in (["vidmocap"] if is_linux else ["vidmocap-gui", "vidmocap"])
]
folder = COLLECT(*programs, files, name="vidmocap", upx=False)
sources = [source for _, source, kind in [*files, *found.pure] if kind != "SYMLINK"]
(work.parent / "sources.txt").write_text("\n".join(sources), encoding="utf-8")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="vidmocap.app",
        icon=icon,
        version=version("vidmocap"),
        info_plist={
            "CFBundleExecutable": "vidmocap-gui",
            "LSBackgroundOnly": False,
            "NSCameraUsageDescription": "To record a performance.",
            "NSMicrophoneUsageDescription": "To record a performance's sound.",
            "CFBundleDocumentTypes": [
                {"CFBundleTypeExtensions": ["take", "clips"], "CFBundleTypeRole": "Editor"},
                {
                    "LSItemContentTypes": ["public.movie"],
                    "CFBundleTypeRole": "Viewer",
                    "LSHandlerRank": "Alternate",
                },
            ],
        },
    )
