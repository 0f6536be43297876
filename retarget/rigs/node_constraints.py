"""Evaluate node constraints over a whole clip, as VRMC_node_constraint 1.0 specifies."""

from collections.abc import Sequence
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter

import numpy as np

from retarget.errors import MocapError
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats
from retarget.model.motion import Clip
from retarget.model.secondary import NodeConstraint


def constrain(clip: Clip, rest: Clip, constraints: Sequence[NodeConstraint]) -> Clip:
    """The clip with each constrained joint turned from its `rest`, after those that it reads.

    Raises MocapError if they depend on each other in a circle.
    """
    if not constraints:
        return clip
    clip = replace(clip, rotations=clip.rotations.copy())
    for constraint in _in_order(clip, constraints):
        at_rest = rest.rotations[0, constraint.joint]
        goal = _goal(clip, rest, constraint)
        clip.rotations[:, constraint.joint] = quat.slerp(at_rest, goal, constraint.weight)
    return clip


def _in_order(clip: Clip, constraints: Sequence[NodeConstraint]) -> list[NodeConstraint]:
    by_joint, lineage = {c.joint: c for c in constraints}, clip.skeleton.path_from_root
    reads = {
        c.joint: lineage(c.source)[:-1] + lineage(c.joint)[:-1] if c.kind == "aim" else [c.source]
        for c in constraints
    }
    try:
        # A joint may aim at its own child.
        order = TopologicalSorter({joint: set(read) - {joint} for joint, read in reads.items()})
        return [by_joint[joint] for joint in order.static_order() if joint in by_joint]
    except CycleError as error:
        name = clip.skeleton.names[error.args[1][0]]
        raise MocapError(f"The rig's node constraints form a circle, through {name!r}.") from error


def _goal(clip: Clip, rest: Clip, constraint: NodeConstraint) -> Floats:
    """(frames, 4): the joint's local rotation at full weight."""
    joint, source, axis = constraint.joint, constraint.source, constraint.axis
    at_rest, undo_source = rest.rotations[0, joint], quat.inverse(rest.rotations[0, source])
    if constraint.kind == "rotation":
        return quat.multiply(at_rest, quat.multiply(undo_source, clip.rotations[:, source]))
    if constraint.kind == "roll":
        in_parent = quat.multiply(clip.rotations[:, source], undo_source)
        change = quat.multiply(quat.inverse(at_rest), quat.multiply(in_parent, at_rest))
        return quat.multiply(at_rest, quat.about(axis, quat.twist_angle(change, axis)))
    above, _ = clip.pose_of(clip.skeleton.parents[joint])
    towards = quat.rotate(quat.inverse(above), clip.pose_of(source)[1] - clip.pose_of(joint)[1])
    aimed = np.broadcast_to(quat.rotate(at_rest, axis), towards.shape)
    return quat.multiply(quat.between(aimed, towards), at_rest)
