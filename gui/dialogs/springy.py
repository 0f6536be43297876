"""Mark which of a character's chains of bones are springy."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDoubleSpinBox, QTreeWidgetItem, QVBoxLayout, QWidget

from gui.document.state import Document
from gui.widgets import theme
from gui.widgets.factories import button, label, number, row, table
from retarget.export.target import Target
from retarget.model.secondary import SpringyChain
from retarget.rigs.springy_chains import STIFFNESS_LIMITS, free_joints

_HELP = "A ticked bone swings, with everything below it, here and in exports."
_NOTHING = "This character has no bones but those of its body."


class SpringyDialog(QDialog):
    """Edits a target's `springy`. For the GUI thread only."""

    def __init__(self, parent: QWidget, target: Target) -> None:
        super().__init__(parent)
        self.setWindowTitle("Springy bones")
        self.tree = table("Bone", "Stiffness")
        self.tree.setRootIsDecorated(True)
        # An empty box is otherwise as dark as the list.
        self.tree.setStyleSheet(f"::indicator:unchecked {{ border: 1px solid {theme.DISABLED}; }}")
        self.rows: dict[str, QTreeWidgetItem] = {}
        self.stiffness: dict[str, QDoubleSpinBox] = {}
        skeleton, marked = target.rig.reference.skeleton, {c.name: c for c in target.springy}
        for joint in free_joints(target.rig):
            name, above = skeleton.names[joint], skeleton.names[skeleton.parents[joint]]
            item = self.rows[name] = QTreeWidgetItem(self.rows.get(above, self.tree), [name])
            item.setCheckState(0, Qt.CheckState.Unchecked)
        self.tree.itemChanged.connect(self._show_stiffness)
        for name, chain in marked.items():
            self.rows[name].setCheckState(0, Qt.CheckState.Checked)
            self.stiffness[name].setValue(chain.stiffness)
            self.tree.scrollToItem(self.rows[name])

        self.use = button("Use these", self.accept, role="primary")
        self.use.setDefault(True)
        column = QVBoxLayout(self)
        column.addWidget(label(_HELP if self.rows else _NOTHING, wrap=True))
        if target.asset.vrm_version is not None:
            column.addWidget(label("A VRM's own spring bones swing without a tick.", "muted"))
        column.addWidget(self.tree)
        column.addLayout(row(None, button("Cancel", self.reject), self.use))
        self.resize(440, 460)

    @property
    def chains(self) -> list[SpringyChain]:
        """Those that are ticked."""
        return [SpringyChain(name, box.value()) for name, box in self.stiffness.items()]

    def _show_stiffness(self, item: QTreeWidgetItem) -> None:
        name = item.text(0)
        if item.checkState(0) != Qt.CheckState.Checked:
            self.tree.removeItemWidget(item, 1)
            self.stiffness.pop(name, None)
        elif name not in self.stiffness:
            box = self.stiffness[name] = number(*STIFFNESS_LIMITS, "", decimals=2)
            box.setSingleStep(0.25)
            box.setValue(1)
            self.tree.setItemWidget(item, 1, box)


def edit_springy(parent: QWidget, document: Document) -> None:
    """Show the dialog for the chosen person's character, and make its result one step of undo."""
    if not (target := document.target):
        return
    dialog = SpringyDialog(parent, target)
    if dialog.exec() and set(dialog.chains) != set(target.springy):
        marked = target.with_springy(dialog.chains)
        document.change(
            "Mark springy bones", document.project.with_character(document.person, marked)
        )
    dialog.deleteLater()
