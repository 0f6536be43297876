"""Draw a skinned character off screen, with OpenGL 3.3."""

import sys
from contextlib import ExitStack
from dataclasses import dataclass
from importlib.resources import files
from typing import Any, TypeVar

import cv2
import moderngl
import numpy as np

from lifting.model.camera import Camera
from retarget.errors import MocapError
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Ints, unit
from retarget.model.character import Character, Colour, Mesh
from vidmocap.media.images import Image

_NEAR_M, _FAR_M = 0.1, 300.0
_LARGEST_TEXTURE = 2048
_SHADOW_CELLS = 90
_Resource = TypeVar("_Resource", moderngl.Buffer, moderngl.Texture, moderngl.VertexArray)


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
    light_in_alpha: bool = False
    """Leave the colours flat, so that they can be shaded in another style."""


@dataclass(frozen=True, eq=False)
class _Shaped:
    """A mesh with expressions. They move few vertices, and do so here, before the skinning."""

    buffer: moderngl.Buffer
    rows: Floats
    names: list[str]
    moving: Ints
    modelled: Floats
    moves: Floats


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
    """Draws a character in a context of its own, on the thread that made it."""

    def __init__(self, character: Character) -> None:
        context = self._context = open_context()
        name = context.info["GL_RENDERER"].lower()
        self.is_software = any(word in name for word in ("llvmpipe", "softpipe", "software"))
        self._canvases: dict[int, moderngl.Framebuffer] = {}
        self._body_program, self._floor_program = self._program("body"), self._program("floor")
        self._shadow_program = self._program("shadow")
        self._body_program["skin"] = self._shadow_program["skin"] = 1
        corners = context.buffer(np.array([-1, -1, -1, 1, 1, -1, 1, 1], "f4").tobytes())
        self._floor = context.vertex_array(self._floor_program, [(corners, "2f", "corner")])
        self._loaded = ExitStack()
        self.load(character)

    def load(self, character: Character) -> None:
        """Draw this character from now on."""
        self._make_current()
        self._loaded.close()
        self._character = character
        # A texture, since a rig can have more joints than there is room for uniforms.
        self._skin = self._own(self._context.texture((3, len(character.joints)), 4, dtype="f4"))
        self._skin.filter = (moderngl.NEAREST, moderngl.NEAREST)
        images = {mesh.texture.image if mesh.texture else b"" for mesh in character.meshes}
        self._textures = {image: self._own(self._upload(image)) for image in images}
        self._shaped: list[_Shaped] = []
        self._meshes = [(mesh, self._own(self._vertex_array(mesh))) for mesh in character.meshes]
        self._shadows: list[moderngl.VertexArray] = []

    def express(self, weights: dict[str, float]) -> None:
        """Draw the character with these expressions from now on."""
        self._make_current()
        for shaped in self._shaped:
            amounts = np.array([weights.get(name, 0) for name in shaped.names], "f4")
            shaped.rows[shaped.moving, :3] = shaped.modelled + np.tensordot(
                amounts, shaped.moves, 1
            )
            shaped.buffer.write(shaped.rows.tobytes())

    def draw(
        self, rotations: Floats, positions: Floats, camera: Camera, stage: Stage, samples: int = 4
    ) -> Image:
        """Draw one pose, given as world rotations and positions, to premultiplied RGBA.

        Joints whose position is NaN are not drawn.
        """
        self._make_current()
        context, body = self._context, self._body_program
        size = (camera.intrinsics.width, camera.intrinsics.height)
        canvas, resolved = self._canvas(size, samples), self._canvas(size, 0)
        canvas.use()
        canvas.clear(*((*stage.sky, 1.0) if stage.floor else (0.0, 0.0, 0.0, 0.0)))
        to_clip = _world_to_clip(camera).T
        self._skin.write(self._skin_rows(rotations, positions).astype("f4").tobytes())
        self._skin.use(1)
        _set(body, to_clip=to_clip, eye=camera.position)
        _set(body, light=unit(np.array(stage.towards_light)), ambient=stage.ambient)
        _set(body, mottling=stage.mottling, light_in_alpha=stage.light_in_alpha)
        if stage.floor:
            context.enable_only(moderngl.NOTHING)
            _set(
                self._floor_program,
                to_clip=to_clip,
                centre=np.nanmean(positions[self._character.joints], axis=0)[::2],
            )
            _set(self._floor_program, floor_colour=stage.floor, sky_colour=stage.sky)
            self._floor.render(moderngl.TRIANGLE_STRIP)
            _set(self._shadow_program, to_clip=to_clip, light=stage.towards_light)
            _set(self._shadow_program, colour=np.multiply(stage.floor, 0.66))
            meshes = self._character.meshes
            self._shadows = self._shadows or [self._own(self._shadow_array(m)) for m in meshes]
            for shadow in self._shadows:
                shadow.render()
        self._draw_meshes()
        if canvas is not resolved:
            context.copy_framebuffer(resolved, canvas)
        pixels = np.frombuffer(resolved.read(components=4), np.uint8)
        return pixels.reshape(size[1], size[0], 4)[::-1].copy()

    def distances(self) -> Floats:
        """How far ahead each pixel of the last picture was, if that was drawn with no samples."""
        canvas = self._canvases[0]
        depth = np.frombuffer(canvas.read(components=1, attachment=-1, dtype="f4"), "f4")
        rows = depth.reshape(canvas.size[::-1])[::-1]
        return np.asarray(_NEAR_M / (1 - rows * (1 - _NEAR_M / _FAR_M)))

    def close(self) -> None:
        self._context.release()

    def _make_current(self) -> None:
        """Another renderer on this thread may have taken over since the last call."""
        self._context.__enter__()  # type: ignore[no-untyped-call]

    def _own(self, resource: _Resource) -> _Resource:
        """Release this along with the character."""
        self._loaded.callback(resource.release)
        return resource

    def _canvas(self, size: tuple[int, int], samples: int) -> moderngl.Framebuffer:
        samples = min(samples, self._context.max_samples)
        if samples in self._canvases and self._canvases[samples].size != size:
            old = self._canvases.pop(samples)
            for resource in (*old.color_attachments, old.depth_attachment, old):
                resource.release()
        if samples not in self._canvases:
            self._canvases[samples] = self._context.simple_framebuffer(size, samples=samples)
        return self._canvases[samples]

    def _draw_meshes(self) -> None:
        for mesh, vertices in self._meshes:
            self._textures[mesh.texture.image if mesh.texture else b""].use(0)
            self._context.enable_only(moderngl.DEPTH_TEST | moderngl.CULL_FACE * mesh.is_one_sided)
            is_cut_out = mesh.texture is not None and mesh.texture.is_cut_out
            _set(self._body_program, colour=mesh.colour, least_alpha=0.5 * is_cut_out)
            vertices.render()

    def _skin_rows(self, rotations: Floats, positions: Floats) -> Floats:
        joints = self._character.joints
        poses = np.concatenate([quat.to_matrix(rotations[joints]), positions[joints, :, None]], -1)
        # A zero matrix folds the skin into a point.
        return np.where(np.isnan(positions[joints, :1, None]), 0, poses @ self._character.binds)

    def _vertex_array(self, mesh: Mesh) -> moderngl.VertexArray:
        coordinates = mesh.texture.coordinates if mesh.texture else mesh.positions[:, :2]
        columns = [mesh.positions, mesh.normals, coordinates, mesh.joints, mesh.weights]
        layout = ("3f 3f 2f 4f 4f", "position", "normal", "uv", "joints", "weights")
        rows = np.column_stack(columns).astype("f4")
        buffer = self._own(self._context.buffer(rows.tobytes()))
        if mesh.shapes:
            moves = np.array(list(mesh.shapes.values()), "f4")
            moving = np.flatnonzero(moves.any(axis=(0, 2)))
            self._shaped.append(
                _Shaped(buffer, rows, list(mesh.shapes), moving, rows[moving, :3], moves[:, moving])
            )
        return self._array(self._body_program, mesh.triangles, buffer, layout)

    def _shadow_array(self, mesh: Mesh) -> moderngl.VertexArray:
        """A coarse copy of the mesh, since a shadow shows no detail and software is slow."""
        joints = np.take_along_axis(mesh.joints, mesh.weights.argmax(axis=1)[:, None], axis=1)
        cell = np.ptp(mesh.positions, axis=0).max() / _SHADOW_CELLS + 1e-12
        cells = np.column_stack([(mesh.positions / cell).round(), joints])
        _, first, merged = np.unique(cells, axis=0, return_index=True, return_inverse=True)
        triangles = np.sort(merged.ravel()[mesh.triangles], axis=1)
        has_area = np.diff(triangles, axis=1).all(axis=1)
        triangles = np.unique(np.vstack([triangles[has_area], triangles[:1]]), axis=0)
        rows = np.column_stack([mesh.positions[first], joints[first]]).astype("f4")
        buffer = self._own(self._context.buffer(rows.tobytes()))
        return self._array(self._shadow_program, triangles, buffer, ("3f 1f", "position", "joint"))

    def _array(
        self,
        program: moderngl.Program,
        triangles: Ints,
        vertices: moderngl.Buffer,
        layout: tuple[str, ...],
    ) -> moderngl.VertexArray:
        indices = self._own(self._context.buffer(triangles.astype("u4").tobytes()))
        return self._context.vertex_array(program, [(vertices, *layout)], indices)

    def _upload(self, image: bytes) -> moderngl.Texture:
        """An image that is missing or cannot be decoded is plain white."""
        pixels = (
            cv2.imdecode(np.frombuffer(image, np.uint8), cv2.IMREAD_UNCHANGED) if image else None
        )
        if pixels is None:
            pixels = np.full((1, 1, 4), 255, np.uint8)
        pixels = cv2.convertScaleAbs(pixels, alpha=1 / 257 if pixels.itemsize == 2 else 1)
        pixels = cv2.cvtColor(
            pixels, cv2.COLOR_GRAY2RGBA if pixels.ndim == 2 else cv2.COLOR_BGRA2RGBA
        )
        if max(pixels.shape) > _LARGEST_TEXTURE:
            pixels = cv2.resize(pixels, (_LARGEST_TEXTURE,) * 2, interpolation=cv2.INTER_AREA)
        texture = self._context.texture((pixels.shape[1], pixels.shape[0]), 4, pixels.tobytes())
        texture.build_mipmaps()
        return texture

    def _program(self, name: str) -> moderngl.Program:
        vertex, fragment = (
            (files(__package__) / f"{name}.{kind}").read_text() for kind in ("vert", "frag")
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
    intrinsics, depth = camera.intrinsics, _FAR_M - _NEAR_M
    projection = np.diag(
        [
            2 * intrinsics.focal_px / intrinsics.width,
            2 * intrinsics.focal_px / intrinsics.height,
            0,
            0,
        ]
    )
    projection[2:, 2:] = [[-(_FAR_M + _NEAR_M) / depth, -2 * _FAR_M * _NEAR_M / depth], [-1, 0]]
    return np.asarray(projection @ view)
