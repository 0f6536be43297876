"""A bare mesh with the skeleton that was found for it, which the user may then correct."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from retarget.autorig.figure import figure_of
from retarget.autorig.fingers import place_fingers, volume_round
from retarget.autorig.joints import (
    Places,
    hand_end,
    place_body,
    places_in,
    skeleton_through,
    symmetrised,
    toes_ahead,
)
from retarget.autorig.orientation import Stance
from retarget.autorig.parts import held_by, stands_on_base
from retarget.autorig.sketch import Sketch
from retarget.autorig.skin import bind_skin
from retarget.autorig.surface import Surface
from retarget.autorig.volume import Volume
from retarget.errors import MocapError
from retarget.math.arrays import Floats, Ints, length
from retarget.model.character import Character, Mesh
from retarget.model.humanoid import BONES, MIRROR, SIDES, other_side
from retarget.model.skeleton import Skeleton
from retarget.model.skinning import transformed


@dataclass(frozen=True)
class RiggingTuning:
    """Lengths are shares of the figure's height."""

    cells_per_height: int = 170
    clear_toes: float = 0.01
    """Feet that stick out this far say which way it faces as surely as the networks can."""
    max_asymmetry: float = 0.03
    """Two sides whose joints mirror each other this well, on average, were meant to."""


TUNING = RiggingTuning()


@dataclass(frozen=True, eq=False)
class Reading:
    """What was seen of a mesh that stands so."""

    stance: Stance
    sketch: Sketch
    faces_front: float
    """From -1 to 1: the belief that it faces +Z and not away."""


@dataclass(frozen=True, eq=False)
class BareMesh:
    """A model's meshes, in its file's space, and the same as one surface."""

    meshes: tuple[Mesh, ...]
    surface: Surface
    point_of_vertex: Ints
    figure: Surface
    """The surface less any stray specks, in which joints are looked for."""

    @classmethod
    def of(cls, meshes: tuple[Mesh, ...]) -> "BareMesh":
        """Raises MocapError, with a clause that says why, if they are not one thing."""
        surface, point_of_vertex = Surface.weld(meshes)
        return cls(meshes, surface, point_of_vertex, figure_of(surface))


@dataclass(frozen=True, eq=False)
class Rigging:
    """It never changes, so any thread may use it. The skin is bound when first asked for."""

    bare: BareMesh
    stance: Stance
    skeleton: Skeleton
    """In upright space: `BONES`, and then the fingers that it has."""

    @classmethod
    def fit(cls, bare: BareMesh, reading: Reading) -> "Rigging":
        """Centre a sketch's joints in the mesh, and add the rest.

        Raises MocapError, with a clause that says why, if it could not walk.
        """
        stance, sketch = reading.stance, reading.sketch
        toes = toes_ahead(stance.upright(bare.figure.scattered(60_000)), sketch)
        # With no sign either way, it faces as glTF says.
        if reading.faces_front + np.clip(toes / TUNING.clear_toes, -1, 1) < -0.2:
            stance, sketch = stance.turned_round(), sketch.mirrored()
        surface, cell = _upright(bare.figure, stance), 1 / TUNING.cells_per_height
        volume = Volume.of_figure(surface.samples(0.65 * cell).points, cell)
        places, ends = place_body(volume, sketch)
        if stands_on_base(surface, np.array([places["leftFoot"], places["rightFoot"]])):
            raise MocapError(
                "it stands on a base or a floor, which its feet would drag: delete that"
            )
        even = symmetrised(places)
        asymmetry = np.mean([2 * length(even[bone] - places[bone]) for bone in BONES])
        if is_symmetric := asymmetry < TUNING.max_asymmetry:
            places, ends = even, symmetrised(ends)
        hands = [_hand(surface, side, places) for side in SIDES]
        if is_symmetric:
            hands = _matched(hands, volume)
        for joints, tips in hands:
            places, ends = places | joints, ends | tips
        return cls(bare, stance, skeleton_through(places, ends))

    def with_joint(self, bone: str, place: Floats, is_symmetric: bool) -> "Rigging":
        """With one joint moved, in upright space, and no other but its twin if `is_symmetric`.

        A joint on the midline then stays on it.
        """
        places, ends = places_in(self.skeleton)
        places[bone], twin = place, other_side(bone)
        if is_symmetric and twin in places:
            places[twin] = place * (MIRROR if twin != bone else (0, 1, 1))
        return replace(self, skeleton=skeleton_through(places, ends))

    def turned_round(self) -> "Rigging":
        """With its front and back swapped, and so its left and right, and its feet found anew."""
        places = places_in(self.skeleton)[0]
        arms, legs = (
            np.array([[places[side + part][:2] for part in parts] for side in SIDES])
            for parts in (("UpperArm", "LowerArm", "Hand"), ("UpperLeg", "LowerLeg", "Foot"))
        )
        return Rigging.fit(self.bare, Reading(self.stance, Sketch(arms, legs), -np.inf))

    @cached_property
    def file_skeleton(self) -> Skeleton:
        """The skeleton in the file's space."""
        places, ends = places_in(self.skeleton)
        return skeleton_through(
            *({b: self.stance.in_file(p) for b, p in points.items()} for points in (places, ends))
        )

    @property
    def is_bound(self) -> bool:
        """Whether `character` is at hand."""
        return "character" in vars(self)

    @cached_property
    def character(self) -> Character:
        """The meshes, skinned to `file_skeleton`."""
        skin = bind_skin(_upright(self.bare.surface, self.stance), self.skeleton)
        firsts = np.cumsum([len(mesh.positions) for mesh in self.bare.meshes])
        meshes = tuple(
            replace(mesh, joints=skin.joints[points], weights=skin.weights[points])
            for mesh, points in zip(
                self.bare.meshes, np.split(self.bare.point_of_vertex, firsts[:-1]), strict=True
            )
        )
        return Character.at_rest(self.file_skeleton, meshes)

    def upright_meshes(self, is_skinned: bool) -> tuple[Mesh, ...]:
        """To draw in upright space: skinned to `skeleton`, or else carried by its first joint."""
        linear = self.stance.axes / self.stance.height
        matrix = np.column_stack([linear, -linear @ self.stance.origin])[None]
        meshes = self.character.meshes if is_skinned else self.bare.meshes
        return tuple(transformed(mesh, matrix) for mesh in meshes)


def _upright(surface: Surface, stance: Stance) -> Surface:
    return surface.moved(stance.upright(surface.points))


def _hand(surface: Surface, side: str, places: Places) -> tuple[Places, Places]:
    """Its fingers' joints, and the ends of them and of itself."""
    shoulder, elbow, wrist = (places[side + part] for part in ("UpperArm", "LowerArm", "Hand"))
    is_prop = held_by(surface, shoulder, wrist)[surface.parts[surface.triangles[:, 0]]]
    bare = Surface(surface.points, surface.triangles[~is_prop])
    volume = volume_round(bare, wrist, 0.3, 1 / TUNING.cells_per_height)
    end = hand_end(volume, elbow, wrist) if volume else wrist + (wrist - elbow) / 2
    joints, tips = place_fingers(bare, side, wrist, end)
    return joints, tips | {side + "Hand": end}


def _matched(hands: list[tuple[Places, Places]], volume: Volume) -> list[tuple[Places, Places]]:
    """The hand with more fingers, and its mirror image if that lies within the other hand."""
    better = max(hands, key=lambda hand: len(hand[0]))
    joints, tips = ({other_side(b): p * MIRROR for b, p in points.items()} for points in better)
    fits = joints and volume.contains(np.array(list(joints.values()))).all()
    return [better, (joints, tips)] if fits else hands
