"""Keys on the timeline: how they are drawn, taken hold of and dragged."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from gui.panels.guides import side_colour
from gui.widgets import theme
from gui.widgets.factories import display_name
from vidmocap.take.edits.edit import Edit
from vidmocap.take.edits.keys import POSES, Key
from vidmocap.take.edits.pose_edits import HandPose, PoseKey

Grip = Literal["whole", "start", "stop"]
_DIAMOND_PX, _END_PX, _CLICK_SLOP_PX = 5, 4, 3


@dataclass
class KeyDrag:
    """A key that is being moved or stretched. The document changes only when it is let go of."""

    key: Key
    grip: Grip
    x: float
    """Where the drag began."""
    frames: int
    """How many there are."""
    step: int | None = None

    def move(self, x: float, frame_px: float) -> None:
        if self.step is not None or abs(x - self.x) > _CLICK_SLOP_PX:
            self.step = round((x - self.x) / frame_px)

    @property
    def moved(self) -> Key:
        (channel, start, stop), step = self.key, self.step or 0
        if self.grip == "start":
            return Key(channel, min(max(start + step, 0), stop - 1), stop)
        if self.grip == "stop":
            return Key(channel, start, max(min(stop + step, self.frames), start + 1))
        step = min(max(step, -start), self.frames - stop) if step else 0
        return Key(channel, start + step, stop + step)


def key_at(boxes: Mapping[Key, QRectF], x: float) -> tuple[Key, Grip] | None:
    """Of one lane's keys, the shortest under a point and then the nearest, and which part of it."""
    reached = [
        (key.stop - key.start, abs(box.center().x() - x), key)
        for key, box in boxes.items()
        if abs(box.center().x() - x) <= max(box.width() / 2 + 2, _DIAMOND_PX + 1)
    ]
    if not reached:
        return None
    box = boxes[key := min(reached)[2]]
    if _is_diamond(key, box) or box.left() + _END_PX < x < box.right() - _END_PX:
        return key, "whole"
    return key, "start" if x < box.center().x() else "stop"


def draw_key(
    painter: QPainter, box: QRectF, key: Key, edits: Sequence[Edit], is_chosen: bool = False
) -> None:
    """A diamond, or for a range a bar that names what it changes."""
    colour = QColor(theme.TEXT) if is_chosen else _colour(key)
    if _is_diamond(key, box):
        draw_diamond(painter, box.center(), colour)
        return
    painter.setPen(QColor(theme.DARKEST))
    painter.setBrush(colour)
    painter.drawRoundedRect(box.adjusted(0, 0, 0, -1), 3, 3)
    text = painter.fontMetrics().elidedText(
        _title(edits), Qt.TextElideMode.ElideRight, int(box.width()) - 6
    )
    painter.drawText(box.adjusted(0, -4, 0, 3), Qt.AlignmentFlag.AlignCenter, text)


def draw_easing(painter: QPainter, box: QRectF, key: Key, left: float, right: float) -> None:
    """A wedge from either end of a key to where its effect ends."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.translucent(_colour(key), 0.3))
    painter.drawPolygon(
        [QPointF(left, box.bottom()), box.topLeft(), box.topRight(), QPointF(right, box.bottom())]
    )


def draw_diamond(painter: QPainter, centre: QPointF, colour: QColor) -> None:
    painter.setPen(QColor(theme.DARKEST))
    painter.setBrush(colour)
    corners = ((0, -1), (1, 0), (0, 1), (-1, 0))
    painter.drawPolygon([centre + QPointF(x, y) * _DIAMOND_PX for x, y in corners])


def _is_diamond(key: Key, box: QRectF) -> bool:
    return key.stop - key.start == 1 or box.width() < 3 * _END_PX


def _colour(key: Key) -> QColor:
    return QColor(theme.WARNING) if key.channel == POSES else side_colour(key.channel)


def _title(edits: Sequence[Edit]) -> str:
    if isinstance(last := edits[-1], HandPose):
        return last.shape if last.amount else "curled"
    if isinstance(last, PoseKey):
        return display_name(last.bone).lower() if len(edits) < 12 else "pose"
    return "pinned"
