"""Pictures of a mesh that is being rigged, in upright space, for the user to check it by."""

from dataclasses import dataclass, field, replace

import numpy as np

from lifting.model.camera import Camera, Intrinsics, looking_along
from retarget.autorig.rigging import Rigging
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Y, Z
from retarget.model.character import Character
from retarget.model.motion import Clip
from vidmocap.media.images import Image
from vidmocap.render.renderer import Renderer, Stage

# In the figure's heights: so far that there is little perspective.
_DISTANCE = 10.0
_SPANS = (0.05, 4.0)


@dataclass(frozen=True, eq=False)
class FlatView:
    """A nearly orthographic view, which can be panned and zoomed."""

    towards_camera: Floats
    span: float = 1.25
    """What its height covers, in the figure's heights."""
    centre: Floats = field(default_factory=lambda: 0.55 * Y)

    def camera(self, width: int, height: int) -> Camera:
        intrinsics = Intrinsics(width, height, height * _DISTANCE / self.span)
        position = self.centre + _DISTANCE * self.towards_camera
        return Camera(intrinsics, position, looking_along(-self.towards_camera))

    def step(self, across: float, down: float) -> Floats:
        """How far a point moves to follow a drag, given in shares of its height."""
        rotation = looking_along(-self.towards_camera)
        return quat.rotate(rotation, np.array([across, -down, 0]) * self.span)

    def panned(self, across: float, down: float) -> "FlatView":
        return replace(self, centre=self.centre - self.step(across, down))

    def zoomed(self, factor: float, across: float, down: float) -> "FlatView":
        """Closer by a factor, about the point that is so far from its middle."""
        closer = replace(self, span=float(np.clip(self.span / factor, *_SPANS)))
        return replace(
            closer, centre=self.centre + self.step(across, down) - closer.step(across, down)
        )


class RiggingDisplay:
    """For the thread that made it. Making one raises MocapError without OpenGL 3.3."""

    def __init__(self, rigging: Rigging) -> None:
        self._shown: object = rigging.stance
        self._renderer = Renderer(_unskinned(rigging))

    def draw(self, rigging: Rigging, pose: Clip | None, camera: Camera) -> Image:
        """Premultiplied RGBA. With no pose, it is as modelled, and needs no skin."""
        if (wanted := rigging if pose else rigging.stance) is not self._shown:
            self._shown = wanted
            self._renderer.load(
                Character.at_rest(rigging.skeleton, rigging.upright_meshes(is_skinned=True))
                if pose
                else _unskinned(rigging)
            )
        x, y, z = quat.rotate(camera.rotation, Z + np.array([0.4, 0.6, 0]))
        rotations = pose.world_rotations[0] if pose else quat.identity(1)
        positions = pose.positions[0] if pose else np.zeros((1, 3))
        return self._renderer.draw(rotations, positions, camera, Stage((x, y, z), floor=None))

    def close(self) -> None:
        self._renderer.close()


def _unskinned(rigging: Rigging) -> Character:
    return Character(rigging.upright_meshes(is_skinned=False), np.array([0]), np.eye(4)[None])
