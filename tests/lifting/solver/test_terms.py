"""Each term's derivatives against finite differences, and the banded solve against a dense one."""

from dataclasses import replace

import numpy as np
import pytest

from lifting.model.camera import CameraPath, Intrinsics
from lifting.network.inference import load_body
from lifting.solver.bearing import Bearing
from lifting.solver.evidence import Evidence
from lifting.solver.kinematics import CENTRES, KEYPOINTS, Pose, Span
from lifting.solver.normal_equations import Columns, reduce, shared_step
from lifting.solver.problem import TERMS, residuals_of
from lifting.solver.terms.bone_lengths import bone_lengths, stature
from lifting.solver.terms.cameras import camera_prior, drift
from lifting.solver.terms.collision import collision, meeting_hands
from lifting.solver.terms.gravity import GravityReadings, level_cameras, lifted_gravity
from lifting.solver.terms.support import common_floor
from lifting.solver.terms.weight import free_fall
from lifting.solver.unknowns import GROUPS, ROOT, ROTATIONS, UP, Shared, Trajectory, World
from retarget.math import quaternions as quat
from retarget.math.arrays import Y, Z
from retarget.model.humanoid import AVERAGE, BODY_PARTS, BONE, BONES, PROPORTIONS

FRAMES, STEP = 4, 1e-6
UNKNOWNS = [
    UP,
    *(Shared(kind, 1) for kind in ("floor", "stature", "proportions", "turn", "shift")),
    *(Shared(kind, view) for kind in ("focal", "distortion", "travel") for view in range(2)),
    *(Shared("drift", view, knot) for view in range(2) for knot in range(2)),
]


@pytest.fixture(scope="module")
def pose():
    """A tangled body before two moving cameras, so that every term has something to say."""
    rng = np.random.default_rng(0)

    def turns(sigma, *shape):
        return quat.from_rotvec(rng.normal(0, sigma, (*shape, 3)))

    local = turns(0.9, FRAMES, len(BONES))
    # In the first frame the arms reach forwards, with one hand behind the other.
    local[0] = quat.IDENTITY
    local[0, BONE["leftUpperArm"]] = quat.about(Y, -1.76)
    local[0, BONE["rightUpperArm"]] = quat.about(Y, 1.77)
    views = turns(0.2, FRAMES)
    views[0] = quat.about(Y, np.pi / 2)
    keypoints, colliders = (FRAMES, 2, len(KEYPOINTS)), (FRAMES, len(CENTRES))
    precisions = rng.uniform(500, 900, keypoints)
    precisions[0, 1] = 0
    evidence = Evidence(
        np.arange(FRAMES),
        rng.uniform(100, 500, (*keypoints, 2)),
        precisions,
        np.zeros(keypoints),
        views,
        AVERAGE.to_world(local),
        Y + rng.normal(0, 0.1, (FRAMES, 3)),
        rng.normal(0, 0.1, (FRAMES, 3)),
        rng.random((FRAMES, 2, 2)),
        rng.random((FRAMES, len(BODY_PARTS))),
        rng.uniform(0.03, 0.1, (FRAMES, len(BONES), 2)),
        np.ones(FRAMES, bool),
    )
    bearing = Bearing(
        *(rng.random(colliders) * (rng.random(colliders) < 0.3) for _ in range(5)),
        np.full(FRAMES, 9.81),
        np.full(FRAMES, 0.2),
    )
    root = rng.normal(0, 0.2, (FRAMES, 3)) - 4 * Z
    trajectory = replace(Trajectory.uncorrected(root), log_scale=rng.normal(0, 0.05, FRAMES))
    lens, zooms = Intrinsics(640, 480, 500), rng.uniform(0.9, 1.1, FRAMES)
    cameras = [
        CameraPath(lens, rng.normal(0, 0.3, (FRAMES, 3)), turns(0.1, FRAMES), zooms)
        for _ in range(2)
    ]
    # A turn is added to its rotation vector, which is exact only from zero.
    values = {u: rng.normal(0, 0.05, u.size) * (u.kind != "turn") for u in UNKNOWNS}
    world = World(cameras, values).stepped({UP: Y})
    return Pose(Span(1, 0.1, evidence, bearing, trajectory), world, load_body(), is_rigid=False)


