"""VRM Animation: a humanoid's rotations against its T-pose, which any VRM model can play."""

import numpy as np

from retarget.export.options import ExportOptions
from retarget.formats.gltf.build import build_nodes
from retarget.formats.gltf.document import Document
from retarget.formats.gltf.signature import signed
from retarget.formats.gltf.writer import animated_document
from retarget.formats.registry import FilePart
from retarget.math.arrays import Floats, X
from retarget.model.face import EMOTIONS, ExpressionRules, vrm_weights
from retarget.model.humanoid import BONE, EYE_BONES, HUMAN_BONES
from retarget.model.motion import Clip
from retarget.model.rebasing import change_rest_pose
from retarget.model.scene import Scene, SceneCharacter
from retarget.model.whole_body import whole_body_clip, with_fingers

_EXTENSION = "VRMC_vrm_animation"


def write(scene: Scene, options: ExportOptions) -> list[FilePart]:
    """The character's bones and those that VRM requires, with fingers and face if captured."""
    character, animation = scene.solo()
    motion = animation.motion
    whole = whole_body_clip(motion)
    clip = _humanoid_clip(whole, character, has_fingers=motion.fingers is not None)
    nodes = build_nodes(clip.skeleton)
    bones = {name: {"node": node} for node, name in enumerate(clip.skeleton.names)}
    extension = {"specVersion": "1.0", "humanoid": {"humanBones": bones}}
    nodes.document.json |= {"extensionsUsed": [_EXTENSION], "extensions": {_EXTENSION: extension}}
    joints, name = list(nodes.joints.values()), scene.clips[0].name
    document = animated_document(nodes, nodes.adopt(clip), joints, name, options)
    if motion.face is not None:
        gaze = whole.rotations[:, whole.skeleton.index(EYE_BONES[0])]
        _add_face(document, motion.face, gaze, motion.fps, character.asset.vrm_rules)
    return [FilePart(signed(document).to_glb())]


def _humanoid_clip(whole: Clip, character: SceneCharacter, has_fingers: bool) -> Clip:
    """The bones to write, against the character's rest pose. The format allows no eye bones."""
    kept = {
        BONE[name] for name in BONE if name in character.mapping or HUMAN_BONES[name].is_required
    }
    body = change_rest_pose(whole, character.humanoid_rest, kept)
    if not has_fingers:
        return body
    # A player takes only the fingers' rotations, so their size does not matter.
    skeleton = with_fingers(body.skeleton, scale=1)
    fingers = [whole.skeleton.index(name) for name in skeleton.names[len(kept) :]]
    rotations = np.concatenate([body.rotations, whole.rotations[:, fingers]], axis=1)
    clip = Clip.from_root(skeleton, body.fps, body.translations[:, 0], rotations)
    clip.translations[:, : len(kept)] = body.translations
    return clip


def _add_face(
    document: Document, face: Floats, gaze: Floats, fps: float, rules: ExpressionRules | None
) -> None:
    """An expression's weight is its node's X, and the gaze is another node's rotation.

    `rules` are those of the avatar that it is for, if that is known.
    """

    def keyed_node(name: str, path: str, values: Floats) -> dict[str, int]:
        node = document.add("nodes", {"name": name})
        document.json["scenes"][0]["nodes"].append(node)
        document.add_channel({"node": node, "path": path}, values, fps)
        return {"node": node}

    weights = {
        name: values
        for name, values in vrm_weights(face, rules).items()
        if not name.startswith("look")
    }
    for name in EMOTIONS:
        # Players blend between keys, and the least trace of an emotion may block a short blink.
        is_shown = np.pad(weights[name] > 0, 1, "edge")
        weights[name] = weights[name] * (is_shown[:-2] & is_shown[2:])
    presets = {
        name: keyed_node(name, "translation", np.outer(values, X))
        for name, values in weights.items()
    }
    look_at = keyed_node("lookAt", "rotation", gaze)
    document.json["extensions"][_EXTENSION] |= {
        "expressions": {"preset": presets},
        "lookAt": look_at,
    }
