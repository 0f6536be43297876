"""Draw a skinned character off screen, with OpenGL 3.3."""

import sys
from dataclasses import dataclass
from importlib.resources import files
from typing import Any

import moderngl
import numpy as np

from lifting.camera import Camera
from retarget import quaternions as quat
from retarget.arrays import Floats, unit
from retarget.character import Character, Colour
from retarget.errors import MocapError
from vidmocap.images import Image

_NEAR_M, _FAR_M = 0.1, 300.0


@dataclass(frozen=True)
class Stage:
    """The light and the surroundings."""

    towards_light: tuple[float, float, float] = (0.45, 0.8, 0.55)
    ambient: float = 0.42
    sky: Colour = (0.16, 0.18, 0.22)
    floor: Colour | None = (0.30, 0.33, 0.38)
    """None leaves out the floor, with its grid and shadow, and makes the sky transparent."""
    mottling: float = 0.0
    """How strongly the character is patterned, as if by folds and prints."""


def open_context() -> moderngl.Context:
    # On Linux, EGL works with or without a screen.
    settings: dict[str, Any] = {"backend": "egl"} if sys.platform == "linux" else {}
    try:
        return moderngl.create_context(require=330, standalone=True, **settings)
    except Exception as error:  # glcontext raises nothing narrower
        raise MocapError(
            "Drawing the character needs OpenGL 3.3 (on Debian and Ubuntu, install libegl1 and "
            f"libgl1-mesa-dri): {error}"
        ) from error


class Renderer:
    """Draws one character at one size, in its own context. Close it before opening another."""

    def __init__(self, character: Character, size: tuple[int, int], samples: int = 4) -> None:
        context = self._context = open_context()
        self._size = size
        self._rest = character.skeleton.rest_positions()
        samples = min(samples, context.max_samples)
        self._canvas = context.simple_framebuffer(size, samples=samples)
        self._resolved = context.simple_framebuffer(size)
        self._body_program, self._floor_program = self._program("body"), self._program("floor")

        meshes = character.meshes
        vertices = [
            np.column_stack(
                [m.positions, m.normals, np.tile(m.colour, (len(m.joints), 1)), m.joints, m.weights]
            )
            for m in meshes
        ]
        starts = np.cumsum([0, *map(len, vertices)])
        triangles = [mesh.triangles + start for mesh, start in zip(meshes, starts, strict=False)]
        buffer = context.buffer(np.concatenate(vertices).astype("f4").tobytes())
        self._body = context.vertex_array(
            self._body_program,
            [(buffer, "3f 3f 3f 4f 4f", "position", "normal", "colour", "joints", "weights")],
            context.buffer(np.concatenate(triangles).astype("u4").tobytes()),
        )
        corners = context.buffer(np.array([-1, -1, -1, 1, 1, -1, 1, 1], "f4").tobytes())
        self._floor = context.vertex_array(self._floor_program, [(corners, "2f", "corner")])

    def draw(self, rotations: Floats, positions: Floats, camera: Camera, stage: Stage) -> Image:
        """Draw one pose, given as world rotations and positions, to premultiplied RGBA."""
        context, body = self._context, self._body_program
        self._canvas.use()
        self._canvas.clear(*((*stage.sky, 1.0) if stage.floor else (0.0, 0.0, 0.0, 0.0)))
        to_clip = _world_to_clip(camera).T
        _set(body, to_clip=to_clip, skin=self._skin_rows(rotations, positions), eye=camera.position)
        _set(body, light=unit(np.array(stage.towards_light)), ambient=stage.ambient)
        _set(body, mottling=stage.mottling)
        if stage.floor:
            context.enable_only(moderngl.NOTHING)
            _set(self._floor_program, to_clip=to_clip, centre=positions[0, [0, 2]])
            _set(self._floor_program, floor_colour=stage.floor, sky_colour=stage.sky)
            self._floor.render(moderngl.TRIANGLE_STRIP)
            _set(body, shadow=(*np.multiply(stage.floor, 0.66), 1))
            self._body.render()
        context.enable_only(moderngl.DEPTH_TEST | moderngl.CULL_FACE)
        _set(body, shadow=(0, 0, 0, 0))
        self._body.render()
        context.copy_framebuffer(self._resolved, self._canvas)
        pixels = np.frombuffer(self._resolved.read(components=4), np.uint8)
        return pixels.reshape(self._size[1], self._size[0], 4)[::-1].copy()

    def close(self) -> None:
        self._context.release()

    def _skin_rows(self, rotations: Floats, positions: Floats) -> Floats:
        turns = quat.to_matrix(rotations)
        shifts = positions[..., None] - turns @ self._rest[..., None]
        return np.concatenate([turns, shifts], axis=-1)

    def _program(self, name: str) -> moderngl.Program:
        header = f"#version 330\n#define JOINTS {len(self._rest)}\n"
        vertex, fragment = (
            header + (files(__package__) / f"{name}.{kind}").read_text()
            for kind in ("vert", "frag")
        )
        return self._context.program(vertex_shader=vertex, fragment_shader=fragment)


def _set(program: moderngl.Program, **values: Any) -> None:
    for name, value in values.items():
        uniform: Any = program[name]
        uniform.write(np.asarray(value, "f4").tobytes())


def _world_to_clip(camera: Camera) -> Floats:
    view = np.eye(4)
    view[:3, :3] = quat.to_matrix(camera.rotation).T
    view[:3, 3] = -view[:3, :3] @ camera.position
    lens, depth = camera.lens, _FAR_M - _NEAR_M
    projection = np.diag([2 * lens.focal_px / lens.width, 2 * lens.focal_px / lens.height, 0, 0])
    projection[2:, 2:] = [[-(_FAR_M + _NEAR_M) / depth, -2 * _FAR_M * _NEAR_M / depth], [-1, 0]]
    return np.asarray(projection @ view)
