"""Random colours, patterns and faces for cartoon characters."""

import colorsys
from dataclasses import replace

import cv2
import numpy as np

from retarget.math.arrays import Floats
from retarget.model.character import Mesh, Texture
from vidmocap.media.images import Image

_SIZE_PX = 192
# The heights, on the average body, between which the face's texture lies.
_CHIN_M, _CROWN_M = 1.46, 1.70


def random_colour(rng: np.random.Generator) -> Floats:
    """RGB (3,), 0 to 255: near black, near white, or of any hue."""
    kind = rng.random()
    if kind < 0.4:
        grey = rng.uniform(15, 60) if kind < 0.2 else rng.uniform(205, 250)
        return np.asarray(rng.normal(grey, 5, 3).clip(0, 255))
    return np.array(colorsys.hsv_to_rgb(rng.random(), rng.uniform(0.1, 0.9), rng.uniform(76, 255)))


class RandomMaterials:
    """One character's colour scheme: skin, hair, and a palette for the clothes."""

    def __init__(self, rng: np.random.Generator) -> None:
        self._rng, self._palette = rng, [random_colour(rng) for _ in range(4)]
        is_pale = rng.random() < 0.75
        skin = colorsys.hsv_to_rgb(
            rng.uniform(0.02, 0.09),
            rng.uniform(0.08, 0.35) if is_pale else rng.uniform(0.35, 0.75),
            1 - rng.uniform(0, 0.08 if is_pale else 0.6),
        )
        self._skin = random_colour(rng) if rng.random() < 0.06 else np.array(skin) * 255
        self._hair, self._pattern_density = random_colour(rng), rng.choice([0, 3, 8, 20])

    def apply(self, mesh: Mesh, unscaled: Floats) -> Mesh:
        """The mesh with a colour or a texture that suits its name.

        `unscaled` (vertices, 3) are its positions on the average body, which give the UVs.
        """
        (x, y, z), material = unscaled.T, replace(mesh.material, is_one_sided=False)
        if material.name == "skin":
            return replace(mesh, material=replace(material, colour=tuple(self._skin / 255)))
        if material.name == "face":
            image = self._face()
            u, v = np.abs(np.arctan2(x, z - 0.01)) / np.pi, (_CROWN_M - y) / (_CROWN_M - _CHIN_M)
        else:
            image = self._hair_streaks() if material.name == "hair" else self._cloth(material.name)
            across = np.abs(x) if self._rng.random() < 0.6 else x
            u, v = across * (3 if material.name == "hair" else 1.4) + z * 0.25, y * -1.4
        bitmap = cv2.imencode(".bmp", image[..., ::-1])[1].tobytes()
        material = replace(material, texture=Texture(bitmap, is_cut_out=False))
        return replace(mesh, material=material, uvs=np.column_stack([u, v]))

    def _palette_colour(self) -> list[float]:
        return list(self._palette[self._rng.integers(4)])

    def _cloth(self, name: str) -> Image:
        """Plain, striped or checked, with patches, bands and creases."""
        rng = self._rng
        base = np.array(self._palette_colour())
        image = np.full((_SIZE_PX, _SIZE_PX, 3), base, np.uint8)
        if rng.random() < 0.2:
            period = int(rng.integers(6, 30))
            for stripes in (image, image.swapaxes(0, 1))[rng.integers(2) :][: rng.integers(1, 3)]:
                stripes[np.arange(_SIZE_PX) % period < period / 2.5] = self._palette_colour()
        for _ in range(rng.poisson(self._pattern_density * 1.5)):
            x, y = rng.integers(0, _SIZE_PX, 2).tolist()
            dx, dy = rng.normal(0, 22, 2).astype(int).tolist()
            kind = rng.random()
            colour = self._palette_colour() if rng.random() < 0.85 else self._skin.tolist()
            if kind < 0.3:
                cv2.rectangle(image, (x, y), (x + dx, y + dy), colour, -1)
            elif kind < 0.45:
                cv2.line(image, (0, y), (_SIZE_PX, y + dy), colour, int(rng.integers(2, 12)))
            elif kind < 0.6:
                cv2.line(image, (x, 0), (x + dx, _SIZE_PX), colour, int(rng.integers(2, 12)))
            else:
                cv2.line(image, (x, y), (x + 2 * dx, y + 2 * dy), (base * 0.55).tolist(), 2)
        if name == "skirt":
            image[:, np.arange(_SIZE_PX) % rng.integers(9, 30) < 2] = base * rng.uniform(0.5, 1)
        if name == "shirt" and rng.random() < 0.5:
            neckline = np.array([[-1, -1], [1, -1], [0, 1]]) * rng.integers(8, 30, 2) + (0, 4)
            cv2.fillConvexPoly(image, neckline.astype(np.int32), self._skin.tolist())
        return image

    def _hair_streaks(self) -> Image:
        is_streak = self._rng.random(_SIZE_PX // 3) < 0.15
        shades = np.where(is_streak, self._rng.uniform(0.55, 1.3), 1).repeat(3)
        return np.tile((shades[:, None] * self._hair).clip(0, 255).astype(np.uint8), (4, 1, 1))

    def _face(self) -> Image:
        """Half of a face, from the nose round to the back of the head."""
        rng, image = self._rng, np.full((_SIZE_PX, _SIZE_PX, 3), self._skin, np.uint8)
        size, ink = rng.uniform(0.4, 1.15), (rng.uniform(10, 60) + rng.normal(0, 8, 3)).tolist()
        x, y = int(rng.uniform(22, 30)), int(rng.uniform(88, 108))
        width, height = int(7 + 9 * size), int(20 * size * rng.uniform(0.6, 1.1))
        is_eye_open = rng.random() < 0.88
        if is_eye_open:
            iris = (random_colour(rng) * 0.8).tolist()
            cv2.ellipse(image, (x, y), (width, height), 0, 0, 360, (250, 250, 250), -1)
            cv2.ellipse(image, (x - 1, y), (width * 2 // 3, height), 0, 0, 360, iris, -1)
            cv2.ellipse(image, (x - 1, y - 2), (width // 3, height // 2), 0, 0, 360, ink, -1)
            cv2.circle(image, (x + 3, y - height // 2), 3, (255, 255, 255), -1)
        cv2.ellipse(image, (x, y), (width, height), 0, 190, 370, ink, int(rng.integers(2, 7)))
        brow = (x - width, y - height - 12), (x + width, y - height - int(rng.integers(6, 20)))
        cv2.line(image, *brow, ink, 2)
        mouth = int(rng.integers(3, 18)), int(rng.choice([1, 2, 8, 13]))
        cv2.ellipse(image, (0, int(rng.uniform(140, 152))), mouth, 0, 0, 180, (150, 55, 60), -1)
        return image
