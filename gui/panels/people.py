"""The tools that correct who is who, and where the cuts are."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QCheckBox, QComboBox, QVBoxLayout, QWidget

from gui.document.state import Document
from gui.document.transport import Transport
from gui.widgets.factories import button, label, row
from gui.widgets.theme import person_colour
from vidmocap.system.progress import Progress
from vidmocap.take import recut, regroup
from vidmocap.take.model import Take
from vidmocap.take.solve import solve_regrouped

if TYPE_CHECKING:
    from vidmocap.take.redetect import Box


class People(QWidget):
    """The inspector's tab. Each tool solves the shots that it changes, off the UI thread."""

    def __init__(self, document: Document, transport: Transport) -> None:
        super().__init__()
        self._document, self._transport = document, transport
        self.chosen, self.other = QComboBox(), QComboBox()
        self.chosen.activated.connect(document.choose)
        self.add = button(
            "Add someone with a box", lambda: None, "Then drag around them in the video"
        )
        self.add.setCheckable(True)
        self.split = button("Split at the playhead", self._split, "From here on it is someone else")
        self.remove = button("Remove", self._remove, "For a bystander, or what is no person")
        self.merge = button("Merge", self._merge, "The two are one person, seen at different times")
        self.swap = button(
            "Swap", self._swap, "Over the selected range, or from the playhead to the shot's end"
        )
        self.drawn = QCheckBox("Is a drawn character")
        self.drawn.setToolTip("Tracks them again, with the network for drawings or for photographs")
        self.drawn.clicked.connect(self._restyle)
        self.shots = label(role="muted", wrap=True)
        self.cut = button("Cut at the playhead", self._add_cut, "This frame begins a new shot")
        self.uncut = button(
            "Remove the nearest cut", self._remove_cut, "The shots on either side of it become one"
        )

        column = QVBoxLayout(self)
        hint = label("Or click someone in the video, or their lane.", "muted", True)
        widget: QWidget
        for widget in (label("Chosen person", "heading"), self.chosen, hint, self.drawn):
            column.addWidget(widget)
        column.addLayout(row(self.split, self.remove))
        for widget in (label("With another", "heading"), self.other):
            column.addWidget(widget)
        column.addLayout(row(self.merge, self.swap))
        for widget in (
            label("Someone missed", "heading"),
            self.add,
            label("This shot", "heading"),
            self.shots,
            self.cut,
            self.uncut,
        ):
            column.addWidget(widget)
        column.addStretch()
        document.changed.connect(self._refresh)
        document.failed.connect(self._refresh)
        transport.moved.connect(self._refresh_shot)
        self._refresh()

    def add_at(self, frame: int, box: "Box") -> None:
        """Track whoever is inside `box`, in the track's pixels, at one of the track's frames."""
        # The networks' runtime is slow to load, and the app starts without it.
        from vidmocap.take import redetect

        self.add.setChecked(False)
        self._regroup(
            "Add a person",
            lambda take, progress: redetect.with_person_at(take, frame, box, progress),
            -1,
        )

    def _restyle(self, is_drawn: bool) -> None:
        from vidmocap.take import redetect

        person = self._document.person
        self._regroup(
            "Style",
            lambda take, progress: redetect.restyled(
                take, person, "anime" if is_drawn else "real", progress
            ),
            None,
        )

    def _split(self) -> None:
        self._apply(
            "Split a person",
            partial(regroup.split, person=self._document.person, frame=self._transport.track_frame),
        )

    def _remove(self) -> None:
        self._apply("Remove a person", partial(regroup.removed, person=self._document.person), 0)

    def _merge(self) -> None:
        kept, other = self._document.person, self.other.currentData()
        self._apply(
            "Merge people", partial(regroup.merged, kept=kept, other=other), min(kept, other)
        )

    def _swap(self) -> None:
        if take := self._document.project.take:
            frame = self._transport.track_frame
            start, stop = self._transport.selection or (frame, take.shot_at(frame).stop)
            one, other = self._document.person, self.other.currentData()
            self._apply(
                "Swap people",
                partial(regroup.swapped, one=one, other=other, start=start, stop=stop),
            )

    def _add_cut(self) -> None:
        self._recut("Add a cut", recut.with_cut, self._transport.track_frame)

    def _remove_cut(self) -> None:
        if take := self._document.project.take:
            cuts = (shot.start for shot in take.shots[1:])
            nearest = min(cuts, key=lambda cut: abs(cut - self._transport.track_frame))
            self._recut("Remove a cut", recut.without_cut, nearest)

    def _recut(self, text: str, change: Callable[[Take, int, Progress], Take], frame: int) -> None:
        self._transport.play(False)
        self._document.rework(text, lambda take, progress: change(take, frame, progress))

    def _apply(self, text: str, change: Callable[[Take], Take], choose: int | None = None) -> None:
        self._regroup(text, lambda take, _: change(take), choose)

    def _regroup(
        self, text: str, change: Callable[[Take, Progress], Take], choose: int | None
    ) -> None:
        self._transport.play(False)
        self._document.rework(
            text,
            lambda take, progress: solve_regrouped(change(take, progress), take, progress),
            choose,
        )

    def _refresh(self) -> None:
        take, chosen, other = (
            self._document.project.take,
            self._document.person,
            self.other.currentData(),
        )
        self.setEnabled(take is not None)
        self.chosen.clear()
        self.other.clear()
        for index, person in enumerate(take.people if take else ()):
            swatch = QPixmap(12, 12)
            swatch.fill(person_colour(index))
            for combo in (self.chosen, *[self.other] * (index != chosen)):
                combo.addItem(
                    QIcon(swatch),
                    f"Person {index + 1}, in view {person.track.seen.mean():.0%}",
                    index,
                )
        self.chosen.setCurrentIndex(chosen)
        self.drawn.setChecked(bool(take and take.people[chosen].track.style == "anime"))
        self.other.setCurrentIndex(max(self.other.findData(other), 0))
        for widget in (self.other, self.merge, self.swap, self.remove):
            widget.setEnabled(self.other.count() > 0)
        self._refresh_shot()

    def _refresh_shot(self) -> None:
        text = ""
        if take := self._document.project.take:
            shot = take.shot_at(self._transport.track_frame)
            number = take.shots.index(shot) + 1
            text = f"Shot {number} of {len(take.shots)}. The camera is {shot.views[0].kind}."
            self.uncut.setEnabled(len(take.shots) > 1)
        self.shots.setText(text)
