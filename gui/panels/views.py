"""The left pane with several views: a bar to choose and time them, and all side by side."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QGridLayout,
    QSizePolicy,
    QStackedWidget,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from gui.document.state import Document
from gui.document.transport import Transport
from gui.document.views import ViewCommands
from gui.panels.footage import FootagePanel
from gui.panels.picture import Picture
from gui.widgets.factories import button, label, number, row
from lifting.model.track import FPS
from vidmocap.options import MAX_SECONDS
from vidmocap.take.model import Take

_SYNCED_BY = {"sound": "Timed by sound", "motion": "Timed by motion", "user": "Timed by you"}


class SideBySide(QWidget):
    """A picture for each view, in the grid that shows them largest."""

    def __init__(self, document: Document, transport: Transport) -> None:
        super().__init__()
        self._document, self._transport = document, transport
        self.pictures: list[Picture] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(2)

    def show_views(self, count: int) -> None:
        """With none, no video stays open."""
        while len(self.pictures) > count:
            (picture := self.pictures.pop()).release()
            self._grid.removeWidget(picture)
            picture.hide()
            picture.deleteLater()
        for view in range(len(self.pictures), count):
            self.pictures.append(Picture(self._document, self._transport, view))
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        if not ((take := self._document.project.take) and self.pictures):
            return
        lenses = [view.camera.intrinsics for view in take.shots[0].views]

        def area(columns: int) -> float:
            width, height = self.width() / columns, self.height() / -(-len(lenses) // columns)
            return sum(
                min(width / each.width, height / each.height) ** 2 * each.width * each.height
                for each in lenses
            )

        columns = max(range(1, len(lenses) + 1), key=area)
        for index, picture in enumerate(self.pictures):
            self._grid.removeWidget(picture)
            self._grid.addWidget(picture, *divmod(index, columns))


class ViewsPane(QWidget):
    """Holds the footage panel. For a take with one view, it shows nothing else."""

    def __init__(
        self,
        document: Document,
        transport: Transport,
        footage: FootagePanel,
        commands: ViewCommands,
    ) -> None:
        super().__init__()
        self._document, self._footage = document, footage
        self.side_by_side = SideBySide(document, transport)
        self.choices: list[QToolButton] = []
        self.all = _choice("Side by side", "Show every view at once")
        self.all.clicked.connect(self._refresh)
        self.summary, self.lens = label(role="muted"), label(role="muted")
        self.lens.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        for text in (self.summary, self.lens):
            text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.offset = number(-4 * MAX_SECONDS, 4 * MAX_SECONDS, " s", 3, "Offset ")
        self.offset.setSingleStep(round(1 / FPS, 3))
        self.offset.setAccessibleName("The view's offset")
        self.offset.setToolTip("How long after the first video this one began")
        self.offset.valueChanged.connect(lambda value: commands.set_offset(document.view, value))
        self.find_offset = button(
            "Auto", lambda: commands.set_offset(document.view, None), "Find it from the motion"
        )
        self.remove = button("Remove", lambda: commands.remove(document.view), "Remove this view")

        self.bar = QWidget()
        add = button("Add…", commands.add.trigger, commands.add.toolTip())
        self._choice_row = row(self.all, self.lens, add)
        self._choice_row.setStretch(1, 1)
        self._choice_row.setSpacing(5)
        details = row(self.summary, self.offset, self.find_offset, self.remove)
        details.setStretch(0, 1)
        lines = QVBoxLayout(self.bar)
        lines.setContentsMargins(6, 4, 6, 4)
        lines.setSpacing(4)
        lines.addLayout(self._choice_row)
        lines.addLayout(details)
        self._pages = QStackedWidget()
        self._pages.addWidget(footage)
        self._pages.addWidget(self.side_by_side)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.bar)
        layout.addWidget(self._pages, 1)
        for signal in (
            document.changed,
            document.reworker.busy_changed,
            footage.picture.mode_changed,
        ):
            signal.connect(self._refresh)
        self._refresh()

    def release(self) -> None:
        """Stop the decoders' threads, and close the videos."""
        self.side_by_side.show_views(0)

    def _choose(self, view: int) -> None:
        self.all.setChecked(False)
        self._document.choose_view(view)
        self._refresh()

    def _refresh(self) -> None:
        take, picture = self._document.project.take, self._footage.picture
        count = len(take.sources) if take and not picture.is_previewing_tracking else 0
        shows_all = count > 1 and self.all.isChecked() and not picture.draws_box
        self.bar.setVisible(count > 1)
        self.side_by_side.show_views(count if shows_all else 0)
        self._pages.setCurrentWidget(self.side_by_side if shows_all else self._footage)
        if take and count > 1:
            self._show_choices(take)
            self._show_details(take, self._document.view)

    def _show_choices(self, take: Take) -> None:
        for view in range(len(self.choices), len(take.sources)):
            self.choices.append(choice := _choice(str(view + 1), ""))
            choice.clicked.connect(partial(self._choose, view))
            self._choice_row.insertWidget(view, choice)
        for view, choice in enumerate(self.choices):
            choice.setVisible(view < len(take.sources))
            choice.setChecked(view == self._document.view and not self.all.isChecked())

    def _show_details(self, take: Take, view: int) -> None:
        source, own = take.sources[view], take.main_shot.views[view]
        error = f", {own.reprojection_px:.1f} px error" if own.reprojection_px else ""
        self.lens.setText(f"{own.camera.intrinsics.fov_degrees:.0f}° lens{error}")
        self.summary.setText(_SYNCED_BY.get(source.synced_by, "The main view"))
        is_busy = self._document.reworker.busy
        for control in (self.offset, self.find_offset, self.remove):
            control.setEnabled(view > 0)
        # Another's index may change with the job that is running.
        self.remove.setEnabled(view > 0 and not is_busy)
        self.find_offset.setEnabled(source.synced_by == "user")
        if not is_busy:
            with QSignalBlocker(self.offset):
                self.offset.setValue(take.offset_of(view))


def _choice(text: str, tip: str) -> QToolButton:
    widget = QToolButton()
    widget.setText(text)
    widget.setCheckable(True)
    widget.setToolTip(tip or f"Show view {text}")
    widget.setProperty("role", "choice")
    widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return widget
