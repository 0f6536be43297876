"""A scene as a USD stage, in metres with +Y up, with a time code for each frame."""

from collections.abc import Callable
from itertools import islice
from typing import Any

import numpy as np
from pxr import Gf, Kind, Sdf, Usd, UsdGeom, UsdSkel, Vt

from retarget.export.options import ExportOptions
from retarget.formats.bound import (
    BoundCharacter,
    bind_character,
    export_space,
)
from retarget.formats.registry import LinkedFile
from retarget.formats.sampling import standard_rate
from retarget.formats.usd.materials import Materials
from retarget.formats.usd.meshes import define_mesh, points
from retarget.formats.usd.names import identifiers
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, length, unit
from retarget.model.motion import Clip
from retarget.model.scene import Animation, CameraAnimation, FileSpace, Scene

_TOP = Sdf.Path("/Scene")
# USD measures a lens in tenths of the stage's unit, but importers read the numbers as millimetres.
_FILM_WIDTH = 36.0


def build_stage(scene: Scene, options: ExportOptions) -> tuple[Any, tuple[LinkedFile, ...]]:
    """The stage of a scene with one clip, and the textures that it refers to."""
    (clip,), stage, space = scene.clips, Usd.Stage.CreateInMemory(), export_space(scene)
    UsdGeom.SetStageUpAxis(stage, UsdGeom.Tokens.y)
    UsdGeom.SetStageMetersPerUnit(stage, 1)
    stage.SetTimeCodesPerSecond(fps := standard_rate(clip.fps))
    stage.SetFramesPerSecond(fps)
    stage.SetStartTimeCode(0)
    stage.SetEndTimeCode(len(clip.animations[0].motion) - 1)
    stage.SetDefaultPrim(top := UsdGeom.Xform.Define(stage, _TOP).GetPrim())
    Usd.ModelAPI(top).SetKind(Kind.Tokens.component)

    materials = Materials(stage, _TOP.AppendChild("Materials"))
    people = [c.name if len(scene.characters) > 1 else "Character" for c in scene.characters]
    names = identifiers([*people, *(camera.name for camera in clip.cameras)], ["Materials"])
    paths = [_TOP.AppendChild(name) for name in names]
    for person, (animation, path) in enumerate(zip(clip.animations, paths, strict=False)):
        bound = bind_character(scene, person, space)
        _define_character(
            stage, path, bound, animation, clip.name, None if options.animation_only else materials
        )
    for camera, path in zip(clip.cameras, paths[len(people) :], strict=True):
        _define_camera(stage, path, camera, space)
    return stage, materials.files


def _define_character(
    stage: Any,
    path: Any,
    bound: BoundCharacter,
    animation: Animation,
    clip_name: str,
    materials: Materials | None,
) -> None:
    """Without `materials` it has no meshes."""
    root, margin = UsdSkel.Root.Define(stage, path), _skin_reach(bound)
    parts = (_samples(bound.clip(block), margin) for block in animation.blocks())
    translations, rotations, bounds = map(np.concatenate, zip(*parts, strict=True))
    skeleton = _define_skeleton(stage, path.AppendChild("Skeleton"), bound.pose)
    played = UsdSkel.Animation.Define(
        stage, skeleton.GetPath().AppendChild(*identifiers([clip_name]))
    )
    played.GetPrim().SetDisplayName(clip_name)
    UsdSkel.BindingAPI.Apply(skeleton.GetPrim()).CreateAnimationSourceRel().SetTargets(
        [played.GetPath()]
    )
    played.CreateJointsAttr(skeleton.GetJointsAttr().Get())
    played.CreateScalesAttr(Vt.Vec3hArray(len(bound.pose.skeleton), Gf.Vec3h(1)))
    rotations = np.ascontiguousarray(quat.continuous(rotations), "f4")
    _key(played.CreateTranslationsAttr(), translations, points)
    _key(played.CreateRotationsAttr(), rotations, Vt.QuatfArray.FromNumpy)

    targets = {
        (o, t): x
        for o, item in enumerate(bound.objects)
        for t, x in enumerate(item.parts[0].targets)
    }
    shapes = identifiers(target.name for target in targets.values())
    if targets:
        moving, still = bound.target_weights(animation), np.ones(len(rotations))
        weights = [moving.get(key, target.weight * still) for key, target in targets.items()]
        played.CreateBlendShapesAttr(shapes)
        _key(
            played.CreateBlendShapeWeightsAttr(),
            np.column_stack(weights).astype("f4"),
            Vt.FloatArray.FromNumpy,
        )

    waiting = iter(shapes)
    _key(root.CreateExtentAttr(), bounds, points)
    names = identifiers((item.name for item in bound.objects), ["Skeleton"])
    for item, name in zip(bound.objects, names, strict=True):
        if materials:
            own = list(islice(waiting, len(item.parts[0].targets)))
            define_mesh(stage, path.AppendChild(name), item, skeleton, own, materials)


