"""Show which part of a picture a crop keeps."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from gui.widgets.theme import DARKEST, translucent
from vidmocap.region import WHOLE, Region


def rect_of(region: Region, picture: QRectF) -> QRectF:
    """Where a region is, given where its picture is drawn."""
    width, height = picture.width(), picture.height()
    return picture.adjusted(
        region.left * width,
        region.top * height,
        (region.right - 1) * width,
        (region.bottom - 1) * height,
    )


def shade_outside(painter: QPainter, picture: QRectF, region: Region) -> None:
    """Dim all of a drawn picture but the region."""
    if region != WHOLE:
        outside = QPainterPath()
        outside.addRect(picture)
        outside.addRect(rect_of(region, picture))
        painter.fillPath(outside, translucent(DARKEST, 0.7))
