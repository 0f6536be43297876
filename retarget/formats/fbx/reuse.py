"""Make a user's own FBX file ready for more takes, changing as little of it as will do."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from retarget.formats.bound import ROOT_BONE, face_weights, shown
from retarget.formats.fbx.actor import Actor, attribute_curves, shape_curves
from retarget.formats.fbx.asset import FbxAsset
from retarget.formats.fbx.document import (
    SCENE,
    Document,
    id_of,
    name_of,
    number,
    prop,
    vector,
    with_properties,
)
from retarget.formats.fbx.draft import Draft, vector_prop
from retarget.formats.fbx.mesh_writer import embed_image
from retarget.formats.fbx.nodes import has_rotation_space
from retarget.formats.fbx.records import Long, Record, record
from retarget.math import quaternions as quat
from retarget.model.motion import Clip
from retarget.model.scene import FileSpace, Scene
from retarget.model.skeleton import unique_names

_LOOKS = (
    *("Geometry", "Deformer", "Material", "Texture", "LayeredTexture", "Video"),
    *("Implementation", "BindingTable"),
)


def reuse_file(
    scene: Scene, asset: FbxAsset, with_meshes: bool, may_add_root: bool
) -> tuple[Draft, Actor, FileSpace]:
    """A copy of the file of the scene's one character, and its space in metres.

    Without meshes it has no other takes either. Travel that has no bone to carry it gets a new one
    if `may_add_root`, and otherwise goes to the topmost bones.
    """
    (character,), tree = scene.characters, asset.nodes
    document, models = tree.document, list(tree.joints)
    draft = Draft(document.root)
    _clear_idle_rotations(draft, document)
    if with_meshes:
        named = zip(asset.clip_names, asset.takes, strict=True)
        _remove_takes(draft, document, [t for name, t in named if name in scene.replaced_clips])
        _embed_linked_images(draft, asset)
    else:
        _remove_takes(draft, document, document.all("AnimationStack"))
        _remove_meshes(draft, asset)

    animations = [clip.animations[0] for clip in scene.clips]
    rest = tree.rest
    mapped = [models[joint] for joint in character.mapping.values()]
    carried = {*character.armature.bones, *character.mapping.values()}
    tops = sorted({rest.skeleton.path_from_root(joint)[1] for joint in carried - {0}})
    if may_add_root and any(animation.root_joint == 0 for animation in animations):
        name = unique_names([*tree.names, ROOT_BONE])[-1]
        models[0] = top = draft.add_model(name, "LimbNode", SCENE)
        draft.reparent([models[joint] for joint in tops], top)
        placed = partial(_against_rest, rest=rest)
    else:
        hips = rest.skeleton.path_from_root(character.mapping["hips"])
        top = models[next(joint for joint in hips if joint in carried - {0})]
        placed = partial(_folded, rest=rest, tops=tops)
    clips: list[Iterable[Clip]] = [map(placed, animation.blocks()) for animation in animations]

    face, numbers = asset.face(character.idle_bones), []
    for animation in animations:
        weights = face_weights(character, animation)
        curves = {c: shown(weights, [(name, 1)], c.weight) for c, name in face.items() if weights}
        if with_meshes:
            numbers.append(shape_curves({id_of(c.record): w for c, w in curves.items()}))
        else:
            shapes = {name_of(c.record).rpartition(".")[2]: w for c, w in curves.items()}
            numbers.append(attribute_curves(draft, top, shapes))
    into_file, space = quat.inverse(rest.rotations[0, 0]), character.space
    own_axes = FileSpace(
        quat.multiply(into_file, space.rotation), 1.0, quat.rotate(into_file, space.origin)
    )
    return draft, Actor(models, clips, mapped, numbers), own_axes


def _clear_idle_rotations(draft: Draft, document: Document) -> None:
    """Zero the pre- and post-rotations that Autodesk's programs ignore.

    Blender and three.js apply them all the same, and would play the take on a twisted skeleton.
    """
    cleared = []
    limits = [f"Rotation{end}{axis}" for end in ("Min", "Max") for axis in "XYZ"]
    for model in document.all("Model"):
        own = document.properties(model)
        if has_rotation_space(own) or any(number(own, name) for name in limits):
            continue
        names = (name for name in ("PreRotation", "PostRotation") if any(vector(own, name)))
        zeros = [vector_prop(name, (0, 0, 0)) for name in names]
        zeros += [prop("RotationOrder", "enum", 0)] if number(own, "RotationOrder") % 6 else []
        cleared += [with_properties(model, *zeros)] if zeros else []
    draft.replace(*cleared)


def _against_rest(clip: Clip, rest: Clip) -> Clip:
    """With joint 0's motion as that of a child of the scene's joint."""
    into_file = quat.inverse(rest.rotations[0, 0])
    translations, rotations = clip.translations.copy(), clip.rotations.copy()
    translations[:, 0] = quat.rotate(into_file, translations[:, 0])
    rotations[:, 0] = quat.multiply(into_file, rotations[:, 0])
    return replace(clip, translations=translations, rotations=rotations)


def _folded(clip: Clip, rest: Clip, tops: list[int]) -> Clip:
    """With joint 0 at rest, since the scene cannot be keyed, and its motion given to `tops`."""
    clip = _against_rest(clip, rest)
    translations, rotations = clip.translations, clip.rotations
    translations[:, tops] = translations[:, :1] + quat.rotate(
        rotations[:, :1], translations[:, tops]
    )
    rotations[:, tops] = quat.multiply(rotations[:, :1], rotations[:, tops])
    translations[:, 0], rotations[:, 0] = rest.translations[0, 0], rest.rotations[0, 0]
    return clip


def _remove_takes(draft: Draft, document: Document, stacks: list[Record]) -> None:
    gone, level = {id_of(stack) for stack in stacks}, stacks
    for family in ("AnimationLayer", "AnimationCurveNode", "AnimationCurve"):
        below = {item for above in level for item in document.sources(id_of(above), family)}
        level = [item for item in below if gone.issuperset(_owners(document, item))]
        gone.update(map(id_of, level))
    draft.remove(gone)
    names = {(name_of(stack),) for stack in stacks}
    draft.takes = [take for take in draft.takes if take.values not in names]


def _owners(document: Document, item: Record) -> Iterable[int]:
    """The parts of takes that something belongs to."""
    targets = (target for target, _ in document.targets(id_of(item)) if target != SCENE)
    return (t for t in targets if document.objects[t].name.startswith("Animation"))


def _remove_meshes(draft: Draft, asset: FbxAsset) -> None:
    """A mesh that others hang from stays, as a null."""
    tree, models = asset.nodes, list(asset.nodes.joints)
    gone = {id_of(item) for item in tree.document.objects.values() if item.name in _LOOKS}
    nulls = []
    for mesh in asset.meshes:
        if tree.rest.skeleton.children(mesh.joint) or mesh.joint in asset.armature.bones:
            nulls.append(
                record(
                    "Model",
                    Long(id_of(mesh.model)),
                    mesh.model.values[1],
                    "Null",
                    children=list(mesh.model),
                )
            )
        else:
            gone.add(models[mesh.joint])
    draft.replace(*nulls)
    draft.remove(gone)


def _embed_linked_images(draft: Draft, asset: FbxAsset) -> None:
    """The export may be put in another folder, from which they could not be found."""
    if not asset.images.linked:
        return
    document, images, videos = asset.nodes.document, asset.images.read(), {}
    for texture in asset.images.linked.keys() & images.keys():
        if own := document.sources(texture, "Video"):
            videos[id_of(own[0])] = own[0].with_child(record("Content", images[texture]))
        else:
            name = (
                document.objects[texture].value("RelativeFilename")
                or asset.images.linked[texture].name
            )
            embed_image(draft, texture, name, images[texture])
    draft.replace(*videos.values())
