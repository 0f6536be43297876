"""The controls for one clip of a set."""

from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QSizePolicy, QWidget

from gui.widgets.cycle_box import CycleBox
from gui.widgets.facing_box import FacingBox
from gui.widgets.factories import label, row
from gui.widgets.option_fields import add_rows, check_box, choice_box, number_box
from vidmocap.clip_sets.model import ClipSet, SetClip

_OPTIONS = SetClip.declared()


class ClipForm(QWidget):
    """It shows a clip, and reports what the user changes. For the GUI thread only."""

    edited = Signal(str, dict)
    """A title for the step of undo, and the fields of `SetClip` to replace."""

    def __init__(self) -> None:
        super().__init__()
        self.name = QLineEdit(maxLength=100)
        self.start, self.end, self.speed, self.blend = (
            number_box(_OPTIONS[name], decimals=2) for name in ("start", "end", "speed", "blend")
        )
        self.loop, self.mirror = check_box(_OPTIONS["loop"]), check_box(_OPTIONS["mirror"])
        self.cycle, self.facing = CycleBox(), FacingBox("Automatic")
        self.root_motion = choice_box(_OPTIONS["root_motion"])
        self.starts_in, self.ends_in = QComboBox(), QComboBox()
        self._poses = {"starts_in": self.starts_in, "ends_in": self.ends_in}
        self._numbers = {
            "start": self.start,
            "end": self.end,
            "speed": self.speed,
            "blend": self.blend,
        }
        for name, spinner in self._numbers.items():
            spinner.setSingleStep(0.1)
            spinner.setAccessibleName(_OPTIONS[name].label)
            spinner.valueChanged.connect(partial(self._report, name))
        for name, menu in (*self._poses.items(), ("root_motion", self.root_motion)):
            menu.setToolTip(_OPTIONS[name].help)
            menu.activated.connect(
                lambda _, name=name, menu=menu: self._report(name, menu.currentData())
            )
        for field in (self.start, self.end, self.root_motion, *self._poses.values()):
            field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.end.setSpecialValueText("The end")
        self.name.editingFinished.connect(lambda: self._report("name", self.name.text()))
        self.name.returnPressed.connect(self.name.clearFocus)
        self.loop.clicked.connect(lambda on: self._report("loop", on))
        self.mirror.clicked.connect(lambda on: self._report("mirror", on))
        self.cycle.activated.connect(lambda: self._report("cycle", self.cycle.value))
        self.facing.changed.connect(lambda: self._report("facing", self.facing.value))

        self._form = form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        form.addRow(label(_OPTIONS["name"].label), self.name)
        form.addRow(label("Range"), row(self.start, self.end))
        form.addRow("", row(self.loop, self.mirror))
        names = ("cycle", "root_motion", "facing", "speed", "starts_in", "ends_in", "blend")
        add_rows(form, ((_OPTIONS[name], getattr(self, name)) for name in names))

    def show_clip(self, clip: SetClip, clip_set: ClipSet) -> None:
        """Without emitting `edited`."""
        with QSignalBlocker(self):
            if self.name.text() != clip.name:
                self.name.setText(clip.name)
            for name, spinner in self._numbers.items():
                spinner.setValue(getattr(clip, name) or 0)
            self.loop.setChecked(clip.loop)
            self.mirror.setChecked(clip.mirror)
            self.facing.show_value(clip.facing)
            self.root_motion.setCurrentIndex(max(self.root_motion.findData(clip.root_motion), 0))
            for name, menu in self._poses.items():
                menu.clear()
                menu.addItem("Its own pose", None)
                for other in clip_set.clips:
                    menu.addItem(other.name, other.name)
                chosen = getattr(clip, name)
                menu.setCurrentIndex(menu.findData(clip_set.named(chosen).name) if chosen else 0)
                self._form.setRowVisible(menu, not clip.loop)
        self._form.setRowVisible(self.cycle, clip.loop)
        self._form.setRowVisible(self.blend, bool(clip.starts_in or clip.ends_in))

    def _report(self, name: str, value: Any) -> None:
        values = {name: (value or None) if name == "end" else value}
        # A cycle belongs to its range, and a loop has no use for another clip's pose.
        if name in ("start", "end", "loop"):
            values["cycle"] = None
        if name == "loop":
            values |= dict.fromkeys(self._poses)
        self.edited.emit(f"Clip: {_OPTIONS[name].label.lower()}", values)
