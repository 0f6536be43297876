"""The timeline's lanes: the ruler, the detector's confidence, the contacts and the keys."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPixmap, QWheelEvent
from PySide6.QtWidgets import QWidget

from gui.document.posing import Posing
from gui.document.state import Document
from gui.document.transport import Transport
from gui.panels.guides import side_colour
from gui.panels.key_lanes import Grip, KeyDrag, draw_diamond, draw_easing, draw_key, key_at
from gui.widgets import theme
from gui.widgets.factories import display_name
from gui.widgets.theme import translucent
from lifting.model.track import FPS, Track
from retarget.math.arrays import Bools, any_along, runs
from retarget.model.humanoid import BODY_PARTS, SIDES
from retarget.model.motion import Motion
from vidmocap.render.confidence import lowest_confidence
from vidmocap.take.edits.bad_range import BadRange
from vidmocap.take.edits.contact_paint import BodyContactPaint, ContactPaint
from vidmocap.take.edits.keypoint_fix import KeypointFix
from vidmocap.take.edits.keys import CHANNELS, POSES, Key, keys_of
from vidmocap.take.edits.pose_edits import PoseEdit
from vidmocap.take.edits.side_swap import SideSwap

GUTTER, MARGIN = 92, 12
"""The pixels to the left and to the right of the time axis."""


class _Lane(NamedTuple):
    title: str
    top: int
    height: int
    tip: str


_FOOT_TIP = "Drag from a gap to plant the foot, or from a contact to free it."
_PART_TIP = "Drag from a gap to rest it on the floor, or from a contact to free it."
_KEY_TIP = (
    "Click a key to choose it, drag it or its ends to move it, and press Delete to remove it."
)
_PART_PITCH = 14
_ALWAYS = {
    "ruler": _Lane("", 0, 22, "Drag to scrub. Scroll to zoom, and Shift-scroll to pan."),
    "detection": _Lane(
        "Detection", 23, 26, "The keypoints' confidence. Drag to select a range to fix."
    ),
    "left": _Lane("Left foot", 51, 15, _FOOT_TIP),
    "right": _Lane("Right foot", 68, 15, _FOOT_TIP),
    POSES: _Lane("Poses", 85, 17, f"Drag along it to select a range to pose. {_KEY_TIP}"),
}
_ALWAYS_HEIGHT = 104


_PARTS = (*SIDES, *BODY_PARTS)


def paint_contact(document: Document, frames: tuple[int, int], part: str, planted: bool) -> None:
    """Plant or free a foot, named by its side, or one of `BODY_PARTS`, as one step of undo."""
    kind = ContactPaint if part in SIDES else BodyContactPaint
    document.add_edit("Paint contact" if planted else "Erase contact", kind(*frames, part, planted))


def _contacts(motion: Motion) -> dict[str, Bools]:
    """(frames,) for each foot, by its side, and for each other part that ever rests."""
    contacts = dict(zip(SIDES, any_along(motion.contacts).T, strict=True))
    if motion.body_contacts is not None:
        parts = zip(BODY_PARTS, motion.body_contacts.T, strict=True)
        contacts |= {part: resting for part, resting in parts if resting.any()}
    return contacts


@dataclass
class _Drag:
    lane: str
    anchor: int
    """The track's frame where it began."""
    current: int

    @property
    def frames(self) -> tuple[int, int]:
        """The start and stop of what it covers."""
        return min(self.anchor, self.current), max(self.anchor, self.current) + 1


