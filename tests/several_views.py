"""Views of a known performance: filmed, or made from its keypoints without any pixels."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks.scenes import film
from lifting.model.body import KEY_POINTS
from lifting.model.camera import Camera, CameraPath, Intrinsics, looking_along
from lifting.model.track import FPS, Track
from lifting.network.inference import load_body
from retarget.math import quaternions as quat
from retarget.math.arrays import Y, length
from retarget.model.humanoid import PROPORTIONS
from tests.support import write_video
from vidmocap.system.progress import silent
from vidmocap.take.model import Shot, Source, View
from vidmocap.take.observations import Observations
from vidmocap.take.solve import solve
from vidmocap.views.footage import ViewFootage


def camera_around(centre, degrees, distance=4.5, fov=60, size=(640, 480), height=1.3):
    target = np.asarray(centre) * [1, 0, 1]
    position = target + quat.rotate(
        quat.about(Y, np.radians(degrees)), np.array([0, height, distance])
    )
    rotation = looking_along(target + 0.9 * Y - position)
    return Camera(Intrinsics.from_fov(*size, fov), position, rotation)


def filmed(path, motion, camera, start, seconds, fps=30):
    times = start + np.arange(round(seconds * fps)) / fps
    images = film([motion.at_frames(times * motion.fps)], [camera] * len(times))
    return write_video(path, list(images), fps=fps)


def track_of(motion, cameras, times, seed=0):
    """The keypoints that a good detector would give."""
    poses = motion.at_frames(times * motion.fps)
    points = load_body().points(quat.to_matrix(poses.world_rotations), np.ones(len(PROPORTIONS)))
    world = points[:, KEY_POINTS] + poses.root[:, None]
    track, rng = Track.empty(len(times)), np.random.default_rng(seed)
    track.pixels[:] = [camera.project(row) for camera, row in zip(cameras, world, strict=True)]
    track.pixels[:] += rng.normal(0, 0.7, track.pixels.shape)
    positions = np.array([camera.position for camera in cameras])
    track.depth[:] = length(poses.root - positions)[:, None] - length(world - positions[:, None])
    lens = cameras[0].intrinsics
    is_inside = ((track.pixels > 0) & (track.pixels < (lens.width, lens.height))).all(axis=-1)
    track.confidence[:], track.visibility[:] = 0.85 * is_inside, 0.9
    return track


def observed(motions, camera, start, seconds, name="side.mp4", rate=1.0, move=None):
    """`camera` is one, or one for each frame. Its clock runs at `rate` against the motion's."""
    times = start + np.arange(round(seconds * FPS)) / FPS / rate
    cameras = camera if isinstance(camera, list) else [camera] * len(times)
    lens = Intrinsics.from_fov(cameras[0].intrinsics.width, cameras[0].intrinsics.height)
    unplaced = CameraPath.still(Camera(lens, np.zeros(3), quat.IDENTITY), len(times))
    tracks = tuple(track_of(m, cameras, times, len(name) + n) for n, m in enumerate(motions))
    source = Source(Path(name), 1, 0.0, seconds, mirrored=False)
    return Observations(source, (Shot(0, (View(unplaced, move),)),), tracks)


def first_take(motions, camera, start, seconds):
    return solve(observed(motions, camera, start, seconds, "front.mp4"), None, silent)


def footage(*arguments, heard=(), given=None, change=lambda tracks: tracks, **keywords):
    own = observed(*arguments, **keywords)
    return ViewFootage(replace(own, tracks=tuple(change(own.tracks))), heard, given)
