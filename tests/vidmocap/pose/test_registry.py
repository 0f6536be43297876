"""A new body network needs one class and one entry in the registry."""

import cv2
import numpy as np
import pytest

import vidmocap
from lifting.model.layout import BLAZEPOSE_25, COCO_NAMES, KeypointLayout
from retarget.math.arrays import length
from tests.support import SAMPLE
from vidmocap.pose import registry
from vidmocap.pose.blazepose import BlazePose
from vidmocap.pose.keypoint_network import CropKeypoints, KeypointNetwork
from vidmocap.take.edits.keypoint_fix import KeypointFix
from vidmocap.take.edits.side_swap import SideSwap


class ToyNetwork(KeypointNetwork):
    """COCO's keypoints backwards, and a neck, from a crop of another size. BlazePose finds them."""

    crop_size, layout = 512, KeypointLayout(("neck", *reversed(COCO_NAMES)))

    def __init__(self, engine):
        self._inner = BlazePose(engine)

    def infer(self, image):
        pending = self._inner.infer(cv2.resize(image, (256, 256), interpolation=cv2.INTER_AREA))

        def own(values):
            neck = values[BLAZEPOSE_25.pairs("Shoulder")].mean(axis=0)
            return np.array([neck, *(values[BLAZEPOSE_25.index(n)] for n in self.layout.names[1:])])

        def finish():
            found = pending()
            arrays = (found.points * 2, found.depth, found.confidence, found.visibility)
            return CropKeypoints(found.presence, *map(own, arrays))

        return finish


@pytest.fixture(scope="module")
def toy_take():
    with pytest.MonkeyPatch.context() as patch:
        entries = [registry.NetworkEntry("real", ToyNetwork), *registry.BODY_NETWORKS]
        patch.setattr(registry, "BODY_NETWORKS", entries)
        return vidmocap.convert(SAMPLE, end=2)


def test_it_gives_a_take_in_its_own_layout_with_much_the_same_motion(toy_take, take):
    track, usual = toy_take.people[0].track, take.people[0].track[:60]
    assert (track.layout, track.seen.all()) == (ToyNetwork.layout, True)
    joints = track.pixels[:, track.layout.limb_joints]
    assert np.median(length(joints - usual.pixels[:, usual.layout.limb_joints])) < 4
    ours, theirs = (t.motion().positions[:60] for t in (toy_take, take))
    assert length(ours - ours[:, :1] - theirs + theirs[:, :1]).mean() < 0.06


def test_its_take_is_saved_fixed_and_mirrored_by_name(toy_take, tmp_path):
    edits = (
        KeypointFix(30, "leftWrist", 600, 200),
        KeypointFix(30, "leftToe", 0, 0),
        SideSwap(40, 50, "legs"),
    )
    vidmocap.convert(toy_take.with_edits(edits), tmp_path / "a.take", mirror=True)
    track = vidmocap.load_take(tmp_path / "a.take").people[0].edited_track
    assert track.layout == ToyNetwork.layout
    wrist = track.pixels[30, track.layout.index("rightWrist")]
    assert wrist == pytest.approx([toy_take.intrinsics.width - 600, 200])
