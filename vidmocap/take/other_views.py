"""A shot's further views, as the solver takes them."""

from collections.abc import Sequence

from lifting.model.track import Track
from lifting.solver.lift import OtherView
from retarget.math.arrays import Ints
from vidmocap.take.model import Shot


def other_views(
    shot: Shot, rows: Ints, people: Sequence[Sequence[Track]], stature: float
) -> dict[int, OtherView]:
    """By index, those that see anyone in some of the take's frames, which are all in the shot.

    Each person has a track for each view. `stature` is the first's size in the shot's world.
    """
    own_rows = rows - shot.start
    cameras = shot.further_cameras(stature, int(own_rows[0]))
    return {
        view: OtherView([tracks[view][rows] for tracks in people], camera.at_frames(own_rows))
        for view, camera in enumerate(cameras, 1)
        if any(tracks[view].seen[rows].any() for tracks in people)
    }
