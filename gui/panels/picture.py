"""A view's frame with its keypoints, which can be dragged."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from gui.app.workers import Worker
from gui.document.state import Document
from gui.document.transport import Transport
from gui.panels import guides
from gui.widgets.factories import display_name
from gui.widgets.shading import shade_outside
from gui.widgets.theme import ACCENT, DARKEST, TEXT, person_colour, translucent
from lifting.model.body import LIFTER_LAYOUT
from lifting.model.track import FPS, Track
from retarget.math.arrays import Bools, Floats, length, sample
from vidmocap.media.seeking import Scrubber
from vidmocap.media.video import Frame
from vidmocap.pose.detection import PoseDetection
from vidmocap.render.overlay import badge_place
from vidmocap.take.edits.keypoint_fix import KeypointFix
from vidmocap.take.footage import open_source
from vidmocap.take.model import Source, Take
from vidmocap.tracking.tracklet import track_of

_GRAB_PX, _CLICK_PX = 12, 4
_MAX_ZOOM = 8.0
# A frame older than this is a video's last.
_STOPPED_S = 0.25


class ShownKeypoints(NamedTuple):
    """One person's, in the lifter's layout: only those can be fixed."""

    points: Floats
    """(keypoints, 2), in the widget."""
    confidence: Floats
    is_pinned: Bools


class Picture(QWidget):
    """For the interface's thread. Only `_decode` runs on the decoder's."""

    lost_changed = Signal()
    """The video has gone missing, or has been found."""
    boxed = Signal(int, object)
    """A box was drawn: the track's frame, and the box in the track's pixels."""
    mode_changed = Signal()
    """`is_previewing_tracking` or `draws_box` may be different."""

    def __init__(self, document: Document, transport: Transport, view: int | None = None) -> None:
        """Without a view of its own, it shows the document's chosen one."""
        super().__init__()
        self._document, self._transport, self._own_view = document, transport, view
        self.decoder = Worker(self, "video")
        self.frame: Frame | None = None
        self.is_lost = False
        self._is_idle = False
        """Whether a further view's camera had not begun at this time, or had stopped."""
        self._source: Source | None = None
        self._scrubber: tuple[Source, Scrubber] | None = None
        self._fetched_for: tuple[Source, float] | None = None
        self._preview: tuple[Frame, list[PoseDetection]] | None = None
        self._zoom, self._pan = 1.0, np.zeros(2)
        self._hovered: int | None = None
        self._dragged_to: Floats | None = None
        self._mouse = self._pressed_at = np.zeros(2)
        self.draws_box = False
        self._box: QRectF | None = None
        self.setMouseTracking(True)
        self.setMinimumSize(*((240, 180) if view is None else (40, 40)))
        self.setToolTip("Drag a keypoint to fix it. Scroll to zoom, and drag the picture to pan.")
        document.changed.connect(self._fetch)
        transport.moved.connect(self._fetch)
        transport.playing_changed.connect(self._fetch)
        self._fetch()

    @property
    def view(self) -> int:
        """The index of the one on show."""
        take = self._document.project.take
        if self._own_view is None or not take:
            return self._document.view
        return min(self._own_view, len(take.sources) - 1)

    @property
    def is_previewing_tracking(self) -> bool:
        """Whether it shows a capture in progress, and not the take."""
        return self._preview is not None

    def show_tracked_frame(self, frame: Frame, detections: list[PoseDetection]) -> None:
        """Show a frame of a capture in progress, until the next or the end."""
        self._preview, self._zoom, self._pan = (frame, detections), 1.0, np.zeros(2)
        self.mode_changed.emit()
        self.update()

    def end_tracking_preview(self) -> None:
        self._preview = None
        self.mode_changed.emit()
        self.update()

    def release(self) -> None:
        """Stop the decoder's thread, and close the video."""
        self.decoder.close()
        if self._scrubber:
            self._scrubber[1].close()

    def draw_boxes(self, on: bool) -> None:
        """Make the next drag a box around someone who was missed, in the first view."""
        self.draws_box, self._box = on, None
        if on:
            self._document.choose_view(0)
        self.mode_changed.emit()
        self._hover()

    def keypoints(self) -> dict[int, ShownKeypoints]:
        """Those of each person in view, by their number."""
        take = self._document.project.take
        if self._preview:
            rows = [track_of([detection]) for detection in self._preview[1]]
        elif take and self.frame and not self._is_idle:
            at, rows = self._row(take, self.frame), []
            for person in take.people:
                row = person.edited_tracks[self.view][at : at + 1]
                lead = self._lead_px(take, self.frame, person.tracks[self.view])
                rows.append(replace(row, pixels=row.pixels + lead))
        else:
            return {}
        corner, scale = self._placement()
        return {
            person: ShownKeypoints(
                corner + row.pixels[0] * scale, row.confidence[0], row.pinning[0] == 1
            )
            for person, row in enumerate(row.in_layout(LIFTER_LAYOUT) for row in rows)
            if row.seen[0]
        }

    def paintEvent(self, event: QPaintEvent) -> None:
        frame = self._preview[0] if self._preview else self.frame
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(DARKEST))
            if frame is None:
                self._draw_caption(painter)
                return
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            is_still = not self._transport.is_playing
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, is_still)
            pixels = np.ascontiguousarray(frame.image)
            height, width = pixels.shape[:2]
            image = QImage(pixels.data, width, height, 3 * width, QImage.Format.Format_RGB888)
            if not self._preview and self._source and self._source.mirrored:
                image = image.transformed(QTransform.fromScale(-1, 1))
            corner, scale = self._placement()
            painter.drawImage(place := QRectF(*corner, *self._picture_size() * scale), image)
            take = None if self._preview else self._document.project.take
            if take and self._source:
                shade_outside(painter, place, self._source.tracked_region)
            for person, shown in self.keypoints().items():
                points, confidence = shown.points, shown.confidence
                if take and person != self._document.person:
                    guides.draw_keypoint_lines(painter, points, confidence, person_colour(person))
                else:
                    self._draw_keypoints(painter, shown)
                if take and len(take.people) > 1:
                    self._draw_badge(painter, points, confidence, person)
            if self._box is not None:
                painter.setPen(QPen(QColor(ACCENT), 2))
                painter.setBrush(translucent(ACCENT, 0.15))
                painter.drawRect(self._box)
            self._draw_caption(painter)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._mouse = np.array(event.position().toTuple())
        self._hover()
        self._pressed_at = self._mouse
        self._document.choose_view(self.view)
        if self.draws_box and not self.view and event.button() == Qt.MouseButton.LeftButton:
            self._box = QRectF(event.position(), event.position())
        if self._hovered is not None or self.draws_box:
            self._transport.play(False)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        last, self._mouse = self._mouse, np.array(event.position().toTuple())
        if not event.buttons():
            self._hover()
        elif self._box is not None:
            self._box.setBottomRight(event.position())
        elif self._hovered is not None and event.buttons() & Qt.MouseButton.LeftButton:
            self._dragged_to = self._mouse
        else:
            self._pan += self._mouse - last
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        take, dragged, self._dragged_to = self._document.project.take, self._dragged_to, None
        box, self._box = self._box, None
        corner, scale = self._placement()
        if length(self._mouse - self._pressed_at) < _CLICK_PX and dragged is None:
            if (person := self._person_at_mouse()) is not None:
                self._document.choose(person)
        elif take and self.frame and box is not None:
            edges = (np.reshape(box.normalized().getCoords(), (2, 2)) - corner) / scale  # type: ignore[call-overload]
            self.boxed.emit(self._row(take, self.frame), tuple(edges.ravel()))
        elif take and self.frame and dragged is not None and self._hovered is not None:
            track = take.people[self._document.person].tracks[self.view].in_layout(LIFTER_LAYOUT)
            lead = self._lead_px(take, self.frame, track)[self._hovered]
            x, y = ((dragged - corner) / scale - lead).round(1).tolist()
            name = LIFTER_LAYOUT.names[self._hovered]
            fix = KeypointFix(self._row(take, self.frame), name, x, y, self.view)
            self._document.add_edit("Move keypoint", fix)

    def wheelEvent(self, event: QWheelEvent) -> None:
        zoom = float(np.clip(self._zoom * 1.0015 ** event.angleDelta().y(), 1, _MAX_ZOOM))
        from_centre = np.array(event.position().toTuple()) - (self.width() / 2, self.height() / 2)
        self._pan = from_centre + (self._pan - from_centre) * zoom / self._zoom
        self._zoom = zoom
        self.update()

    def _fetch(self) -> None:
        """Ask for one frame at a time, so that decoding skips what playback has already passed."""
        take = self._document.project.take
        source = take.sources[self.view] if take else None
        if source and (not self._source or source.path != self._source.path):
            self.frame, self._zoom = None, 1.0
        self._source = source
        if not self._transport.is_playing:
            self.update()
        if (
            source is None
            or self.decoder.busy
            or self._fetched_for == (source, self._transport.time)
        ):
            return
        self._fetched_for = (source, time := self._transport.time)
        self.decoder.run(
            lambda _: self._decode(source, time),
            partial(self._fetched, source, time),
            lambda _: self._fetched(source, time, None),
        )

    def _decode(self, source: Source, time: float) -> Frame | None:
        if not self._scrubber or self._scrubber[0] != source:
            if self._scrubber:
                self._scrubber[1].close()
            self._scrubber = None
            self._scrubber = source, Scrubber(open_source(source))
        return self._scrubber[1].at(max(source.video_time(time), 0))

    def _fetched(self, source: Source, time: float, frame: Frame | None) -> None:
        if self._source and source.path != self._source.path:
            # The view was changed meanwhile.
            self._fetch()
            return
        self.frame, wanted = frame, source.video_time(time)
        is_filmed = frame is not None and -0.5 / FPS < wanted < frame.time + _STOPPED_S
        self._is_idle = self.view > 0 and not is_filmed and source.is_on_disk
        self.update()
        if self.is_lost != (is_lost := frame is None and not self._is_idle):
            self.is_lost = is_lost
            self.lost_changed.emit()
        self._fetch()

    def _picture_size(self) -> Floats:
        """In the keypoints' pixels."""
        if self._preview:
            return np.array(self._preview[0].image.shape[1::-1])
        take = self._document.project.take
        lens = take and take.shots[0].views[self.view].camera.intrinsics
        return np.array([lens.width, lens.height] if lens else [1, 1])

    def _row(self, take: Take, frame: Frame) -> int:
        """The frame of the tracks that goes with a picture."""
        return take.row_at(frame.time, self.view)

    def _lead_px(self, take: Take, frame: Frame, track: Track) -> Floats:
        """(keypoints, 2): from that frame to the picture, which a further view takes between."""
        row, at = self._row(take, frame), take.sources[self.view].take_time(frame.time) * FPS
        if not (self.view and track.seen[max(row - 1, 0) : row + 2].all()):
            return np.zeros(track.pixels.shape[1:])
        return np.asarray(
            sample(track.pixels, np.clip([at], row - 1, row + 1))[0] - track.pixels[row]
        )

    def _draw_caption(self, painter: QPainter) -> None:
        """Which of several views this is, and why it shows nothing of the moment."""
        take = None if self._preview else self._document.project.take
        if not take or len(take.sources) == 1:
            return
        text = f"{self.view + 1}  {take.sources[self.view].path.name}"
        if self.is_lost:
            text += ": the video has moved"
        elif self._is_idle:
            painter.fillRect(self.rect(), translucent(DARKEST, 0.7))
            text += ": not filming"
        box = QRectF(painter.fontMetrics().boundingRect(text)).adjusted(-6, -2, 6, 2)
        box.moveTopLeft(QPointF(4, 4))
        painter.fillRect(box, translucent(DARKEST, 0.8))
        is_marked = self._own_view == self._document.view
        painter.setPen(QColor(ACCENT if is_marked else TEXT))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)

    def _placement(self) -> tuple[Floats, float]:
        """Where the picture's corner is in the widget, and its scale."""
        size, room = self._picture_size(), np.array([self.width(), self.height()])
        scale = float((room / size).min() * self._zoom)
        slack = np.maximum(size * scale - room, 0) / 2
        self._pan = self._pan.clip(-slack, slack)
        return (room - size * scale) / 2 + self._pan, scale

    def _hover(self) -> None:
        self._hovered = None
        chosen = self.keypoints().get(self._document.person)
        if chosen and not (self._preview or self.draws_box):
            distances = length(chosen.points - self._mouse)
            # One that the track lacks lies on another, and must not be grabbed in its place.
            distances[chosen.confidence == 0] += 1
            self._hovered = int(distances.argmin()) if distances.min() < _GRAB_PX else None
        grabs = self._hovered is not None or self._person_at_mouse() not in (
            None,
            self._document.person,
        )
        usual = Qt.CursorShape.PointingHandCursor if grabs else Qt.CursorShape.ArrowCursor
        self.setCursor(Qt.CursorShape.CrossCursor if self.draws_box else usual)

    def _person_at_mouse(self) -> int | None:
        people = {} if self._preview else self.keypoints()
        distances = {
            person: length(points[confidence > 0] - self._mouse).min()
            - 0.2 * np.ptp(points, axis=0).max()
            for person, (points, confidence, _) in people.items()
        }
        return min(
            (p for p in distances if distances[p] < _GRAB_PX),
            key=distances.__getitem__,
            default=None,
        )

    def _draw_badge(
        self, painter: QPainter, points: Floats, confidence: Floats, person: int
    ) -> None:
        x, y = badge_place(points, confidence, (self.width(), self.height()))
        badge, is_chosen = QRectF(x - 9, y - 9, 18, 18), person == self._document.person
        painter.setPen(QPen(QColor(TEXT if is_chosen else DARKEST), 2 if is_chosen else 1))
        painter.setBrush(person_colour(person))
        painter.drawEllipse(badge)
        painter.setPen(QColor(DARKEST))
        painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, str(person + 1))

    def _draw_keypoints(self, painter: QPainter, shown: ShownKeypoints) -> None:
        points, confidence, is_pinned = shown
        if self._hovered is not None and self._dragged_to is not None:
            points[self._hovered] = self._dragged_to
        spots = guides.draw_keypoint_lines(painter, points, confidence)
        painter.setPen(QPen(QColor(DARKEST), 0.8))
        for point in np.flatnonzero(confidence):
            stands_out = point == self._hovered or is_pinned[point]
            painter.setBrush(QColor(ACCENT if stands_out else TEXT))
            painter.drawEllipse(spots[point], *[4.5 if stands_out else 2.2] * 2)
        if self._hovered is not None:
            name = display_name(LIFTER_LAYOUT.names[self._hovered])
            box = QRectF(painter.fontMetrics().boundingRect(name)).adjusted(-6, -2, 6, 2)
            box.moveBottomLeft(spots[self._hovered] + QPointF(8, -8))
            painter.fillRect(box, translucent(DARKEST, 0.8))
            painter.setPen(QColor(TEXT))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, name)
