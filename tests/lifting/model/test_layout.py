import pytest

from lifting.model.layout import BLAZEPOSE_25, COCO_NAMES, KeypointLayout

COCO = KeypointLayout(COCO_NAMES)


@pytest.mark.parametrize("layout", [BLAZEPOSE_25, KeypointLayout(COCO_NAMES[::-1])])
def test_lookups_go_by_name(layout):
    left, right = layout.pairs("Knee")
    assert (layout.names[left], layout.names[right]) == ("leftKnee", "rightKnee")
    assert layout.opposite[left] == right
    assert layout.opposite[layout.index("nose")] == layout.index("nose")
    assert (left, layout.index("leftAnkle"), "left") in layout.edges
    assert (*layout.pairs("Hip"), "centre") in layout.edges


def test_parts_that_a_layout_lacks_are_left_out():
    assert list(COCO.lower_legs) == list(COCO.pairs("Knee", "Ankle"))
    assert len(COCO.edges) == 16


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (COCO_NAMES[1:], "lacks nose"),
        ((*COCO_NAMES, "leftToe"), "lacks rightToe"),
        ((*COCO_NAMES, "nose"), "repeats"),
    ],
)
def test_an_unusable_layout_is_refused(names, cause):
    with pytest.raises(ValueError, match=cause):
        KeypointLayout(names)
