"""Check the joints that a bare mesh was given, move any that are off, try poses, and save it."""

from pathlib import Path

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QDialog,
    QFileDialog,
    QHBoxLayout,
    QMessageBox,
    QVBoxLayout,
    QWidget,
)

from gui.app.workers import Worker
from gui.dialogs.joint_view import JointView
from gui.widgets import theme
from gui.widgets.factories import ask, button, combo, label, row, show_status
from retarget.autorig.rigging import Rigging
from retarget.autorig.trial_poses import TRIAL_POSES, trial_pose
from retarget.math.arrays import Floats, X, Y, Z
from vidmocap.rigging.display import FlatView, RiggingDisplay
from vidmocap.rigging.models import RiggedModel

_SECOND_VIEWS = {"From its left": X, "From its right": -X, "From behind": -Z, "From above": Y}
_JOINTS = "Joints"
_HELP = (
    "Drag a joint to where the body bends, or nudge it with the arrow keys. "
    "Scroll to zoom in, as far as the fingers, and drag elsewhere to pan."
)
_Button = QMessageBox.StandardButton


class RiggingDialog(QDialog):
    """It is accepted once the rig is `saved`. For the GUI thread only.

    Making one raises MocapError without OpenGL 3.3.
    """

    def __init__(self, parent: QWidget, model: RiggedModel) -> None:
        self._display = RiggingDisplay(model.rigging)
        super().__init__(parent)
        self.setWindowTitle(f"Joints of {model.path.name}")
        self._model, self._current = model, ""
        self.rigging = model.rigging
        self.saved: Path | None = None
        self._history: list[Rigging] = []
        self._is_new_move = False
        self.worker = Worker(self, "rigging")

        self.front, self.second = (
            JointView(self._display, self.rigging, FlatView(towards)) for towards in (Z, X)
        )
        self.second_view = combo({name: name for name in _SECOND_VIEWS})
        self.poses = {name: button(name, self._show) for name in (_JOINTS, *TRIAL_POSES)}
        group = QButtonGroup(self)
        for choice in self.poses.values():
            choice.setCheckable(True)
            group.addButton(choice)
        self.poses[_JOINTS].setChecked(True)
        self.symmetry = QCheckBox("Move both sides")
        self.symmetry.setChecked(True)
        self.undo = button("Undo", self._undo)
        self.undo.setShortcut(QKeySequence.StandardKey.Undo)
        self.reset = button("Start again", lambda: self._change(model.rigging))
        self.turn = button("Turn round", self._turn, "If the first view shows its back")
        self.save = button("Save and use…", self._save, "As a rigged copy", role="primary")
        self.status = label(wrap=True)
        self._lay_out()

        for view in (self.front, self.second):
            view.picked.connect(self._pick)
            view.moved.connect(self._move)
        self.second_view.currentTextChanged.connect(
            lambda name: self.second.look(FlatView(_SECOND_VIEWS[name]))
        )
        self.worker.busy_changed.connect(self._enable)
        self._show()

    def reject(self) -> None:
        question = "The joints that you moved are not saved. Discard the changes?"
        if self.rigging is self._model.rigging or (
            ask(self, question, _Button.Discard | _Button.Cancel) == _Button.Discard
        ):
            super().reject()

    def done(self, result: int) -> None:
        self.worker.close()
        super().done(result)
        self._display.close()

    def _lay_out(self) -> None:
        views = QHBoxLayout()
        views.addWidget(self.front, 3)
        views.addWidget(self.second, 2)
        layout = QVBoxLayout(self)
        joints, *poses = self.poses.values()
        layout.addLayout(row(joints, label("  Try:", "muted"), *poses, None, self.second_view))
        layout.addLayout(views, 1)
        layout.addWidget(self.status)
        edits = self.symmetry, self.undo, self.reset, self.turn
        layout.addLayout(row(*edits, None, button("Cancel", self.reject), self.save))
        self.resize(1200, 680)
        self.front.setFocus()

    def _pick(self, bone: str) -> None:
        self._current, self._is_new_move = bone, True
        self._show()

    def _move(self, place: Floats) -> None:
        if self.worker.busy:
            return
        # A whole drag is one step to undo.
        self._history += [self.rigging] * self._is_new_move
        self._is_new_move = False
        self.rigging = self.rigging.with_joint(self._current, place, self.symmetry.isChecked())
        self._show()

    def _change(self, rigging: Rigging) -> None:
        self._history.append(self.rigging)
        self.rigging, self._current = rigging, ""
        self._show()

    def _undo(self) -> None:
        self.rigging, self._current = self._history.pop(), ""
        self._show()

    def _turn(self) -> None:
        rigging = self.rigging
        show_status(self.status, "Finding its joints again…")
        self.worker.run(lambda _: rigging.turned_round(), self._change, self._fail)

    def _show(self) -> None:
        name = next(name for name, choice in self.poses.items() if choice.isChecked())
        rigging = self.rigging
        if name != _JOINTS and not rigging.is_bound:
            show_status(self.status, "Binding the skin…")
            self.worker.run(lambda _: rigging.character, lambda _: self._show(), self._fail)
            return
        pose = None if name == _JOINTS else trial_pose(rigging.skeleton, name)
        for view in (self.front, self.second):
            view.display(rigging, pose, self._current)
        show_status(
            self.status,
            f"If something bends in the wrong place, go back to {_JOINTS}." if pose else _HELP,
        )
        self._enable()

    def _enable(self) -> None:
        is_free = not self.worker.busy
        for widget in (self.turn, self.save, *self.poses.values()):
            widget.setEnabled(is_free)
        self.undo.setEnabled(is_free and bool(self._history))
        self.reset.setEnabled(is_free and self.rigging is not self._model.rigging)

    def _save(self) -> None:
        source, rigging = self._model.source, self.rigging
        usual = source.path.with_name(f"{source.path.stem}_rigged.glb")
        kinds = "glTF (*.glb *.gltf)"
        if not (name := QFileDialog.getSaveFileName(self, "Save the rig", str(usual), kinds)[0]):
            return
        # The file dialog asked about replacing only the name as it was typed.
        is_agreed = bool(Path(name).suffix)
        path = Path(name if is_agreed else name + ".glb")

        def finished(_: None) -> None:
            self.saved = path
            self.accept()

        show_status(self.status, "Saving…")
        self.worker.run(
            lambda _: RiggedModel.of(source, rigging).save(path, is_agreed), finished, self._fail
        )

    def _fail(self, why: str) -> None:
        show_status(self.status, why, theme.BAD)
