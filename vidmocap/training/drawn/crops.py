"""Put sprites into scenes, and cut out what the body network would be shown."""

from dataclasses import dataclass

import cv2
import numpy as np

from lifting.model.keypoints import OPPOSITE_KEYPOINT, TORSO, pairs
from retarget.math.arrays import Floats, length, unit
from vidmocap.media.images import Image
from vidmocap.pose.body import CROP_SIZE
from vidmocap.pose.crops import Crop
from vidmocap.training.drawn.paints import random_colour
from vidmocap.training.drawn.sprites import SPRITE_SIZE, Sprite

_EMPTY_SHARE, _ROUGH_SHARE = 0.05, 0.12


@dataclass(frozen=True, eq=False)
class Example:
    image: Image
    points: Floats
    """The keypoints, then the next crop's centre and edge, in the image."""
    depth: Floats
    visibility: Floats
    inside: Floats
    """Whether each point is in the picture."""
    is_present: bool
    style: str


def true_crop(sprite: Sprite) -> Crop:
    shoulders, hips = sprite.pixels[TORSO].reshape(2, 2, 2).mean(axis=1)
    # Past the nose by about as much as the head is large.
    crown = sprite.pixels[0] + (sprite.pixels[0] - shoulders) * 0.8
    radius = length(np.vstack([sprite.pixels, crown]) - hips).max()
    return Crop(hips, unit(shoulders - hips + (0, -0.03 * radius)) * radius * 1.04)


def example(sprite: Sprite, other: Sprite, rng: np.random.Generator) -> Example:
    """`other` may stand beside or behind the character."""
    if rng.random() < 0.5:
        pixels = sprite.pixels[OPPOSITE_KEYPOINT] * (-1, 1) + (SPRITE_SIZE, 0)
        flipped = (values[OPPOSITE_KEYPOINT] for values in (sprite.depth, sprite.visibility))
        sprite = Sprite(cv2.flip(sprite.image, 1), pixels, *flipped, sprite.style)  # type: ignore[call-arg]
    true, kind = true_crop(sprite), rng.random()
    is_present, is_rough = kind > _EMPTY_SHARE, kind > 1 - _ROUGH_SHARE
    # A network that only sees well placed crops follows a crop that has slipped.
    shift, growth, turn = rng.choice([0.05, 0.13]), rng.normal(0, 0.1), 0.14
    if is_rough:
        shift, growth, turn = 0.3, rng.uniform(-0.5, 0.75), 0.2
    crop = Crop(
        true.centre + rng.normal(0, shift, 2) * true.radius, true.reach * np.exp(growth)
    ).turned(rng.normal(0, turn))
    to_crop = cv2.invertAffineTransform(crop.to_frame(CROP_SIZE))
    points = (
        np.vstack([sprite.pixels, true.centre, true.centre + true.reach]) @ to_crop[:, :2].T
        + to_crop[:, 2]
    )

    is_paper = sprite.style == "line art"
    paper = rng.uniform(150, 255) + rng.normal(0, 4, 3)
    image = backdrop(rng, paper if is_paper and rng.random() < 0.85 else None)
    tint = np.diag(paper / 255) if is_paper else _recolouring(rng, sprite.style == "photo")
    if rng.random() < 0.2:
        beside = to_crop * rng.uniform(0.6, 1.1)
        beside[:, 2] += rng.choice([-1, 1]) * rng.uniform(85, 170) * np.array([1, 0]) + rng.normal(
            15, 15, 2
        )
        _paste(image, other.image, beside, tint)
    if is_present:
        _paste(image, sprite.image, to_crop, tint)
    covered = np.zeros(image.shape[:2], np.uint8)
    if rng.random() < 0.15:
        corners = (rng.uniform(40, 216, 2) + rng.normal(0, 26, (4, 2))).astype(np.int32)
        for canvas, colour in ((image, random_colour(rng).tolist()), (covered, [1])):
            cv2.fillConvexPoly(canvas, cv2.convexHull(corners), colour)
    image = _degraded(image, rng)
    outside = _beyond_the_frame(sprite, to_crop, rng)
    image[outside > 0] = 0
    columns, rows = points.astype(int).clip(0, CROP_SIZE - 1).T
    inside = (outside[rows, columns] == 0) & (np.abs(points - CROP_SIZE / 2) < CROP_SIZE / 2).all(
        axis=1
    )
    visibility = np.append(sprite.visibility, [1, 1]) * inside * (1 - 0.9 * covered[rows, columns])
    return Example(
        image,
        points,
        np.append(sprite.depth, [0, 0]),
        visibility,
        inside & is_present,
        is_present,
        sprite.style,
    )


