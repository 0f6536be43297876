"""The lifter's training loss."""

from dataclasses import fields

import torch
from torch import Tensor
from torch.nn import functional

from lifting.model.body import JOINT_POINTS, PATHS, ROTATED_BY, SCALED_BY
from lifting.model.track import FPS
from lifting.network.outputs import ERROR_UNIT_M, LifterOutputs
from lifting.training.distillation import teacher_shares
from lifting.training.examples import Examples
from retarget.model.humanoid import BONE, BONES, OFFSETS, SIDES, both

WEIGHTS = {
    "joints_m": 1.0,
    "motion_m": 2.5,
    "axes": 0.2,
    "up": 0.15,
    "velocity_m_per_s": 0.05,
    "sliding_m_per_s": 0.02,
    "contacts": 0.04,
    "body_contacts": 0.06,
    "proportions": 0.08,
    "errors": 0.006,
    "joint_errors": 0.004,
}
"""Each term's weight in the total, by the name that the log gives it."""
# Live use keeps only the last frame, which has no look-ahead, so that counts as this many.
_LAST_FRAME_WEIGHT = 3
# The joints that stand for the heels and toes, in the order of their contacts.
_SOLE_JOINTS = [BONE[side + part] for side in SIDES for part in ("Foot", "Toes")]
# The same for `BODY_PARTS`.
_PART_JOINTS = [
    *(joint for bone in ("Hand", "LowerArm", "LowerLeg") for joint in both(bone)),
    *(BONE[bone] for bone in ("hips", "upperChest", "head")),
]


def losses(vectors: Tensor, examples: Examples, taught: Tensor | None = None) -> dict[str, Tensor]:
    """Each term of `WEIGHTS`, as a mean over the valid frames, for the network's output.

    With a teacher's output, the targets for the pose and gravity lie partly towards that.
    """
    predicted = LifterOutputs[Tensor].from_vectors(vectors)

    def tensor(values: object) -> Tensor:
        return torch.as_tensor(values, dtype=torch.float32, device=vectors.device)

    true = {field.name: tensor(getattr(examples, field.name)) for field in fields(examples)}
    valid = true["valid"].clone()
    valid[-1] *= _LAST_FRAME_WEIGHT

    def mean(values: Tensor, weight: Tensor = valid) -> Tensor:
        total = (values.reshape(*weight.shape, -1).mean(dim=-1) * weight).sum()
        return total / weight.sum().clamp(1)

    def distance(differences: Tensor, dim: int = -1) -> Tensor:
        return (differences.square().sum(dim) + 1e-6).sqrt()

    # Components go first, so that every operation below runs over long contiguous rows.
    true_axes = true["matrices"].permute(4, 3, 0, 1, 2).contiguous()
    offsets = tensor(OFFSETS.T)

    def joints(axes: Tensor, proportions: Tensor) -> Tensor:
        scaled = offsets[:, None, None, None] * proportions[:, SCALED_BY[JOINT_POINTS]]
        rotated = axes @ tensor(torch.eye(len(BONES))[:, ROTATED_BY[JOINT_POINTS]])
        return (rotated * scaled).sum(0) @ tensor(PATHS[JOINT_POINTS, JOINT_POINTS].T)

    true_joints = joints(true_axes, true["proportions"])

    def pose_residuals(outputs: LifterOutputs[Tensor]) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """Less the truth: the joints, the axes, gravity and the log of the proportions."""
        raw = outputs.axes.permute(3, 4, 0, 1, 2).contiguous()
        log_proportions = (outputs.log_proportions * valid[..., None]).sum(0)
        log_proportions = log_proportions / valid.sum(0).clamp(1)[:, None]
        return (
            joints(_orthonormal(raw), log_proportions.exp()) - true_joints,
            raw - true_axes[:2],
            outputs.up - true["up"],
            log_proportions - true["proportions"].log(),
        )

    residuals, axes, up, proportions = pose_residuals(predicted)
    points = residuals
    if taught is not None:
        shares = tensor(teacher_shares(examples))[..., None]
        teachers = pose_residuals(LifterOutputs[Tensor].from_vectors(taught))
        points, axes = points - teachers[0] * shares, axes - teachers[1] * shares
        up, proportions = up - teachers[2] * shares, proportions - teachers[3] * shares.mean(0)
    log_errors = predicted.log_errors
    errors = true["keypoint_errors"] / ERROR_UNIT_M
    # The negative log-likelihood of a 2D Student's t distribution of the predicted scale.
    error_nll = torch.log1p((errors * torch.exp(-log_errors)).square()) * 2 + 2 * log_errors
    contacts = functional.binary_cross_entropy_with_logits(
        predicted.contact_logits.flatten(-2), true["contacts"], reduction="none"
    )
    velocity = predicted.velocity - true["velocity"]
    # How fast the parts that should stay put would move, had the hips the predicted velocity.
    steps = residuals.diff(dim=1)
    hips = (velocity[1:] + velocity[:-1]).permute(2, 0, 1)[..., None] / 2
    sliding = distance(steps[..., _SOLE_JOINTS + _PART_JOINTS] * FPS + hips, 0)
    is_resting = (
        torch.cat([true["contacts"], true["body_contacts"]], dim=-1)[1:] * valid[1:, :, None]
    )
    body_contacts = functional.binary_cross_entropy_with_logits(
        predicted.body_contact_logits, true["body_contacts"], reduction="none"
    )
    # An exponential distribution's likelihood, whose best scale is the mean. It moves no joint.
    errors_m = torch.stack(
        [distance(residuals[:2], 0), distance(residuals[2:], 0)], dim=-1
    ).detach()
    log_scales = predicted.log_joint_errors
    joint_nll = errors_m / ERROR_UNIT_M * torch.exp(-log_scales) + log_scales
    return {
        "joints_m": mean(distance(points, 0)),
        "motion_m": mean(distance(points.diff(dim=1), 0), valid[1:]),
        "axes": mean(distance(axes, 1).mean(0)),
        "up": mean(distance(up)),
        "velocity_m_per_s": mean(distance(velocity)),
        "sliding_m_per_s": mean(sliding, is_resting),
        "contacts": mean(contacts),
        "body_contacts": mean(body_contacts),
        "proportions": proportions.abs().mean(),
        "errors": mean(error_nll * (errors > 0)),
        "joint_errors": mean(joint_nll),
    }


def _orthonormal(raw: Tensor) -> Tensor:
    """X and Y axes (2, 3, ...) -> three axes (3, 3, ...), favouring neither of the two."""

    def normalised(vectors: Tensor) -> Tensor:
        return vectors * (vectors.square().sum(0) + 1e-6).rsqrt()

    x, y = normalised(raw[0]), normalised(raw[1])
    between, across = normalised(x + y) * 0.5**0.5, normalised(x - y) * 0.5**0.5
    x, y = between + across, between - across
    z = x.roll(-1, 0) * y.roll(1, 0) - x.roll(1, 0) * y.roll(-1, 0)
    return torch.stack([x, y, z])
