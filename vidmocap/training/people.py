"""Realistic rigged people, moved onto the humanoid so that any proportions give exact labels."""

import colorsys
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from retarget.mannequin import Look
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Ints, X, Y, Z, unit
from retarget.model.character import Character, Mesh
from retarget.model.fingers import RELAXED
from retarget.model.humanoid import (
    ARMS,
    BONE,
    BONES,
    HEIGHT_M,
    LEGS,
    PROPORTIONS,
    both,
    build_skeleton,
)
from retarget.model.motion import Motion
from retarget.rigs.drive import drive
from vidmocap.inputs import open_target
from vidmocap.media.images import Image
from vidmocap.render.staging import StagedRig

_TEXTURE_SIZE = 384
_FIST = np.radians([[25, 65, 35, 40, 40], *[[0, 0, 80, 90, 55]] * 4])
_TRUNK = [*range(BONE["neck"] + 1), *both("Shoulder")]


class Person:
    """A rigged character, baked into a T-pose and skinned to the humanoid's bones.

    Raises MocapError if the file is no humanoid.
    """

    def __init__(self, path: Path) -> None:
        target = open_target(path)
        rig, staged = target.rig, StagedRig(target)
        character = staged.character
        # Two frames of a T-pose: with open hands, and with fists.
        t_pose = Motion(
            rig.skeleton,
            30,
            np.tile(rig.skeleton.offsets[0], (2, 1)),
            quat.identity(2, len(BONES)),
            np.zeros((2, 2, 2), bool),
            fingers=np.array([[RELAXED] * 2, [_FIST] * 2]),
        )
        rotations, positions = (v[:, character.joints] for v in staged.poses(drive(rig, t_pose)))
        skinning = np.concatenate([quat.to_matrix(rotations), positions[..., None]], axis=-1)
        skinning = skinning @ character.inverse_binds
        bone_of = {joint: BONE[name] for name, joint in rig.mapping.items()}
        paths = map(rig.reference.skeleton.path_from_root, character.joints)
        # Fingers, twist joints and the like go to the last humanoid bone above them.
        bones = np.array([[0, *(bone_of[j] for j in path if j in bone_of)][-1] for path in paths])
        self._joints = rig.skeleton.rest_positions() * staged.scale
        self._meshes, self._fists = [], []
        for mesh in character.meshes:
            blend = np.einsum("vk,fvkij->fvij", mesh.weights, skinning[:, mesh.joints])
            relaxed, fists = (blend[..., :3] @ mesh.positions[..., None])[..., 0] + blend[..., 3]
            normals = unit((blend[0, ..., :3] @ mesh.normals[..., None])[..., 0])
            self._meshes.append(
                replace(
                    mesh, positions=relaxed, normals=normals, joints=bones[mesh.joints], shapes={}
                )
            )
            self._fists.append(fists - relaxed)
        # The mesh that reaches furthest wears the clothes.
        self._body = max(self._meshes, key=lambda mesh: np.ptp(mesh.positions[:, 1]))
        self._paint = _unwrapped(self._body)

    def varied(self, proportions: Floats, rng: np.random.Generator) -> Character:
        """This person on `build_skeleton(proportions)`, with random girth, hands and clothes."""
        skeleton = build_skeleton(proportions)
        linear, shift = self._bone_maps(skeleton.rest_positions(), proportions, rng)
        clench, meshes = rng.choice([0, 0, 0.5, 1]), []
        outfit = self._outfit(rng) if rng.random() < 0.8 else None
        for mesh, fist in zip(self._meshes, self._fists, strict=True):
            positions = mesh.positions + clench * fist
            if mesh is self._body:
                positions += self._loosened(rng)
            moved = np.einsum("vkij,vj->vki", linear[mesh.joints], positions) + shift[mesh.joints]
            texture, own = mesh.material.texture, self._body.material.texture
            if outfit and texture and own and texture.image == own.image:
                texture = replace(texture, image=outfit)
            positions = np.einsum("vk,vki->vi", mesh.weights, moved)
            material = replace(mesh.material, texture=texture)
            meshes.append(replace(mesh, material=material, positions=positions))
        return Character.at_rest(skeleton, tuple(meshes))

    def _loosened(self, rng: np.random.Generator) -> Floats:
        """How each of the body's vertices moves to make it fuller, or its clothes baggy."""
        mesh, slack_m = self._body, np.zeros(len(BONES))
        for parts in (("UpperArm", "LowerArm"), ("UpperLeg", "LowerLeg")):
            slack_m[[bone for part in parts for bone in both(part)]] = rng.normal(0, 0.011)
        slack_m[: BONE["neck"]] = rng.normal(0.003, 0.014)
        waves = np.sin(mesh.positions @ rng.normal(0, 14, (3, 3)) + rng.uniform(0, 7, 3)).mean(
            axis=1
        )
        outwards = (mesh.weights * slack_m.clip(-0.008)[mesh.joints]).sum(axis=1) * (1 + waves)
        return np.asarray(mesh.normals * outwards[:, None])

    def _bone_maps(
        self, wanted: Floats, proportions: Floats, rng: np.random.Generator
    ) -> tuple[Floats, Floats]:
        """For each bone, the affine map from this T-pose to one with joints at `wanted`."""
        own, size = self._joints, dict(zip(PROPORTIONS, proportions, strict=True))
        girth = np.exp(rng.normal(0, 0.08))
        linear = np.tile(np.eye(3), (len(BONES), 1, 1))
        origins, places = own.copy(), wanted.copy()
        # Rigs divide the spine as they like, so the trunk moves as one, from hips to shoulders.
        (hips, top), (new_hips, new_top) = (
            [joints[both(part)].mean(axis=0) for part in ("UpperLeg", "UpperArm")]
            for joints in (own, wanted)
        )
        width = wanted[ARMS[0].upper, 0] / own[ARMS[0].upper, 0]
        trunk = np.column_stack([X * (width * girth) ** 0.5, new_top - new_hips, Z * girth**1.5])
        trunk = trunk @ np.linalg.inv(np.column_stack([X, top - hips, Z]))
        linear[_TRUNK], origins[_TRUNK], places[_TRUNK] = trunk, hips, new_hips
        head = BONE["head"]
        linear[head] *= size["head"] ** 0.6
        places[head] = new_hips + trunk @ (own[head] - hips)
        places[head, 1] = HEIGHT_M - (HEIGHT_M - own[head, 1]) * linear[head, 1, 1]
        for limbs, axis in ((ARMS, X), (LEGS, Y)):
            for limb in limbs:
                for bone, child in ((limb.upper, limb.lower), (limb.lower, limb.end)):
                    stretch = (
                        (wanted[child] - wanted[bone]) @ axis / ((own[child] - own[bone]) @ axis)
                    )
                    linear[bone] = np.diag(girth + (stretch - girth) * axis)
        origins[both("Toes")], places[both("Toes")] = own[both("Foot")], wanted[both("Foot")]
        linear[both("Foot") + both("Toes")] *= size["foot"] ** 0.6
        linear[both("Hand")] *= size["hand"] ** 0.6
        return linear, places - (linear @ origins[..., None])[..., 0]

    def _outfit(self, rng: np.random.Generator) -> bytes | None:
        """The body's texture as an image file, with other colours, sleeves and hems."""
        if self._paint is None:
            return None
        image, folds, triangle_of = self._paint
        x, y, _ = np.abs(self._body.positions[self._body.triangles].mean(axis=1)).T
        shoulder, wrist, hip, ankle = self._joints[
            [ARMS[0].upper, ARMS[0].end, LEGS[0].upper, LEGS[0].end]
        ]
        sleeve = shoulder[0] + (wrist[0] - shoulder[0]) * rng.choice([0, 0.3, 0.35, 0.97])
        hem = hip[1] + (ankle[1] - hip[1]) * rng.choice([0.15, 0.35, 0.45, 0.75, 0.96, 0.96, 0.96])
        is_kept = (x > wrist[0]) | ((y > shoulder[1] + 0.05) & (x < 0.09)) | (y > shoulder[1] + 0.1)
        is_bare = (x > sleeve) & (y > hip[1]) | (y < hem)
        kept, shoes, bare, top, trousers = range(5)
        garments = np.select(
            [is_kept, y < ankle[1] + 0.02, is_bare, y > hip[1] + rng.uniform(-0.04, 0.16)],
            [kept, shoes, bare, top],
            trousers,
        )[triangle_of]
        colours = np.array([random_cloth(rng) for _ in range(5)], np.float32) * 255
        colours[bare] = np.median(image[(x > wrist[0])[triangle_of]], axis=0)
        for garment, like, odds in ((top, bare, 0.06), (shoes, bare, 0.15), (trousers, top, 0.12)):
            colours[garment] = colours[like if rng.random() < odds else garment]
        cells = int(rng.integers(8, 60))
        print_ = rng.normal(1, rng.choice([0.03, 0.08, 0.3]), (cells, rng.choice([1, cells])))
        shade = folds * cv2.resize(print_.astype(np.float32), folds.shape)
        shade[garments == bare] = 1
        painted = (colours[garments] * shade[..., None]).clip(0, 255).astype(np.uint8)
        return cv2.imencode(".bmp", np.where(garments[..., None] == kept, image, painted))[
            1
        ].tobytes()


