import json

import numpy as np
import pytest

import vidmocap
from benchmarks.stripped import SCORED, Stripped
from retarget.autorig import surface
from retarget.autorig.rigging import BareMesh, Rigging
from retarget.errors import MocapError
from retarget.formats.model_file import load_model
from retarget.math import quaternions as quat
from retarget.math.arrays import X, Y, Z, length
from retarget.model.fingers import FINGER_BONES
from retarget.model.humanoid import BONES, HEIGHT_M, SIDES
from retarget.rigs.drive import read_motion
from tests.bare_meshes import JOINTS, mannequin_meshes, moved, tube, write_obj
from tests.support import blender_joints, limb_errors_degrees, run_cli, run_node, shared
from vidmocap.rigging.views import read_figure
from vidmocap.system.notices import collected_warnings

# Z up, turned by an odd angle, in centimetres, and away from the origin.
ODD = quat.multiply(quat.about(Z, 2.2), quat.about(X, np.pi / 2))
SHIFT = np.array([300, -40, 25])


@pytest.fixture(scope="module")
def odd_mesh(tmp_path_factory):
    meshes = moved(mannequin_meshes(has_fingers=True), 100 * quat.to_matrix(ODD), SHIFT)
    return write_obj(tmp_path_factory.mktemp("mesh") / "hero.obj", meshes)


@pytest.fixture(scope="module")
def rigged(odd_mesh):
    done = run_cli("autorig", odd_mesh, "-o", odd_mesh.with_suffix(".glb"), "--json")
    assert done.returncode == 0, done.stderr
    return odd_mesh.with_suffix(".glb"), json.loads(done.stdout)


def test_joints_are_found_in_the_meshs_own_axes_and_units(rigged):
    _, report = rigged
    assert set(report["joints"]) == {*BONES, *FINGER_BONES}
    assert np.allclose(
        [report["up"], report["front"]], quat.rotate(ODD, np.array([Y, Z])), atol=0.03
    )
    bones = [side + part for side in SIDES for part in SCORED.values()]
    found = quat.rotate(quat.inverse(ODD), np.array([report["joints"][b] for b in bones]) - SHIFT)
    assert length(found / 100 - [JOINTS[bone] for bone in bones]).mean() < 0.02 * HEIGHT_M


def test_the_mesh_keeps_its_coordinates_and_is_valid(odd_mesh, rigged):
    before, after = (load_model(path).asset for path in (odd_mesh, rigged[0]))
    for old, new in zip(before.read_meshes().meshes, after.read_meshes().meshes, strict=True):
        assert (old.positions == new.positions).all() and (old.triangles == new.triangles).all()
        assert old.material.colour == new.material.colour
    assert run_node("validate.js", rigged[0])["messages"] == []


def test_blender_plays_a_clip_on_it(rigged, clip_path, tmp_path):
    vidmocap.retarget(clip_path, tmp_path / "out.glb", rig=rigged[0])
    joints, clip = blender_joints(tmp_path / "out.glb", 5), load_model(tmp_path / "out.glb").clip(0)
    for bone in rigged[1]["joints"]:
        assert np.allclose(joints[bone], clip.positions[:5, clip.skeleton.index(bone)], atol=0.1)


def test_a_bare_mesh_given_as_the_rig_is_rigged_and_moves_as_the_clip(
    odd_mesh, clip_path, true_motion, tmp_path
):
    with collected_warnings() as warnings:
        vidmocap.retarget(clip_path, tmp_path / "out.glb", rig=odd_mesh)
    assert "hero.obj has no skeleton, so it was rigged automatically." in warnings
    model = load_model(tmp_path / "out.glb")
    played = read_motion(model.rig(), model.clip(0))
    joints = dict(zip(BONES, played.positions.swapaxes(0, 1), strict=True))
    assert max(limb_errors_degrees(joints, true_motion)) < 8


def test_a_file_that_is_in_the_way_is_kept(odd_mesh, tmp_path):
    (kept := tmp_path / "kept.glb").write_bytes(b"somebody's work")
    with pytest.raises(MocapError, match="already exists"):
        vidmocap.autorig(odd_mesh, kept)
    with pytest.raises(MocapError, match=r"must end in \.glb"):
        vidmocap.autorig(odd_mesh, tmp_path / "hero.bvh")
    assert kept.read_bytes() == b"somebody's work"


def test_a_gltf_keeps_its_materials_and_attributes(tmp_path):
    source = shared("rigs/kaykit_Knight.glb")
    with collected_warnings() as warnings:
        vidmocap.autorig(source, tmp_path / "knight.gltf")
    assert "are left out" in warnings[0]
    old, new = (load_model(path).asset for path in (source, tmp_path / "knight.gltf"))
    assert new.document.json["materials"] == old.document.json["materials"]
    bare = surface.bare_meshes(old)
    for before, after in zip(bare, new.read_whole_meshes().meshes, strict=True):
        assert np.allclose(before.positions, after.positions, atol=1e-6)
        assert (before.uvs == after.uvs).all()
        assert before.material.texture.image == after.material.texture.image
        if any(word in before.name for word in ("Sword", "Shield", "Helmet", "Cape")):
            assert (after.weights[:, 0] == 1).all() and not np.ptp(after.joints[:, 0]), before.name
    assert run_node("validate.js", tmp_path / "knight.gltf")["messages"] == []


def test_a_figure_that_no_network_knows_is_rigged_by_its_outline():
    banana = Stripped.of(shared("rigs/vrm0_cool_banana.vrm"))
    bare = BareMesh.of(banana.meshes)
    reading = read_figure(bare)
    assert reading.sketch.nose_height is None
    rigging = Rigging.fit(bare, reading)
    assert banana.errors(rigging.file_skeleton).mean() < 2
    assert np.allclose(rigging.turned_round().stance.axes[2], -rigging.stance.axes[2])


def table():
    legs = [tube((x, 0, z), (x, 0.7, z), [0.04] * 2) for x in (-0.3, 0.3) for z in (-0.3, 0.3)]
    return [*legs, tube((0, 0.7, 0), (0, 0.75, 0), [0, 0.8, 0.8, 0], 4)]


BASE = tube((0, -0.1, 0), (0, 0, 0), [0, 0.5, 0.5, 0], 4)


@pytest.mark.parametrize(
    ("make", "why"),
    [
        (table, "does not look like a humanoid"),
        (lambda: surface.bare_meshes(load_model(shared("rigs/Fox.glb")).asset), "not look like"),
        (lambda: mannequin_meshes() + moved(mannequin_meshes(), np.eye(3), 3 * X), "several"),
        (lambda: (*mannequin_meshes(), BASE), "stands on a base"),
    ],
)
def test_what_is_not_one_humanoid_is_refused(make, why, tmp_path):
    with pytest.raises(MocapError, match=why):
        vidmocap.autorig(write_obj(tmp_path / "thing.obj", make()), tmp_path / "thing.glb")
    assert not (tmp_path / "thing.glb").exists()


def test_a_mesh_past_the_limit_is_refused(rigged, monkeypatch):
    monkeypatch.setattr(surface, "MAX_VERTICES", 1000)
    with pytest.raises(MocapError, match="vertices, and the limit is 1,000"):
        vidmocap.autorig(rigged[0])