def priors(pose):
    world, ones = pose.world, np.ones((FRAMES, 2))
    readings = GravityReadings(1, np.arange(FRAMES), pose.views, ones, ones[:, 0])
    yield from lifted_gravity(world, [readings])
    yield from level_cameras(world, 1)
    yield from camera_prior(world, 1)
    yield from drift(world, 0, 1)
    yield from bone_lengths(world, 1, np.ones(len(PROPORTIONS)))
    yield from stature(world, 1, 1)
    yield from common_floor(world, [0, 1], 1)


def dense(residuals, columns):
    """The Jacobian, by every frame and then the shared unknowns; the values; and the weights."""
    jacobians, values, weights = [], [], []
    for each in residuals:
        frames = np.zeros((*each.values.shape, FRAMES, ROTATIONS.stop))
        for lag, part in enumerate(each.by_frame):
            frames[np.arange(len(each.rows)), :, each.rows + lag, : part.shape[-1]] = part
        shared = np.zeros((*each.values.shape, columns.count))
        for unknown in set(each.by_shared) & set(columns.slices):
            shared[..., columns.slices[unknown]] = each.by_shared[unknown]
        jacobians.append(
            np.c_[frames.reshape(each.values.size, -1), shared.reshape(each.values.size, -1)]
        )
        values.append(each.values.ravel())
        weights.append(np.broadcast_to(each.weights, each.values.shape).ravel())
    return map(np.concatenate, (jacobians, values, weights))


@pytest.mark.parametrize("term", [*TERMS, priors], ids=lambda term: term.__name__)
def test_derivatives_match_finite_differences(pose, term):
    columns, rng = Columns(UNKNOWNS), np.random.default_rng(1)
    jacobian, values, _ = dense(term(pose), columns)
    assert jacobian.any()
    # These leave out, on purpose, what the limbs add to a fall and how size adds to a gap.
    parts = [ROOT] if term is free_fall else [ROOT, ROOT.stop, ROTATIONS]
    held = ("stature", "proportions") if term in (free_fall, collision, meeting_hands) else ()
    for moved in [*parts, *(unknown for unknown in UNKNOWNS if unknown.kind not in held)]:
        frames, shared = np.zeros((FRAMES, ROTATIONS.stop)), np.zeros(columns.count)
        if isinstance(moved, Shared):
            shared[columns.slices[moved]] = rng.normal(0, STEP, moved.size)
        else:
            frames[:, moved] = rng.normal(0, STEP, frames[:, moved].shape)
        span = replace(pose.span, trajectory=pose.span.trajectory.stepped(frames))
        world = pose.world.stepped(
            {unknown: shared[own] for unknown, own in columns.slices.items()}
        )
        _, after, _ = dense(term(replace(pose, span=span, world=world)), columns)
        expected = jacobian @ np.r_[frames.ravel(), shared] / STEP
        assert (after - values) / STEP == pytest.approx(expected, rel=1e-3, abs=1e-2), moved


@pytest.mark.parametrize(("held", "max_dense"), [(0, 500), (1, 500), (0, 0)])
def test_the_banded_step_equals_a_dense_one(pose, held, max_dense, monkeypatch):
    monkeypatch.setattr("lifting.solver.normal_equations._MAX_DENSE_UNKNOWNS", max_dense)
    columns, is_free = Columns(UNKNOWNS), set(UNKNOWNS).__contains__
    part = reduce(residuals_of(pose), is_free, FRAMES, ROTATIONS.stop, held)
    steps = shared_step([part, reduce(priors(pose), is_free)])
    ours = np.concatenate([part.frame_step(steps).ravel(), *(steps[each] for each in UNKNOWNS)])

    jacobian, values, weights = dense([*residuals_of(pose), *priors(pose)], columns)
    jacobian[:, : held * ROTATIONS.stop] = 0
    normal = jacobian.T * weights @ jacobian + np.eye(len(ours)) * 1e-6
    assert ours == pytest.approx(
        -np.linalg.solve(normal, jacobian.T @ (weights * values)), abs=1e-4
    )


def test_every_bone_turns_with_one_group(pose):
    step = np.zeros((FRAMES, ROTATIONS.stop))
    step[:, ROTATIONS] = np.tile([0, 0, 0.3], len(GROUPS))
    turned = replace(pose, span=replace(pose.span, trajectory=pose.span.trajectory.stepped(step)))
    change = quat.to_rotvec(quat.multiply(turned.rotations, quat.inverse(pose.rotations)))
    assert change == pytest.approx(np.repeat(0.3 * pose.views[:, None, :, 2], len(BONES), axis=1))
