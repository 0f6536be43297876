"""Composite sprites over backgrounds, as augmented crops that the body network is trained on."""

from dataclasses import dataclass

import cv2
import numpy as np

from retarget.math.arrays import Floats, length, unit
from vidmocap.media.images import Image
from vidmocap.pose.blazepose import CROP_SIZE
from vidmocap.pose.crops import Crop
from vidmocap.training.drawn.backgrounds import random_background
from vidmocap.training.drawn.materials import random_colour
from vidmocap.training.drawn.shading import PHOTO
from vidmocap.training.drawn.sprites import LAYOUT, Sprite


@dataclass(frozen=True)
class CropTuning:
    """How often each augmentation applies to a crop."""

    empty_probability: float = 0.05
    """That the character is left out."""
    misplaced_probability: float = 0.12
    """That the crop is far off, in place and size. Else the network would follow one that slips."""
    bystander_probability: float = 0.2
    """That another character is beside or behind."""
    occluder_probability: float = 0.15
    """That a shape is in front."""
    truncated_probability: float = 0.3
    """That the picture ends between the shoulders and the ankles."""
    low_resolution_probability: float = 0.35
    """That it was scaled up."""
    jpeg_probability: float = 0.3
    """That it was compressed."""


TUNING = CropTuning()


@dataclass(frozen=True, eq=False)
class LabelledCrop:
    """The network's input and targets.

    Its landmarks are the keypoints, and then the two that align the next crop: centre and edge.
    """

    image: Image
    """(CROP_SIZE, CROP_SIZE, 3), RGB."""
    points: Floats
    """(landmarks, 2), in the image's pixels."""
    depth: Floats
    """(landmarks,), in metres nearer than the hips. Zero for the last two."""
    visibility: Floats
    """(landmarks,), 0 to 1."""
    inside: Floats
    """(landmarks,): whether each is in the picture."""
    is_present: bool
    """False if the character was left out."""
    style: str
    """The sprite's."""


def random_crop(sprite: Sprite, bystander: Sprite, rng: np.random.Generator) -> LabelledCrop:
    """A crop of the sprite, which may be mirrored, recoloured, occluded, truncated or absent."""
    sprite = sprite.mirrored() if rng.random() < 0.5 else sprite
    true_crop, kind = _true_crop(sprite), rng.random()
    is_present = kind > TUNING.empty_probability
    crop = _jittered(true_crop, kind > 1 - TUNING.misplaced_probability, rng)
    to_crop = cv2.invertAffineTransform(crop.to_frame(CROP_SIZE))
    alignment = true_crop.centre, true_crop.centre + true_crop.up
    points = _transformed(np.vstack([sprite.pixels, *alignment]), to_crop)

    is_line_art, paper = sprite.style == "line art", rng.uniform(150, 255) + rng.normal(0, 4, 3)
    image = random_background(rng, paper if is_line_art and rng.random() < 0.85 else None)
    tint = np.diag(paper / 255) if is_line_art else _colour_jitter(rng, sprite.style == PHOTO)
    if rng.random() < TUNING.bystander_probability:
        beside = to_crop * rng.uniform(0.6, 1.1)
        sideways = rng.choice([-1, 1]) * rng.uniform(85, 170)
        beside[:, 2] += np.array([sideways, 0]) + rng.normal(15, 15, 2)
        _composite(image, bystander.image, beside, tint)
    if is_present:
        _composite(image, sprite.image, to_crop, tint)
    occluded = np.zeros(image.shape[:2], np.uint8)
    if rng.random() < TUNING.occluder_probability:
        corners = (rng.uniform(40, 216, 2) + rng.normal(0, 26, (4, 2))).astype(np.int32)
        for canvas, colour in ((image, random_colour(rng).tolist()), (occluded, [1])):
            cv2.fillConvexPoly(canvas, cv2.convexHull(corners), colour)
    image = _degraded(image, rng)
    padding = _padding_mask(sprite, to_crop, rng)
    image[padding > 0] = 0

    columns, rows = points.astype(int).clip(0, CROP_SIZE - 1).T
    in_crop = (np.abs(points - CROP_SIZE / 2) < CROP_SIZE / 2).all(axis=1)
    inside = in_crop & (padding[rows, columns] == 0)
    visibility = np.append(sprite.visibility, [1, 1]) * inside * (1 - 0.9 * occluded[rows, columns])
    depth = np.append(sprite.depth, [0, 0])
    return LabelledCrop(
        image, points, depth, visibility, inside & is_present, is_present, sprite.style
    )