def random_cloth(rng: np.random.Generator) -> tuple[float, float, float]:
    """A colour for clothes, 0 to 1: more often dull than vivid, and often nearly black."""
    value = rng.uniform(0.05, 0.2) if rng.random() < 0.25 else rng.uniform(0.15, 0.95)
    return colorsys.hsv_to_rgb(rng.random(), rng.random() ** 1.5 * 0.9, value)


def random_look(rng: np.random.Generator) -> Look:
    """A plausible person's skin, hair, clothes and build."""

    tone = rng.uniform(0.35, 0.97)
    skin = colorsys.hsv_to_rgb(rng.uniform(0.04, 0.08), rng.uniform(0.55, 0.7) - 0.3 * tone, tone)
    shirt = skin if rng.random() < 0.08 else random_cloth(rng)
    shoes = skin if rng.random() < 0.15 else random_cloth(rng)
    return Look(
        skin=skin,
        hair=colorsys.hsv_to_rgb(
            rng.uniform(0.03, 0.12), rng.uniform(0.2, 0.7), 0.05 + rng.random() ** 3 * 0.7
        ),
        shirt=shirt,
        trousers=shirt if shirt != skin and rng.random() < 0.15 else random_cloth(rng),
        shoes=shoes,
        soles=shoes if rng.random() < 0.5 else random_cloth(rng),
        eyes=(tone * 0.85, tone * 0.8, tone * 0.8),
        lips=(skin[0] * 0.8, skin[1] * 0.6, skin[2] * 0.65),
        sleeve_length=rng.choice([0.03, 0.3, 0.4, 0.97]),
        trouser_length=rng.choice([0.2, 0.45, 0.75, 0.96, 0.96]),
        hair_length_m=rng.choice([0, 0, 0.1, 0.25]),
        girth=rng.uniform(0.86, 1.25),
        curves=rng.random(),
        looseness_m=0.004 + 0.018 * rng.random() ** 2,
    )


