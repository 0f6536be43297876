import numpy as np
import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent

import vidmocap
from lifting.model.body import LIFTER_LAYOUT
from tests.gui.user import LEFT, PLAIN
from tests.several_views import camera_around, filmed

WRIST = LIFTER_LAYOUT.index("leftWrist")


@pytest.fixture(scope="module")
def videos(true_motion, tmp_path_factory):
    """The second began 0.4 s after the first."""
    folder, centre = tmp_path_factory.mktemp("views"), true_motion.root[110]
    front, side = (camera_around(centre, angle, 3.4, size=(400, 400)) for angle in (0, 70))
    return (
        filmed(folder / "front.mp4", true_motion, front, 2.6, 2),
        filmed(folder / "side.mp4", true_motion, side, 3.0, 2, fps=25),
    )


def drop(user, paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    user.window.dropEvent(QDropEvent(QPointF(50, 200), Qt.DropAction.CopyAction, data, LEFT, PLAIN))
    user.wait()


def test_two_dropped_videos_become_one_take_that_is_fixed_and_timed_in_either_view(
    start, videos, tmp_path
):
    def choose_the_second(dialog):
        dialog.mains[1].click()
        dialog.offsets[0].setText("soon")
        dialog.done_button.click()
        assert "number of seconds" in dialog.problem.text()
        dialog.offsets[0].clear()
        dialog.done_button.click()

    user = start()
    pane, document, picture = user.window.views, user.document, user.window.footage.picture
    assert not pane.bar.isVisible()
    with user.answering(choose_the_second):
        drop(user, videos[::-1])
    assert [source.path for source in document.project.take.sources] == list(videos)

    user.click(pane.choices[1])
    assert pane.offset.value() == pytest.approx(0.4, abs=1 / 60)
    assert picture.keypoints() == {}, "it had not begun"
    user.window.transport.seek(1.2)
    user.wait()
    assert picture.frame.time == pytest.approx(0.8, abs=0.03)

    user.click(pane.all)
    front, side = pane.side_by_side.pictures
    before = front.keypoints()[0].points[WRIST], side.keypoints()[0].points[WRIST]
    user.drag(side, before[1], before[1] + np.array([14, -9]))
    [fix] = document.edits
    assert fix.view == 1
    moved = side.keypoints()[0].points[LIFTER_LAYOUT.index(fix.keypoint)]
    assert moved == pytest.approx(before[1] + (14, -9), abs=1)
    assert front.keypoints()[0].points[WRIST] == pytest.approx(before[0])

    pane.offset.setValue(0.433)
    user.wait()
    assert "Timed by you" in pane.summary.text()
    assert [(edit.view, edit.frame) for edit in document.edits] == [(1, fix.frame + 1)]
    with user.answering(tmp_path / "both.take"):
        user.press("Ctrl+S")
    assert vidmocap.info(tmp_path / "both.take").views[1].offset == pytest.approx(0.433)

    user.click(pane.remove)
    assert (len(document.project.take.sources), document.edits) == (1, ())
    assert not pane.bar.isVisible()
    assert picture.isVisible()

    def add(dialog):
        dialog.done_button.click()

    with user.answering(videos[0], add):
        user.window.view_commands.add.trigger()
    user.wait()
    assert "already a view" in user.error
    with user.answering(videos[1], add):
        user.window.view_commands.add.trigger()
    user.wait()
    assert document.project.take.offset_of(1) == pytest.approx(0.4, abs=1 / 60)
