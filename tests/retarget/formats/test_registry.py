"""A new format is its reader, its writer, and one call to `register`."""

import json
import subprocess
import sys
from dataclasses import dataclass, replace

import numpy as np
import pytest

import vidmocap
from retarget.formats.bvh import read_bvh
from retarget.formats.registry import FORMATS, FilePart, Format, register
from retarget.model.armature import Armature
from retarget.model.asset import Asset
from retarget.model.motion import Clip
from retarget.model.skeleton import Skeleton

MARK = b'{"toy": 1'


@dataclass(frozen=True, eq=False)
class Toy(Asset):
    clip: Clip
    clip_names = ("only",)

    @property
    def armature(self):
        skeleton = self.clip.skeleton
        return Armature(Clip.at_rest(skeleton), tuple(range(len(skeleton))), is_metric_y_up=True)

    def read_clip(self, index):
        return self.clip


def read_toy(path):
    toy = json.loads(path.read_bytes())
    offsets, tips, translations, rotations = map(np.array, toy["arrays"])
    skeleton = Skeleton(tuple(toy["names"]), tuple(toy["parents"]), offsets, tips)
    return Toy(Clip(skeleton, toy["fps"], translations, rotations))


def write_toy(scene, options):
    character, animation = scene.solo()
    clip = character.normalized(animation, animation.clip)
    skeleton = clip.skeleton
    arrays = (skeleton.offsets, skeleton.tips, clip.translations, clip.rotations)
    toy = {"toy": 1, "names": skeleton.names, "parents": skeleton.parents, "fps": clip.fps}
    return [FilePart(json.dumps(toy | {"arrays": [a.tolist() for a in arrays]}).encode())]


@pytest.fixture
def toy():
    yield register(
        Format(".toy", "Toy", read_toy, write_toy, lambda p: p.read_bytes().startswith(MARK))
    )
    del FORMATS[".toy"]


def positions(path):
    clip = (read_toy if path.suffix == ".toy" else read_bvh)(path).clip
    return clip.positions[:, np.argsort(clip.skeleton.names)]


def test_a_new_format_is_written_read_checked_and_used_as_a_rig(toy, clip_path, tmp_path):
    path = tmp_path / "a.toy"
    vidmocap.retarget(clip_path, path, tmp_path / "direct.bvh")
    direct = positions(tmp_path / "direct.bvh")
    assert positions(path) == pytest.approx(direct, abs=1e-4)

    assert "foot slide" in [finding.check for finding in vidmocap.check(path).findings]
    assert vidmocap.inspect_rig(path).bones["leftHand"] == "leftHand"
    vidmocap.retarget(path, tmp_path / "back.bvh", tmp_path / "back.glb", rig=path, foot_lock=0)
    assert positions(tmp_path / "back.bvh") == pytest.approx(direct, abs=0.005)
    assert vidmocap.inspect_rig(tmp_path / "back.glb").bones["leftHand"] == "leftHand"


def test_only_its_own_exports_are_replaced(toy, clip_path, tmp_path):
    for _ in range(2):
        vidmocap.retarget(clip_path, tmp_path / "a.toy")
    (tmp_path / "a.toy").write_text("someone's work")
    with pytest.raises(vidmocap.MocapError, match="already exists"):
        vidmocap.retarget(clip_path, tmp_path / "a.toy")


def test_its_size_limit_and_its_needs_are_obeyed(toy, clip_path, tmp_path):
    def refuse():
        raise vidmocap.MocapError("Toys need batteries.")

    vidmocap.retarget(clip_path, tmp_path / "a.toy")
    register(replace(toy, max_size_mb=0, check_available=refuse))
    with pytest.raises(vidmocap.MocapError, match="limit of 0 MB"):
        vidmocap.check(tmp_path / "a.toy")
    with pytest.raises(vidmocap.MocapError, match="batteries"):
        vidmocap.retarget(clip_path, tmp_path / "b.toy")


def test_the_help_names_a_new_format_and_loads_no_formats_code():
    program = """
import sys
from retarget.formats.registry import Format, register
register(Format(".toy", "Toy", write=print))
from typer.testing import CliRunner
from vidmocap.cli import app
print(CliRunner().invoke(app, ["convert", "--help"]).output)
assert "numpy" not in sys.modules
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True)
    assert b".toy" in done.stdout