class Lanes(QWidget):
    """It owns the timeline's time axis, which the people's lanes and the curve follow."""

    view_changed = Signal(float, float)

    def __init__(self, document: Document, transport: Transport) -> None:
        super().__init__()
        self._document, self._transport = document, transport
        self.view = (0.0, 1.0)
        """The times at the left and right edges, in seconds."""
        self._drag: _Drag | None = None
        self._posing = Posing(document, transport)
        self._key_drag: KeyDrag | None = None
        self._keys = keys_of(())
        self._backdrop: QPixmap | None = None
        self.lanes = _ALWAYS
        """By name, from the top. Other parts, pins and fingers have one only once they are used."""
        self.setFixedHeight(_ALWAYS_HEIGHT)
        self.setMouseTracking(True)
        self._duration = 0.0
        for signal in (document.changed, document.solved, document.drafted):
            signal.connect(self._redraw)
        document.opened.connect(lambda: self.show_times(0, transport.duration or 10))
        transport.moved.connect(self._keep_playhead_in_view)
        transport.selected.connect(self.update)
        document.pose_choice.changed.connect(self.update)

    def x_of(self, time: float) -> float:
        """Seconds -> the widget's pixels."""
        start, end = self.view
        return GUTTER + (time - start) / (end - start) * (self.width() - GUTTER - MARGIN)

    def time_at(self, x: float) -> float:
        """The widget's pixels -> seconds, which may lie outside the clip."""
        start, end = self.view
        return start + (x - GUTTER) / (self.width() - GUTTER - MARGIN) * (end - start)

    def scrub_to(self, x: float) -> None:
        """Pause, and put the playhead at these pixels."""
        self._transport.play(False)
        self._transport.seek(self.time_at(x))

    def show_times(self, start: float, end: float) -> None:
        """Zoom to a range in seconds, moved into the clip and widened to half a second."""
        duration = self._transport.duration or end
        width = min(max(end - start, 0.5), duration)
        start = min(max(start, 0), duration - width)
        self.view = (start, start + width)
        self.view_changed.emit(*self.view)
        self._redraw()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._backdrop or self._backdrop.size() != self.size() * self.devicePixelRatioF():
            self._backdrop = self._draw_backdrop()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop)
            painter.setClipRect(GUTTER - 1, 0, self.width() - GUTTER - MARGIN + 2, self.height())
            if selection := self._transport.selection:
                box = self._box("detection", *selection)
                painter.fillRect(
                    box.adjusted(0, 0, 0, self.height()), translucent(theme.TEXT, 0.22)
                )
            if self._drag and self._drag.lane in _PARTS and self._drag.lane in self.lanes:
                colour = theme.TEXT if self._plants(self._drag) else theme.DARKEST
                painter.fillRect(
                    self._box(self._drag.lane, *self._drag.frames), translucent(colour, 0.7)
                )
            if (key := self._posing.choice.key) and key in self._keys:
                moved = self._key_drag.moved if self._key_drag else key
                draw_key(painter, self._key_box(moved), key, self._keys[key], is_chosen=True)
            if self._document.project.source:
                x = self.x_of(self._transport.time)
                painter.fillRect(QRectF(x - 1, 0, 2, self.height()), QColor(theme.TEXT))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        x, lane = event.position().x(), self._lane_at(event.position().y())
        if not self._document.project.source or x < GUTTER - 4:
            return
        self._transport.play(False)
        frame = self._frame_at(x)
        if not event.modifiers() and (held := self._key_at(lane, x)):
            self._key_drag = KeyDrag(*held, x, self._posing.frames)
            self._transport.seek(self.time_at(x))
            self._posing.choose_key(held[0])
            self._posing.choice.picked.emit()
            return
        if lane in CHANNELS:
            self._posing.choice.choose(self._posing.choice.bone, None)
            self._posing.choice.picked.emit()
        # A clip from a file has only poses to edit.
        lane = "ruler" if lane in _PARTS and not self._document.project.take else lane
        self._drag = _Drag(lane, frame, frame)
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        x, lane = event.position().x(), self._lane_at(event.position().y())
        if self._key_drag:
            self._key_drag.move(x, self._frame_px)
        elif drag := self._drag:
            drag.current = self._frame_at(x)
            self._transport.seek(self.time_at(x))
            if drag.lane in ("detection", *CHANNELS):
                self._transport.select(drag.frames if drag.anchor != drag.current else None)
        else:
            held = self._key_at(lane, x)
            self.setToolTip(self.lanes[lane].tip)
            is_on_end = held and held[1] != "whole"
            self.setCursor(
                Qt.CursorShape.SizeHorCursor if is_on_end else Qt.CursorShape.ArrowCursor
            )
            return
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        drag, key_drag, self._drag, self._key_drag = self._drag, self._key_drag, None, None
        if drag and drag.lane in _PARTS and drag.anchor != drag.current:
            paint_contact(self._document, drag.frames, drag.lane, self._plants(drag))
        if key_drag and key_drag.moved != key_drag.key and key_drag.key in self._keys:
            self._posing.move_key(key_drag.key, key_drag.moved.start, key_drag.moved.stop)
        self.update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        (start, end), scroll = self.view, event.angleDelta()
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier or scroll.x():
            shift = -(scroll.x() or scroll.y()) / 1200 * (end - start)
            self.show_times(start + shift, end + shift)
        else:
            pivot, factor = self.time_at(event.position().x()), 0.998 ** scroll.y()
            self.show_times(pivot + (start - pivot) * factor, pivot + (end - pivot) * factor)

    @property
    def _frame_px(self) -> float:
        """The width of one of the track's frames."""
        return (self.x_of(1) - self.x_of(0)) / FPS

    def _redraw(self) -> None:
        if self._duration != self._transport.duration:
            self._duration = self._transport.duration
            self.show_times(0, self._duration or 10)
        self._lay_out()
        self._backdrop = None
        self.update()

    def _lay_out(self) -> None:
        figure = self._document.figure
        # A lane whose contacts were all erased stays, to be painted in again.
        used = {edit.part for edit in self._document.edits if isinstance(edit, BodyContactPaint)}
        used |= set(_contacts(figure.before) if figure else ())
        self._keys = keys_of(self._document.edits)
        used |= {key.channel for key in self._keys} - {POSES}
        names = [name for name in (*CHANNELS, *BODY_PARTS) if name in used]
        self.lanes = _ALWAYS | {
            name: _Lane(
                display_name(name),
                _ALWAYS_HEIGHT + row * _PART_PITCH,
                _PART_PITCH - 2,
                _KEY_TIP if name in CHANNELS else _PART_TIP,
            )
            for row, name in enumerate(names)
        }
        self.setFixedHeight(_ALWAYS_HEIGHT + len(names) * _PART_PITCH)

    def _key_box(self, key: Key) -> QRectF:
        return self._box(key.channel, key.start, key.stop)

    def _key_at(self, lane: str, x: float) -> tuple[Key, Grip] | None:
        return key_at({key: self._key_box(key) for key in self._keys if key.channel == lane}, x)

    def _keep_playhead_in_view(self) -> None:
        (start, end), time = self.view, self._transport.time
        if not self._drag and not start <= time <= end:
            self.show_times(time, time + end - start)
        self.update()

    def _lane_at(self, y: float) -> str:
        return next((name for name, lane in reversed(self.lanes.items()) if y >= lane.top), "ruler")

    def _frame_at(self, x: float) -> int:
        return self._transport.track_frame_at(self.time_at(x))

    def _plants(self, drag: _Drag) -> bool:
        """Whether a drag along a part's lane began in a gap between contacts."""
        if not (figure := self._document.figure):
            return True
        contacts = _contacts(figure.before).get(drag.lane)
        return contacts is None or not contacts[drag.anchor : drag.anchor + 1].any()

    def _box(self, lane: str, start: float, stop: float) -> QRectF:
        """Around frames from `start` up to `stop`, each centred on its time."""
        left, right = (self.x_of((frame - 0.5) / FPS) for frame in (start, stop))
        return QRectF(left, self.lanes[lane].top, right - left, self.lanes[lane].height)

    def _draw_backdrop(self) -> QPixmap:
        """All that stays the same while the playhead moves."""
        image = QPixmap(self.size() * self.devicePixelRatioF())
        image.setDevicePixelRatio(self.devicePixelRatioF())
        image.fill(QColor(theme.WINDOW))
        width = self.width() - GUTTER - MARGIN
        with QPainter(image) as painter:
            painter.setFont(self.font())
            painter.setPen(QColor(theme.MUTED))
            for title, top, height, _ in list(self.lanes.values())[1:]:
                painter.drawText(
                    QRectF(10, top - 4, GUTTER, height + 8), Qt.AlignmentFlag.AlignVCenter, title
                )
                painter.fillRect(GUTTER, top, width, height, QColor(theme.DARKEST))
            painter.setClipRect(GUTTER, 0, width, self.height())
            self._draw_ruler(painter)
            if self._document.project.source:
                painter.setPen(Qt.PenStyle.NoPen)
                if take := self._document.project.take:
                    self._draw_confidence(painter, take.people[self._document.person].track)
                if figure := self._document.figure:
                    self._draw_contacts(painter, figure.before)
                self._draw_edits(painter)
                self._draw_keys(painter)
                first, last = self._transport.span
                shade, frame = translucent(theme.DARKEST, 0.7), 1 / self._transport.fps
                painter.fillRect(QRectF(0, 0, self.x_of(first - frame / 2), self.height()), shade)
                painter.fillRect(
                    QRectF(self.x_of(last + frame), 0, self.width(), self.height()), shade
                )
        return image

    def _draw_ruler(self, painter: QPainter) -> None:
        start, end = self.view
        min_step = (end - start) * 70 / max(self.width() - GUTTER, 70)
        step = next((s for s in (0.1, 0.2, 0.5, 1, 2, 5, 10, 30, 60, 300) if s >= min_step), 1800)
        for tick in range(int(start / step), int(end / step) + 1):
            x = self.x_of(tick * step)
            painter.fillRect(QRectF(x, 6, 1, 16), QColor(theme.BORDER))
            painter.drawText(QPointF(x + 4, 16), f"{round(tick * step, 1):g} s")

    def _draw_confidence(self, painter: QPainter, track: Track) -> None:
        """One bar for every few pixels, at its worst frame."""
        first, last = self._frame_at(GUTTER), self._frame_at(self.width())
        step, lane = max(1, 4 * (last - first) // self.width()), self.lanes["detection"]
        worst = lowest_confidence(track, slice(first, last + 1), step)
        lefts = self.x_of((first - 0.5) / FPS) + np.arange(len(worst)) * step * self._frame_px
        bars = np.column_stack([lefts, lane.height * worst])
        levels, width = np.digitize(worst, (0.4, 0.6), right=True), step * self._frame_px
        for level, colour in enumerate((theme.BAD, theme.WARNING, theme.GOOD)):
            own = bars[levels == level].tolist()
            painter.setBrush(QColor(colour).darker(160))
            painter.drawRects([QRectF(x, lane.top + lane.height - h, width, h) for x, h in own])

    def _draw_contacts(self, painter: QPainter, motion: Motion) -> None:
        """A pixel is filled if the part is planted in any frame that it spans."""
        # Pixel by pixel, since a long take has thousands of contacts.
        edges = self.time_at(0) + np.arange(self.width() + 1) / (self._frame_px * FPS)
        frames = np.floor(edges * motion.fps + 0.5).astype(int)
        starts, stops = np.clip([frames[:-1], frames[1:] + 1], 0, len(motion))
        for part, planted in _contacts(motion).items():
            counts, lane = np.append(0, np.cumsum(planted)), self.lanes[part]
            spans = runs(counts[stops] > counts[starts])
            painter.setBrush(side_colour(part))
            painter.drawRects([QRectF(a, lane.top + 2, b - a, lane.height - 4) for a, b in spans])

    def _draw_edits(self, painter: QPainter) -> None:
        take = self._document.project.take
        for shot in take.shots[1:] if take else ():
            painter.fillRect(
                QRectF(self.x_of((shot.start - 0.5) / FPS) - 1, 0, 2, self.height()),
                QColor(theme.BAD),
            )
        for edit in self._document.edits:
            if isinstance(edit, BadRange | SideSwap):
                is_bad, box = (
                    isinstance(edit, BadRange),
                    self._box("detection", edit.start, edit.stop),
                )
                painter.fillRect(box, QColor(theme.BAD if is_bad else theme.GHOST).darker(150))
                text = "in-between" if is_bad else "swapped"
                if painter.fontMetrics().horizontalAdvance(text) < box.width():
                    painter.setPen(QColor(theme.TEXT))
                    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
            elif isinstance(edit, KeypointFix):
                centre = QPointF(self.x_of(edit.frame / FPS), self.lanes["detection"].top + 6)
                draw_diamond(painter, centre, QColor(theme.TEXT))

    def _draw_keys(self, painter: QPainter) -> None:
        """Each over a wedge that shows how far it eases, and any contact that it lasts through."""
        document = self._document
        if document.can_pose and (track := document.solver.pose_track(document.person)):
            for key, edits in self._keys.items():
                if reaches := [track.reach_of(e) for e in edits if isinstance(e, PoseEdit)]:
                    left, right = self.x_of(min(reaches)[0]), self.x_of(max(r[1] for r in reaches))
                    draw_easing(painter, self._key_box(key), key, left, right)
        for key, edits in self._keys.items():
            draw_key(painter, self._key_box(key), key, edits)
