"""A skinned mesh with its blend shapes, as USD prims."""

from typing import Any

import numpy as np
from pxr import Gf, Sdf, UsdGeom, UsdShade, UsdSkel, Vt

from retarget.formats.mesh_objects import MeshObject
from retarget.formats.usd.materials import UV_SET, Materials
from retarget.formats.usd.names import identifiers
from retarget.math.arrays import Floats, Ints


def points(values: Floats) -> Any:
    return Vt.Vec3fArray.FromNumpy(np.ascontiguousarray(values, "f4"))


def _integers(values: Ints) -> Any:
    return Vt.IntArray.FromNumpy(np.ascontiguousarray(values, "i4").ravel())


def define_mesh(
    stage: Any, path: Any, item: MeshObject, skeleton: Any, shapes: list[str], materials: Materials
) -> None:
    """`shapes` are what the skeleton's animation calls each of its targets."""
    (mesh, parts), prim = item.joined(), UsdGeom.Mesh.Define(stage, path)
    prim.GetPrim().SetDisplayName(item.name)
    prim.CreateSubdivisionSchemeAttr(UsdGeom.Tokens.none)
    prim.CreatePointsAttr(points(mesh.positions))
    prim.CreateExtentAttr(points(np.array([mesh.positions.min(0), mesh.positions.max(0)])))
    prim.CreateFaceVertexCountsAttr(_integers(np.full(len(mesh.triangles), 3)))
    prim.CreateFaceVertexIndicesAttr(_integers(mesh.triangles))
    prim.CreateNormalsAttr(points(mesh.normals))
    prim.CreateDoubleSidedAttr(not all(part.material.is_one_sided for part in item.parts))
    if mesh.uvs is not None:
        kind = Sdf.ValueTypeNames.TexCoord2fArray
        uvs = UsdGeom.PrimvarsAPI(prim).CreatePrimvar(UV_SET, kind, UsdGeom.Tokens.vertex)
        uvs.Set(Vt.Vec2fArray.FromNumpy((mesh.uvs * [1, -1] + [0, 1]).astype("f4")))

    materials.bind(prim.GetPrim(), mesh.material)
    if len(item.parts) > 1:
        binding = UsdShade.MaterialBindingAPI(prim)
        for number, part in enumerate(item.parts):
            faces = _integers(np.flatnonzero(parts == number))
            subset = binding.CreateMaterialBindSubset(f"part_{number}", faces)
            materials.bind(subset.GetPrim(), part.material)
        binding.SetMaterialBindSubsetsFamilyType(UsdGeom.Tokens.partition)

    if not (item.is_skinned or mesh.targets):
        return
    skin = UsdSkel.BindingAPI.Apply(prim.GetPrim())
    skin.CreateSkeletonRel().SetTargets([skeleton.GetPath()])
    if item.is_skinned:
        width = mesh.joints.shape[1]
        skin.CreateJointIndicesPrimvar(False, width).Set(_integers(mesh.joints))
        weights = Vt.FloatArray.FromNumpy(mesh.weights.astype("f4").ravel())
        skin.CreateJointWeightsPrimvar(False, width).Set(weights)
        skin.CreateGeomBindTransformAttr(Gf.Matrix4d(1))
    names = identifiers((target.name for target in mesh.targets), prim.GetPrim().GetChildrenNames())
    for name, target in zip(names, mesh.targets, strict=True):
        shape = UsdSkel.BlendShape.Define(stage, path.AppendChild(name))
        # With no indices, a shape would need an offset for every point.
        is_empty = not len(target.vertices)
        shape.CreateOffsetsAttr(points(np.zeros((1, 3)) if is_empty else target.offsets))
        shape.CreatePointIndicesAttr(_integers(np.zeros(1) if is_empty else target.vertices))
    if names:
        skin.CreateBlendShapesAttr(shapes)
        skin.CreateBlendShapeTargetsRel().SetTargets([path.AppendChild(name) for name in names])
