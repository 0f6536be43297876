"""Show arrays as images."""

import numpy as np
from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QImage

from vidmocap.media.images import Image


def to_qimage(image: Image) -> QImage:
    """An RGB image, whose memory it shares where it can."""
    pixels = np.ascontiguousarray(image)
    height, width = pixels.shape[:2]
    return QImage(pixels.data, width, height, 3 * width, QImage.Format.Format_RGB888)


def fitted(size: tuple[int, int], area: QRectF) -> QRectF:
    """Where a picture of this width and height goes, as large as it can be and centred."""
    box = QRectF(area)
    box.setSize(QSizeF(*size).scaled(area.size(), Qt.AspectRatioMode.KeepAspectRatio))
    box.moveCenter(area.center())
    return box
