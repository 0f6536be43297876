"""A figure with a dot for each bone, coloured by how it was mapped."""

from collections.abc import Mapping

import numpy as np
from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from gui.widgets import theme
from retarget.math.arrays import Floats, length
from retarget.model.humanoid import AVERAGE, BONE, BONES, PARENTS, both


def _bone_layout() -> Floats:
    """(bones, 2), in metres: the arms lowered, and joints spread out where they would crowd."""
    points = AVERAGE.rest_positions()[:, :2]
    for part, place in {
        **{"Shoulder": (0.1, 1.39), "UpperArm": (0.21, 1.36), "LowerArm": (0.34, 1.13)},
        **{"Hand": (0.45, 0.92), "UpperLeg": (0.11, 0.86), "LowerLeg": (0.13, 0.48)},
        **{"Foot": (0.14, 0.12), "Toes": (0.22, 0.03)},
    }.items():
        points[both(part)] = np.multiply(place, [[1, 1], [-1, 1]])
    points[BONE["head"], 1] = 1.61
    return points


class BodyDiagram(QWidget):
    """A figure whose bones can be clicked, coloured by how each was mapped."""

    picked = Signal(str)
    """A bone's dot was clicked."""

    def __init__(self) -> None:
        super().__init__()
        self._layout = _bone_layout()
        self._colours: Mapping[str, str] = {}
        self._current = ""
        self.setMinimumSize(250, 380)

    def display(self, colours: Mapping[str, str], current: str) -> None:
        """Draw a dot for each bone in `colours`, and highlight the bone named `current`."""
        self._colours, self._current = colours, current
        self.update()

    def place(self, bone: str) -> QPointF:
        """The centre of a bone's dot, in the widget's pixels."""
        x, y = self._layout[BONE[bone]]
        return QPointF(
            self.width() / 2 + x * self._scale(), self.height() / 2 + (0.86 - y) * self._scale()
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        distances = length(np.array([(self.place(b) - event.position()).toTuple() for b in BONES]))
        if distances.min() < 24:
            self.picked.emit(BONES[distances.argmin()])

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), QColor(theme.DARKEST))
            limbs = QPen(QColor(theme.RAISED), 0.12 * self._scale(), c=Qt.PenCapStyle.RoundCap)
            for pen in (limbs, QPen(QColor(theme.BORDER), 2)):
                painter.setPen(pen)
                for bone, parent in zip(BONES[1:], PARENTS[1:], strict=True):
                    painter.drawLine(self.place(bone), self.place(BONES[parent]))
                if pen is limbs:
                    painter.drawEllipse(self.place("head"), *[0.05 * self._scale()] * 2)
            for bone, colour in self._colours.items():
                is_current = bone == self._current
                painter.setPen(QPen(QColor(theme.TEXT if is_current else theme.DARKEST), 2))
                painter.setBrush(QColor(colour))
                painter.drawEllipse(self.place(bone), *[9 if is_current else 6.5] * 2)
            painter.setPen(QColor(theme.MUTED))
            for text, side in (
                ("Its right", Qt.AlignmentFlag.AlignLeft),
                ("Its left", Qt.AlignmentFlag.AlignRight),
            ):
                painter.drawText(self.rect().adjusted(10, 8, -10, 0), side, text)

    def _scale(self) -> float:
        return min(self.width() / 1.1, self.height() / 1.9)
