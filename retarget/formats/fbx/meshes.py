"""Read an FBX file's meshes as a character."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from retarget.formats.fbx.deformers import Channel, MeshNode
from retarget.formats.fbx.document import NOTHING, id_of, matrix, name_of, number, vector
from retarget.formats.fbx.materials import PLAIN, Surface, read_surface
from retarget.formats.fbx.nodes import NodeTree
from retarget.formats.fbx.records import Array, Record
from retarget.formats.polygons import triangulated
from retarget.formats.transforms import stretch_matrices
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Ints, unit
from retarget.math.euler import from_euler
from retarget.model.character import Character, Mesh, MorphTarget, vertex_normals

MAX_NUMBERS = 150_000_000
"""In all the meshes, skins and blend shapes, counting a mesh each time that it is shown."""
_MAX_MATERIALS, _MAX_WEIGHTS = 1000, 12


def read_character(
    tree: NodeTree,
    nodes: list[MeshNode],
    images: Mapping[int, bytes],
    face: Mapping[Channel, str],
    is_whole: bool,
) -> Character | None:
    """None if there is no mesh. Hidden ones are left out, unless all are."""
    document = tree.document
    shown = [node for node in nodes if number(document.properties(node.model), "Visibility", 1)]
    nodes = shown or nodes
    if sum(map(_size, nodes)) > MAX_NUMBERS:
        raise ValueError(f"its meshes have more than the limit of {MAX_NUMBERS:,} numbers")
    stretches = stretch_matrices(tree.stretches)
    surfaces = {id_of(m): read_surface(document, m, images) for m in document.all("Material")}
    carriers: list[int] = []
    binds, meshes = [], []
    for node in nodes:
        placing = _geometric_transform(tree, node.model)
        points = _finite(node.geometry.array("Vertices")).reshape(-1, 3)
        joints, weights = _skin(node, len(points), _MAX_WEIGHTS if is_whole else 4)
        own = [surfaces[id_of(m)] for m in document.sources(id_of(node.model), "Material")]
        if len(own) > _MAX_MATERIALS:
            raise ValueError(f"a mesh has more than the limit of {_MAX_MATERIALS:,} materials")
        for part, sources in _parts(node.geometry, points, own or [PLAIN]):
            targets = _targets(node, face, sources, len(points), is_whole)
            mesh = replace(
                part,
                joints=joints[sources] + len(carriers),
                weights=weights[sources],
                name=tree.names[node.joint],
            )
            meshes.append(
                replace(mesh, targets=targets) if is_whole else _with_shapes(mesh, targets)
            )
        carriers += [node.joint, *(joint for joint, _ in node.clusters)]
        binds.append(stretches[node.joint] @ placing)
        binds += [
            stretches[j] @ matrix(cluster, "Transform") @ placing for j, cluster in node.clusters
        ]
    return Character(tuple(meshes), np.array(carriers), np.array(binds)) if meshes else None


def count_overweighted_vertices(nodes: list[MeshNode]) -> int:
    """How many control points have more than four weights."""
    counts = (np.unique(_influences(node)[0], return_counts=True)[1] for node in nodes)
    return sum(int((count > 4).sum()) for count in counts)


def _size(node: MeshNode) -> int:
    def count(item: Record) -> int:
        own = sum(value.count for value in item.values if isinstance(value, Array))
        return own + sum(map(count, item))

    deformers = (*(cluster for _, cluster in node.clusters), *(c.shape for c in node.channels))
    corners = count(node.geometry.find("PolygonVertexIndex") or NOTHING)
    # Each corner may become a vertex, with a place, a normal, a UV and weights.
    shapes = len(node.channels) * count(node.geometry.find("Vertices") or NOTHING) // 3
    return 16 * corners + shapes + sum(map(count, (node.geometry, *deformers)))


def _finite(values: Floats) -> Floats:
    return np.where(np.abs(values) < 1e9, values, 0).astype(float)


def _geometric_transform(tree: NodeTree, model: Record) -> Floats:
    """Moves a model's mesh, but not its children."""
    own, result = tree.document.properties(model), np.eye(4)
    rotation = quat.to_matrix(from_euler(np.array(vector(own, "GeometricRotation"))))
    result[:3, :3] = rotation * vector(own, "GeometricScaling", 1)
    result[:3, 3] = vector(own, "GeometricTranslation")
    return _finite(result)


def _influences(node: MeshNode) -> tuple[Ints, Ints, Floats]:
    """Each weight's control point, its cluster counted from 1, and the weight."""
    rows = [(np.zeros(0, int), np.zeros(0, int), np.zeros(0))]
    for slot, (_, cluster) in enumerate(node.clusters, 1):
        points, weights = cluster.array("Indexes").astype(int), _finite(cluster.array("Weights"))
        if len(points) != len(weights):
            raise ValueError("a skin has more weights than vertices, or fewer")
        rows.append((points, np.full(len(points), slot), weights))
    points, slots, weights = map(np.concatenate, zip(*rows, strict=True))
    return points[weights > 0], slots[weights > 0], weights[weights > 0]


