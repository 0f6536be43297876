"""The tools that fix a take: over a range of frames."""

from functools import partial
from typing import get_args

from PySide6.QtWidgets import QComboBox, QVBoxLayout, QWidget

from gui.document.state import Document
from gui.document.transport import Transport
from gui.panels.lanes import paint_contact
from gui.widgets.factories import button, display_name, label, row
from retarget.model.humanoid import BODY_PARTS
from vidmocap.take.edits.bad_range import BadRange
from vidmocap.take.edits.registry import without_range
from vidmocap.take.edits.side_swap import Part, SideSwap


class Fixes(QWidget):
    """The inspector's tab for the chosen person's edits. Each is one step of undo."""

    def __init__(self, document: Document, transport: Transport) -> None:
        super().__init__()
        self._document, self._transport = document, transport
        self.range_text = label(role="muted", wrap=True)
        self.swaps = {
            part: button(
                part.capitalize(), partial(self._swap, part), f"Swap left and right in the {part}"
            )
            for part in get_args(Part)
        }
        self.inbetween = button(
            "Mark as bad and in-between",
            self._inbetween,
            "Replace the range, from the good frames on both sides",
        )
        self.part = QComboBox(maxVisibleItems=len(BODY_PARTS))
        self.part.addItems([display_name(part) for part in BODY_PARTS])
        self.plant = button(
            "Plant", partial(self._paint, True), "Rest it on the floor for the range"
        )
        self.free = button("Free", partial(self._paint, False), "Let it move for the range")
        self.restore = button(
            "Remove the range's fixes", self._restore, "Go back to what was captured there"
        )

        column = QVBoxLayout(self)
        hint = "Drag a wrong keypoint in the video. Drag in a contact's lane to paint or erase."
        for widget in (
            label("Keypoints and contacts", "heading"),
            label(hint, "muted", True),
            label("Range", "heading"),
            self.range_text,
            label("Swap left and right"),
        ):
            column.addWidget(widget)
        column.addLayout(row(*self.swaps.values()))
        column.addWidget(label("Contact with the floor"))
        column.addLayout(row(self.part, self.plant, self.free))
        column.addWidget(self.inbetween)
        column.addWidget(self.restore)
        column.addStretch()
        for signal in (document.changed, transport.selected):
            signal.connect(self._refresh)
        self._refresh()

    def _swap(self, part: Part) -> None:
        if frames := self._transport.selection:
            self._document.add_edit(
                "Swap left and right", SideSwap(*frames, part, self._document.view)
            )

    def _inbetween(self) -> None:
        if frames := self._transport.selection:
            self._document.add_edit("In-between", BadRange(*frames, uses_prior=True))

    def _paint(self, planted: bool) -> None:
        if frames := self._transport.selection:
            paint_contact(self._document, frames, BODY_PARTS[self.part.currentIndex()], planted)

    def _restore(self) -> None:
        if frames := self._transport.selection:
            self._document.set_edits("Remove fixes", without_range(self._document.edits, *frames))

    def _refresh(self) -> None:
        self.setEnabled(self._document.project.take is not None)
        frames = self._transport.selection
        text = (
            f"Frames {frames[0]} to {frames[1] - 1}."
            if frames
            else "Drag along the Detection lane to select one."
        )
        self.range_text.setText(text)
        for widget in (*self.swaps.values(), self.part, self.plant, self.free, self.inbetween):
            widget.setEnabled(frames is not None)
        edits = self._document.edits
        self.restore.setEnabled(frames is not None and without_range(edits, *frames) != edits)
