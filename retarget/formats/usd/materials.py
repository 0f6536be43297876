"""Preview materials, and the textures that they refer to."""

from typing import Any

from pxr import Sdf, UsdShade

from retarget.formats.images import image_file_name, portable_image
from retarget.formats.mesh_objects import material_key
from retarget.formats.registry import LinkedFile
from retarget.formats.usd.names import identifiers
from retarget.model.character import Material, linear_colour

UV_SET = "st"
_TYPES = Sdf.ValueTypeNames


class Materials:
    """For one stage, in which each material and image is stored once."""

    def __init__(self, stage: Any, scope: Any) -> None:
        self._stage, self._scope = stage, scope
        self._materials: dict[object, Any] = {}
        self._files: dict[bytes, LinkedFile | None] = {}

    @property
    def files(self) -> tuple[LinkedFile, ...]:
        return tuple(filter(None, self._files.values()))

    def bind(self, prim: Any, material: Material) -> None:
        if (key := material_key(material)) not in self._materials:
            self._materials[key] = self._define(material)
        UsdShade.MaterialBindingAPI.Apply(prim).Bind(self._materials[key])

    def _define(self, material: Material) -> Any:
        taken = self._stage.DefinePrim(self._scope, "Scope").GetChildrenNames()
        (name,) = identifiers([material.name or "Material"], taken)
        defined = UsdShade.Material.Define(self._stage, self._scope.AppendChild(name))
        surface, colour = (
            self._shader(defined, "Surface", "UsdPreviewSurface"),
            linear_colour(material.colour),
        )
        defined.CreateSurfaceOutput().ConnectToSource(surface.CreateOutput("surface", _TYPES.Token))
        surface.CreateInput("roughness", _TYPES.Float).Set(0.8)
        surface.CreateInput("diffuseColor", _TYPES.Color3f).Set(colour)

        def connect(texture: Any, to_input: str, kind: Any) -> None:
            surface.CreateInput(to_input, kind).ConnectToSource(
                texture.CreateOutput("rgb", _TYPES.Float3)
            )

        if material.texture and (base := self._texture(defined, "Colour", material.texture.image)):
            base.CreateInput("scale", _TYPES.Float4).Set((*colour, 1))
            connect(base, "diffuseColor", _TYPES.Color3f)
            if material.texture.is_cut_out:
                alpha = base.CreateOutput("a", _TYPES.Float)
                surface.CreateInput("opacity", _TYPES.Float).ConnectToSource(alpha)
                surface.CreateInput("opacityThreshold", _TYPES.Float).Set(0.5)
        if normal := self._texture(defined, "Normal", material.normal_map, "raw"):
            normal.CreateInput("scale", _TYPES.Float4).Set((2, 2, 2, 1))
            normal.CreateInput("bias", _TYPES.Float4).Set((-1, -1, -1, 0))
            connect(normal, "normal", _TYPES.Normal3f)
        if emissive := self._texture(defined, "Emissive", material.emissive_map):
            connect(emissive, "emissiveColor", _TYPES.Color3f)
        return defined

    def _shader(self, material: Any, name: str, kind: str) -> Any:
        shader = UsdShade.Shader.Define(self._stage, material.GetPath().AppendChild(name))
        shader.CreateIdAttr(kind)
        return shader

    def _texture(self, material: Any, name: str, image: bytes, colour_space: str = "sRGB") -> Any:
        """None if there is no image that can be read."""
        if image not in self._files:
            data, stem = image and portable_image(image), material.GetPrim().GetName()
            self._files[image] = (
                LinkedFile("textures/" + image_file_name(stem, data), data) if data else None
            )
        if not (file := self._files[image]):
            return None
        uvs = self._shader(material, "UVs", "UsdPrimvarReader_float2")
        uvs.CreateInput("varname", _TYPES.String).Set(UV_SET)
        texture = self._shader(material, name, "UsdUVTexture")
        texture.CreateInput("file", _TYPES.Asset).Set("./" + file.name)
        texture.CreateInput("st", _TYPES.Float2).ConnectToSource(
            uvs.CreateOutput("result", _TYPES.Float2)
        )
        settings = {"wrapS": "repeat", "wrapT": "repeat", "sourceColorSpace": colour_space}
        for key, value in settings.items():
            texture.CreateInput(key, _TYPES.Token).Set(value)
        return texture
