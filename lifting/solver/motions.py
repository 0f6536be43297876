"""From the solver's poses to whole motion: contacts, hidden limbs, hands, face and time away."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.ndimage import gaussian_filter1d

from lifting.completion.face import with_face
from lifting.completion.hands import with_hands
from lifting.completion.hidden_limbs import with_hanging_arms, with_still_legs
from lifting.completion.infilling import infill_out_of_view
from lifting.model.body import LIFTER_LAYOUT
from lifting.model.camera import CameraPath, looking_along
from lifting.model.track import FPS, Track
from lifting.solver.evidence import rays_of
from lifting.solver.ground import Stance, ground_under
from lifting.solver.kinematics import SOLES, Pose
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, Ints, Y, any_along, fill_gaps, runs
from retarget.model.body_shape import PART_OF
from retarget.model.humanoid import BODY_PARTS, both, build_skeleton
from retarget.model.motion import Motion


@dataclass(frozen=True)
class MotionTuning:
    contact_sigma_frames: float = 0.6
    """The Gaussian that smooths the lifter's probabilities of contact."""
    contact_probabilities: tuple[float, float] = (0.3, 0.5)
    """A contact lasts while it is above the first, and must pass the second at some moment."""
    view_choice_s: float = 1.0
    """The sigma of the Gaussian under which the best view of a hand or the face is chosen."""


TUNING = MotionTuning()
_HANDS_AND_NOSE = [*LIFTER_LAYOUT.pairs("Index"), LIFTER_LAYOUT.index("nose")]


def motion_of(pose: Pose, tracks: Sequence[Track], to_world: Floats, raised_m: float) -> Motion:
    """A person in every frame of the shot, turned by `to_world`, with their floor at this height.

    `pose` is of all their frames in view, and `tracks` has one for each view.
    """
    span, frames = pose.span, pose.span.evidence.frames
    contacts = _threshold_contacts(span.evidence.contacts) & (span.bearing.load[:, SOLES] > 0)
    ground = _ground(span.bearing.ground[:, SOLES[:, 0]], contacts) + raised_m
    motion = replace(posed(pose, to_world, contacts), ground=ground if ground.any() else None)
    resting = span.bearing.resting @ (PART_OF[:, None] == np.arange(len(BODY_PARTS)))
    motion = replace(motion, root=motion.root + raised_m * Y, body_contacts=resting)

    tracks = [track[frames] for track in tracks]
    track = _clearest(tracks)
    motion = with_hanging_arms(with_still_legs(motion, track), track)
    motion = _with_hands_and_face(motion, tracks, pose.world.cameras, frames, to_world)
    return infill_out_of_view(motion, frames, len(pose.world.guesses[0]))


def posed(pose: Pose, to_world: Floats, contacts: Bools) -> Motion:
    """The body alone, turned by `to_world`, over its floor at y = 0."""
    skeleton, root = build_skeleton(pose.proportions), pose.span.trajectory.root
    rotations = skeleton.to_local(quat.multiply(to_world, pose.rotations))
    rotations[:, both("Toes")] = quat.IDENTITY
    level = quat.rotate(to_world, root)
    level[:, 1] = pose.world.heights(pose.span.person, root)
    return Motion(skeleton, FPS, level, rotations, contacts)


def hand_and_face_views(rays: Floats, camera_rotations: Floats) -> Floats:
    """(frames, 3, 4): world rotations of cameras that look at each hand, and at the face.

    `rays` are the keypoints' (frames, keypoints, 3), and `camera_rotations` is (frames, 4).
    """
    return quat.multiply(camera_rotations[:, None], looking_along(rays[:, _HANDS_AND_NOSE]))


def _ground(levels: Floats, contacts: Bools) -> Floats:
    """(frames,): it steps with these very contacts, so `foot_floors` gets the levels back."""
    stances = [
        Stance(start, stop, side, float(np.median(levels[start:stop, side])))
        for side in range(2)
        for start, stop in runs(any_along(contacts[:, side]))
    ]
    return ground_under(stances, len(levels))


def _clearest(tracks: Sequence[Track]) -> Track:
    """The first track, but with each keypoint as sure and as visible as in its best view."""
    return replace(
        tracks[0],
        confidence=np.max([track.confidence for track in tracks], axis=0),
        visibility=np.max([track.visibility * (track.confidence > 0) for track in tracks], axis=0),
    )


def _with_hands_and_face(
    motion: Motion,
    tracks: Sequence[Track],
    cameras: Sequence[CameraPath],
    frames: Ints,
    to_world: Floats,
) -> Motion:
    """Each hand, and the face, from the view that has them largest and surest at the time."""
    views, scores = [], []
    for track, camera in zip(tracks, cameras, strict=True):
        pixels = fill_gaps(track.pixels, track.seen) if track.seen.any() else track.pixels
        rotations = quat.multiply(to_world, camera.rotations[frames])
        views.append(hand_and_face_views(rays_of(pixels, camera, frames), rotations))
        scores.append(
            np.c_[track.hands.confidence, track.face.confidence] * track.torso_px[:, None]
        )
    best = gaussian_filter1d(scores, TUNING.view_choice_s * FPS, axis=1).argmax(axis=0)
    # A face is measured against its own rest, which looks different from each side.
    best[:, 2] = np.sum(scores, axis=1)[:, 2].argmax()
    rows = np.arange(len(frames))[:, None]
    chosen = np.array(views)[best, rows, np.arange(3)]
    hands = tracks[0].hands.map(lambda *each: np.array(each), *(t.hands for t in tracks[1:]))
    hands = hands[best[:, :2], rows, np.arange(2)]
    if len(tracks) > 1:
        # The readings are smoothed over time, so they must all be in one frame.
        hands = replace(hands, axes=quat.rotate(chosen[:, :2, None], hands.axes))
        chosen[:, :2] = quat.IDENTITY
    return with_face(
        with_hands(motion, hands, chosen[:, :2]), tracks[best[0, 2]].face, chosen[:, 2]
    )


def _threshold_contacts(probabilities: Floats) -> Bools:
    smooth = gaussian_filter1d(probabilities, TUNING.contact_sigma_frames, axis=0, mode="nearest")
    smooth, (low, high) = smooth.reshape(len(smooth), -1), TUNING.contact_probabilities
    contacts = np.zeros(smooth.shape, bool)
    for sole, probability in enumerate(smooth.T):
        for start, stop in runs(probability > low):
            contacts[start:stop, sole] = probability[start:stop].max() > high
    return contacts.reshape(probabilities.shape)
