"""Read an FBX material: its colour and its maps."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from retarget.formats.fbx.document import Document, id_of, name_of, number, vector
from retarget.formats.fbx.records import Record
from retarget.model.character import Material, Texture, srgb_colour

# The properties that a texture is connected to, as the classic materials and then Maya's and
# 3ds Max's physical ones name them: in lower case, without what comes before a bar.
_COLOUR = ("diffusecolor", "basecolor", "tex_color_map", "base_color_map")
_OPACITY = ("transparentcolor", "transparencyfactor", "opacity", "opacity_map", "cutout_map")
_NORMAL = ("normalmap", "normalcamera", "tex_normal_map", "norm_map")
_EMISSIVE = ("emissivecolor", "emissioncolor", "tex_emissive_map", "emit_color_map")


@dataclass(frozen=True, eq=False)
class Surface:
    """A material, and how its texture lies on a mesh."""

    material: Material
    uv_set: str = ""
    uv_scale: tuple[float, ...] = (1, 1)
    uv_shift: tuple[float, ...] = (0, 0)


PLAIN = Surface(Material("", (0.8, 0.8, 0.8), is_one_sided=False))


def read_surface(document: Document, material: Record, images: Mapping[int, bytes]) -> Surface:
    """`images` are by texture. FBX has no sure way to say that back faces are culled."""
    links = document.linked_sources(id_of(material), "Texture")
    for layered, name in document.linked_sources(id_of(material), "LayeredTexture"):
        links += [(texture, name) for texture in document.sources(id_of(layered), "Texture")]
    maps = {n.rpartition("|")[2].lower(): t for t, n in reversed(links) if id_of(t) in images}
    base, opacity, normal, emissive = (
        next((maps[name] for name in names if name in maps), None)
        for names in (_COLOUR, _OPACITY, _NORMAL, _EMISSIVE)
    )
    normal_map, emissive_map = (images[id_of(t)] if t else b"" for t in (normal, emissive))
    own = document.properties(material)
    linear = np.array(vector(own, "DiffuseColor", 0.8)) * number(own, "DiffuseFactor", 1)
    # A texture takes the colour's place.
    colour = (1.0, 1.0, 1.0) if base else srgb_colour(linear)
    texture = Texture(images[id_of(base)], opacity is not None) if base else None
    found = Material(name_of(material), colour, texture, False, normal_map, emissive_map)
    placing = document.properties(base) if base else {}
    scale, shift = vector(placing, "Scaling", 1)[:2], vector(placing, "Translation")[:2]
    return Surface(found, str(placing.get("UVSet", ("",))[0]), scale, shift)
