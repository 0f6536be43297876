"""Both of the bundle's programs. The name that it was started by says which."""

import sys
from pathlib import Path

if Path(sys.argv[0]).stem == "vidmocap-gui":
    from gui.app.launch import main
else:
    from vidmocap.cli import main

main()