def _true_crop(sprite: Sprite) -> Crop:
    shoulders, hips = sprite.pixels[LAYOUT.torso].reshape(2, 2, 2).mean(axis=1)
    nose = sprite.pixels[LAYOUT.index("nose")]
    # Past the nose by about as much as the head is large.
    crown = nose + (nose - shoulders) * 0.8
    radius = length(np.vstack([sprite.pixels, crown]) - hips).max()
    return Crop(hips, unit(shoulders - hips + (0, -0.03 * radius)) * radius * 1.04)


def _jittered(crop: Crop, is_misplaced: bool, rng: np.random.Generator) -> Crop:
    shift_sigma, log_scale, roll_sigma = rng.choice([0.05, 0.13]), rng.normal(0, 0.1), 0.14
    if is_misplaced:
        shift_sigma, log_scale, roll_sigma = 0.3, rng.uniform(-0.5, 0.75), 0.2
    centre = crop.centre + rng.normal(0, shift_sigma, 2) * crop.radius
    return Crop(centre, crop.up * np.exp(log_scale)).rotated(rng.normal(0, roll_sigma))


def _transformed(points: Floats, affine: Floats) -> Floats:
    return np.asarray(points @ affine[:, :2].T + affine[:, 2])


def _colour_jitter(rng: np.random.Generator, keep_hues: bool) -> Floats:
    """A colour matrix (3, 3) that may swap channels, desaturate, tint and darken."""
    channels = np.eye(3)[rng.permutation(3)] if rng.random() < 0.15 and not keep_hues else np.eye(3)
    grey = rng.choice([0, 0, 0.3, 1], p=[0.45, 0.3, 0.2, 0.05])
    matrix = (channels * (1 - grey) + grey / 3) * rng.uniform(0.9, 1.08, (3, 1))
    return np.asarray(matrix * rng.choice([1, 1, 0.8, 0.55]))


def _composite(image: Image, rgba: Image, to_crop: Floats, tint: Floats) -> None:
    """Lay a sprite's picture over the image, in place."""
    # OpenCV puts pixels' centres at whole numbers, and we put their corners there.
    matrix = to_crop.copy()
    matrix[:, 2] += matrix[:, :2].sum(axis=1) / 2 - 0.5
    warped = cv2.warpAffine(cv2.GaussianBlur(rgba, (3, 3), 0.55), matrix, image.shape[:2])
    alpha = cv2.extractChannel(warped, 3) / np.float32(255)
    colour = cv2.transform(cv2.cvtColor(warped, cv2.COLOR_RGBA2RGB), tint)
    image[:] = cv2.blendLinear(colour, image, alpha, 1 - alpha)


def _degraded(image: Image, rng: np.random.Generator) -> Image:
    if rng.random() < TUNING.low_resolution_probability:
        side = int(rng.uniform(90, 220))
        image = cv2.resize(cv2.resize(image, (side, side)), image.shape[:2])
    if rng.random() < TUNING.jpeg_probability:
        _, jpeg = cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(25, 80))])
        image = np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR))
    contrast = rng.uniform(0.65, 1.15)
    return cv2.addWeighted(image, contrast, image, 0, rng.uniform(0, 255) * (1 - contrast))


def _padding_mask(sprite: Sprite, to_crop: Floats, rng: np.random.Generator) -> Image:
    """One where the crop reaches past a random picture's edges, which leaves it black."""
    low, high = sprite.pixels.min(axis=0), sprite.pixels.max(axis=0)
    shoulders, ankles = (sprite.pixels[LAYOUT.pairs(p), 1].max() for p in ("Shoulder", "Ankle"))
    margins = rng.exponential((600, 200, 600, 170)) + np.array([-8, 30, -8, 0])
    left, top, right, bottom = np.concatenate([low - margins[:2], high + margins[2:]])
    if rng.random() < TUNING.truncated_probability and ankles > shoulders + 40:
        bottom = shoulders + (ankles - shoulders) * rng.triangular(0.08, 0.6, 1)
    corners = np.array([[left, top], [right, top], [right, bottom], [left, bottom]])
    mask = np.ones((CROP_SIZE, CROP_SIZE), np.uint8)
    return cv2.fillConvexPoly(mask, _transformed(corners, to_crop).astype(np.int32), [0])
