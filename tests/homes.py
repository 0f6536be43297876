"""Run Python as a user whose home folder is missing, unreadable or read-only."""

import os
import shutil
import subprocess
import sys

from tests.support import ROOT, require

_NO_ACCOUNT = "import pwd\npwd.getpwuid = {}.__getitem__\n"
_MODES = {"unreadable": 0o000, "read-only": 0o500}


def run_with_home(kind, folder, *arguments):
    """It works in `folder`, whose "home" is the home and whose "tmp" is for temporary files."""
    for name in ("home", "tmp", "site"):
        (folder / name).mkdir(exist_ok=True)
    passed_on = ("PATH", "DISPLAY", "XAUTHORITY", "QT_QPA_PLATFORM")
    environment = {name: os.environ[name] for name in passed_on if name in os.environ}
    environment["TMPDIR"] = str(folder / "tmp")
    environment["PYTHONPATH"] = os.pathsep.join([str(folder / "site"), str(ROOT)])
    if kind == "missing":
        (folder / "site" / "sitecustomize.py").write_text(_NO_ACCOUNT)
    else:
        environment["HOME"] = str(folder / "home")
    command = [sys.executable, *arguments]
    if os.geteuid() == 0:
        require(shutil.which("setpriv"), "setpriv, to make root obey permissions")
        command = ["setpriv", "--bounding-set=-dac_override,-dac_read_search", *command]
    paths = [folder / "home", *(path for path in (folder / "home").rglob("*") if path.is_dir())]
    try:
        for path in reversed(paths):
            path.chmod(_MODES.get(kind, 0o700))
        return subprocess.run(
            command, env=environment, cwd=folder, capture_output=True, text=True, timeout=200
        )
    finally:
        for path in paths:
            path.chmod(0o700)
