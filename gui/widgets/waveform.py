"""Draw a waveform."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QPainter

from gui.widgets.theme import DARKEST, MUTED
from vidmocap.media.waveform import Waveform


def draw_waveform(
    painter: QPainter, lane: QRectF, waveform: Waveform, video_time_at: Callable[[float], float]
) -> None:
    """Fill a lane. `video_time_at` gives the video's time at an x, and must be linear."""
    painter.fillRect(lane, QColor(DARKEST))
    left, columns = round(lane.left()), max(round(lane.width()), 1)
    edges = np.linspace(video_time_at(left), video_time_at(left + columns), columns + 1)
    middle, heights = lane.center().y(), waveform.levels(edges) * (lane.height() / 2 - 1)
    painter.setPen(QColor(MUTED))
    painter.drawLines(
        [QLineF(x, middle - h, x, middle + h) for x, h in enumerate(heights.tolist(), left)]
    )
