import vidmocap
from retarget.model.humanoid import BODY_PARTS
from vidmocap.take.edits.contact_paint import BodyContactPaint


def test_a_part_gets_a_lane_once_it_is_planted_and_is_painted_there(user, tmp_path):
    lanes, fixes = user.window.timeline.lanes, user.window.inspector.fixes
    assert list(lanes.lanes) == ["ruler", "detection", "left", "right", "poses"]
    user.window.inspector.setCurrentWidget(user.window.inspector.widget(1))
    user.drag_lane("detection", 80, 100)
    fixes.part.setCurrentText("Left knee")
    user.click(fixes.plant)
    assert list(lanes.lanes)[5:] == ["leftKnee"]
    user.drag_lane("leftKnee", 95, 110)
    user.drag_lane("leftKnee", 70, 80)
    edits = user.document.edits
    assert edits == (
        BodyContactPaint(80, 101, "leftKnee", True),
        BodyContactPaint(95, 111, "leftKnee", False),
        BodyContactPaint(70, 81, "leftKnee", True),
    )
    knee = user.document.figure.body.body_contacts[:, BODY_PARTS.index("leftKnee")]
    assert list(knee.nonzero()[0]) == list(range(70, 95))
    user.press("Ctrl+S")
    assert vidmocap.load_take(tmp_path / "sample.take").people[0].edits == edits
    for _ in edits:
        user.press("Ctrl+Z")
    assert len(lanes.lanes) == 5
