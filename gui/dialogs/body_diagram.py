"""A figure with a dot for each bone, coloured by how it was mapped."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from gui.widgets import theme
from retarget.math.arrays import Floats, length
from retarget.model.fingers import FINGER_BONES, FLAT, joint_points
from retarget.model.humanoid import AVERAGE, BONE, BONES, HUMAN_BONES, both
from retarget.rigs.mapping.fingers_and_eyes import FINGERS_AND_EYES


@dataclass(frozen=True, eq=False)
class _Layout:
    """In a picture 1.1 wide and 1.9 tall."""

    points: dict[str, Floats]
    bones: tuple[str, ...]
    """Those that have a dot."""
    limb_width: float
    head_radius: float = 0.05


def _body_layout() -> _Layout:
    """The arms lowered, and joints spread out where they would crowd."""
    points = AVERAGE.rest_positions()[:, :2]
    for part, place in {
        **{"Shoulder": (0.1, 1.39), "UpperArm": (0.21, 1.36), "LowerArm": (0.34, 1.13)},
        **{"Hand": (0.45, 0.92), "UpperLeg": (0.11, 0.86), "LowerLeg": (0.13, 0.48)},
        **{"Foot": (0.14, 0.12), "Toes": (0.22, 0.03)},
    }.items():
        points[both(part)] = np.multiply(place, [[1, 1], [-1, 1]])
    points[BONE["head"], 1] = 1.61
    return _Layout(dict(zip(BONES, points, strict=True)), BONES, 0.12)


def _hands_layout() -> _Layout:
    """A head for the eyes, and under it the backs of both hands, fingers down."""
    spread = FLAT + np.radians([[n, 0, 0, 0, 0] for n in (-10, 8, 0, -8, -16)])
    along, _, across = joint_points(np.stack([spread, spread]))[0, :, :3].reshape(-1, 3).T
    left = np.column_stack([0.31 - 3.3 * across, 1.0 - 4.6 * along])
    points = dict(zip(FINGER_BONES, np.vstack([left, left * (-1, 1)]), strict=True))
    points |= {"leftHand": np.array([0.31, 1.02]), "rightHand": np.array([-0.31, 1.02])}
    points |= {"leftEye": np.array([0.07, 1.45]), "rightEye": np.array([-0.07, 1.45])}
    return _Layout(points | {"head": np.array([0, 1.42])}, FINGERS_AND_EYES, 0.07, 0.14)


class BodyDiagram(QWidget):
    """A figure whose bones can be clicked, coloured by how each was mapped."""

    picked = Signal(str)
    """A bone's dot was clicked."""

    def __init__(self) -> None:
        super().__init__()
        self._layouts = _body_layout(), _hands_layout()
        self._layout = self._layouts[0]
        self._colours: Mapping[str, str] = {}
        self._current = ""
        self.setMinimumSize(250, 380)

    def display(self, colours: Mapping[str, str], current: str) -> None:
        """Show the body, or the hands and eyes, whichever has the bone `current`."""
        self._layout = self._layouts[current not in BONE]
        self._colours, self._current = colours, current
        self.update()

    def place(self, bone: str) -> QPointF:
        """The centre of a bone's dot, in the widget's pixels."""
        x, y = self._layout.points[bone]
        return QPointF(
            self.width() / 2 + x * self._scale(), self.height() / 2 + (0.86 - y) * self._scale()
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        bones = self._layout.bones
        distances = length(np.array([(self.place(b) - event.position()).toTuple() for b in bones]))
        if distances.min() < 24:
            self.picked.emit(bones[distances.argmin()])

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), QColor(theme.DARKEST))
            layout = self._layout
            limbs = QPen(
                QColor(theme.RAISED), layout.limb_width * self._scale(), c=Qt.PenCapStyle.RoundCap
            )
            for pen in (limbs, QPen(QColor(theme.BORDER), 2)):
                painter.setPen(pen)
                for bone in (HUMAN_BONES[name] for name in layout.bones):
                    if bone.parent and bone.part != "eye":
                        painter.drawLine(self.place(bone.name), self.place(bone.parent))
                if pen is limbs:
                    painter.setBrush(pen.color())
                    painter.drawEllipse(
                        self.place("head"), *[layout.head_radius * self._scale()] * 2
                    )
            for name in filter(self._colours.__contains__, layout.bones):
                is_current = name == self._current
                painter.setPen(QPen(QColor(theme.TEXT if is_current else theme.DARKEST), 2))
                painter.setBrush(QColor(self._colours[name]))
                painter.drawEllipse(self.place(name), *[9 if is_current else 6.5] * 2)
            painter.setPen(QColor(theme.MUTED))
            for text, side in (
                ("Its right", Qt.AlignmentFlag.AlignLeft),
                ("Its left", Qt.AlignmentFlag.AlignRight),
            ):
                painter.drawText(self.rect().adjusted(10, 8, -10, 0), side, text)

    def _scale(self) -> float:
        return min(self.width() / 1.1, self.height() / 1.9)
