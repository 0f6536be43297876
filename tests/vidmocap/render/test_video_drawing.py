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
from vidmocap.media.encoding import encode_mp4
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
            errors = np.abs(renderer.draw_for_video(*pose).astype(int) - renderer.draw(*pose))
            # The two place their samples differently, so only edges differ.
            assert errors.mean() < 0.15, place
            assert (errors > 60).mean() < 1e-4, place


@pytest.mark.parametrize("size", [(64, 48), (66, 50)])
def test_quick_encoding_keeps_the_colours_and_a_thin_line(size):
    image = np.full((size[1], size[0], 3), (20, 140, 150), np.uint8)
    image[:, 21], image[32:] = (255, 60, 0), (230, 40, 200)

    def played(is_quick):
        with av.open(io.BytesIO(encode_mp4([image] * 5, size, 30, is_quick=is_quick))) as video:
            return np.array([f.to_ndarray(format="rgb24") for f in video.decode(video=0)], int)

    quick, plain = played(True), played(False)
    assert len(quick) == 5
    assert np.abs(quick - plain).mean() < 3
    assert quick[:, 8, 21].mean(axis=0) == pytest.approx(plain[:, 8, 21].mean(axis=0), abs=12)
