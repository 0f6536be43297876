"""What a user should know about a rig before animating it."""

from retarget.model.asset import Asset
from retarget.model.humanoid import SIDES
from retarget.rigs.drive import detached_bones, root_joint
from retarget.rigs.other_skeletons import OtherSkeletons
from retarget.rigs.rig import Rig

_WITHOUT = {
    "Hand": "wrists will not turn",
    "Foot": "feet cannot be kept flat",
    "Toes": "toes will not bend on tiptoe",
    "Shoulder": "shoulders will not shrug",
}
_MAX_SCALE_RATIO = 1.02


def rig_problems(asset: Asset, rig: Rig) -> list[str]:
    """A sentence for each, about the skeleton and about the rest of its file."""
    return skeleton_problems(rig) + _asset_problems(asset, rig)


def skeleton_problems(rig: Rig) -> list[str]:
    """Those that depend only on the joints and their mapping."""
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
    return problems + _other_skeleton_notes(rig.other_skeletons)


def _other_skeleton_notes(other_skeletons: OtherSkeletons) -> list[str]:
    notes = []
    if other_skeletons.characters:
        listed = "; ".join(f"{n} {label}" for n, label in enumerate(other_skeletons.characters, 1))
        notes.append(
            f"It holds {len(other_skeletons.characters)} characters: {listed}. "
            f"Number {other_skeletons.driven + 1} is driven, and any other stays put."
        )
    if other_skeletons.attached:
        names = "; ".join(other_skeletons.attached)
        notes.append(f"On a skeleton of its own, and follows the body: {names}.")
    if other_skeletons.unattached:
        notes.append(
            f"On a skeleton of its own, and stays put: {'; '.join(other_skeletons.unattached)}."
        )
    return notes


def _asset_problems(asset: Asset, rig: Rig) -> list[str]:
    problems = []
    if (scales := asset.world_scales) is not None:
        largest, _, least = scales[list(rig.mapping.values())].T
        if (largest > _MAX_SCALE_RATIO * least).any():
            problems.append(
                "Bones are scaled unevenly, so limbs will stretch: apply the scale first."
            )
    if not asset.is_skeleton_only and root_joint(rig) is None:
        problems.append("Nothing is above the hips, so root motion cannot go to a root bone.")
    if not asset.is_skeleton_only and asset.read_meshes() is None:
        problems.append("It has no mesh, so previews show the skeleton.")
    if asset.forbids_modification:
        problems.append("Its VRM licence forbids modified copies: export .vrma, not .glb.")
    return problems
