"""A character in an FBX file that is being written, ready for its takes."""

from collections.abc import Iterable
from dataclasses import dataclass

from retarget.formats.fbx.document import prop, with_properties
from retarget.formats.fbx.draft import Draft
from retarget.math.arrays import Floats
from retarget.model.motion import Clip


@dataclass(frozen=True, eq=False)
class Actor:
    """One character. Its lists have an item for each of the scene's clips."""

    models: list[int]
    """The identifier of each joint of `clips`."""
    clips: list[Iterable[Clip]]
    """In blocks, as `NodeTree` has them."""
    mapped: list[int]
    """The models that play the humanoid's bones."""
    numbers: list[dict[tuple[int, str], Floats]]
    """Its face, as `Performance` takes it."""


def shape_curves(channels: dict[int, Floats]) -> dict[tuple[int, str], Floats]:
    """From each blend shape channel's weights, from 0 to 1."""
    return {(channel, "DeformPercent"): weights * 100 for channel, weights in channels.items()}


def attribute_curves(
    draft: Draft, model: int, shapes: dict[str, Floats]
) -> dict[tuple[int, str], Floats]:
    """With no mesh to hold them, blend shapes' weights are attributes of a bone, by their names."""
    if shapes:
        added = (prop(name, "Number", 0.0, flags="A+U") for name in shapes)
        draft.replace(with_properties(draft.object(model), *added))
    return {(model, name): weights for name, weights in shapes.items()}
