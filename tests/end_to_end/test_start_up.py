"""What is loaded before any work begins."""

import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    "modules", ["vidmocap.conversion, vidmocap.take.observations", "gui.app.window"]
)
def test_scipys_slow_parts_wait_until_they_are_used(modules):
    code = f"import sys, {modules}; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "scipy" in loaded
    assert not loaded & {"scipy.ndimage", "scipy.linalg", "scipy.special"}
