"""The 3D view: its camera, its guides, and what the mouse and keys do in it."""

from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QEvent, QPointF, Qt, QTimer
from PySide6.QtGui import (
    QColor,
    QEnterEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QVBoxLayout, QWidget

from gui.app.actions import Actions
from gui.app.pose_actions import PoseMenu
from gui.app.workers import Worker
from gui.document.posing import Posing
from gui.document.solving import LONG_S
from gui.document.state import Document
from gui.document.transport import Transport
from gui.panels import guides
from gui.panels.canvas import TUNING, Canvas
from gui.panels.parts import PartsButton
from gui.panels.pose_tool import CLICK_SLOP_PX, PoseTool
from gui.widgets.factories import display_name, label, row, tool
from gui.widgets.theme import GHOST, MUTED
from lifting.model.camera import Camera, Intrinsics
from retarget.errors import MocapError
from retarget.math.arrays import Floats
from retarget.model.humanoid import BONES
from vidmocap.render.guides import frame_at
from vidmocap.render.orbit import Orbit, follow_path
from vidmocap.render.picking import Hit, grab_of, hit_at
from vidmocap.render.playback import PersonMotion, Playback
from vidmocap.render.renderer import Stage
from vidmocap.render.reposing import StagedFrame, posed_frame
from vidmocap.take.edits.pose_edits import pose_edits

_Button, _Key = Qt.MouseButton, Qt.Key
_AXIS_VIEW_KEYS = {"front": "1", "side": "3", "top": "7"}
_AXIS_KEYS = (_Key.Key_X, _Key.Key_Y, _Key.Key_Z)


class Viewport(QWidget):
    """Shows the document's playback at the transport's time. For the GUI thread only."""

    def __init__(
        self, document: Document, transport: Transport, actions: Actions, converter: Worker
    ) -> None:
        super().__init__()
        self._document, self._transport, self._toggles = document, transport, actions.view
        self._converter, self._posing = converter, Posing(document, transport)
        self.orbit, self.tool = Orbit(), PoseTool(self._posing)
        self.problem = ""
        """Why nothing can be drawn."""
        self.frames_drawn, self.time_drawn = 0, 0.0
        self._canvas: Canvas | None = None
        self._preview: tuple[Playback, float] | None = None
        self._follow_path = np.zeros((1, 3))
        self._staged: tuple[tuple[object, ...], StagedFrame] | None = None
        self._mouse, self._is_hovered = QPointF(), False
        self._pressed_at: QPointF | None = None
        """While the press may still be a click on nothing."""
        self._navigates = False
        self._settling = QTimer(self, singleShot=True, interval=TUNING.settle_ms)
        self._settling.timeout.connect(self.update)
        self.setMinimumSize(260, 180)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMouseTracking(True)

        self.pose_menu = menu = PoseMenu(self, self._posing)
        menu.add("Hide the part under the pointer", self._hide_part, "H")
        menu.add("Show all parts", document.show_all_parts, "Shift+H")
        menu.add("Select nothing", self._deselect, "Esc")
        menu.addSeparator()
        self.axis_views = {
            view: menu.add(f"{view.capitalize()} view", partial(self._look_from, view), key)
            for view, key in _AXIS_VIEW_KEYS.items()
        }
        self.parts = PartsButton(document)
        self.updating = label("", "hint")
        """Says how far a long take has been worked out."""
        self.updating.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.updating.hide()
        self._lay_out(actions)

        for toggle in actions.view.values():
            toggle.toggled.connect(self._moved)
        actions.reset_view.triggered.connect(self._reset)
        document.solved.connect(self._solved)
        document.solver.worker.progressed.connect(self._show_progress)
        document.solver.worker.busy_changed.connect(self._show_progress)
        # A drag began from what was there before.
        document.changed.connect(self._end_drag)
        transport.moved.connect(self._end_drag)
        for signal in (converter.busy_changed, transport.moved, document.changed, document.drafted):
            signal.connect(self._moved)
        for signal in (document.pose_choice.changed, transport.selected, transport.playing_changed):
            signal.connect(self.update)

    def release(self) -> None:
        """Free the renderer's OpenGL context."""
        if self._canvas:
            self._canvas.close()
        self._canvas = None

    def preview(self, playback: Playback | None, time: float = 0.0) -> None:
        """Show another playback at a time of its own, such as a clip as it will be exported.

        Nothing can be posed meanwhile. None goes back to the document's.
        """
        before, self._preview = self._playback, (playback, time) if playback else None
        if self._playback is not before:
            self._end_drag()
            self._solved()
        self._moved()

    def camera(self, playback: Playback) -> Camera:
        """The video's camera if that view is on, or else the orbit's, at the widget's size."""
        width, height = self.width(), self.height()
        if self._toggles["camera"].isChecked() and (
            video_camera := playback.camera(self._time, self._document.view)
        ):
            intrinsics = video_camera.intrinsics
            focal = intrinsics.focal_px * min(width / intrinsics.width, height / intrinsics.height)
            return replace(video_camera, intrinsics=Intrinsics(width, height, focal))
        if self._toggles["follow"].isChecked():
            self.orbit.anchor = self._follow_path[self._frame(playback)]
        return self.orbit.camera(width, height)

    def staged(self) -> StagedFrame | None:
        """What is shown, with any drag, and any poses that the playback has yet to take in."""
        if not ((playback := self._playback) and (figure := self._figure)):
            return None
        frame = self._frame(playback)
        person, tracks = 0, {}
        if not self._preview:
            person = min(self._document.person, len(playback.people) - 1)
            tracks = self._document.solver.pending_poses
            tracks |= {person: dragged} if (dragged := self.tool.draft) else {}
        state = (playback, figure, frame, [pose_edits(track.edits) for track in tracks.values()])
        if not self._staged or self._staged[0] != state:
            self._staged = state, posed_frame(playback, person, tracks, frame)
        return self._staged[1]

    def paintEvent(self, event: QPaintEvent) -> None:
        playback, figure, time, staged = self._playback, self._figure, self._time, self.staged()
        with QPainter(self) as painter:
            painter.setPen(QColor(MUTED))
            if not (playback and figure and staged and self._canvas):
                painter.fillRect(self.rect(), QColor.fromRgbF(*Stage().sky))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.rect().adjusted(30, 0, -30, 0), flags, self.problem)
                return
            camera = self.camera(playback)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            hidden, scale = self._document.hidden_meshes(playback), self.devicePixelRatioF()
            is_moving = self._settling.isActive() or self._converter.busy
            picture = self._canvas.picture(playback, staged, hidden, camera, scale, is_moving)
            painter.drawImage(self.rect(), picture)
            if figure.retargeted:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                guides.draw_cameras(painter, camera, playback, time, self._document.view)
                if self._toggles["path"].isChecked():
                    guides.draw_path(painter, camera, figure.body, time)
                if self._toggles["contacts"].isChecked():
                    guides.draw_contacts(painter, camera, staged.body, 0)
                if self._toggles["ghost"].isChecked():
                    guides.draw_bones(painter, camera, figure.ghost(time), 0, GHOST)
            if self._toggles["skeleton"].isChecked():
                guides.draw_bones(painter, camera, staged.body, 0)
            if self._shows_controls:
                self.tool.paint(painter, camera, staged.body, self._is_hovered)
            painter.setPen(QColor(MUTED))
            painter.drawText(
                self.rect().adjusted(60, 44, -10, 0), Qt.AlignmentFlag.AlignRight, self._status()
            )
        self.frames_drawn, self.time_drawn = self.frames_drawn + 1, time

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._moved()

    def enterEvent(self, event: QEnterEvent) -> None:
        self._is_hovered = True
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._is_hovered = False
        self.update()

    def event(self, event: QEvent) -> bool:
        # During a drag, no key is one of the window's commands.
        if event.type() == QEvent.Type.ShortcutOverride and self.tool.is_dragging:
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == _Key.Key_Escape:
            self._end_drag()
        elif event.key() in _AXIS_KEYS:
            self.tool.keep_to(_AXIS_KEYS.index(_Key(event.key())))
        self._moved()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._mouse = event.position()
        if self.tool.is_dragging:
            self._end_drag()
        elif event.button() != _Button.LeftButton or event.modifiers() or not self._take_hold():
            self._navigates, self._pressed_at = True, self._mouse
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        moved, self._mouse = (event.position() - self._mouse) / self.height(), event.position()
        if self.tool.is_dragging:
            self.tool.move(self._pixel)
            self._moved()
        elif self._navigates:
            self._navigate(moved, event)
        elif self._shows_controls and (playback := self._playback) and (staged := self.staged()):
            control = self.tool.control_at(staged.body, self.camera(playback), self._pixel)
            if self.tool.hover(control):
                self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        was_click, self._pressed_at, self._navigates = self._pressed_at is not None, None, False
        if self.tool.is_dragging:
            self.tool.end()
            self._end_drag()
        elif was_click and event.button() == _Button.RightButton:
            self.pose_menu.popup(event.globalPosition().toPoint())
        elif was_click and event.button() == _Button.LeftButton:
            self._document.pose_choice.choose(None, self._document.pose_choice.key)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not self.tool.is_dragging:
            self.orbit.zoom(1.0012 ** event.angleDelta().y())
            self._toggles["camera"].setChecked(False)
            self._moved()

    @property
    def _playback(self) -> Playback | None:
        return self._preview[0] if self._preview else self._document.playback

    @property
    def _figure(self) -> PersonMotion | None:
        return self._preview[0].people[0] if self._preview else self._document.figure

    @property
    def _time(self) -> float:
        return self._preview[1] if self._preview else self._transport.time

    @property
    def _pixel(self) -> Floats:
        return np.array([self._mouse.x(), self._mouse.y()])

    @property
    def _shows_controls(self) -> bool:
        return self._document.can_pose and not self._preview and not self._transport.is_playing

    def _lay_out(self, actions: Actions) -> None:
        views = QVBoxLayout()
        views.setSpacing(0)
        for view, action in self.axis_views.items():
            action.setIconText(view.capitalize())
            action.setCheckable(True)
            action.setToolTip(
                f"{action.text()} ({_AXIS_VIEW_KEYS[view]}). Again for the other side."
            )
            views.addWidget(button := tool(action))
            button.setProperty("role", "overlay")
        views.addWidget(self.parts)
        tools = row(None, *map(tool, [*actions.view.values(), actions.reset_view]))
        tools.setSpacing(2)
        tools.insertLayout(0, views)
        for index in range(tools.count()):
            if item := tools.itemAt(index):
                item.setAlignment(Qt.AlignmentFlag.AlignTop)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(6, 6, 6, 6)
        layout.addLayout(tools)
        layout.addStretch()
        layout.addLayout(row(None, self.updating, None))
        hint = label("Drop your character here: GLB, VRM or FBX", "hint")
        hint.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        layout.addLayout(row(None, hint, None))
        self._document.changed.connect(lambda: hint.setVisible(self._document.target is None))

    def _show_progress(self, _: object, share: float = 0.0) -> None:
        is_long = self._transport.duration > LONG_S and not self._document.solver.is_up_to_date
        self.updating.setText(f"Working out the whole take… {f'{share:.0%}' if share else ''}")
        self.updating.setVisible(is_long and self._document.solver.worker.busy)

    def _status(self) -> str:
        """What a drag would change, or what the pointer can do."""
        bone = self._document.pose_choice.bone
        if not (self._shows_controls and (poser := self._posing.poser())):
            return ""
        if bone is None:
            return "Drag the body to pose it, or the background to orbit" * self._is_hovered
        frames = (
            self._posing.name_range(*poser.range)
            if poser.is_ranged
            else f"around frame {poser.frame}"
        )
        keys = "\nX, Y or Z keeps to an axis. Esc cancels." * self.tool.is_dragging
        return f"{display_name(BONES[bone])}, {frames}{keys}"

    def _take_hold(self) -> bool:
        """Of whatever is under the pointer. False if that is nothing that can be posed."""
        document, playback, staged = self._document, self._playback, self.staged()
        if not (playback and staged and document.can_pose) or self._preview:
            return False
        camera = self.camera(playback)
        held = (
            self.tool.control_at(staged.body, camera, self._pixel) if self._shows_controls else None
        )
        if not held:
            if not (hit := self._hit()) or hit.bone is None:
                return False
            if hit.person != document.person:
                # The view then follows them, so a drag could not go on from here.
                document.choose(hit.person)
                document.pose_choice.choose(hit.bone, None)
                return True
            held = grab_of(staged.body, hit.bone, hit.point)
        self.setFocus()
        self.tool.begin(held, camera, playback.group.scale, self._pixel)
        return True

    def _end_drag(self) -> None:
        """Drop whatever is still held."""
        self.tool.cancel()
        if self.hasFocus():
            self.clearFocus()
        self.update()

    def _hit(self) -> Hit | None:
        if not ((playback := self._playback) and (staged := self.staged())):
            return None
        hidden = self._document.hidden_meshes(playback)
        return hit_at(playback, staged, self.camera(playback), self._pixel, hidden)

    def _hide_part(self) -> None:
        if not self._preview and (playback := self._playback) and (hit := self._hit()):
            self._document.hide_part(hit.person, playback.character.meshes[hit.mesh].name)

    def _deselect(self) -> None:
        self._document.pose_choice.choose(None, None)
        self._transport.select(None)

    def _navigate(self, moved: QPointF, event: QMouseEvent) -> None:
        if self._pressed_at is not None:
            if (self._mouse - self._pressed_at).manhattanLength() <= CLICK_SLOP_PX:
                return
            self._pressed_at = None
        orbits = event.buttons() != _Button.RightButton and not event.modifiers()
        (self.orbit.rotate if orbits else self.orbit.pan)(moved.x(), moved.y())
        self._toggles["camera"].setChecked(False)
        self._moved()

    def _look_from(self, view: str) -> None:
        if self._toggles["camera"].isChecked():
            self.orbit.axis_view = ""
        self._toggles["camera"].setChecked(False)
        self.orbit.look_from(
            view, self._playback.camera(self._time, self._document.view) if self._playback else None
        )
        self._moved()

    def _frame(self, playback: Playback) -> int:
        return frame_at(playback.people[0].body, self._time)

    def _moved(self) -> None:
        for view, action in self.axis_views.items():
            action.setChecked(
                view == self.orbit.axis_view and not self._toggles["camera"].isChecked()
            )
        self._settling.start()
        self.update()

    def _reset(self) -> None:
        self.orbit = Orbit()
        self._toggles["camera"].setChecked(False)
        self._toggles["follow"].setChecked(True)
        self._moved()

    def _solved(self) -> None:
        if not ((playback := self._playback) and (figure := self._figure)):
            return
        # Not the posed hips, or the view would shift whenever they are let go of.
        unposed = figure.retargeted and not self._preview and figure.retargeted.unposed
        self._follow_path = follow_path(
            unposed.scaled(playback.group.scale) if unposed else figure.body
        )
        try:
            self._canvas = self._canvas or Canvas(playback.character)
            self._canvas.load(playback.character)
            self.problem = ""
        except MocapError as error:
            self.problem = f"{error}\n\nConverting and exporting still work."
        self._moved()
