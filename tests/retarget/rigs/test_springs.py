"""Spring bones and node constraints, against three-vrm, and what is baked."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest

import vidmocap
from retarget.errors import MocapError
from retarget.export.retargeting import retarget_motion
from retarget.export.secondary import drive_whole
from retarget.formats.gltf.container import read_document
from retarget.math import quaternions as quat
from retarget.math.arrays import length
from retarget.model.motion import spliced
from retarget.model.secondary import SpringyChain
from retarget.rigs import springs
from retarget.rigs.springy_chains import parse_chains
from tests.support import run_node, shared
from vidmocap.export.sources import open_clip
from vidmocap.inputs import load_take, open_model, open_target
from vidmocap.render.playback import build_playback

BAKED = vidmocap.ExportOptions(bake_springs=True)


@cache
def avatar(name="vrm0_Churro.vrm"):
    return open_target(shared(f"rigs/{name}"))


def last_clip(path):
    model = open_model(path)
    return model.clip(len(model.clip_names) - 1)


def degrees_between(a, b):
    return np.degrees(length(quat.to_rotvec(quat.multiply(quat.inverse(a), b))))


def swing_of(clip, target, own=None):
    """(frames, springs): how far each is from its rest, in degrees."""
    joints = [spring.joint for spring in own or target.own_springs]
    return degrees_between(target.rig.armature.rest.rotations[:, joints], clip.rotations[:, joints])


def both_players(rig, clip_path, tmp_path, *mode):
    """Our baked clip, and three-vrm's positions and rotations from the same clip unbaked."""
    vidmocap.retarget(clip_path, tmp_path / "plain.glb", rig=rig)
    vidmocap.retarget(clip_path, tmp_path / "baked.glb", rig=rig, options=BAKED)
    document = read_document(tmp_path / "plain.glb")[0]
    # Constraints are always baked, and three-vrm must find them for itself.
    animation, nodes = document.json["animations"][-1], document.json["nodes"]
    animation["channels"] = [
        c for c in animation["channels"] if "extensions" not in nodes[c["target"]["node"]]
    ]
    (tmp_path / "plain.glb").write_bytes(document.to_glb())
    theirs = np.array(run_node("play_springs.js", tmp_path / "plain.glb", *mode))
    theirs = theirs[:, list(open_model(rig).asset.nodes.joints)]
    return last_clip(tmp_path / "baked.glb"), theirs[..., :3], theirs[..., 3:]


@pytest.mark.parametrize(("mode", "mean_mm", "most_mm"), [("", 5, 40), ("fixed-lengths", 1, 8)])
def test_vrm_0_hair_agrees_with_three_vrm(clip_path, tmp_path, mode, mean_mm, most_mm):
    ours, positions, _ = both_players(avatar().model.path, clip_path, tmp_path, mode)
    joints = [spring.joint for spring in avatar().own_springs]
    misses = length(ours.positions - positions)[:, joints] * 1000
    assert swing_of(ours, avatar()).max() > 20
    assert misses.mean() < mean_mm
    assert misses.max() < most_mm


