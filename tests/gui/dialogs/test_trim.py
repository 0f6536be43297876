import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

from gui.dialogs import trim
from tests.fake_audio import FakeAudio
from tests.sounds import write_with_sound
from tests.support import sample_images
from vidmocap.region import WHOLE
from vidmocap.take.edits.bad_range import BadRange

Key = Qt.Key


@pytest.fixture(scope="module")
def long_video(tmp_path_factory):
    """21 s at 480 by 270. It is black, but for the sample from 12 s to 14 s. It beeps at 12.5 s."""
    images = [np.zeros((270, 480, 3), np.uint8)] * 630
    images[360:420] = [image[::2, ::2] for image in sample_images(60, 120)]
    return write_with_sound(tmp_path_factory.mktemp("long") / "long.mp4", images, [12.5], rate=8000)


def ready(user, dialog):
    dialog.activateWindow()
    user.qtbot.waitUntil(lambda: dialog.isActiveWindow() and bool(dialog.player.frame))


def press(dialog, *keys):
    for key in keys:
        QTest.keyClick(dialog.windowHandle(), key)


def type_into(dialog, field, text):
    place = field.mapTo(dialog, QPoint(8, field.height() // 2))
    QTest.mouseClick(dialog.windowHandle(), Qt.MouseButton.LeftButton, pos=place)
    field.selectAll()
    press(dialog, *text, Key.Key_Return)


def drag_on_picture(user, dialog, *shares):
    box = dialog.view.picture
    places = [(box.left() + x * box.width(), box.top() + y * box.height()) for x, y in shares]
    user.drag(dialog.view, *places)


def test_a_long_video_is_scrubbed_trimmed_and_cropped_before_anything_is_tracked(
    start, long_video, monkeypatch
):
    audio, user, tracked = FakeAudio(monkeypatch), start(), []
    user.window.files.frame_tracked.connect(lambda frame, _: tracked.append(frame.time))

    def act(dialog):
        ready(user, dialog)
        bar, player = dialog.bar, dialog.player
        user.drag(bar, bar.handle("in").center().toTuple(), (bar.x_of(12.2) - 5, 40))
        assert player.frame.time == player.time == pytest.approx(12.2, abs=0.04)
        assert user.picture(dialog.view).mean() > 60
        zoom = QWheelEvent(
            *[QPointF(bar.x_of(13), 9)] * 2,
            *(QPoint(), QPoint(0, 600), Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier),
            *(Qt.ScrollPhase.NoScrollPhase, False),
        )
        QApplication.sendEvent(bar, zoom)
        assert 10 < bar.view[0] < bar.view[1] < 15
        user.drag(bar, (bar.x_of(12), 9), (bar.x_of(13.2), 9))
        press(dialog, Key.Key_Left, Key.Key_O, Key.Key_Home, Key.Key_Space)
        user.qtbot.waitUntil(lambda: len(audio.beeps()) > 0)
        press(dialog, Key.Key_Space)
        drag_on_picture(user, dialog, (0.9, 0.95), (0.2, 0.05))
        drag_on_picture(user, dialog, (0.5, 0.5), (0.4, 0.5))
        drag_on_picture(user, dialog, (0.8, 0.95), (0.9, 1.2))
        assert dialog.capture.text() == "Capture 0:01.0"
        assert not tracked
        press(dialog, Key.Key_Return)

    with user.answering(act):
        user.drop(long_video)
    source = user.document.project.take.source
    assert (source.start, source.end) == pytest.approx((12.2, 13.2), abs=0.04)
    assert source.crop == pytest.approx((0.1, 0.05, 0.9, 1), abs=0.005)
    assert min(tracked) > 12 and max(tracked) < 13.3


def test_a_crop_is_drawn_on_the_turned_picture_and_bad_choices_are_refused(
    start, long_video, monkeypatch
):
    user = start()
    monkeypatch.setattr(trim, "MAX_SECONDS", 120)

    def act(dialog):
        ready(user, dialog)
        dialog.fields["rotate"].setCurrentIndex(dialog.fields["rotate"].findData(90))
        dialog.fields["mirror"].click()
        drag_on_picture(user, dialog, (0.1, 0.25), (0.5, 0.75))
        assert dialog.view.crop == pytest.approx((0.25, 0.1, 0.75, 0.5), abs=0.01)
        for field, text, words in (
            (dialog.crop, "400,0,200,200", "outside the picture"),
            (dialog.crop, "50%, 0, 50%, 100%", ""),
            (dialog.fields["speed"], "0.1", "limit is 2 minutes"),
            (dialog.end, "0.2", ""),
        ):
            type_into(dialog, field, text)
            assert words in dialog.status.text()
            assert (dialog.capture.isEnabled(), dialog.isVisible()) == (not words, True)
        press(dialog, Key.Key_Return)

    def find_it_as_it_was(dialog):
        assert (dialog.crop.text(), dialog.end.value()) == ("240,0,240,270", 0.2)
        QTest.mouseDClick(dialog.view, Qt.MouseButton.LeftButton)
        assert dialog.view.crop == WHOLE
        dialog.reject()

    with user.answering(act):
        user.drop(long_video)
    assert "No person" in user.error
    with user.answering(find_it_as_it_was):
        user.click(user.window.banner.buttons["Trim and crop…"])
    assert user.document.project.take is None


def test_an_open_take_keeps_its_fixes_when_trimmed_and_asks_before_a_crop(user):
    user.document.add_edit("Fix", BadRange(65, 70))

    def typing(**texts):
        def act(dialog):
            ready(user, dialog)
            for name, text in texts.items():
                type_into(dialog, getattr(dialog, name), text)
            press(dialog, Key.Key_Return)

        return act

    fixed = user.document.project.take
    user.window.transport.play(True)
    with user.answering(typing()):
        user.press("Ctrl+T")
    assert user.document.project.take is fixed and not user.window.transport.is_playing
    with user.answering(typing(start="2", end="2.6")):
        user.press("Ctrl+T")
    trimmed = user.document.project.take
    assert (trimmed.frames, trimmed.people[0].edits) == (18, (BadRange(5, 10),))
    with user.answering(typing(crop="10%,0,80%,100%"), QMessageBox.StandardButton.Ok):
        user.press("Ctrl+T")
    cropped = user.document.project.take
    assert (cropped.frames, cropped.source.crop, cropped.people[0].edits) == (
        18,
        (0.1, 0, 0.9, 1),
        (),
    )
    user.press("Ctrl+Z")
    assert user.document.project.take is trimmed
