"""Runs first in the bundle, so that programs which it starts do not load its libraries.

The loader has read the variable by now, so this process keeps finding them.
"""

import os
import sys

if sys.platform == "linux":
    os.environ.pop("LD_LIBRARY_PATH", None)
    if users_own := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = users_own
