"""VRM Animation: a humanoid's rotations against its T-pose, which any VRM model can play."""

from retarget.formats.gltf.build import build_scene
from retarget.formats.gltf.scene import Scene
from retarget.humanoid import SIDES
from retarget.mapping.bones import REQUIRED
from retarget.skeleton import Skeleton

EXTENSION = "VRMC_vrm_animation"
REQUIRED_BONES = (*REQUIRED, "spine", *(side + part for side in SIDES for part in ("Hand", "Foot")))


def vrma_scene(skeleton: Skeleton) -> Scene:
    """A scene, ready for its animation, for a skeleton whose joints have humanoid names."""
    scene = build_scene(skeleton)
    bones = {name: {"node": node} for node, name in enumerate(skeleton.names)}
    extension = {"specVersion": "1.0", "humanoid": {"humanBones": bones}}
    scene.document.json |= {"extensionsUsed": [EXTENSION], "extensions": {EXTENSION: extension}}
    return scene
