"""Add meshes to an FBX file, with their materials, textures, skins and blend shapes."""

import numpy as np

from retarget.formats.fbx.document import prop
from retarget.formats.fbx.draft import Draft, block, matrix_record, vector_prop
from retarget.formats.fbx.records import NAME_END, Array, Record, record
from retarget.formats.images import image_file_name, portable_image
from retarget.formats.mesh_objects import MeshObject, material_key
from retarget.math.arrays import Floats, Ints
from retarget.model.character import Colour, Material, Mesh, linear_colour

_UV_SET = "UVMap"


class MeshWriter:
    """For one file, in which each material and image is stored once."""

    def __init__(self, draft: Draft, units_per_metre: float) -> None:
        self._draft, self._units = draft, units_per_metre
        self._materials: dict[object, int] = {}
        self._textures: dict[tuple[bytes, Colour], int | None] = {}

    def add(self, item: MeshObject, model: int, bones: list[int], binds: Floats) -> list[int]:
        """Give a model this mesh, and return its blend shapes' channels.

        `binds` are the world matrices of the models `bones`, in the file's unit.
        """
        draft, (mesh, parts) = self._draft, item.joined()
        materials = [self._material(part.material) for part in item.parts]
        distinct = list(dict.fromkeys(materials))
        slots = np.array(list(map(distinct.index, materials)))[parts]
        geometry = draft.add("Geometry", item.name, "Mesh", *self._geometry(mesh, slots))
        for source in (geometry, *distinct):
            draft.connect(source, model)
        if item.is_skinned:
            self._add_skin(mesh, item.name, geometry, bones, binds)
        return self._add_blend_shapes(mesh, item.name, geometry) if mesh.targets else []

    def _geometry(self, mesh: Mesh, slots: Ints) -> list[Record]:
        corners = mesh.triangles.astype(int)
        layers = [
            _layer(
                "Normal", "ByPolygonVertex", "Direct", Normals=Array.of(mesh.normals[corners], "d")
            )
        ]
        if mesh.uvs is not None:
            uvs, indices = Array.of(mesh.uvs * [1, -1] + [0, 1], "d"), Array.of(corners, "i")
            layers.append(_layer("UV", "ByPolygonVertex", "IndexToDirect", UV=uvs, UVIndex=indices))
        mapping, slots = ("ByPolygon", slots) if slots.any() else ("AllSame", slots[:1])
        layers.append(_layer("Material", mapping, "IndexToDirect", Materials=Array.of(slots, "i")))
        listed = (
            block("LayerElement", record("Type", layer.name), record("TypedIndex", 0))
            for layer in layers
        )
        # A polygon's last corner has its bits inverted.
        corners[:, 2] = ~corners[:, 2]
        return [
            record("Vertices", Array.of(mesh.positions * self._units, "d")),
            record("PolygonVertexIndex", Array.of(corners, "i")),
            record("GeometryVersion", 124),
            *layers,
            record("Layer", 0, children=[record("Version", 100), *listed]),
        ]

    def _add_skin(
        self, mesh: Mesh, name: str, geometry: int, bones: list[int], binds: Floats
    ) -> None:
        draft = self._draft
        details = record("Version", 101), record("Link_DeformAcuracy", 50.0)
        draft.connect(skin := draft.add("Deformer", name, "Skin", *details), geometry)
        vertices, slots = np.nonzero(mesh.weights)
        joints, weights = mesh.joints[vertices, slots], mesh.weights[vertices, slots]
        # Bones with no weights get a cluster too, since some importers find bones by them.
        for joint, bone in enumerate(bones):
            parts = [record("Version", 100), record("UserData", "", "")]
            if (own := joints == joint).any():
                parts.append(record("Indexes", Array.of(vertices[own], "i")))
                parts.append(record("Weights", Array.of(weights[own], "d")))
            parts.append(matrix_record("Transform", np.linalg.inv(binds[joint])))
            parts.append(matrix_record("TransformLink", binds[joint]))
            draft.connect(cluster := draft.add("Deformer", "", "Cluster", *parts), skin)
            draft.connect(bone, cluster)

    def _add_blend_shapes(self, mesh: Mesh, name: str, geometry: int) -> list[int]:
        draft, version, channels = self._draft, record("Version", 100), []
        draft.connect(deformer := draft.add("Deformer", name, "BlendShape", version), geometry)
        for target in mesh.targets:
            percent = float(target.weight * 100)
            channel = draft.add(
                "Deformer",
                target.name,
                "BlendShapeChannel",
                version,
                block("Properties70", prop("DeformPercent", "Number", percent, flags="A")),
                record("DeformPercent", percent),
                record("FullWeights", Array.of([100], "d")),
            )
            # Importers drop a shape that lists no vertex, and then miscount the rest.
            is_empty = not len(target.vertices)
            offsets = np.zeros(3) if is_empty else target.offsets * self._units
            shape = draft.add(
                "Geometry",
                target.name,
                "Shape",
                version,
                record("Indexes", Array.of([0] if is_empty else target.vertices, "i")),
                record("Vertices", Array.of(offsets, "d")),
                record("Normals", Array.of(offsets * 0, "d")),
            )
            draft.connect(channel, deformer)
            draft.connect(shape, channel)
            channels.append(channel)
        return channels

    def _material(self, material: Material) -> int:
        if (key := material_key(material)) in self._materials:
            return self._materials[key]
        name, white, maps = material.name or "Material", (1.0, 1.0, 1.0), {}
        if material.texture:
            # A texture takes the colour's place, so the colour is multiplied into it.
            maps["DiffuseColor"] = self._texture(material.texture.image, name, material.colour)
            maps["TransparentColor"] = maps["DiffuseColor"] if material.texture.is_cut_out else None
        maps["NormalMap"] = self._texture(material.normal_map, name + "_normal", white)
        maps["EmissiveColor"] = self._texture(material.emissive_map, name + "_emissive", white)
        colour = white if maps.get("DiffuseColor") else linear_colour(material.colour)
        properties = block(
            "Properties70",
            vector_prop("DiffuseColor", colour, "Color"),
            prop("DiffuseFactor", "Number", 1.0, flags="A"),
            vector_prop("AmbientColor", (0, 0, 0), "Color"),
            vector_prop("EmissiveColor", [bool(maps["EmissiveColor"])] * 3, "Color"),
            prop("EmissiveFactor", "Number", 1.0, flags="A"),
            vector_prop("SpecularColor", (0.1, 0.1, 0.1), "Color"),
            prop("ShininessExponent", "Number", 4.0, flags="A"),
            prop("Shininess", "double/Number", 4.0),
            # Blender takes this for how metallic it is.
            prop("ReflectionFactor", "Number", 0.0, flags="A"),
            prop("Opacity", "double/Number", 1.0),
        )
        details = record("Version", 102), record("ShadingModel", "phong"), record("MultiLayer", 0)
        self._materials[key] = added = self._draft.add("Material", name, "", *details, properties)
        for to_property, texture in maps.items():
            if texture:
                self._draft.connect(texture, added, to_property)
        return added

    def _texture(self, image: bytes, name: str, tint: Colour) -> int | None:
        if image and (image, tint) not in self._textures:
            self._textures[image, tint] = None
            if data := portable_image(image, tint):
                file_name = image_file_name(name, data)
                self._textures[image, tint] = texture = self._draft.add(
                    "Texture",
                    name,
                    "",
                    record("Type", "TextureVideoClip"),
                    record("Version", 202),
                    record("TextureName", f"{name}{NAME_END}Texture"),
                    block(
                        "Properties70",
                        prop("UVSet", "KString", _UV_SET),
                        prop("UseMaterial", "bool", 1),
                    ),
                    record("Media", f"{file_name}{NAME_END}Video"),
                    record("FileName", file_name),
                    record("RelativeFilename", file_name),
                )
                embed_image(self._draft, texture, file_name, data)
        return self._textures.get((image, tint))


def embed_image(draft: Draft, texture: int, file_name: str, content: bytes) -> None:
    """Store a texture's image in the file."""
    video = draft.add(
        "Video",
        file_name,
        "Clip",
        record("Type", "Clip"),
        block("Properties70", prop("Path", "KString/XRefUrl", file_name)),
        record("UseMipMap", 0),
        record("Filename", file_name),
        record("RelativeFilename", file_name),
        record("Content", content),
    )
    draft.connect(video, texture)


def _layer(kind: str, mapping: str, reference: str, **arrays: Array) -> Record:
    parts = [
        record("Version", 101),
        record("Name", _UV_SET if kind == "UV" else ""),
        record("MappingInformationType", mapping),
        record("ReferenceInformationType", reference),
        *(record(name, array) for name, array in arrays.items()),
    ]
    return record("LayerElement" + kind, 0, children=parts)