def _recolouring(rng: np.random.Generator, is_mild: bool) -> Floats:
    mix = np.eye(3)[rng.permutation(3)] if rng.random() < 0.15 and not is_mild else np.eye(3)
    grey = rng.choice([0, 0, 0.3, 1], p=[0.45, 0.3, 0.2, 0.05])
    return np.asarray(
        (mix * (1 - grey) + grey / 3)
        * rng.uniform(0.9, 1.08, (3, 1))
        * rng.choice([1, 1, 0.8, 0.55])
    )


def _paste(image: Image, sprite: Image, to_crop: Floats, tint: Floats) -> None:
    matrix = to_crop.copy()
    matrix[:, 2] += matrix[:, :2].sum(axis=1) / 2 - 0.5
    moved = cv2.warpAffine(cv2.GaussianBlur(sprite, (3, 3), 0.55), matrix, image.shape[:2])
    cover = cv2.extractChannel(moved, 3) / np.float32(255)
    image[:] = cv2.blendLinear(
        cv2.transform(cv2.cvtColor(moved, cv2.COLOR_RGBA2RGB), tint), image, cover, 1 - cover
    )


def backdrop(rng: np.random.Generator, paper: Floats | None = None) -> Image:
    """Plain, shaded, or busy with shapes and lines, sharp or soft."""
    kind, cells = rng.random(), int(rng.integers(2, 30))
    base = paper if paper is not None else random_colour(rng) * 0.5 + rng.uniform(20, 127)
    spread = rng.uniform(0, 4) if paper is not None or kind < 0.3 else rng.uniform(5, 40)
    blotches = (
        base
        + rng.normal(0, spread, (cells, cells, 1))
        + rng.normal(0, spread / 2, (cells, cells, 3))
    )
    smoothing = cv2.INTER_NEAREST if rng.random() < 0.2 else cv2.INTER_CUBIC
    image = cv2.resize(
        blotches.clip(0, 255).astype(np.uint8), (CROP_SIZE, CROP_SIZE), interpolation=smoothing
    )
    if kind < (0.7 if paper is not None else 0.4):
        return image
    is_inked = paper is not None or rng.random() < 0.4
    for _ in range(rng.integers(3, 40)):
        colour = (base if paper is not None else (random_colour(rng) + base) / 2).tolist()
        start, extent = rng.integers(0, CROP_SIZE, 2), rng.normal(0, 45, 2)
        if (shape := rng.random()) < 0.5:
            corners = start + extent * [[0, 0], [1, 0], [1, 1], [0, 1]]
        elif shape < 0.75:
            corners = start + rng.normal(0, 30, (rng.integers(2, 7), 2))
        else:
            corners = np.array(
                cv2.ellipse2Poly(
                    start.tolist(),
                    np.abs(extent / 2).astype(int).tolist(),
                    int(rng.integers(180)),
                    0,
                    360,
                    20,
                )
            )
        cv2.fillPoly(image, [corners.astype(np.int32)], colour)
        if is_inked:
            cv2.polylines(image, [corners.astype(np.int32)], True, (base * 0.35).tolist())
    return cv2.GaussianBlur(image, (0, 0), rng.choice([0.5, 0.8, 2]))


def _degraded(image: Image, rng: np.random.Generator) -> Image:
    if rng.random() < 0.35:
        side = int(rng.uniform(90, 220))
        image = cv2.resize(
            cv2.resize(image, (side, side), interpolation=cv2.INTER_LINEAR), image.shape[:2]
        )
    if rng.random() < 0.3:
        packed = cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(25, 80))])[
            1
        ]
        image = np.asarray(cv2.imdecode(packed, cv2.IMREAD_COLOR))
    contrast = rng.uniform(0.65, 1.15)
    return cv2.addWeighted(image, contrast, image, 0, rng.uniform(0, 255) * (1 - contrast))


def _beyond_the_frame(sprite: Sprite, to_crop: Floats, rng: np.random.Generator) -> Image:
    """Where a picture that is cropped at the legs, the waist or a side leaves the crop black."""
    low, high = sprite.pixels.min(axis=0), sprite.pixels.max(axis=0)
    shoulders, ankles = (sprite.pixels[pairs(part), 1].max() for part in ("Shoulder", "Ankle"))
    margins = rng.exponential((600, 200, 600, 170)) + np.array([-8, 30, -8, 0])
    left, top, right, bottom = np.concatenate([low - margins[:2], high + margins[2:]])
    if rng.random() < 0.3 and ankles > shoulders + 40:
        bottom = shoulders + (ankles - shoulders) * rng.triangular(0.08, 0.6, 1)
    corners = (
        np.array([[left, top], [right, top], [right, bottom], [left, bottom]]) @ to_crop[:, :2].T
        + to_crop[:, 2]
    )
    return cv2.fillConvexPoly(
        np.ones((CROP_SIZE, CROP_SIZE), np.uint8), corners.astype(np.int32), [0]
    )
