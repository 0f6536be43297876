"""An OBJ file's material libraries, as glTF materials."""

import re
from io import BytesIO
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from retarget.formats.gltf.document import Document
from retarget.formats.images import portable_image
from retarget.formats.model_folder import MAX_LINKED_BYTES, ModelFolder
from retarget.formats.obj_geometry import statements

MAX_LIBRARY_BYTES = 16 * 2**20
_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_MAP_OPTION = re.compile(
    rf"-(?:(?P<name>o|s|t|mm|bm|boost|texres)(?P<values>(?: +{_NUMBER}(?= )){{1,3}})"
    r"|(?:blendu|blendv|cc|clamp|imfchan|type|colorspace) +\S+) +"
)
_TRANSFORM = "KHR_texture_transform"
_Statements = dict[str, str]


class Materials:
    """Adds materials to a document as they are asked for. Faults raise ValueError."""

    def __init__(self, model: Path, libraries: list[str], document: Document) -> None:
        self.linked: dict[Path, bytes] = {}
        """The files that were read."""
        self.missing: list[str] = []
        """The names of those that are not in or below the model's folder."""
        self._folder, self._document = ModelFolder(model), document
        self._defined: dict[str, _Statements] = {}
        self._added: dict[str, int] = {}
        self._textures: dict[bytes, int] = {}
        for line in dict.fromkeys(map(str.strip, libraries)):
            # One name may have spaces in it, or the pair may have been renamed.
            tries = ([line], line.split(), [model.stem + ".mtl"])
            found = ([self._folder.find(name, _is_library) for name in names] for names in tries)
            files = next((files for files in found if any(files)), [])
            self.missing += [] if files else [line]
            for file in filter(None, files):
                self._define(self._read(file))

    def index(self, name: str) -> int:
        """In the document. A material that no library defines is plain grey."""
        if name not in self._added:
            own = self._defined.get(name.casefold(), {})
            self._added[name] = self._document.add("materials", self._material(name, own))
        return self._added[name]

    def is_mapped(self, index: int) -> bool:
        """Whether one of the document's has a texture, and so needs UVs."""
        material = self._document.item("materials", index)
        return any(key.endswith("Texture") for key in material | material["pbrMetallicRoughness"])

    def _define(self, library: bytes) -> None:
        own: _Statements = {}
        for keyword, rest in statements(library):
            if keyword == "newmtl":
                own = self._defined[rest.strip().casefold()] = {}
            else:
                own[keyword] = rest.strip()

    def _read(self, file: Path) -> bytes:
        if file not in self.linked:
            if sum(map(len, self.linked.values())) + file.stat().st_size > MAX_LINKED_BYTES:
                raise ValueError(f"its textures are over the limit of {MAX_LINKED_BYTES >> 30} GB")
            self.linked[file] = file.read_bytes()
        return self.linked[file]

    def _material(self, name: str, own: _Statements) -> dict[str, Any]:
        def level(keyword: str, default: float, count: int = 1, top: float = 1) -> Any:
            found = re.findall(_NUMBER, own.get(keyword, "").partition("#")[0])[:count]
            return np.resize(np.array(found or [default], float), count).clip(0, top).tolist()

        colour, uv_change = self._image(own.get("map_kd"))
        mask = self._image(own.get("map_d"))[0]
        # Programs disagree on which way `Tr` runs, and nobody means a material to be invisible.
        opacity = level("d", 1 - level("tr", 0)[0])[0] or 1
        # A map replaces the colour, which Maya then writes as black and Blender as grey.
        tint = [1, 1, 1] if colour else level("kd", 0.8, 3)
        surface = {
            "baseColorFactor": [*tint, opacity],
            "metallicFactor": level("pm", 0)[0],
            "roughnessFactor": level("pr", 1 - level("ns", 40, top=1000)[0] ** 0.5 / 1000**0.5)[0],
        }
        material = {"name": name or "Default", "pbrMetallicRoughness": surface, "doubleSided": True}
        if image := _with_mask(colour, mask) if mask else colour:
            surface["baseColorTexture"] = self._use(image, uv_change)
        if mask or opacity < 1:
            material["alphaMode"] = "BLEND" if opacity < 1 else "MASK"
        bumps = next(filter(None, map(own.get, ("norm", "map_bump", "bump"))), None)
        if (normal := self._image(bumps))[0] and _is_normal_map(normal[0]):
            material["normalTexture"] = self._use(*normal)
        if (glow := self._image(own.get("map_ke")))[0]:
            material |= {"emissiveTexture": self._use(*glow), "emissiveFactor": [1, 1, 1]}
        elif any(level("ke", 0, 3)):
            material["emissiveFactor"] = level("ke", 0, 3)
        return material

    def _image(self, statement: str | None) -> tuple[bytes, dict[str, list[float]]]:
        """A map as PNG or JPEG, or nothing, and how its UVs are scaled and offset."""
        options = {"s": [1.0, 1.0], "o": [0.0, 0.0]}
        while statement and (option := _MAP_OPTION.match(statement)):
            if given := options.get(option["name"]):
                values = [float(value) for value in option["values"].split()[:2]]
                given[: len(values)] = np.clip(values, -1e6, 1e6).tolist()
            statement = statement[option.end() :]
        if not (name := (statement or "").strip('" ')):
            return b"", {}
        file = self._folder.find(name)
        image = portable_image(self._read(file)) if file else b""
        self.missing += [] if image or name in self.missing else [name]
        (wide, tall), (right, up) = options["s"], options["o"]
        change = {"scale": [wide, tall], "offset": [right, 1 - tall - up]}
        return image, {} if (wide, tall, right, up) == (1, 1, 0, 0) else change

    def _use(self, image: bytes, uv_change: dict[str, list[float]]) -> dict[str, Any]:
        document = self._document
        if image not in self._textures:
            self._textures[image] = document.add_texture(image)
        if not uv_change:
            return {"index": self._textures[image]}
        document.json["extensionsUsed"] = [_TRANSFORM]
        return {"index": self._textures[image], "extensions": {_TRANSFORM: uv_change}}


def _is_library(file: Path) -> bool:
    return file.suffix.lower() == ".mtl" and file.stat().st_size <= MAX_LIBRARY_BYTES


def _decoded(image: bytes) -> Image.Image:
    try:
        return Image.open(BytesIO(image), formats=("PNG", "JPEG")).convert("RGBA")
    except (OSError, SyntaxError) as error:
        raise ValueError(f"one of its textures is damaged ({error})") from error


def _with_mask(colour: bytes, mask: bytes) -> bytes:
    """glTF keeps opacity in the colour map. A mask's own alpha counts if it has any."""
    if colour == mask:
        return colour
    shape = _decoded(mask)
    alpha = shape.getchannel("A")
    alpha = shape.convert("L") if np.array(alpha).min() == 255 else alpha
    picture = _decoded(colour) if colour else Image.new("RGBA", alpha.size, "white")
    picture.putalpha(alpha.resize(picture.size))
    picture.save(file := BytesIO(), "PNG", compress_level=1)
    return file.getvalue()


def _is_normal_map(image: bytes) -> bool:
    """`bump` names height maps too, which are grey, and which glTF has no place for."""
    red, _, blue, _ = np.array(_decoded(image).resize((1, 1), Image.Resampling.BOX), int)[0, 0]
    return bool(blue > red + 40)
