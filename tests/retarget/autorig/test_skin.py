"""Weights on a figure of tubes, whose skeleton is known."""

import numpy as np
import pytest

from retarget.autorig.joints import skeleton_through
from retarget.autorig.skin import bind_skin
from retarget.autorig.surface import Surface
from retarget.autorig.volume import Volume
from retarget.model.humanoid import BONES, HEIGHT_M, MIRROR, other_side
from tests.bare_meshes import JOINTS, bare_mesh, tube

PLACES = {bone: place / HEIGHT_M for bone, place in JOINTS.items()}
# The arms hang against the ribs.
for part, place in (("LowerArm", (0.118, 0.66, 0)), ("Hand", (0.135, 0.51, 0))):
    PLACES |= {"left" + part: np.array(place), "right" + part: place * MIRROR}
ENDS = {"head": (0, 1, 0), "leftHand": (0.14, 0.42, 0), "leftToes": (0.05, 0.01, 0.11)}
ENDS |= {other_side(bone): end * MIRROR for bone, end in ENDS.items()}
BODY = {
    "trunk": tube((0, 0.5, 0), (0, 1, 0), [0, *[0.09] * 7, 0.03, 0.06, 0.06, 0], 40),
    "arm": tube(PLACES["leftUpperArm"], ENDS["leftHand"], [0.028] * 4 + [0.02, 0], 30),
    "other arm": tube(PLACES["rightUpperArm"], ENDS["rightHand"], [0.028] * 4 + [0.02, 0], 30),
    # The thighs overlap.
    "leg": tube((0.052, 0.54, 0), (0.052, 0, 0), [0.055, 0.055, 0.035, 0.03], 40),
    "other leg": tube((-0.052, 0.54, 0), (-0.052, 0, 0), [0.055, 0.055, 0.035, 0.03], 40),
}
EXTRAS = {
    "skirt": tube((0, 0.58, 0), (0, 0.3, 0), [0.095, 0.125, 0.16], 16, 48),
    "sword": tube((0.14, 0.47, -0.2), (0.14, 0.47, 0.5), [0.012] * 2, 2),
    "plait": tube((0, 0.96, -0.05), (0, 0.78, -0.13), [0, 0.025, 0.02, 0]),
    "button": tube((0, 0.66, 0.088), (0, 0.66, 0.1), [0.012, 0.012, 0], 3),
}


def bound(meshes):
    """Each mesh's points, and their weights (points, `BONES`)."""
    surface, points = Surface.weld(list(meshes.values()))
    skin = bind_skin(surface, skeleton_through(PLACES, ENDS))
    assert skin.joints.shape[1] == 4 and np.allclose(skin.weights.sum(axis=1), 1)
    dense = (np.eye(len(BONES))[skin.joints] * skin.weights[..., None]).sum(axis=1)
    splits = np.cumsum([len(mesh.positions) for mesh in meshes.values()])[:-1]
    return dict(zip(meshes, np.split(dense[points], splits), strict=True))


def share(weights, *words):
    return weights[:, [any(word in bone for word in words) for bone in BONES]].sum(axis=1)


@pytest.fixture(scope="module")
def plain():
    return bound(BODY)


@pytest.fixture(scope="module")
def dressed():
    return bound(BODY | EXTRAS)


def test_an_arm_does_not_drag_the_ribs_that_it_touches(plain):
    assert share(plain["trunk"][BODY["trunk"].positions[:, 1] < 0.7], "Arm", "Hand").max() < 0.02
    assert share(plain["arm"][BODY["arm"].positions[:, 1] < 0.66], "left").min() > 0.98


def test_a_leg_does_not_drag_the_other(plain):
    assert share(plain["leg"][BODY["leg"].positions[:, 1] < 0.44], "right").max() < 0.02


def test_weight_passes_smoothly_from_thigh_to_shin(plain):
    above_knee = BODY["leg"].positions[:, 1] - PLACES["leftLowerLeg"][1]
    thigh = share(plain["leg"], "leftUpperLeg")
    assert thigh[np.abs(above_knee - 0.08) < 0.02].min() > 0.95
    assert thigh[above_knee < -0.06].max() < 0.05
    assert 0.25 < thigh[np.abs(above_knee) < 0.01].mean() < 0.75


def test_a_skirt_is_shared_between_the_legs_without_a_tear(dressed):
    left, (x, y, _) = share(dressed["skirt"], "left"), EXTRAS["skirt"].positions.T
    assert left[(x > 0.12) & (y < 0.4)].min() > 0.8
    assert np.ptp(left[EXTRAS["skirt"].triangles], axis=1).max() < 0.35


def test_props_hair_and_buttons_are_rigid(dressed):
    assert (share(dressed["sword"], "leftHand") == 1).all()
    assert (share(dressed["plait"], "head") == 1).all()
    assert np.ptp(dressed["button"], axis=0).max() < 1e-6


def test_a_skin_whose_seams_do_not_quite_meet_bends_as_one(plain):
    corners = BODY["leg"].triangles.ravel()
    cracks = np.random.default_rng(0).normal(0, 1e-4, (len(corners), 3))
    soup = bare_mesh(
        BODY["leg"].positions[corners] + cracks, np.arange(len(corners)).reshape(-1, 3)
    )
    weights = bound(BODY | {"leg": soup})["leg"]
    is_outer = soup.positions[:, 0] > 0.03
    assert (
        np.abs(weights - plain["leg"][corners])[is_outer & (soup.positions[:, 1] < 0.4)].max() < 0.1
    )


def test_a_surface_with_a_hole_still_has_an_inside():
    cup = Surface.weld([tube((0, 0, 0), (0, 1, 0), [0, 0.3, 0.3, 0.3])])[0]
    volume = Volume.enclosed_by(cup.samples(0.013).points, 0.02)
    assert volume.contains(np.array([[0, 0.8, 0], [0.29, 0.8, 0.29]])).tolist() == [True, False]
