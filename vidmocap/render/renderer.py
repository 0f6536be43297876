"""Draw a skinned character off screen, with OpenGL 3.3."""

import sys
from collections.abc import Callable, Collection
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import partial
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
from vidmocap.media.images import Image, halved
from vidmocap.render.bounds import Rectangle, covered, joint_boxes

_Resource = TypeVar("_Resource", moderngl.Buffer, moderngl.Texture, moderngl.VertexArray)


@dataclass(frozen=True)
class RenderTuning:
    near_m: float = 0.1
    far_m: float = 300.0
    """With `near_m`, the clipping planes."""
    max_texture_px: int = 2048
    """A texture with a longer side is resized to a square of this size."""
    softening_px: float = 0.55
    """The Gaussian that stands in for anti-aliasing, when software draws a moving picture."""
    shadow_cell_m: float = 0.02
    """Of the grid that simplifies a mesh for its shadow."""


TUNING = RenderTuning()


@dataclass(frozen=True)
class Stage:
    """The light and the surroundings. Colours are RGB, from 0 to 1."""

    towards_light: tuple[float, float, float] = (0.45, 0.8, 0.55)
    """The direction to the key light, in the world."""
    ambient: float = 0.42
    """The strength of the fill light, from 0 to 1."""
    sky: Colour = (0.16, 0.18, 0.22)
    floor: Colour | None = (0.30, 0.33, 0.38)
    """None leaves out the floor, with its grid and shadow, and makes the sky transparent."""
    floor_centre: tuple[float, float] | None = None
    """The X and Z round which the floor fades into the sky. None is under the character."""
    mottling: float = 0.0
    """How strongly the character is patterned, as if by folds and prints."""
    light_in_alpha: bool = False
    """Write unlit colours, with the lighting in alpha, to be shaded in another style."""


@dataclass(frozen=True, eq=False)
class _MorphedMesh:
    """A mesh with morph targets. They move few vertices, so the CPU applies them."""

    buffer: moderngl.Buffer
    vertices: Floats
    """The buffer's contents, (vertices, attributes), with the position first."""
    names: list[str]
    moving: Ints
    """The vertices that any target deltas."""
    base_positions: Floats
    """(moving, 3)"""
    deltas: Floats
    """(targets, moving, 3)"""