@pytest.fixture
def vrm_1():
    """A VRM 1.0 with chains on every kind of collider, a centre, and each kind of constraint."""
    document = read_document(shared("rigs/vrm1_isBinary_Overrides.vrm"))[0]
    json = document.json
    bones = {
        b: e["node"] for b, e in json["extensions"]["VRMC_vrm"]["humanoid"]["humanBones"].items()
    }

    def add(parent, translation, **more):
        node = {"name": f"extra{len(json['nodes'])}", "translation": translation, **more}
        json["nodes"][parent].setdefault("children", []).append(document.add("nodes", node))
        return len(json["nodes"]) - 1

    tilt = quat.from_rotvec(np.array([0.3, -0.2, 0.4])).tolist()
    for rule, parent in (
        ({"rotation": {"source": bones["leftLowerArm"], "weight": 0.5}}, "hips"),
        ({"roll": {"source": bones["leftUpperArm"], "rollAxis": "X", "weight": 0.7}}, "spine"),
        ({"aim": {"source": bones["rightHand"], "aimAxis": "NegativeZ"}}, "head"),
    ):
        extension = {"specVersion": "1.0", "constraint": rule}
        add(
            bones[parent],
            [0, 0, 0.1],
            rotation=tilt,
            extensions={"VRMC_node_constraint": extension},
        )

    def collider(bone, shape, is_extended=False):
        more = {"VRMC_springBone_extended_collider": {"specVersion": "1.0", "shape": shape}}
        return {"node": bones[bone], "shape": shape} | ({"extensions": more} if is_extended else {})

    colliders = [
        collider(
            "hips",
            {
                "capsule": {
                    "offset": [-0.3, -0.15, -0.3],
                    "tail": [0.3, -0.15, -0.3],
                    "radius": 0.1,
                }
            },
        ),
        collider("hips", {"plane": {"offset": [0, -0.1, 0], "normal": [0, 1, 0]}}, True),
        collider(
            "hips", {"sphere": {"offset": [0, 0.1, -0.2], "radius": 0.17, "inside": True}}, True
        ),
    ]
    chains = []
    for group, more in enumerate(({}, {"center": bones["hips"]}, {})):
        nodes = [add(bones["hips"], [0, 0, -0.12], rotation=tilt)]
        for _ in range(3):
            nodes.append(add(nodes[-1], [0, 0, -0.1]))
        joints = [
            {"node": n, "stiffness": 0.8, "gravityPower": 1, "hitRadius": 0.02} for n in nodes
        ]
        chains.append({"joints": joints, "colliderGroups": [group]} | more)
    groups = [{"colliders": [n]} for n in range(3)]
    json["extensions"]["VRMC_springBone"] = {
        **{"specVersion": "1.0", "colliders": colliders},
        **{"colliderGroups": groups, "springs": chains},
    }
    json["extensionsUsed"] += ["VRMC_springBone", "VRMC_node_constraint"]
    return document


def saved(document, folder):
    (path := folder / "rig.vrm").write_bytes(document.to_glb())
    return path


def test_vrm_1_springs_and_constraints_agree_with_three_vrm(vrm_1, clip_path, tmp_path):
    target = open_target(rig := saved(vrm_1, tmp_path))
    ours, positions, rotations = both_players(rig, clip_path, tmp_path, "fixed-lengths")
    joints = [constraint.joint for constraint in target.constraints]
    assert swing_of(ours, target, target.constraints).max(axis=0).min() > 5
    assert degrees_between(ours.world_rotations, rotations)[:, joints].max() < 0.05
    assert length(ours.positions - positions).max() < 0.008
    # Each collider did push.
    bare = [replace(spring, colliders=()) for spring in target.own_springs]
    free = springs.swing(last_clip(tmp_path / "plain.glb"), bare)
    moved = length(free.positions - ours.positions)[:, [spring.joint for spring in bare]]
    assert moved.max(axis=0)[2::3].min() > 0.02


def test_damaged_springs_and_constraints_are_named(vrm_1, clip_path, tmp_path):
    chains = vrm_1.json["extensions"]["VRMC_springBone"]["springs"]
    chains[0]["joints"][0]["node"], chains[1]["colliderGroups"] = -1, [99]
    assert len(open_target(saved(vrm_1, tmp_path)).own_springs) == 8
    chains[1]["joints"][0]["stiffness"] = "soft"
    with pytest.raises(MocapError, match=r"stiffness .* is no number"):
        vidmocap.retarget(clip_path, tmp_path / "a.glb", rig=saved(vrm_1, tmp_path), options=BAKED)
    nodes = vrm_1.json["nodes"]
    first, second, _ = (n for n, node in enumerate(nodes) if "extensions" in node)
    for node, source in ((first, second), (second, first)):
        rule = nodes[node]["extensions"]["VRMC_node_constraint"]["constraint"]
        next(iter(rule.values()))["source"] = source
    with pytest.raises(MocapError, match="form a circle"):
        vidmocap.retarget(clip_path, tmp_path / "a.glb", rig=saved(vrm_1, tmp_path))