def _unwrapped(mesh: Mesh) -> tuple[Image, Floats, Ints] | None:
    """A textured mesh's image (BGR), its fine shading about 1, and each texel's triangle.

    None if it has no texture that can be read.
    """
    if not mesh.material.texture or mesh.uvs is None:
        return None
    image = cv2.imdecode(np.frombuffer(mesh.material.texture.image, np.uint8), cv2.IMREAD_COLOR)
    if image is None:
        return None
    image = cv2.resize(image, (_TEXTURE_SIZE,) * 2, interpolation=cv2.INTER_AREA)
    grey = cv2.cvtColor(image, cv2.COLOR_BGR2GRAY).astype(np.float32) + 20
    folds = (grey / cv2.GaussianBlur(grey, (0, 0), 5)).clip(0.7, 1.3)
    numbers = np.zeros(grey.shape, np.float32)
    corners = (mesh.uvs[mesh.triangles] % 1 * _TEXTURE_SIZE).astype(np.int32)
    for number, triangle in enumerate(corners):
        cv2.fillConvexPoly(numbers, triangle, [number])
    # Texture filtering reads a little past each island's edge.
    numbers = np.where(numbers > 0, numbers, cv2.dilate(numbers, np.ones((7, 7), np.uint8)))
    return image, folds, numbers.astype(np.int32)
