"""Validate and play a USD file with Pixar's own code."""

import numpy as np
from pxr import Usd, UsdSkel, UsdValidation, Vt


def problems(path):
    """What every one of Pixar's validators finds, warnings included."""
    validators = UsdValidation.ValidationRegistry().GetOrLoadAllValidators()
    assert any("Skel" in validator.GetMetadata().name for validator in validators)
    found = UsdValidation.ValidationContext(validators).Validate(Usd.Stage.Open(str(path)))
    return [error.GetErrorAsString() for error in found]


def play_usd(path, frames):
    """For each skeleton, its joints' world positions at each frame, by name."""
    stage, cache, skeletons = Usd.Stage.Open(str(path)), UsdSkel.Cache(), []
    for prim in stage.Traverse():
        if skeleton := UsdSkel.Skeleton(prim):
            query = cache.GetSkelQuery(skeleton)
            world = np.array([query.ComputeJointSkelTransforms(frame) for frame in range(frames)])
            names = skeleton.GetJointNamesAttr().Get()
            skeletons.append(dict(zip(names, world[:, :, 3, :3].swapaxes(0, 1), strict=True)))
    return skeletons


def skinned_points(path, frame):
    """Every mesh's points at a frame, with its blend shapes and its skin applied."""
    stage, cache, points = Usd.Stage.Open(str(path)), UsdSkel.Cache(), []
    for root in filter(None, map(UsdSkel.Root, stage.Traverse())):
        cache.Populate(root, Usd.PrimDefaultPredicate)
        for binding in cache.ComputeSkelBindings(root, Usd.PrimDefaultPredicate):
            skeleton = cache.GetSkelQuery(binding.GetSkeleton())
            for skin in binding.GetSkinningTargets():
                own = Vt.Vec3fArray(skin.GetPrim().GetAttribute("points").Get())
                if skin.HasBlendShapes():
                    shapes = UsdSkel.BlendShapeQuery(UsdSkel.BindingAPI(skin.GetPrim()))
                    weights = skeleton.GetAnimQuery().ComputeBlendShapeWeights(frame)
                    weights = skin.GetBlendShapeMapper().Remap(weights)
                    assert shapes.ComputeDeformedPoints(
                        *shapes.ComputeSubShapeWeights(weights),
                        shapes.ComputeBlendShapePointIndices(),
                        shapes.ComputeSubShapePointOffsets(),
                        own,
                    )
                assert skin.ComputeSkinnedPoints(skeleton.ComputeSkinningTransforms(frame), own)
                points.append(np.array(own))
    return np.vstack(points)