def test_hair_swings_in_the_viewport_and_is_baked_only_if_asked(clip_path, tmp_path):
    vidmocap.retarget(clip_path, tmp_path / "a.glb", rig=avatar().model.path)
    assert swing_of(last_clip(tmp_path / "a.glb"), avatar()).max() < 0.01
    playback = build_playback(open_clip(open_model(clip_path), 0, {}), {0: avatar()})
    local = avatar().rig.reference.skeleton.to_local(playback.rotations)
    assert swing_of(replace(last_clip(tmp_path / "a.glb"), rotations=local), avatar()).max() > 20


def test_a_baked_loop_closes_and_does_not_jolt(tmp_path):
    options = replace(BAKED, loop=True)
    vidmocap.retarget(
        shared("bvh/pymo_walk.bvh"),
        tmp_path / "a.glb",
        rig=avatar().model.path,
        options=options,
        fps=30,
    )
    clip = last_clip(tmp_path / "a.glb")
    rotations = clip.rotations[:, [spring.joint for spring in avatar().own_springs]]
    assert np.ptp(swing_of(clip, avatar()), axis=0).max() > 3
    assert degrees_between(rotations[0], rotations[-1]).max() < 0.01
    laps = quat.to_rotvec(np.concatenate([rotations[:-1], rotations[:2]]))
    bends = length(np.diff(laps, 2, axis=0)).max(axis=1)
    assert bends[-1] <= 1.2 * bends[:-1].max()


def test_windows_rates_cuts_and_a_t_pose_change_nothing_else(true_motion, monkeypatch):
    def swung(motion, **more):
        return swing_of(drive_whole(avatar(), motion, own_springs=True, **more), avatar())

    motion = retarget_motion(true_motion, avatar(), 1).motion
    whole = swung(motion)
    assert swung(spliced([motion, motion]))[len(motion) :] == pytest.approx(whole, abs=1e-3)
    posed = swung(motion.at_frames(np.arange(-1, len(motion))), has_t_pose=True)
    assert posed == pytest.approx(np.vstack([0 * whole[0], whole]), abs=1e-3)
    faster = replace(motion.at_frames(np.arange(2 * len(motion) - 1) / 2), fps=60)
    assert np.abs(swung(faster)[::2] - whole).mean() < 0.3
    assert swung(motion.at_frames(np.zeros(1))).shape == whole[:1].shape
    monkeypatch.setattr(springs, "TUNING", springs.SpringTuning(1.3, max_joint_steps=8000))
    assert np.abs(swung(motion) - whole).max() < 0.5


def test_a_marked_cape_swings_and_the_take_remembers_it(take, tmp_path):
    rig = shared("rigs/kaykit_Knight.glb")
    vidmocap.convert(take, tmp_path / "a.take", rig=rig, springy="knight_cape: 0.5")
    again = load_take(tmp_path / "a.take")
    assert again.people[0].assignment.springy == (SpringyChain("Knight_Cape", 0.5),)
    vidmocap.convert(again, tmp_path / "a.glb", rig=rig)
    target = avatar(rig.name).with_springy([SpringyChain("Knight_Cape")])
    swings = swing_of(last_clip(tmp_path / "a.glb"), target, target.marked_springs)
    assert 3 < np.ptp(swings) < 120


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("cloak", "no bone 'cloak'. What can be springy: .*Knight_Cape"),
        ("Knight_Cape, head", "'head' cannot swing"),
        ("Knight_Cape:0", "from 0.1 to 10"),
    ],
)
def test_a_chain_that_cannot_swing_is_refused(text, cause):
    with pytest.raises(MocapError, match=cause):
        parse_chains(text, avatar("kaykit_Knight.glb").rig)
