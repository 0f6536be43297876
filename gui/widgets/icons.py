"""The icons: strokes on a 24-unit square, drawn at each size that a screen may want."""

from functools import cache

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from gui.widgets.theme import ACCENT, DARKEST, DISABLED, TEXT

_HEAD = "M12 3a2.2 2.2 0 1 0 .01 0"
_STROKES = {
    "open": "M3 6h6l2 2.5h10V19H3z",
    "save": "M4 4h13l3 3v13H4zM8 4v5h7V4M8 20v-6h8v6",
    "export": "M12 15V3M7.5 7.5 12 3l4.5 4.5M4 14v6h16v-6",
    "undo": "M8 5 3.5 9.5 8 14M4 9.5h11a5 5 0 0 1 0 10h-4",
    "redo": "M16 5l4.5 4.5L16 14M20 9.5H9a5 5 0 0 0 0 10h4",
    "video": "M3 5h18v14H3zM10 9l5 3-5 3z",
    "character": f"{_HEAD}M5 10h14M12 10v5M8.5 21 12 15l3.5 6",
    "play": "M7 4.5v15L19 12z",
    "pause": "M8 5v14M16 5v14",
    "back": "M14.5 6l-6 6 6 6",
    "forward": "M9.5 6l6 6-6 6",
    "start": "M6 6v12M18 6l-7 6 7 6z",
    "loop": "M4 12V8h14M15 5l3 3-3 3M20 12v4H6M9 19l-3-3 3-3",
    "in": "M11 4H6v16h5M11 12h8M16 9l3 3-3 3",
    "out": "M13 4h5v16h-5M13 12H5M8 9l-3 3 3 3",
    "skeleton": "M6 18 9 9l9-3-3 9zM9 9l6 6"
    "M4.5 18.5a1.4 1.4 0 1 0 .01 0M19.5 2.7a1.4 1.4 0 1 0 .01 0",
    "path": "M4 19c9 0 2-8 8-8s3-6 8-6M17 3l3 2-2 3",
    "contacts": "M8 4c-4 0-3 6-2 9h4c1-3 2-9-2-9M6.5 17h3"
    "M16 7c-4 0-3 6-2 9h4c1-3 2-9-2-9M14.5 20h3",
    "ghost": "M5 20V11a7 7 0 0 1 14 0v9l-3.5-2.5L12 20l-3.5-2.5zM9.5 10.5v1M14.5 10.5v1",
    "follow": "M12 6a6 6 0 1 0 .01 0M12 2v6M12 16v6M2 12h6M16 12h6",
    "camera": "M3 7h12v10H3zM15 11l6-3.5v9L15 13",
    "reset": "M4 11l8-7 8 7M6.5 9.5V20h11V9.5",
    "record": "M12 4a8 8 0 1 0 .01 0M12 9.5a2.5 2.5 0 1 0 .01 0",
    "sound": "M3 9.5v5h4l5 4.5V5L7 9.5zM15.5 9a4.5 4.5 0 0 1 0 6M18 6a8.5 8.5 0 0 1 0 12",
    "star": "M12 3.5l2.6 5.6 6 .8-4.4 4.2 1.1 6L12 17.2l-5.3 2.9 1.1-6L3.4 9.9l6-.8z",
    "rename": "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
    "discard": "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
    "close": "M6 6l12 12M18 6 6 18",
}


def pixmap(name: str, colour: str, size: int, backdrop: str = "none") -> QPixmap:
    """An icon, `size` pixels square. Colours are SVG's."""
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">'
        f'<rect width="24" height="24" rx="5" fill="{backdrop}"/>'
        f'<path d="{_STROKES[name]}" fill="none" stroke="{colour}" stroke-width="1.7" '
        f'stroke-linecap="round" stroke-linejoin="round"/></svg>'
    )
    image = QPixmap(size, size)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(QByteArray(svg.encode())).render(painter)
    return image


@cache
def icon(name: str, colour: str = TEXT) -> QIcon:
    """With a disabled look, at one, two and three device pixels to the point."""
    result = QIcon()
    for size in (18, 36, 54):
        result.addPixmap(pixmap(name, colour, size))
        result.addPixmap(pixmap(name, DISABLED, size), QIcon.Mode.Disabled)
    return result


def app_icon() -> QIcon:
    return QIcon(pixmap("character", DARKEST, 256, ACCENT))
