from dataclasses import replace

import vidmocap
from retarget.formats.registry import FORMATS


def test_what_a_format_needs_is_checked_once(take, tmp_path, monkeypatch):
    calls = []
    counted = replace(FORMATS[".bvh"], check_available=lambda: calls.append(1))
    monkeypatch.setitem(FORMATS, ".bvh", counted)
    vidmocap.convert(take, tmp_path / "a.take")
    vidmocap.convert(tmp_path / "a.take", tmp_path / "a.bvh", tmp_path / "b.bvh")
    assert calls == [1]
