"""The quick ways in which a preview is drawn and encoded give the picture of the plain ways."""

import io
from contextlib import closing

import av
import numpy as np
import pytest

from lifting.model.camera import Camera, Intrinsics, looking_along
from retarget.export.target import mannequin_target
from retarget.model.humanoid import AVERAGE
from retarget.rigs.drive import drive, standing
from vidmocap.media.encoding import YuvImage, encode_mp4
from vidmocap.render.preview import follow_cameras
from vidmocap.render.renderer import Renderer, Stage
from vidmocap.render.staging import StagedGroup


def test_supersampling_the_character_alone_gives_the_multisampled_picture():
    target = mannequin_target(AVERAGE)
    group, clip = StagedGroup([target]), drive(target.rig, standing(target.rig))
    rotations, positions = group.poses([clip], np.ones((1, 1), bool))
    # In view, far off, half out of view, so near that some is behind the camera, and out of view.
    places = [(0, 1.4, 4), (1, 2, 9), (1.6, 1, 3), (0.3, 1.3, 0.1), (30, 1, 4)]
    with closing(Renderer(group.character)) as renderer:
        renderer.is_software, ahead = True, looking_along(np.array([0, -0.1, -1]))
        for place in places:
            camera = Camera(Intrinsics.from_fov(320, 360, 50), np.array(place, float), ahead)
            pose = rotations[0], positions[0], camera, Stage()
            errors = np.abs(renderer.begin_antialiased(*pose)().astype(int) - renderer.draw(*pose))
            # The two place their samples differently, so only edges differ.
            assert errors.mean() < 0.15, place
            assert (errors > 60).mean() < 1e-4, place
            moving = renderer.begin_antialiased(*pose, is_moving=True)()
            assert np.abs(moving.astype(int) - renderer.draw(*pose)).mean() < 0.3, place


def test_the_camera_stands_still_for_a_sway_and_keeps_a_walker_in_the_middle():
    times = np.arange(300) / 30
    sway = np.column_stack([0.3 * np.sin(times), 1 + 0 * times, 0.2 * np.cos(times)])
    places = {
        (*camera.position, stage) for camera, stage in follow_cameras(sway[:, None], 30, None)
    }
    assert len(places) == 1

    walk = sway + np.outer(times, (1.4, 0, 0))
    cameras = [camera for camera, _ in follow_cameras(walk[:, None], 30, None)]
    across = np.array([c.project(hips)[0] for c, hips in zip(cameras, walk, strict=True)])
    assert np.abs(across - 320).max() < 130
    assert np.abs(across[60:-60] - 320).max() < 30


@pytest.mark.parametrize("size", [(64, 48), (66, 50)])
def test_quick_encoding_keeps_the_colours_and_a_thin_line(size):
    image = np.full((size[1], size[0], 3), (20, 140, 150), np.uint8)
    image[:, 21], image[32:] = (255, 60, 0), (230, 40, 200)

    def played(frame, is_quick):
        with av.open(io.BytesIO(encode_mp4([frame] * 5, size, 30, is_quick=is_quick))) as video:
            return np.array([f.to_ndarray(format="rgb24") for f in video.decode(video=0)], int)

    pasted = YuvImage(*size)
    pasted.paste(image[:, :30])
    pasted.paste(np.pad(image[:, 30:], ((0, 0), (0, 0), (0, 1))), left=30)
    quick, plain = played(pasted, True), played(image, False)
    assert len(quick) == 5
    assert np.abs(quick - plain).mean() < 3
    assert quick[:, 8, 21].mean(axis=0) == pytest.approx(plain[:, 8, 21].mean(axis=0), abs=12)