def open_context() -> moderngl.Context:
    """A windowless OpenGL 3.3 context. Raises MocapError if the system has none."""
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
    """Draws a character in a context of its own. Only the thread that made it may call it.

    Making one raises MocapError without OpenGL 3.3.
    """

    def __init__(self, character: Character) -> None:
        context = self._context = open_context()
        name = context.info["GL_RENDERER"].lower()
        self.is_software = any(word in name for word in ("llvmpipe", "softpipe", "software"))
        """Whether the CPU does the drawing, so that each pixel is costly."""
        self._framebuffers: dict[int, moderngl.Framebuffer] = {}
        # Software runs both sides of a branch, so most meshes are spared the features they lack.
        self._body_program = self._program("body")
        self._plain_program = self._program("body", "#define PLAIN")
        self._floor_program, self._shadow_program = self._program("floor"), self._program("shadow")
        self._body_program["skin"] = self._plain_program["skin"] = self._shadow_program["skin"] = 1
        corners = context.buffer(np.array([-1, -1, -1, 1, 1, -1, 1, 1], "f4").tobytes())
        self._floor = context.vertex_array(self._floor_program, [(corners, "2f", "corner")])
        self._layer: moderngl.Framebuffer | None = None
        self._spare = context.simple_framebuffer((1, 1))
        self._backdrop_view: object = None
        self._backdrop = np.zeros((0, 0, 4), np.uint8)
        self._character_resources = ExitStack()
        self.load(character)

    def load(self, character: Character) -> None:
        """Draw this character from now on."""
        self._make_current()
        self._character_resources.close()
        self._character = character
        self.hidden: Collection[int] = ()
        """The numbers of the meshes that are left out."""
        # A texture, since a rig can have more joints than there is room for uniforms.
        self._skin = self._own(self._context.texture((3, len(character.joints)), 4, dtype="f4"))
        self._skin.filter = (moderngl.NEAREST, moderngl.NEAREST)
        images = {
            mesh.material.texture.image if mesh.material.texture else b""
            for mesh in character.meshes
        }
        self._textures = {image: self._own(self._upload_texture(image)) for image in images}
        self._morphed: list[_MorphedMesh] = []
        self._meshes = [(mesh, *self._vertex_arrays(mesh)) for mesh in character.meshes]
        self._shadows: list[moderngl.VertexArray] = []
        self._boxes: Floats | None = None

    def set_morph_weights(self, weights: dict[str, float]) -> None:
        """Set the morph targets' weights, by name, for later draws. Those left out are zero."""
        self._make_current()
        for morphed in self._morphed:
            amounts = np.array([weights.get(name, 0) for name in morphed.names], "f4")
            morphed.vertices[morphed.moving, :3] = morphed.base_positions + np.tensordot(
                amounts, morphed.deltas, 1
            )
            morphed.buffer.write(morphed.vertices.tobytes())

    def draw(
        self, rotations: Floats, positions: Floats, camera: Camera, stage: Stage, samples: int = 4
    ) -> Image:
        """One pose -> premultiplied RGBA, (height, width, 4), at the camera's size.

        `rotations` (joints, 4) and `positions` (joints, 3), in metres, are in the world. Joints
        whose position is NaN are not drawn. `samples` is for multisampling; 0 switches it off.
        """
        self._make_current()
        size = (camera.intrinsics.width, camera.intrinsics.height)
        framebuffer, resolved = self._framebuffer(size, samples), self._framebuffer(size, 0)
        self._set_pose(rotations, positions, camera, self._centred(stage, positions))
        self._draw_surroundings(framebuffer, stage)
        self._draw_character(stage)
        if framebuffer is not resolved:
            self._context.copy_framebuffer(resolved, framebuffer)
        return _read(resolved)

    def begin_antialiased(
        self,
        rotations: Floats,
        positions: Floats,
        camera: Camera,
        stage: Stage,
        is_moving: bool = False,
    ) -> Callable[[], Image]:
        """As `draw` with multisampling, by whichever way is quicker on this machine.

        The result gives the picture, and must be called before anything else is drawn. The
        driver's threads work until then.

        In software, multisampling costs as much in empty pixels as in any. The floor is smooth
        without it, so only the character and its shadow are supersampled, and laid over that.
        The floor is drawn again only when the camera or the floor's centre moves. If the picture
        `is_moving`, edges are only softened, in under half the time.
        """
        if not self.is_software:
            return partial(np.asarray, self.draw(rotations, positions, camera, stage))
        self._make_current()
        size = (camera.intrinsics.width, camera.intrinsics.height)
        stage = self._centred(stage, positions)
        skin, to_clip = self._set_pose(rotations, positions, camera, stage)
        view, floor = (size, to_clip.tobytes(), stage), self._framebuffer(size, 0)
        if is_new_view := view != self._backdrop_view:
            self._draw_surroundings(floor, stage)
        if self._boxes is None:
            self._boxes = joint_boxes(self._character)
        area = covered(self._boxes, skin, np.array(stage.towards_light), to_clip, size)
        zoom = 1 if is_moving else 2
        layer = self._draw_layer(area, size, zoom, stage)
        # Software draws nothing until it is given another framebuffer.
        self._spare.clear()

        def finish() -> Image:
            self._make_current()
            if is_new_view:
                self._backdrop_view, self._backdrop = view, _read(floor)
            return _laid_over(self._backdrop, layer, area, zoom)

        return finish

    def depth_map(self) -> Floats:
        """The depth map (height, width) of the last draw, which must have had `samples=0`.

        It is in metres along the camera's axis.
        """
        framebuffer = self._framebuffers[0]
        depth = np.frombuffer(framebuffer.read(components=1, attachment=-1, dtype="f4"), "f4")
        rows = depth.reshape(framebuffer.size[::-1])[::-1]
        return np.asarray(TUNING.near_m / (1 - rows * (1 - TUNING.near_m / TUNING.far_m)))

    def close(self) -> None:
        self._context.release()

    def _make_current(self) -> None:
        """Another renderer on this thread may have taken over since the last call."""
        self._context.__enter__()  # type: ignore[no-untyped-call]

    def _own(self, resource: _Resource) -> _Resource:
        """Release this along with the character."""
        self._character_resources.callback(resource.release)
        return resource

    def _framebuffer(self, size: tuple[int, int], samples: int) -> moderngl.Framebuffer:
        samples = min(samples, self._context.max_samples)
        if samples in self._framebuffers and self._framebuffers[samples].size != size:
            _release(self._framebuffers.pop(samples))
        if samples not in self._framebuffers:
            self._framebuffers[samples] = self._context.simple_framebuffer(size, samples=samples)
        return self._framebuffers[samples]

    def _draw_layer(
        self, area: Rectangle, size: tuple[int, int], zoom: int, stage: Stage
    ) -> moderngl.Framebuffer:
        """The character and its shadow alone, in an area of a picture, at `zoom` times its size."""
        left, bottom, width, height = (zoom * pixels for pixels in area)
        layer = self._layer
        # Software clears a whole framebuffer far faster than a part of one, so it is kept small.
        if not (
            layer
            and all(0 <= spare <= 128 * zoom for spare in np.subtract(layer.size, (width, height)))
        ):
            if layer:
                _release(layer)
            layer = self._layer = self._context.simple_framebuffer(
                (width + 48 * zoom, height + 48 * zoom)
            )
        layer.use()
        layer.clear()
        layer.viewport = (-left, -bottom, zoom * size[0], zoom * size[1])
        self._draw_character(stage)
        return layer

    def _centred(self, stage: Stage, positions: Floats) -> Stage:
        if stage.floor_centre or not stage.floor:
            return stage
        x, _, z = np.nanmean(positions[self._character.joints], axis=0).tolist()
        return replace(stage, floor_centre=(x, z))

    def _set_pose(
        self, rotations: Floats, positions: Floats, camera: Camera, stage: Stage
    ) -> tuple[Floats, Floats]:
        """Tell the programs. Returns the skinning matrices, and the view-projection transposed."""
        to_clip = _world_to_clip(camera).T
        skin = skinning_matrices(self._character, rotations, positions)
        self._skin.write(skin.astype("f4").tobytes())
        self._skin.use(1)
        for body in (self._body_program, self._plain_program):
            _set_uniforms(body, to_clip=to_clip, camera_position=camera.position)
            _set_uniforms(body, light=unit(np.array(stage.towards_light)), ambient=stage.ambient)
            _set_uniforms(body, light_in_alpha=stage.light_in_alpha)
        _set_uniforms(self._body_program, mottling=stage.mottling)
        if stage.floor:
            _set_uniforms(self._floor_program, to_clip=to_clip, centre=stage.floor_centre)
            _set_uniforms(self._floor_program, floor_colour=stage.floor, sky_colour=stage.sky)
            _set_uniforms(self._shadow_program, to_clip=to_clip, light=stage.towards_light)
            _set_uniforms(self._shadow_program, colour=np.multiply(stage.floor, 0.66))
        return skin, to_clip

    def _draw_surroundings(self, framebuffer: moderngl.Framebuffer, stage: Stage) -> None:
        framebuffer.use()
        framebuffer.clear(*((*stage.sky, 1.0) if stage.floor else (0.0, 0.0, 0.0, 0.0)))
        if stage.floor:
            self._context.enable_only(moderngl.NOTHING)
            self._floor.render(moderngl.TRIANGLE_STRIP)

    def _draw_character(self, stage: Stage) -> None:
        if stage.floor:
            meshes = self._character.meshes
            self._shadows = self._shadows or [self._own(self._shadow_array(m)) for m in meshes]
            for number, shadow in enumerate(self._shadows):
                if number not in self.hidden:
                    self._context.enable_only(
                        moderngl.CULL_FACE * meshes[number].material.is_one_sided
                    )
                    shadow.render()
        self._draw_meshes(stage)

    def _draw_meshes(self, stage: Stage) -> None:
        for number, (mesh, vertices, plain_vertices) in enumerate(self._meshes):
            if number in self.hidden:
                continue
            self._context.enable_only(
                moderngl.DEPTH_TEST | moderngl.CULL_FACE * mesh.material.is_one_sided
            )
            if not (mesh.material.texture or stage.mottling):
                _set_uniforms(self._plain_program, colour=mesh.material.colour)
                plain_vertices.render()
                continue
            self._textures[mesh.material.texture.image if mesh.material.texture else b""].use(0)
            is_cut_out = mesh.material.texture is not None and mesh.material.texture.is_cut_out
            _set_uniforms(
                self._body_program, colour=mesh.material.colour, alpha_cutoff=0.5 * is_cut_out
            )
            vertices.render()

    def _vertex_arrays(self, mesh: Mesh) -> tuple[moderngl.VertexArray, moderngl.VertexArray]:
        """For the full program, and for the plain one."""
        coordinates = mesh.positions[:, :2] if mesh.uvs is None else mesh.uvs
        columns = [mesh.positions, mesh.normals, coordinates, mesh.joints, mesh.weights]
        layout = ("3f 3f 2f 4f 4f", "position", "normal", "uv", "joints", "weights")
        rows = np.column_stack(columns).astype("f4")
        buffer = self._own(self._context.buffer(rows.tobytes()))
        if mesh.shapes:
            deltas = np.array(list(mesh.shapes.values()), "f4")
            moving = np.flatnonzero(deltas.any(axis=(0, 2)))
            self._morphed.append(
                _MorphedMesh(
                    buffer, rows, list(mesh.shapes), moving, rows[moving, :3], deltas[:, moving]
                )
            )
        plain_layout = ("3f 3f 2x4 4f 4f", "position", "normal", "joints", "weights")
        return (
            self._own(self._indexed_array(self._body_program, mesh.triangles, buffer, layout)),
            self._own(
                self._indexed_array(self._plain_program, mesh.triangles, buffer, plain_layout)
            ),
        )

    def _shadow_array(self, mesh: Mesh) -> moderngl.VertexArray:
        """The mesh simplified by vertex clustering, since a shadow shows no detail."""
        joints = np.take_along_axis(mesh.joints, mesh.weights.argmax(axis=1)[:, None], axis=1)
        # A mesh may be in any unit, which its binding turns into metres.
        metres = np.cbrt(np.abs(np.linalg.det(self._character.inverse_binds[:, :3, :3])))
        scaled = mesh.positions * metres[joints.astype(int)] / TUNING.shadow_cell_m
        cells = np.column_stack([scaled.round(), joints])
        _, first, merged = np.unique(cells, axis=0, return_index=True, return_inverse=True)
        triangles = merged.ravel()[mesh.triangles]
        has_area = (triangles != np.roll(triangles, 1, axis=1)).all(axis=1)
        triangles = np.unique(np.vstack([triangles[has_area], triangles[:1]]), axis=0)
        rows = np.column_stack([mesh.positions[first], joints[first]]).astype("f4")
        buffer = self._own(self._context.buffer(rows.tobytes()))
        return self._indexed_array(
            self._shadow_program, triangles, buffer, ("3f 1f", "position", "joint")
        )

    def _indexed_array(
        self,
        program: moderngl.Program,
        triangles: Ints,
        vertices: moderngl.Buffer,
        layout: tuple[str, ...],
    ) -> moderngl.VertexArray:
        indices = self._own(self._context.buffer(triangles.astype("u4").tobytes()))
        return self._context.vertex_array(program, [(vertices, *layout)], indices)

    def _upload_texture(self, image: bytes) -> moderngl.Texture:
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
        if max(pixels.shape) > TUNING.max_texture_px:
            pixels = cv2.resize(pixels, (TUNING.max_texture_px,) * 2, interpolation=cv2.INTER_AREA)
        texture = self._context.texture((pixels.shape[1], pixels.shape[0]), 4, pixels.tobytes())
        texture.build_mipmaps()
        return texture

    def _program(self, name: str, define: str = "") -> moderngl.Program:
        vertex, fragment = (
            (files(__package__) / f"{name}.{kind}").read_text().replace("\n", f"\n{define}\n", 1)
            for kind in ("vert", "frag")
        )
        return self._context.program(vertex_shader=vertex, fragment_shader=fragment)


