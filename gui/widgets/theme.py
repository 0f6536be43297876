"""The dark theme."""

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from gui.widgets.focus import FieldStyle
from vidmocap.render.overlay import COLOURS
from vidmocap.take.colours import person_colour as person_rgb

DARKEST, WINDOW, RAISED, BORDER = "#14161b", "#1d2027", "#2a2e38", "#3a404d"
TEXT, MUTED, DISABLED, ACCENT = "#e6e8ec", "#98a0b0", "#5b6373", "#2fb8b0"
GOOD, WARNING, BAD, GHOST = "#5cc689", "#f0c060", "#ef6b6b", "#c792ea"
SIDE_COLOURS = {side: QColor(*rgb) for side, rgb in COLOURS.items()}

_SHEET = f"""
QToolTip {{ background: {RAISED}; color: {TEXT}; border: 1px solid {BORDER}; padding: 4px; }}
QToolBar {{ border: none; border-bottom: 1px solid {DARKEST}; padding: 4px 6px; spacing: 2px; }}
QToolBar::separator {{ background: {BORDER}; width: 1px; margin: 6px; }}
QToolButton {{ border: none; border-radius: 5px; padding: 5px; }}
QToolButton:hover {{ background: {BORDER}; }}
QToolButton:checked {{ background: #1f4f52; }}
QToolButton[role="overlay"] {{ color: {MUTED}; padding: 3px 2px; }}
QToolButton[role="overlay"]:checked {{ color: {TEXT}; }}
QToolButton[role="choice"] {{ background: {RAISED}; padding: 4px 0; }}
QToolButton[role="choice"]:hover {{ background: {BORDER}; }}
QToolButton[role="choice"]:checked {{ background: #1f6f6c; }}
QPushButton {{
    background: {RAISED}; border: 1px solid {BORDER}; border-radius: 5px; padding: 5px 10px;
}}
QPushButton:hover {{ background: {BORDER}; }}
QPushButton:checked {{ background: #1f4f52; border-color: {ACCENT}; }}
QPushButton:focus {{ border-color: {ACCENT}; }}
QPushButton:disabled {{ background: {WINDOW}; border-color: {RAISED}; }}
QPushButton[role="primary"]:enabled {{
    background: {ACCENT}; border-color: {ACCENT}; color: {DARKEST}; font-weight: 600;
}}
QPushButton[role="primary"]:hover {{ background: #4fd0c8; }}
QPushButton[role="link"] {{ background: none; border-color: transparent; color: {ACCENT}; }}
QPushButton[role="link"]:hover, QPushButton[role="link"]:focus {{ border-color: {BORDER}; }}
QLabel[role="muted"] {{ color: {MUTED}; }}
QLabel[role="heading"] {{ font-weight: 600; padding-top: 4px; }}
QLabel[role="title"] {{ font-size: 17px; font-weight: 600; }}
QFrame[role="notice"] {{ background: #1f4f52; }}
QFrame[role="error"] {{ background: #5c2a2e; }}
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
QSplitter::handle {{ background: {WINDOW}; }}
QTabWidget::pane {{ border: none; }}
QTabBar::tab {{ color: {MUTED}; padding: 7px 16px; border-bottom: 2px solid {RAISED}; }}
QTabBar::tab:selected {{ color: {TEXT}; border-color: {ACCENT}; }}
QProgressBar {{ background: {RAISED}; border: none; border-radius: 3px; max-height: 6px; }}
QProgressBar::chunk {{ background: {ACCENT}; border-radius: 3px; }}
QSlider::groove:horizontal {{ background: {BORDER}; height: 4px; border-radius: 2px; }}
QSlider::sub-page:horizontal:enabled {{ background: {ACCENT}; border-radius: 2px; }}
QSlider::handle:horizontal {{
    background: {MUTED}; width: 12px; margin: -4px 0; border-radius: 6px;
}}
QSlider::handle:horizontal:enabled {{ background: {TEXT}; }}
QCheckBox[role="item"] {{ padding: 2px 8px; }}
QCheckBox::indicator:unchecked {{
    background: {DARKEST}; border: 1px solid {DISABLED}; border-radius: 2px;
}}
QTreeView::item {{ padding: 2px 6px; }}
QTreeView::item:selected, QListView::item:selected {{ background: #1f4f52; color: {TEXT}; }}
QLabel[role="hint"] {{ background: rgba(20, 22, 27, 190); border-radius: 10px; padding: 4px 12px; }}
"""


def apply_theme(application: QApplication) -> None:
    application.setStyle(FieldStyle("Fusion"))
    role, palette = QPalette.ColorRole, QPalette(QColor(RAISED), QColor(WINDOW))
    texts = (role.WindowText, role.Text, role.ButtonText)
    colours = dict.fromkeys(texts, TEXT) | {role.Base: DARKEST, role.AlternateBase: WINDOW}
    colours |= {role.Highlight: ACCENT, role.Accent: ACCENT, role.HighlightedText: DARKEST}
    for colour_role, colour in (colours | {role.PlaceholderText: MUTED}).items():
        palette.setColor(colour_role, QColor(colour))
    for colour_role in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, colour_role, QColor(DISABLED))
    application.setPalette(palette)
    application.setStyleSheet(_SHEET)


def person_colour(index: int) -> QColor:
    """The same as in preview videos."""
    return QColor(*person_rgb(index))


def translucent(colour: str | QColor, alpha: float) -> QColor:
    """The colour with an opacity from 0 to 1."""
    faded = QColor(colour)
    faded.setAlphaF(alpha)
    return faded
