"""See which of a rig's bones plays each of the humanoid's, and correct it."""

from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QFileDialog,
    QHBoxLayout,
    QHeaderView,
    QLineEdit,
    QListWidget,
    QTabBar,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from gui.dialogs.body_diagram import BodyDiagram
from gui.widgets import theme
from gui.widgets.factories import button, display_name, label, row, show_status, table
from retarget.errors import MocapError
from retarget.export.target import Target
from retarget.formats.model_file import Model
from retarget.model.humanoid import BONE, HUMAN_BONES
from retarget.rigs.figures import characters_among
from retarget.rigs.mapping.bones import REQUIRED, Mapping
from retarget.rigs.mapping.fingers_and_eyes import FINGERS_AND_EYES, with_rest_of_digit
from retarget.rigs.mapping.mapping_file import NamedMapping, format_mapping
from retarget.rigs.problems import skeleton_problems
from retarget.rigs.rig import chosen_figure, merged_mapping
from vidmocap.inputs import open_mapping
from vidmocap.system.files import check_output, explained_os_errors, written_whole

_STATES = {
    "VRM": ("from the file", theme.GOOD),
    "name": ("guessed by name", theme.GOOD),
    "shape": ("guessed by shape", theme.WARNING),
    "found": ("guessed", theme.GOOD),
    "user": ("chosen by you", theme.ACCENT),
    "optional": ("not used", theme.DISABLED),
    "required": ("needed", theme.BAD),
}
_NONE = "(none)"
_FILES = "Bone mappings (*.json)"