def skinning_matrices(character: Character, rotations: Floats, positions: Floats) -> Floats:
    """(skin joints, 3, 4), from the bind pose to the world, for a pose as `draw` takes it."""
    joints = character.joints
    poses = np.concatenate([quat.to_matrix(rotations[joints]), positions[joints, :, None]], -1)
    # A zero matrix folds the skin into a point.
    return np.where(np.isnan(positions[joints, :1, None]), 0, poses @ character.inverse_binds)


def _read(framebuffer: moderngl.Framebuffer) -> Image:
    pixels = np.frombuffer(framebuffer.read(components=4), np.uint8)
    return cv2.flip(pixels.reshape(*framebuffer.size[::-1], 4), 0)


def _laid_over(backdrop: Image, layer: moderngl.Framebuffer, area: Rectangle, zoom: int) -> Image:
    """A copy of a picture, under a layer that holds one area of it at once or twice the size."""
    picture, (left, bottom, width, height) = backdrop.copy(), area
    if width and height:
        pixels = np.frombuffer(
            layer.read((0, 0, zoom * width, zoom * height), components=4), np.uint8
        )
        drawn = pixels.reshape(zoom * height, zoom * width, 4)
        smooth = halved(drawn) if zoom > 1 else cv2.GaussianBlur(drawn, (3, 3), TUNING.softening_px)
        over = cv2.flip(smooth, 0)
        top = len(picture) - bottom - height
        under = picture[top : top + height, left : left + width]
        clear = cv2.merge([cv2.bitwise_not(cv2.extractChannel(over, 3))] * 4)
        cv2.add(over, cv2.multiply(under, clear, scale=1 / 255), under)
    return picture


def _release(framebuffer: moderngl.Framebuffer) -> None:
    for resource in (*framebuffer.color_attachments, framebuffer.depth_attachment, framebuffer):
        resource.release()


def _set_uniforms(program: moderngl.Program, **values: Any) -> None:
    for name, value in values.items():
        uniform: Any = program[name]
        uniform.write(np.asarray(value, "f4").tobytes())


def _world_to_clip(camera: Camera) -> Floats:
    """The view-projection matrix, (4, 4), for column vectors."""
    view = np.eye(4)
    view[:3, :3] = quat.to_matrix(camera.rotation).T
    view[:3, 3] = -view[:3, :3] @ camera.position
    intrinsics, near, far = camera.intrinsics, TUNING.near_m, TUNING.far_m
    focal, depth = 2 * intrinsics.focal_px, far - near
    projection = np.diag([focal / intrinsics.width, focal / intrinsics.height, 0, 0])
    projection[2:, 2:] = [[-(far + near) / depth, -2 * far * near / depth], [-1, 0]]
    return np.asarray(projection @ view)
