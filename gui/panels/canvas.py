"""The viewport's picture, which is drawn off screen by the same renderer as preview videos."""

from dataclasses import dataclass, replace
from time import perf_counter

import numpy as np
from PySide6.QtGui import QImage

from lifting.model.camera import Camera, Intrinsics
from retarget.model.character import Character
from vidmocap.render.playback import Playback
from vidmocap.render.renderer import Renderer, Stage
from vidmocap.render.reposing import StagedFrame
from vidmocap.render.staging import expressions_at


@dataclass(frozen=True)
class DraftTuning:
    """Without a graphics card, a moving picture is drawn as a draft, with fewer pixels."""

    frame_s: float = 0.013
    """A draft has as many pixels as can be drawn in this time."""
    area_px: tuple[int, int] = (100_000, 600_000)
    """The fewest and the most."""
    settle_ms: int = 300
    """How long the picture must be still before it is drawn in full."""


TUNING = DraftTuning()


class Canvas:
    """For the GUI thread. Making one raises MocapError without OpenGL."""

    def __init__(self, character: Character) -> None:
        self._renderer, self._character = Renderer(character), character
        self._pixels = np.zeros((1, 1, 4), np.uint8)
        self._drawn: tuple[object, ...] = ()
        self._drawn_as_draft, self._draft_area_px = False, 250_000.0

    def load(self, character: Character) -> None:
        """Draw this character from now on."""
        if character is not self._character:
            self._renderer.load(character)
            self._character = character

    def close(self) -> None:
        self._renderer.close()

    def picture(
        self,
        playback: Playback,
        staged: StagedFrame,
        hidden: frozenset[int],
        camera: Camera,
        scale: float,
        is_moving: bool,
    ) -> QImage:
        """With `scale` pixels to each of the camera's. It is good until the next is asked for."""
        renderer, intrinsics = self._renderer, camera.intrinsics
        scene = (staged, hidden, scale, intrinsics, *camera.position, *camera.rotation)
        is_draft = renderer.is_software and is_moving
        if scene != self._drawn or (self._drawn_as_draft and not is_draft):
            if is_draft:
                # In steps, so that the canvas is not made anew for every frame.
                wanted = (self._draft_area_px / (intrinsics.width * intrinsics.height)) ** 0.5
                scale = min(scale, max(round(wanted, 1), 0.1))
            intrinsics = Intrinsics(
                round(intrinsics.width * scale),
                round(intrinsics.height * scale),
                intrinsics.focal_px * scale,
            )
            renderer.hidden = hidden
            started = perf_counter()
            bodies = [figure.body for figure in playback.people]
            renderer.set_morph_weights(expressions_at(bodies, staged.frame, playback.face_rules))
            shot = (
                staged.rotations,
                staged.positions,
                replace(camera, intrinsics=intrinsics),
                Stage(),
            )
            self._pixels = (
                renderer.draw(*shot, 0) if is_draft else renderer.begin_antialiased(*shot)()
            )
            self._drawn, self._drawn_as_draft = scene, is_draft
            if is_draft:
                spare = (TUNING.frame_s / (perf_counter() - started)) ** 0.2
                self._draft_area_px = float(np.clip(self._draft_area_px * spare, *TUNING.area_px))
        height, width = self._pixels.shape[:2]
        return QImage(self._pixels.data, width, height, QImage.Format.Format_RGBX8888)