class MappingDialog(QDialog):
    """Edits a model's mapping. `target` is None while that is unusable. For the GUI thread only."""

    def __init__(self, parent: QWidget, model: Model, chosen: NamedMapping) -> None:
        super().__init__(parent)
        self.setWindowTitle(f"Bones of {model.path.name}")
        self._model, self._chosen = model, dict(chosen)
        self._names = model.armature.rest.skeleton.names
        self._characters = characters_among(model.figures)
        self._mapping: NamedMapping = {}
        self.target: Target | None = None

        self.character = QComboBox()
        self.character.setToolTip("The one that is driven. The others stay put.")
        self.character.addItems([f"{n}  {c.label}" for n, c in enumerate(self._characters, 1)])
        self.parts = QTabBar(drawBase=False, expanding=False)
        for part in ("Body", "Fingers and eyes"):
            self.parts.addTab(part)
        self.diagram = BodyDiagram()
        self.table = table("Bone", "In your character", "How")
        self.table.header().setStretchLastSection(False)
        self.table.header().setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        self._rows = {
            bone: QTreeWidgetItem(self.table, [display_name(bone)]) for bone in HUMAN_BONES
        }
        self.search = QLineEdit(placeholderText="Search its bones", clearButtonEnabled=True)
        self.joints = QListWidget()
        self.joints.setSpacing(2)
        guessed = (joint for figure in model.figures for joint in figure.mapping.values())
        offered = sorted({*model.armature.bones, *guessed})
        self.joints.addItems([_NONE, *(self._names[joint] for joint in offered)])
        self.status, self._prompt = label(wrap=True), label(role="heading")
        self.use = button("Use this mapping", self.accept, role="primary")
        self._lay_out()

        self.character.currentIndexChanged.connect(self._choose_character)
        self.parts.currentChanged.connect(self._choose_part)
        self.diagram.picked.connect(lambda bone: self.table.setCurrentItem(self._rows[bone]))
        self.table.currentItemChanged.connect(self._show)
        self.joints.currentRowChanged.connect(self._assign)
        self.search.textChanged.connect(self._filter)
        self._choose_part(0)

    @property
    def bone(self) -> str:
        """The selected one of `HUMAN_BONES`."""
        return list(self._rows)[self.table.currentIndex().row()]

    def save_to(self, path: Path) -> None:
        """Write the mapping as JSON. Raises MocapError if the file cannot be written."""
        with explained_os_errors():
            check_output(path, self._model.files)
        # With an unusable body, no fingers were looked for, and null would forbid them.
        listed = {
            bone: name
            for bone, name in self._mapping.items()
            if name or self.target or bone in self._chosen
        }
        with written_whole(path) as file:
            file.write(format_mapping(listed).encode())

    def _lay_out(self) -> None:
        picker = QVBoxLayout()
        for widget in (self._prompt, self.search, self.joints):
            picker.addWidget(widget)
        columns = QHBoxLayout()
        columns.addWidget(self.diagram, 3)
        columns.addWidget(self.table, 5)
        columns.addLayout(picker, 3)
        layout = QVBoxLayout(self)
        if len(self._characters) > 1:
            layout.addLayout(row(label("Character"), self.character, None))
        layout.addWidget(self.parts)
        layout.addLayout(columns, 1)
        layout.addWidget(self.status)
        load = button("Load…", self._load)
        save = button("Save…", self._save, "As JSON, which the command line takes as --mapping")
        guess = button("Guess again", self._guess_again, "Forget your choices")
        layout.addLayout(row(load, save, guess, None, button("Cancel", self.reject), self.use))
        self.resize(1040, 600)

    def _choose_part(self, index: int) -> None:
        with QSignalBlocker(self.table):
            for bone, item in self._rows.items():
                item.setHidden((bone in BONE) == bool(index))
            self.table.setCurrentItem(self._rows[FINGERS_AND_EYES[0] if index else "hips"])
        self._show()

    def _choose_character(self, index: int) -> None:
        self._replace(self._model.choose_character(index + 1, {}))

    def _guess_again(self) -> None:
        self._choose_character(self.character.currentIndex())

    def _assign(self, index: int) -> None:
        name = self.joints.item(index).text() if index > 0 else None
        picks: NamedMapping = {self.bone: None}
        if name is not None:
            picks = with_rest_of_digit(self.bone, self._names.index(name), self._model.armature)
        # A joint can play only one bone.
        chosen = {
            b: None if other in picks.values() else other for b, other in self._chosen.items()
        }
        self._replace(chosen | picks)

    def _replace(self, chosen: NamedMapping) -> None:
        self._chosen = chosen
        self._show()

    def _filter(self) -> None:
        """Offer the joints that match the search, and are no other character's."""
        text, own = self.search.text().casefold(), self.character.currentIndex()
        others = (c for n, c in enumerate(self._characters) if n != own)
        theirs = {self._names[joint] for other in others for joint in other.armature.bones}
        for index in range(1, self.joints.count()):
            name = self.joints.item(index).text()
            self.joints.setRowHidden(index, name in theirs or text not in name.casefold())

    def _show(self) -> None:
        figure = chosen_figure(self._model.figures, self._chosen)
        if figure in self._characters:
            with QSignalBlocker(self.character):
                self.character.setCurrentIndex(self._characters.index(figure))
        self._filter()
        body = {bone: name for bone, name in self._chosen.items() if bone in BONE}
        guessed = self._guessed_fingers_and_eyes(body)
        mapping = merged_mapping(figure.mapping, body, self._names)
        mapping |= merged_mapping(guessed, self._chosen, self._names, FINGERS_AND_EYES)
        self._mapping = {
            bone: self._names[mapping[bone]] if bone in mapping else None for bone in self._rows
        }
        colours = {}
        for bone, item in self._rows.items():
            if bone not in mapping:
                state = "required" if bone in REQUIRED else "optional"
            elif (figure.mapping | guessed).get(bone) != mapping[bone]:
                state = "user"
            else:
                state = figure.method if bone in BONE or figure.method == "VRM" else "found"
            text, colours[bone] = _STATES[state]
            item.setText(1, self._mapping[bone] or "")
            item.setText(2, text)
            item.setForeground(2, QColor(colours[bone]))
        self.diagram.display(colours, self.bone)
        self._prompt.setText(f"{display_name(self.bone)} is:")
        found = self.joints.findItems(self._mapping[self.bone] or _NONE, Qt.MatchFlag.MatchExactly)
        with QSignalBlocker(self.joints):
            self.joints.setCurrentRow(self.joints.row(found[0]) if found else -1)
        try:
            self.target = Target(self._model.rig(self._chosen), self._model, self._chosen)
            show_status(
                self.status, " ".join(skeleton_problems(self.target.rig)) or "This mapping works."
            )
        except MocapError as error:
            self.target = None
            show_status(self.status, str(error), theme.BAD)
        self.use.setEnabled(self.target is not None)

    def _guessed_fingers_and_eyes(self, body: NamedMapping) -> Mapping:
        """They hang from the body, so there are none while that is unusable."""
        try:
            return self._model.rig(body).guessed_fingers_and_eyes
        except MocapError:
            return {}

    def _load(self) -> None:
        name, _ = QFileDialog.getOpenFileName(
            self, "Load a mapping", str(self._model.path.parent), _FILES
        )
        try:
            with explained_os_errors():
                chosen = open_mapping(name) if name else self._chosen
            merged_mapping({}, chosen, self._names)
            self._replace(chosen)
        except MocapError as error:
            show_status(self.status, f"That mapping cannot be used: {error}", theme.BAD)

    def _save(self) -> None:
        usual = self._model.path.with_suffix(".mapping.json")
        if name := QFileDialog.getSaveFileName(self, "Save the mapping", str(usual), _FILES)[0]:
            try:
                self.save_to(Path(name))
                show_status(self.status, f"Saved {name}")
            except MocapError as error:
                show_status(self.status, str(error), theme.BAD)