def _samples(clip: Clip, margin: float) -> list[Floats]:
    """Translations, rotations and the corners of the box round it all, in single precision."""
    low, high = clip.positions.min(axis=1) - margin, clip.positions.max(axis=1) + margin
    each = clip.translations, unit(clip.rotations), np.stack([low, high], axis=1)
    return [np.ascontiguousarray(values, "f4") for values in each]


def _define_skeleton(stage: Any, path: Any, pose: Clip) -> Any:
    def matrices(values: Floats) -> Any:
        # USD's act on rows.
        return Vt.Matrix4dArray.FromNumpy(np.ascontiguousarray(values.swapaxes(1, 2)))

    joints: list[str] = []
    for name, parent in zip(identifiers(pose.skeleton.names), pose.skeleton.parents, strict=True):
        joints.append(f"{joints[parent]}/{name}" if parent >= 0 else name)
    skeleton = UsdSkel.Skeleton.Define(stage, path)
    skeleton.CreateJointsAttr(joints)
    skeleton.CreateJointNamesAttr(list(pose.skeleton.names))
    skeleton.CreateBindTransformsAttr(matrices(pose.world_matrices()))
    skeleton.CreateRestTransformsAttr(
        matrices(quat.to_transform(pose.rotations[0], pose.translations[0]))
    )
    return skeleton


def _skin_reach(bound: BoundCharacter) -> float:
    """The furthest that any vertex is from the joint that moves it most."""
    joints = bound.pose.positions[0]
    return max(
        float(
            length(
                p.positions - joints[p.joints[np.arange(len(p.joints)), p.weights.argmax(1)]]
            ).max()
        )
        for item in bound.objects
        for p in item.parts
    )


def _define_camera(stage: Any, path: Any, camera: CameraAnimation, space: FileSpace) -> None:
    prim, height = UsdGeom.Camera.Define(stage, path), _FILM_WIDTH / camera.aspect
    prim.CreateHorizontalApertureAttr(_FILM_WIDTH)
    prim.CreateVerticalApertureAttr(height)
    prim.CreateClippingRangeAttr((camera.near_m, camera.far_m))
    _key(prim.CreateFocalLengthAttr(), height / 2 / np.tan(camera.vertical_fovs / 2), float)
    rotations = quat.continuous(unit(quat.multiply(space.rotation, camera.rotations)))
    _key(prim.AddTranslateOp().GetAttr(), space.points(camera.positions), lambda p: Gf.Vec3d(*p))
    _key(prim.AddOrientOp().GetAttr(), rotations, lambda q: Gf.Quatf(q[3], *q[:3]))


def _key(attribute: Any, frames: Floats, convert: Callable[[Any], Any]) -> None:
    """The first frame is also the default, and is all that is needed if nothing changes."""
    attribute.Set(convert(frames[0]))
    if (frames != frames[0]).any():
        layer, path = attribute.GetStage().GetRootLayer(), attribute.GetPath()
        with Sdf.ChangeBlock():
            for frame, values in enumerate(frames):
                layer.SetTimeSample(path, frame, convert(values))
