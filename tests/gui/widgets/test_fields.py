"""Events go to the native window, as the system's do, so that Qt routes them and moves focus."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QScrollArea,
    QSlider,
    QWidget,
)

import vidmocap
from tests.gui.user import LEFT, PLAIN
from vidmocap.take.edits.pose_edits import PoseKey


def place(widget, at=None):
    window = widget.window()
    return window.windowHandle(), widget.mapTo(window, at or widget.rect().center())


def click(widget, at=None):
    handle, point = place(widget, at)
    QTest.mouseClick(handle, LEFT, PLAIN, point)


def scroll(widget, notches):
    QTest.wheelEvent(*place(widget), QPoint(0, 120 * notches))


def press(*keys):
    for name in keys:
        combination = QKeySequence(name)[0]
        QTest.keyClick(
            QApplication.focusWindow(), combination.key(), combination.keyboardModifiers()
        )


def type_in(field, digits):
    click(field)
    press("Ctrl+A", *digits)


def activate(user, window):
    window.activateWindow()
    user.qtbot.waitUntil(lambda: QApplication.focusWindow() is window.windowHandle())


def fields_of(window):
    kinds = QAbstractSpinBox | QComboBox | QSlider
    return [w for w in window.findChildren(QWidget) if isinstance(w, kinds) and w.isVisible()]


def value_of(field):
    return field.currentIndex() if isinstance(field, QComboBox) else field.value()


def key_of(degrees, frame=0):
    return (PoseKey(frame, frame + 1, 6, "hips", (degrees, 0, 0)),)


@pytest.fixture
def angle(user):
    activate(user, user.window)
    user.window.inspector.setCurrentIndex(2)
    user.window.inspector.pose.bone.setCurrentText("Hips")
    QApplication.processEvents()
    field = user.window.inspector.pose.angles[0]
    user.window.inspector.currentWidget().ensureWidgetVisible(field)
    return field


def test_each_way_out_of_a_number_gives_the_keys_back(user, angle):
    window, transport = user.window, user.window.transport
    ways = {
        "Return": lambda: press("Return"),
        "Enter": lambda: press("Enter"),
        "Esc": lambda: press("Esc"),
        "viewport": lambda: click(window.viewport, QPoint(100, 200)),
        "video": lambda: click(window.footage.picture, QPoint(5, 5)),
        "timeline": lambda: click(window.timeline.clock),
    }
    for name, leave in ways.items():
        transport.seek(0)
        window.inspector.pose.bone.setCurrentText("Hips")
        type_in(angle, "20")
        leave()
        assert user.document.edits == (() if name == "Esc" else key_of(20)), name
        window.inspector.pose.bone.setCurrentText("Hips")
        assert angle.cleanText() == ("0" if name == "Esc" else "20"), name
        press("Right", "Right", "Right", "Left", "Ctrl+Z")
        assert (transport.track_frame, user.document.edits) == (2, ()), name


def test_a_typed_angle_is_keyed_where_it_was_typed_before_a_click_moves_the_playhead(user, angle):
    type_in(angle, "20")
    click(user.window.timeline.curves)
    assert user.window.transport.track_frame > 30
    assert user.document.edits == key_of(20)


def test_a_number_keeps_only_the_keys_that_typing_needs(user, angle, saved_take):
    window, transport = user.window, user.window.transport
    transport.seek(1)
    type_in(angle, ["1", "0", "Left", "2", "Home", "-", "End"])
    assert (angle.cleanText(), transport.track_frame, user.document.edits) == ("-120", 30, ())
    assert not window.commands.view["camera"].isChecked()
    press("Ctrl+S")
    assert vidmocap.load_take(saved_take).people[0].edits == key_of(-120, 30)

    type_in(angle, "5")
    press("Ctrl+Z")
    assert (angle.cleanText(), user.document.edits) == ("-120", key_of(-120, 30))
    for key in ("I", "Ctrl+Z", "O"):
        click(angle)
        press(key)
    assert user.document.project.source.span == (0, 1)
    click(angle)
    press("Space")
    assert transport.is_playing


def test_a_step_arrow_a_slider_and_a_list_do_not_keep_the_keys(user, angle):
    window, transport = user.window, user.window.transport
    click(angle, QPoint(angle.width() - 6, 5))
    press("Right")
    assert (user.document.edits, transport.track_frame) == (key_of(2), 1)
    bone = window.inspector.pose.bone
    bone.setFocus()
    press("Right", "L")
    assert (bone.currentIndex(), transport.track_frame, transport.loops) == (1, 2, False)
    window.inspector.setCurrentIndex(0)
    click(window.inspector.sliders["foot_lock"])
    press("Right")
    assert transport.track_frame == 3


def assert_wheel_changes_nothing(window):
    focus = QApplication.focusWidget()
    for field in fields_of(window):
        for notches in (1, -1):
            if panel := next(
                (p for p in window.findChildren(QScrollArea) if p.isAncestorOf(field)), None
            ):
                panel.ensureWidgetVisible(field)
            before = value_of(field)
            scroll(field, notches)
            assert value_of(field) == before
    assert QApplication.focusWidget() is focus


def test_the_wheel_scrolls_a_panel_and_changes_no_field(user, angle):
    inspector, project = user.window.inspector, user.document.project
    user.window.resize(1280, 420)
    panel, bar = inspector.currentWidget(), inspector.currentWidget().verticalScrollBar()
    user.qtbot.waitUntil(lambda: bar.maximum() > 0)
    panel.ensureWidgetVisible(angle)
    click(angle)
    before = bar.value()
    scroll(angle, 1 if before else -1)
    assert bar.value() != before
    press("Esc")
    for tab in range(inspector.count()):
        inspector.setCurrentIndex(tab)
        # An empty clip set has none, beyond the timeline's two.
        assert len(fields_of(user.window)) > 2 or inspector.tabText(tab) == "Clips"
        assert_wheel_changes_nothing(user.window)
    user.wait()
    assert user.document.project is project


def test_a_dialogs_fields_behave_alike_and_leaving_one_does_not_close_it(user):
    def work(dialog):
        activate(user, dialog)
        assert len(fields_of(dialog)) > 4
        assert_wheel_changes_nothing(dialog)
        for digits, key in (("24", "Return"), ("60", "Esc")):
            type_in(dialog.rate, digits)
            press(key)
            assert (dialog.rate.cleanText(), dialog.isVisible()) == ("24.00", True)
        press("Esc")
        assert not dialog.isVisible()

    with user.answering(work):
        user.window.commands.export.trigger()
