"""VRM Animation: a humanoid's rotations against its T-pose, which any VRM model can play."""

import numpy as np

from retarget.formats.gltf.build import build_scene
from retarget.formats.gltf.document import Document
from retarget.formats.gltf.scene import Scene
from retarget.mannequin.hands import with_fingers
from retarget.math.arrays import Floats, X
from retarget.model.face import EMOTIONS, Rules, gaze_turn, vrm_weights
from retarget.model.fingers import FINGER_BONES, local_turns
from retarget.model.humanoid import AVERAGE, SIDES
from retarget.model.motion import Clip
from retarget.model.skeleton import Skeleton
from retarget.rigs.mapping.bones import REQUIRED

EXTENSION = "VRMC_vrm_animation"
REQUIRED_BONES = (*REQUIRED, "spine", *(side + part for side in SIDES for part in ("Hand", "Foot")))


def vrma_scene(skeleton: Skeleton) -> Scene:
    """A scene, ready for its animation, for a skeleton whose joints have humanoid names."""
    scene = build_scene(skeleton)
    bones = {name: {"node": node} for node, name in enumerate(skeleton.names)}
    extension = {"specVersion": "1.0", "humanoid": {"humanBones": bones}}
    scene.document.json |= {"extensionsUsed": [EXTENSION], "extensions": {EXTENSION: extension}}
    return scene


def with_finger_bones(clip: Clip, fingers: Floats) -> Clip:
    """A humanoid clip with every finger bone, resting flat as a VRM's do."""
    old, whole = clip.skeleton, with_fingers(AVERAGE)
    names = (*old.names, *FINGER_BONES)
    parents = (
        *old.parents,
        *(names.index(whole.names[parent]) for parent in whole.parents[len(AVERAGE) :]),
    )
    offsets, tips = (
        np.vstack([ours, theirs[len(AVERAGE) :]])
        for ours, theirs in ((old.offsets, whole.offsets), (old.tips, whole.tips))
    )
    translations = np.concatenate(
        [clip.translations, np.tile(offsets[len(old) :], (len(clip), 1, 1))], axis=1
    )
    rotations = np.concatenate([clip.rotations, local_turns(fingers)], axis=1)
    return Clip(Skeleton(names, parents, offsets, tips), clip.fps, translations, rotations)


def add_face(document: Document, face: Floats, fps: float, rules: Rules | None = None) -> None:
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
    gaze = keyed_node("lookAt", "rotation", gaze_turn(face))
    document.json["extensions"][EXTENSION] |= {"expressions": {"preset": presets}, "lookAt": gaze}