def _skin(node: MeshNode, count: int, most: int) -> tuple[Ints, Floats]:
    """Each control point's largest weights. One that has none goes with its model, in slot 0."""
    points, slots, amounts = _influences(node)
    order = np.lexsort((-amounts, points))
    points, slots, amounts = points[order], slots[order], amounts[order]
    ranks = np.arange(len(points)) - np.searchsorted(points, points)
    kept = (ranks < most) & (points >= 0) & (points < count)
    width = max(4, int(ranks[kept].max(initial=0)) + 1)
    joints, weights = np.zeros((count, width), int), np.zeros((count, width))
    joints[points[kept], ranks[kept]], weights[points[kept], ranks[kept]] = (
        slots[kept],
        amounts[kept],
    )
    weights[weights[:, 0] == 0, 0] = 1
    return joints, weights / weights.sum(axis=1, keepdims=True)


@dataclass(frozen=True, eq=False)
class _Corners:
    """Those of a mesh's polygons, in a row."""

    points: Ints
    polygons: Ints

    def values(self, layer: Record | None, name: str, index: str, width: int) -> Floats | None:
        """(corners, width): a layer's values, which may be stored by corner, point or polygon."""
        if not layer or not len(values := _finite(layer.array(name)).reshape(-1, width)):
            return None
        at = {
            "ByPolygonVertex": np.arange(len(self.points)),
            "ByPolygon": self.polygons,
            "AllSame": np.zeros(len(self.points), int),
        }.get(layer.value("MappingInformationType"), self.points)
        if layer.value("ReferenceInformationType") != "Direct" and len(
            indices := layer.array(index)
        ):
            at = indices.astype(int).take(at, mode="clip")
        # Exporters write -1 for a corner that has no value.
        return np.asarray(values.take(at, axis=0, mode="clip"))


def _parts(geometry: Record, points: Floats, surfaces: list[Surface]) -> list[tuple[Mesh, Ints]]:
    """A mesh with no skin for each material, and the control point of each of its vertices."""
    indices = geometry.array("PolygonVertexIndex").astype(int)
    # A polygon's last corner has its bits inverted.
    is_last = indices < 0
    corners = _Corners(np.where(is_last, ~indices, indices), np.cumsum(is_last) - is_last)
    if corners.points.max(initial=-1) >= len(points):
        raise ValueError("a polygon refers to a vertex that its mesh does not have")
    triangles = triangulated(np.bincount(corners.polygons), points[corners.points])
    normals = corners.values(geometry.find("LayerElementNormal"), "Normals", "NormalsIndex", 3)
    if normals is None:
        normals = vertex_normals(points, corners.points[triangles])[corners.points]
    slots = corners.values(geometry.find("LayerElementMaterial"), "Materials", "", 1)
    used = np.zeros(len(triangles)) if slots is None else slots[triangles[:, 0], 0]
    used = used.astype(int).clip(0, len(surfaces) - 1)
    layers = geometry.all("LayerElementUV")
    named = {layer.value("Name"): layer for layer in layers}
    chosen = [named.get(s.uv_set, layers[0] if layers else None) for s in surfaces]
    uv_sets = {layer: corners.values(layer, "UV", "UVIndex", 2) for layer in set(chosen)}
    parts = []
    for slot in np.unique(used).tolist():
        own, surface, uvs = triangles[used == slot].ravel(), surfaces[slot], uv_sets[chosen[slot]]
        columns = [corners.points[own, None], normals[own], *([] if uvs is None else [uvs[own]])]
        rows = np.hstack(columns)
        keys = rows.view(f"V{rows.shape[1] * rows.itemsize}").ravel()
        _, firsts, vertices = np.unique(keys, return_index=True, return_inverse=True)
        kept, material = own[firsts], surface.material
        if uvs is None:
            material = replace(material, texture=None, normal_map=b"", emissive_map=b"")
        else:
            uvs = _finite(uvs[kept] * surface.uv_scale + surface.uv_shift) * [1, -1] + [0, 1]
        sources, unskinned = corners.points[kept], np.zeros((0, 4))
        shape = points[sources], unit(normals[kept]), vertices.reshape(-1, 3)
        parts.append((Mesh(material, *shape, unskinned, unskinned, uvs), sources))
    return parts


def _targets(
    node: MeshNode, face: Mapping[Channel, str], sources: Ints, count: int, is_whole: bool
) -> tuple[MorphTarget, ...]:
    targets = []
    for channel in (c for c in node.channels if is_whole or c in face):
        moved, offsets = channel.shape.array("Indexes").astype(int), np.zeros((count, 3), "f4")
        offsets[moved] = _finite(channel.shape.array("Vertices")).reshape(-1, 3)
        shown = {face[channel]: 1.0} if channel in face else {}
        name = name_of(channel.record) or name_of(channel.shape)
        targets.append(MorphTarget.sparse(name, offsets[sources], channel.weight, shown))
    return tuple(targets)


def _with_shapes(mesh: Mesh, targets: tuple[MorphTarget, ...]) -> Mesh:
    shapes = {}
    for target in (target for target in targets if len(target.vertices)):
        (expression,) = target.expressions
        shapes[expression] = np.zeros(mesh.positions.shape, "f4")
        shapes[expression][target.vertices] = target.offsets
    return replace(mesh, shapes=shapes)
