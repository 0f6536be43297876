"""What a user should know about a rig before animating it."""

from urllib.parse import parse_qs

import numpy as np

from retarget.formats.gltf.scene import Scene
from retarget.formats.model_file import Model
from retarget.model.humanoid import SIDES
from retarget.rigs.company import Company
from retarget.rigs.drive import detached_bones, root_joint
from retarget.rigs.rig import Rig

_WITHOUT = {
    "Hand": "wrists will not turn",
    "Foot": "feet cannot be kept flat",
    "Toes": "toes will not bend on tiptoe",
    "Shoulder": "shoulders will not shrug",
}


def rig_problems(model: Model, rig: Rig) -> list[str]:
    scene = model.content if isinstance(model.content, Scene) else None
    return skeleton_problems(rig) + (_scene_problems(model, scene, rig) if scene else [])


def skeleton_problems(rig: Rig) -> list[str]:
    problems = [
        f"No {part.lower()} bones: {effect}."
        for part, effect in _WITHOUT.items()
        if any(side + part not in rig.mapping for side in SIDES)
    ]
    if "shape" in rig.found_by.values():
        problems.append(
            "The names say nothing, so the bones were found by shape: check left and right."
        )
    if not rig.is_neutral:
        problems.append("The rest pose is not a standing one, so the T-pose is worked out.")
    if detached := detached_bones(rig):
        problems.append(
            f"Not joined to the body, so also keyed by position: {', '.join(detached)}."
        )
    return problems + _company_notes(rig.company)


def _company_notes(company: Company) -> list[str]:
    notes = []
    if company.characters:
        listed = "; ".join(f"{n} {label}" for n, label in enumerate(company.characters, 1))
        notes.append(
            f"It holds {len(company.characters)} characters: {listed}. "
            f"Number {company.driven + 1} is driven, and any other stays put."
        )
    if company.worn:
        notes.append(f"On a skeleton of its own, and follows the body: {'; '.join(company.worn)}.")
    if company.apart:
        notes.append(f"On a skeleton of its own, and stays put: {'; '.join(company.apart)}.")
    return notes


def forbids_modification(scene: Scene) -> bool:
    """Whether a VRM's licence does: 1.0 has a field for it, and 0.x names or links to a licence."""
    extensions = scene.document.json.get("extensions", {})
    if isinstance(meta := extensions.get("VRMC_vrm", {}).get("meta"), dict):
        return bool(meta.get("modification", "prohibited") == "prohibited")
    if not isinstance(meta := extensions.get("VRM", {}).get("meta"), dict):
        return False
    # VRoid Hub puts its terms in the link's query.
    links = (str(meta.get(key)) for key in ("otherLicenseUrl", "otherPermissionUrl"))
    return meta.get("licenseName") in ("CC_BY_ND", "CC_BY_NC_ND") or any(
        parse_qs(link.partition("?")[2]).get("modification") == ["disallow"] for link in links
    )


def _scene_problems(model: Model, scene: Scene, rig: Rig) -> list[str]:
    problems = []
    sizes = np.linalg.svd(scene.stretches[list(rig.mapping.values())], compute_uv=False)
    if (sizes[:, 0] > 1.02 * sizes[:, 2]).any():
        problems.append("Bones are scaled unevenly, so limbs will stretch: apply the scale first.")
    if root_joint(rig) is None:
        problems.append("Nothing is above the hips, so root motion cannot go to a root bone.")
    if model.character() is None:
        problems.append("No mesh can be decoded, so previews show the skeleton.")
    if forbids_modification(scene):
        problems.append("Its VRM licence forbids modified copies: export .vrma, not .glb.")
    return problems
