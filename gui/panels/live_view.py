"""The camera's picture with a framing guide, beside the character that follows it."""

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QPen, QTransform
from PySide6.QtWidgets import QWidget

from gui.panels.guides import draw_keypoint_lines
from gui.widgets import theme
from gui.widgets.pictures import fitted, to_qimage
from lifting.completion.hidden_limbs import pair_visibility
from retarget.errors import MocapError
from retarget.export.target import Target, mannequin_target
from retarget.model.humanoid import AVERAGE, BONE
from retarget.model.motion import Motion
from retarget.rigs.drive import drive, standing
from retarget.rigs.transfer import transfer
from vidmocap.live.session import LiveFrame
from vidmocap.render.orbit import Orbit
from vidmocap.render.renderer import Renderer, Stage
from vidmocap.render.staging import StagedGroup, expressions_at

# Without a graphics card, drawing takes its time from the solve.
_SOFTWARE_HEIGHT_PX = 300
_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap


class LiveView(QWidget):
    """Draws `shown`, which its owner sets before each update. For the GUI thread only."""

    def __init__(self, target: Target) -> None:
        super().__init__()
        if not target.model:
            # The mannequin's trunk would swallow the arms of the slight figure that is streamed.
            target = mannequin_target(AVERAGE, has_fingers=True, has_shapes=True)
        self.shown: LiveFrame | None = None
        self.is_mirrored, self.caption, self.is_recording = False, "", False
        self.title = ""
        """Names what is shown, when that is not the camera."""
        self._target, self._group = target, StagedGroup([target])
        self._orbit, self._problem = Orbit(yaw=0, pitch=0.08), ""
        self._renderer: Renderer | None = None
        try:
            self._renderer = Renderer(self._group.character)
        except MocapError as error:
            self._problem = str(error)
        self.setMinimumSize(560, 260)

    def release(self) -> None:
        """Free the renderer's OpenGL context."""
        if self._renderer:
            self._renderer.close()
        self._renderer = None

    def paintEvent(self, event: QPaintEvent) -> None:
        split = round(self.width() * 0.62)
        picture, stage = (
            QRectF(0, 0, split - 3, self.height()),
            QRectF(split, 0, self.width() - split, self.height()),
        )
        with QPainter(self) as painter:
            painter.fillRect(picture, QColor(theme.DARKEST))
            if self.shown:
                self._draw_picture(painter, picture, self.shown)
            painter.setPen(QColor(theme.TEXT))
            if self._renderer:
                pose = (
                    self.shown.pose
                    if self.shown and self.shown.pose
                    else standing(self._target.rig)
                )
                self._draw_character(painter, stage, self._renderer, pose)
            else:
                painter.drawText(stage, _CENTRED, self._problem)
            font = painter.font()
            font.setPixelSize(self.height() // 2)
            painter.setFont(font)
            painter.drawText(picture, _CENTRED, self.caption)

    def _draw_picture(self, painter: QPainter, area: QRectF, shown: LiveFrame) -> None:
        height, width = shown.frame.image.shape[:2]
        box = fitted((width, height), area)
        scale = box.width() / width
        painter.save()
        painter.setClipRect(box)
        if self.is_mirrored:
            painter.setTransform(QTransform(-1, 0, 0, 1, 2 * box.center().x(), 0))
        painter.drawImage(box, to_qimage(shown.frame.image))
        painter.resetTransform()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        row = shown.keypoints
        draw_keypoint_lines(
            painter, row.pixels[0] * scale + (box.left(), box.top()), row.confidence[0]
        )
        colour = theme.BAD if self.is_recording else theme.WARNING if shown.advice else theme.GOOD
        painter.setPen(QPen(QColor(theme.GHOST if self.title else colour), 6))
        painter.drawRect(box)
        if self.title:
            strip = QRectF(box.left() + 3, box.top() + 3, box.width() - 6, 28)
            painter.fillRect(strip, theme.translucent(theme.DARKEST, 0.75))
            painter.drawText(strip, Qt.AlignmentFlag.AlignCenter, self.title)
        if shown.advice:
            # Large enough to read from where the performer stands.
            font, strip = painter.font(), QRectF(box.left(), box.bottom() - 56, box.width(), 50)
            font.setPixelSize(26)
            painter.setFont(font)
            painter.fillRect(strip, theme.translucent(theme.DARKEST, 0.75))
            painter.setPen(QColor(theme.WARNING))
            painter.drawText(strip, _CENTRED, shown.advice)
        painter.restore()

    def _draw_character(
        self, painter: QPainter, area: QRectF, renderer: Renderer, pose: Motion
    ) -> None:
        if pose.skeleton is not self._target.rig.skeleton:
            pose = transfer(pose, self._target.rig.skeleton)
        # Seated at a desk, the face and hands are what there is to see.
        is_close = bool(
            self.shown
            and self.shown.keypoints.seen[0]
            and not pair_visibility(self.shown.keypoints, "Knee")[0]
        )
        chest = pose.positions[0, BONE["upperChest"]] * self._group.scale
        self._orbit.ease_towards(chest, is_close)
        scale = (
            min(_SOFTWARE_HEIGHT_PX / area.height(), 1)
            if renderer.is_software
            else self.devicePixelRatioF()
        )
        camera = self._orbit.camera(round(area.width() * scale), round(area.height() * scale))
        rotations, positions = self._group.poses(
            [drive(self._target.rig, pose)], np.ones((1, 1), bool)
        )
        renderer.set_morph_weights(expressions_at([pose], 0, self._group.rules))
        pixels = renderer.draw(
            rotations[0], positions[0], camera, Stage(), 0 if renderer.is_software else 4
        )
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(
            area,
            QImage(pixels.data, pixels.shape[1], pixels.shape[0], QImage.Format.Format_RGBX8888),
        )
