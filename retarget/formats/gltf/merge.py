"""Put several animated glTF documents into one scene, and their animations together."""

from collections.abc import Sequence
from typing import Any

from retarget.formats.gltf.document import MESHOPT, Document

# For each top-level list: the properties, at any depth in its items, that index another list.
_REFERENCES = {
    "bufferViews": {},
    "accessors": {"bufferView": "bufferViews"},
    "images": {"bufferView": "bufferViews"},
    "samplers": {},
    "textures": {"sampler": "samplers", "source": "images"},
    "materials": {"index": "textures"},
    "meshes": {"indices": "accessors", "material": "materials", "bufferView": "bufferViews"},
    "skins": {"inverseBindMatrices": "accessors", "skeleton": "nodes", "joints": "nodes"},
    "cameras": {},
    "nodes": {"children": "nodes", "mesh": "meshes", "skin": "skins", "camera": "cameras"},
}
# These describe one whole file, or index lists of their own.
_WHOLE_FILE = ("VRM", "KHR_lights_punctual", "KHR_materials_variants", "EXT_mesh_gpu_instancing")


def merge(parts: Sequence[tuple[Document, dict[str, Any]]], clips: int) -> Document:
    """A new document with so many animations, each made of one of every document's last.

    Each document comes with the node to hang it from. Extensions that describe a whole file, such
    as VRM's, are dropped.
    """
    whole, roots = Document(), []
    animations = [
        animation | {"samplers": [], "channels": []}
        for animation in parts[0][0].json["animations"][-clips:]
    ]
    whole.json["buffers"] = [{}]
    for document, parent in parts:
        json = document.copy().json
        firsts = {kind: len(whole.json.get(kind, [])) for kind in _REFERENCES}
        own_roots = json["scenes"][json.get("scene", 0)]["nodes"]
        # A skinned mesh ignores its parents, and validators ask that it have none.
        is_loose = {
            n: "skin" in json["nodes"][n] and "children" not in json["nodes"][n] for n in own_roots
        }
        _add_binary(whole, json, document.binary)
        for mesh in json.get("meshes", []):
            for primitive in mesh["primitives"]:
                for attributes in (primitive["attributes"], *primitive.get("targets", [])):
                    attributes.update(
                        {key: n + firsts["accessors"] for key, n in attributes.items()}
                    )
        for kind, references in _REFERENCES.items():
            shifts = {key: firsts[other] for key, other in references.items()}
            for item in json.get(kind, []):
                whole.add(kind, _shifted(item, shifts))
        for animation, own in zip(animations, json["animations"][-clips:], strict=True):
            animation["channels"] += _shifted(
                own["channels"], {"node": firsts["nodes"], "sampler": len(animation["samplers"])}
            )
            animation["samplers"] += _shifted(
                own["samplers"], dict.fromkeys(("input", "output"), firsts["accessors"])
            )
        roots += [node + firsts["nodes"] for node in own_roots if is_loose[node]]
        children = [node + firsts["nodes"] for node in own_roots if not is_loose[node]]
        roots.append(whole.add("nodes", parent | {"children": children}))
        for key in ("extensionsUsed", "extensionsRequired"):
            if names := {
                *whole.json.get(key, []),
                *(n for n in json.get(key, []) if not n.startswith(_WHOLE_FILE)),
            }:
                whole.json[key] = sorted(names)
    whole.json["animations"] = animations
    whole.json["scene"] = whole.add("scenes", {"nodes": roots})
    return whole


def _add_binary(whole: Document, json: dict[str, Any], binary: bytearray) -> None:
    """Append a document's bytes, and point its views at them."""
    whole.binary += bytes(-len(whole.binary) % 4)
    for view in json.get("bufferViews", []):
        compressed = [value for key, value in view.get("extensions", {}).items() if key in MESHOPT]
        for place in (view, *compressed):
            if place["buffer"]:
                place["buffer"] += len(whole.json["buffers"]) - 1
            else:
                place["byteOffset"] = place.get("byteOffset", 0) + len(whole.binary)
    whole.json["buffers"] += json.get("buffers", [])[1:]
    whole.binary += binary


def _shifted(value: Any, shifts: dict[str, int], by: int = 0) -> Any:
    if isinstance(value, list):
        return [_shifted(item, shifts, by) for item in value]
    if isinstance(value, dict):
        return {
            key: item
            if key in ("extras", "attributes")
            else _shifted(item, shifts, shifts.get(key, 0))
            for key, item in value.items()
            if not key.startswith(_WHOLE_FILE)
        }
    return value + by if by else value
