"""Count the frames with a hand or forearm inside the head or trunk, on the skinned mesh itself.

python -m benchmarks.clearance [FOLDER_OF_TAKES [RIG ...]]
"""

import sys
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy.spatial import KDTree

import vidmocap
from benchmarks.shared import SHARED, print_heading, print_row
from retarget.export.retargeting import Retargeted, fit_people, retarget_motion
from retarget.export.secondary import drive_whole
from retarget.export.target import Target
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, cross, dot, length, unit
from retarget.model.humanoid import ARMS, LEGS
from retarget.model.motion import Clip, Motion
from retarget.rigs.drive import drive, standing
from vidmocap.inputs import load_take, open_target

_DEPTH_OF_HEIGHT = 0.01
_CLIPS = [f"{kind}_{number}" for kind in ("dance", "fight") for number in (1, 2, 3)]
_RIGS = (
    "kaykit_Knight.glb",
    "vrm0_Godette.vrm",
    "vrm0_cool_banana.vrm",
    "m2m_male.glb",
    "m2m_sintel.glb",
)
_CORE = ("hips", "spine", "chest", "upperChest", "neck", "head", "leftShoulder", "rightShoulder")
_FOREARMS = ("leftLowerArm", "leftHand", "rightLowerArm", "rightHand")


class Skin:
    """A character's triangles, by the bone that moves each most. It knows no fitted volume.

    Props in a hand, and hair or cloth on joints of its own, belong to neither group.
    """

    def __init__(self, target: Target) -> None:
        rig, self.character = target.rig, target.character()
        skeleton, meshes = rig.reference.skeleton, self.character.meshes
        firsts = np.cumsum([0, *(len(mesh.positions) for mesh in meshes)])
        triangles = np.vstack([m.triangles + n for m, n in zip(meshes, firsts, strict=False)])
        self.points = np.pad(np.vstack([m.positions for m in meshes]), ((0, 0), (0, 1)))
        self.points[:, 3] = 1
        self.slots = np.vstack([mesh.joints for mesh in meshes])
        self.weights = np.vstack([mesh.weights for mesh in meshes])
        bone_of = {joint: bone for bone, joint in rig.mapping.items()}

        def bone(joint: int) -> str:
            path = skeleton.path_from_root(joint)
            own = next((j for j in reversed(path) if j in bone_of), None)
            if own is None:
                return ""
            is_leaf = skeleton.parents[joint] == own and not skeleton.children(joint)
            is_within = joint == own or not bone_of.keys().isdisjoint(skeleton.descendants(joint))
            is_skin = joint in rig.armature.skinned and (is_leaf or bone_of[own] in _FOREARMS)
            return (
                bone_of[own] if is_within or is_skin or (is_leaf and bone_of[own] == "head") else ""
            )

        heaviest = self.slots[np.arange(len(self.slots)), self.weights.argmax(axis=1)]
        bones = np.array([bone(joint) for joint in self.character.joints])[heaviest]
        self.core = triangles[np.isin(bones, _CORE)[triangles].sum(axis=1) > 1]
        still = self.posed(drive(rig, standing(rig)), 0)
        self.height = np.ptp(quat.rotate(quat.inverse(rig.to_file), still[bones != ""])[:, 1])
        random = np.random.default_rng(0)

        def spread(among: Floats, count: int) -> tuple[Floats, Floats]:
            a, b, c = still[among.T]
            areas = length(cross(b - a, c - a))
            chosen = random.choice(len(areas), count, p=areas / areas.sum())
            return among[chosen], random.dirichlet(np.ones(3), count)[..., None]

        self.on_core = spread(self.core, 20_000)
        self.on_arms = spread(triangles[np.isin(bones, _FOREARMS)[triangles].all(axis=1)], 600)

    def posed(self, clip: Clip, frame: int) -> Floats:
        """(vertices, 3), in the file's space."""
        joints = self.character.joints
        rotations = quat.to_matrix(clip.world_rotations[frame, joints])
        poses = np.concatenate([rotations, clip.positions[frame, joints, :, None]], axis=-1)
        matrices = (poses @ self.character.inverse_binds).reshape(-1, 12)
        blended = (self.weights[:, None] @ matrices[self.slots]).reshape(-1, 3, 4)
        return np.asarray((blended @ self.points[..., None])[..., 0])

    def is_pierced(self, clip: Clip, frame: int) -> bool:
        """Whether a point of the arms is within the core, and 1% of the height from its skin."""
        vertices = self.posed(clip, frame)
        core, arms = ((vertices[t] * shares).sum(1) for t, shares in (self.on_core, self.on_arms))
        tree = KDTree(core, balanced_tree=False, compact_nodes=False)
        arms = arms[
            np.isinf(tree.query(arms, distance_upper_bound=_DEPTH_OF_HEIGHT * self.height)[0])
        ]
        # A rough winding number finds the likeliest points, and the exact one decides.
        a, b, c = vertices[self.core.T]
        sides = vertices[self.on_core[0][:1500]]
        normals = cross(sides[:, 1] - sides[:, 0], sides[:, 2] - sides[:, 0])
        normals /= length(normals)[:, None] + 1e-30
        near = core[:1500]
        squares = dot(near, near) + dot(arms, arms)[:, None] - 2 * arms @ near.T
        squares += (_DEPTH_OF_HEIGHT * self.height) ** 2
        rough = ((dot(near, normals) - arms @ normals.T) / (squares * np.sqrt(squares))).sum(axis=1)
        rough *= length(cross(b - a, c - a)).sum() / 2 / len(near) / (4 * np.pi)
        likeliest = (arms[n] for n in np.argsort(-rough)[:12] if rough[n] > 0.3)
        return any(_winding_number(a - p, b - p, c - p) > 0.5 for p in likeliest)


