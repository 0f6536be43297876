"""Confirm that videos are views of one take, with any offsets that the user knows."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtWidgets import QDialog, QGridLayout, QLayout, QRadioButton, QVBoxLayout, QWidget

from gui.widgets.factories import button, label, row
from gui.widgets.option_fields import text_box
from retarget.errors import MocapError
from vidmocap.options import ViewOptions


class ViewsDialog(QDialog):
    """Once it is accepted, `main` and `options` hold the choices."""

    def __init__(self, parent: QWidget, paths: Sequence[Path], first: Path | None) -> None:
        """`first` is the open take's video. Without one, the user chooses it among the paths."""
        super().__init__(parent)
        self.setWindowTitle("Add views" if first else "Several videos")
        self._paths, self.main, self.options = paths, first or paths[0], ViewOptions()
        self.mains = [] if first else [QRadioButton() for _ in paths]
        offset = ViewOptions.declared()["view_offsets"]
        self.offsets = [text_box(offset, "Automatic") for _ in paths]
        grid = QGridLayout()
        grid.setColumnStretch(1, 1)
        for column, title in enumerate(("" if first else "Main", "Video", "Began later by (s)")):
            grid.addWidget(label(title, "muted"), 0, column)
        for line, (path, field) in enumerate(zip(paths, self.offsets, strict=True), 1):
            field.setAccessibleName(f"Offset of {path.name}")
            field.setFixedWidth(120)
            grid.addWidget(label(path.name), line, 1)
            grid.addWidget(field, line, 2)
        for line, (choice, field) in enumerate(zip(self.mains, self.offsets, strict=False), 1):
            choice.setAccessibleName(f"{paths[line - 1].name} is the main view")
            choice.toggled.connect(field.setDisabled)
            choice.setChecked(line == 1)
            grid.addWidget(choice, line, 0)

        self.problem = label(wrap=True)
        self.done_button = button("Add" if first else "Capture as one take", self.accept)
        self.done_button.setProperty("role", "primary")
        self.done_button.setDefault(True)
        question = (
            "They are timed and placed from their sound and the people in them."
            if first
            else "Do these show one performance, from different places?\n"
            "The motion will keep the main view's timeline and facing."
        )
        layout = QVBoxLayout(self)
        layout.addWidget(label(question))
        layout.addSpacing(8)
        layout.addLayout(grid)
        layout.addWidget(self.problem)
        layout.addLayout(row(None, button("Cancel", self.reject), self.done_button))
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)

    def accept(self) -> None:
        main = next((n for n, choice in enumerate(self.mains) if choice.isChecked()), None)
        further = [n for n in range(len(self._paths)) if n != main]
        try:
            self.options = ViewOptions(
                tuple(self._paths[n] for n in further),
                tuple(self.offsets[n].text().strip() or "auto" for n in further),
            )
        except MocapError as error:
            self.problem.setText(str(error))
        else:
            self.main = self.main if main is None else self._paths[main]
            super().accept()
