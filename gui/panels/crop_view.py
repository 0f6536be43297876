"""A video's frame, with a crop to draw, move and resize."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from gui.document.video_player import VideoPlayer
from gui.widgets import theme
from gui.widgets.pictures import fitted, to_qimage
from gui.widgets.shading import rect_of, shade_outside
from vidmocap.region import WHOLE, Region

_GRAB_PX, _SMALLEST_PX, _HANDLE_PX = 9, 20, 7
_Cursor = Qt.CursorShape
_ALL_EDGES = (0, 1, 2, 3)
_CURSORS: dict[tuple[int, ...], Qt.CursorShape] = {
    (): _Cursor.CrossCursor,
    _ALL_EDGES: _Cursor.SizeAllCursor,
    (0,): _Cursor.SizeHorCursor,
    (2,): _Cursor.SizeHorCursor,
    (1,): _Cursor.SizeVerCursor,
    (3,): _Cursor.SizeVerCursor,
    (0, 1): _Cursor.SizeFDiagCursor,
    (2, 3): _Cursor.SizeFDiagCursor,
    (2, 1): _Cursor.SizeBDiagCursor,
    (0, 3): _Cursor.SizeBDiagCursor,
}


class CropView(QWidget):
    """Its owner sets the attributes, and then calls `update`. Edges are numbered as `Region`'s."""

    cropped = Signal(object)
    """The user has finished a change: the `Region` that they want as `crop`."""

    def __init__(self, player: VideoPlayer) -> None:
        super().__init__()
        self._player = player
        self.crop = WHOLE
        """Of the picture as a player shows it, however it is turned and mirrored here."""
        self.rotation, self.is_mirrored = 0, False
        self._grabbed: tuple[tuple[int, ...], Region, QPointF] | None = None
        """The edges that a drag moves, the region when it began, and where that was."""
        self._dragged: Region | None = None
        self.setMouseTracking(True)
        self.setMinimumSize(400, 260)
        player.frame_changed.connect(self.update)

    @property
    def picture(self) -> QRectF:
        """Where the whole picture is drawn."""
        size = self._player.video.size
        room = QRectF(self.rect()).adjusted(_GRAB_PX, _GRAB_PX, -_GRAB_PX, -_GRAB_PX)
        return fitted((size[1], size[0]) if self.rotation % 180 else size, room)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.DARKEST))
            self._draw_frame(painter)
            region = self._dragged or self._shown_crop
            shade_outside(painter, self.picture, region)
            box = rect_of(region, self.picture)
            painter.setPen(QPen(QColor(theme.ACCENT), 1.5))
            painter.drawRect(box)
            handle = QRectF(0, 0, _HANDLE_PX, _HANDLE_PX)
            for x in (box.left(), box.center().x(), box.right()):
                for y in (box.top(), box.center().y(), box.bottom()):
                    if QPointF(x, y) != box.center():
                        handle.moveCenter(QPointF(x, y))
                        painter.fillRect(handle, QColor(theme.ACCENT))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        at = event.position()
        if edges := self._edges_at(at):
            self._grabbed = edges, self._shown_crop, at
        else:
            x, y = self._shares(at - self.picture.topLeft())
            self._grabbed = (2, 3), Region(x, y, x, y), at

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self._grabbed:
            self.setCursor(_CURSORS[self._edges_at(event.position())])
            return
        edges, old, began = self._grabbed
        shift = self._shares(event.position() - began)
        if edges == _ALL_EDGES:
            shift = tuple(min(max(shift[n], -old[n]), 1 - old[n + 2]) for n in (0, 1))
        new = [min(max(old[n] + shift[n % 2] * (n in edges), 0), 1) for n in _ALL_EDGES]
        (left, right), (top, bottom) = sorted(new[::2]), sorted(new[1::2])
        self._dragged = Region(left, top, right, bottom)
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        region, self._grabbed, self._dragged = self._dragged, None, None
        if region:
            box = rect_of(region, self.picture)
            # Anything smaller was a click that slipped.
            if min(box.width(), box.height()) >= _SMALLEST_PX:
                self.cropped.emit(region.flipped(self.is_mirrored).rotated(-self.rotation))
        self.update()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.cropped.emit(WHOLE)

    @property
    def _shown_crop(self) -> Region:
        return self.crop.rotated(self.rotation).flipped(self.is_mirrored)

    def _shares(self, offset: QPointF) -> tuple[float, ...]:
        return offset.x() / self.picture.width(), offset.y() / self.picture.height()

    def _edges_at(self, at: QPointF) -> tuple[int, ...]:
        """Those that a drag from here would move. None means that it would draw a new crop."""
        box = rect_of(self._shown_crop, self.picture)
        if not box.adjusted(-_GRAB_PX, -_GRAB_PX, _GRAB_PX, _GRAB_PX).contains(at):
            return ()
        sides = (box.left(), box.top(), box.right(), box.bottom())
        gaps = [abs(side - (at.y() if n % 2 else at.x())) for n, side in enumerate(sides)]
        nearest = (min((axis, axis + 2), key=gaps.__getitem__) for axis in (0, 1))
        edges = tuple(edge for edge in nearest if gaps[edge] <= _GRAB_PX)
        return edges or (() if self.crop == WHOLE else _ALL_EDGES)

    def _draw_frame(self, painter: QPainter) -> None:
        if not (frame := self._player.frame):
            return
        size = self.picture.size().transposed() if self.rotation % 180 else self.picture.size()
        painter.save()
        painter.setRenderHint(
            QPainter.RenderHint.SmoothPixmapTransform, not self._player.is_playing
        )
        painter.translate(self.picture.center())
        painter.scale(-1 if self.is_mirrored else 1, 1)
        painter.rotate(self.rotation)
        corner = QPointF(-size.width() / 2, -size.height() / 2)
        painter.drawImage(QRectF(corner, size), to_qimage(frame.image))
        painter.restore()