def _winding_number(a: Floats, b: Floats, c: Floats) -> float:
    """Of triangles round the origin: 1 inside a closed surface, and 0 outside."""
    x, y, z = length(a), length(b), length(c)
    below = x * y * z + dot(a, b) * z + dot(b, c) * x + dot(c, a) * y
    return float(np.arctan2(dot(a, cross(b, c)), below).sum() / (2 * np.pi))


def pierced_frames(target: Target, skin: Skin, motion: Motion) -> Bools:
    """(frames,): `Skin.is_pierced` for motion on the target."""
    clip = drive(target.rig, motion)
    return np.array([skin.is_pierced(clip, frame) for frame in range(len(clip))])


def limb_changes(before: Motion, after: Motion) -> Floats:
    """(frames, limbs, 2): how far each bone of the arms, then the legs, has turned, in degrees."""
    joints = [[limb.upper, limb.lower, limb.end] for limb in (*ARMS, *LEGS)]
    a, b = (unit(np.diff(motion.positions[:, joints], axis=2)) for motion in (before, after))
    return np.asarray(np.degrees(np.arccos(dot(a, b).clip(-1, 1))))


def _seconds_for_a_minute(person: Retargeted) -> tuple[float, float]:
    """Of the fit and of the springs, with the clip played forwards and backwards."""
    last = len(person.motion) - 1
    frames = last - np.abs(np.arange(1800) % (2 * last) - last)
    motion = person.motion.at_frames(frames)
    started = time.process_time()
    fit_people([replace(person, source=person.source.at_frames(frames), motion=motion)])
    fitted = time.process_time()
    drive_whole(person.target, motion, own_springs=True)
    return fitted - started, time.process_time() - fitted


def main() -> None:
    motions = [
        load_take(Path(sys.argv[1], f"{clip}.take")).motion()
        if sys.argv[1:]
        else vidmocap.convert(SHARED / "truth" / "suite" / clip / "video.mp4").motion()
        for clip in _CLIPS
    ]
    print_heading(
        *("Rig", "Pierced frames", "After the fit", "Arms, degrees", "Legs, degrees"),
        *("Limbs in frames that were clear", "CPU seconds a minute: fit", "Driving, with springs"),
    )
    for path in map(Path, sys.argv[2:]) if sys.argv[2:] else (SHARED / "rigs" / n for n in _RIGS):
        skin = Skin(target := open_target(path))
        before = [retarget_motion(motion, target, 1) for motion in motions]
        after = [fit_people([person])[0] for person in before]
        was, is_now = (
            np.concatenate([pierced_frames(target, skin, person.motion) for person in people])
            for people in (before, after)
        )
        changes = np.vstack(
            [limb_changes(a.motion, b.motion) for a, b in zip(before, after, strict=True)]
        )
        degrees = changes[:, :2].mean(), changes[:, 2:].mean(), changes[~was].mean()
        seconds = np.mean([_seconds_for_a_minute(person) for person in before], axis=0)
        figures = (f"{value:.2f}" for value in (*degrees, *seconds))
        print_row(path.stem, f"{was.sum()} of {len(was)}", is_now.sum(), *figures)


if __name__ == "__main__":
    main()
