"""Composite sprites over backgrounds, as augmented crops that the body network is trained on."""

from dataclasses import dataclass

import cv2
import numpy as np

from retarget.math.arrays import Floats, length, unit
from vidmocap.media.images import Image
from vidmocap.pose.blazepose import CROP_SIZE, HEATMAP_SIZE
from vidmocap.pose.crops import Crop
from vidmocap.training.body.sprites import LAYOUT, Sprite
from vidmocap.training.drawn.backgrounds import random_background
from vidmocap.training.drawn.shading import PHOTO
from vidmocap.training.people_shots import Scenery


@dataclass(frozen=True)
class CropTuning:
    """How often each augmentation applies to a crop."""

    empty_probability: float = 0.04
    """That the character is left out."""
    misplaced_probability: float = 0.07
    """That the crop is far off, in place and size. Else the network would follow one that slips."""
    turned_probability: float = 0.03
    """That it is far off in its rotation, as when someone tumbles."""
    panorama_probabilities: tuple[float, float] = (0.8, 0.25)
    """That the background is a photograph, if there are any: for a person, and for a drawing."""
    shadow_probability: float = 0.4
    """That the character casts a shadow on it."""
    motion_blur_probability: float = 0.2
    """That a hand or a foot is smeared."""
    bystander_probability: float = 0.2
    """That another character is beside or behind."""
    occluder_probability: float = 0.1
    """That a shape is in front."""
    truncated_probability: float = 0.2
    """That the picture ends between the shoulders and the ankles."""
    low_resolution_probability: float = 0.25
    """That it was scaled up."""
    jpeg_probability: float = 0.3
    """That it was compressed."""


TUNING = CropTuning()
_HEATMAP_SIGMA_CELLS = 1.3
_SMEAR_PX = 40


@dataclass(frozen=True, eq=False)
class LabelledCrop:
    """The network's input and targets.

    Its landmarks are the keypoints, and then the two that align the next crop: centre and edge.
    """

    image: Image
    """(CROP_SIZE, CROP_SIZE, 3), RGB."""
    points: Floats
    """(landmarks, 2), in the image's pixels."""
    heatmaps: Floats
    """(rows, columns, landmarks), 0 to 1."""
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


def random_crop(
    sprite: Sprite, bystander: Sprite, scenery: Scenery, rng: np.random.Generator
) -> LabelledCrop:
    """A crop of the sprite, which may be mirrored, recoloured, occluded, truncated or absent."""
    sprite = sprite.mirrored() if rng.random() < 0.5 else sprite
    true_crop, kind = _true_crop(sprite), rng.random()
    is_present = kind > TUNING.empty_probability
    crop = _jittered(true_crop, kind > 1 - TUNING.misplaced_probability, rng)
    to_crop = cv2.invertAffineTransform(crop.to_frame(CROP_SIZE))
    alignment = true_crop.centre, true_crop.centre + true_crop.up
    points = _transformed(np.vstack([sprite.pixels, *alignment]), to_crop)

    is_line_art, paper = sprite.style == "line art", rng.uniform(150, 255) + rng.normal(0, 4, 3)
    if (
        scenery.panoramas
        and not is_line_art
        and rng.random() < TUNING.panorama_probabilities[sprite.style != PHOTO]
    ):
        image = _panorama_patch(scenery.random_panorama(rng), crop, rng)
    else:
        image = random_background(rng, paper if is_line_art and rng.random() < 0.85 else None)
    behind = image.copy()
    tint = np.diag(paper / 255) if is_line_art else _colour_jitter(rng, sprite.style == PHOTO)
    if rng.random() < TUNING.bystander_probability:
        beside = to_crop * rng.uniform(0.6, 1.1)
        sideways = rng.choice([-1, 1]) * rng.uniform(85, 170)
        beside[:, 2] += np.array([sideways, 0]) + rng.normal(15, 15, 2)
        _composite(image, bystander.image, beside, tint)
    if is_present:
        if rng.random() < TUNING.shadow_probability and not is_line_art:
            _cast_shadow(image, sprite, to_crop, rng)
        _composite(image, sprite.image, to_crop, tint)
    if rng.random() < TUNING.motion_blur_probability:
        _smear(image, points[rng.choice(LAYOUT.pairs("Wrist", "Wrist", "Ankle"))], rng)
    occluded = np.zeros(image.shape[:2], np.uint8)
    if rng.random() < TUNING.occluder_probability:
        corners = (rng.uniform(40, 216, 2) + rng.normal(0, 26, (4, 2))).astype(np.int32)
        cv2.fillConvexPoly(occluded, cv2.convexHull(corners), [1])
        cv2.copyTo(cv2.flip(behind, -1), occluded, image)
    image = _degraded(image, sprite.style == PHOTO, rng)
    padding = _padding_mask(sprite, to_crop, rng)
    image[padding > 0] = 0

    columns, rows = points.astype(int).clip(0, CROP_SIZE - 1).T
    in_crop = (np.abs(points - CROP_SIZE / 2) < CROP_SIZE / 2).all(axis=1)
    inside = in_crop & (padding[rows, columns] == 0)
    visibility = np.append(sprite.visibility, [1, 1]) * inside * (1 - 0.9 * occluded[rows, columns])
    depth = np.append(sprite.depth, [0, 0])
    inside &= is_present
    heatmaps = _heatmaps(points, inside)
    return LabelledCrop(
        image, points, heatmaps, depth, visibility, inside, is_present, sprite.style
    )


def _heatmaps(points: Floats, inside: Floats) -> Floats:
    """A Gaussian at each point that is in the picture."""
    offsets = np.arange(HEATMAP_SIZE)[:, None, None] - points * (HEATMAP_SIZE / CROP_SIZE)
    # Clipped, since numbers too small for a float's exponent are slow.
    bells = np.exp(-0.5 * (offsets / _HEATMAP_SIGMA_CELLS).clip(-7, 7) ** 2).astype(np.float32)
    return np.asarray((bells[..., 1] * inside)[:, None] * bells[..., 0], np.float32)


def _panorama_patch(panorama: Image, crop: Crop, rng: np.random.Generator) -> Image:
    """A piece from about its horizon, turned as the crop is, and recoloured."""
    height, width = panorama.shape[:2]
    radius = height * rng.uniform(0.06, 0.2)
    centre = rng.uniform((0.12 * width, 0.42 * height), (0.88 * width, 0.64 * height))
    patch = Crop(centre, unit(crop.up) * radius, rng.random() < 0.5).cut(panorama, CROP_SIZE)
    return cv2.transform(patch, _colour_jitter(rng, keep_hues=False))


def _cast_shadow(image: Image, sprite: Sprite, to_crop: Floats, rng: np.random.Generator) -> None:
    """Darken the image, in place, with the sprite's silhouette laid on the floor or a wall."""
    floor, slant = sprite.pixels[:, 1].max(), rng.normal(0, 0.7)
    rise = rng.choice([rng.uniform(-0.25, 0.3), rng.uniform(0.7, 1.1)], p=[0.8, 0.2])
    laid = np.array([[1, slant, -slant * floor], [0, rise, floor * (1 - rise)], [0, 0, 1]])
    shadow = cv2.warpAffine(cv2.extractChannel(sprite.image, 3), to_crop @ laid, image.shape[:2])
    shadow = cv2.blur(shadow, (int(rng.integers(2, 16)),) * 2)
    light = cv2.addWeighted(shadow, -rng.uniform(0.15, 0.7), shadow, 0, 255)
    cv2.multiply(image, cv2.merge([light] * 3), image, scale=1 / 255)


def _smear(image: Image, centre: Floats, rng: np.random.Generator) -> None:
    """Blur the image along one direction, in place, fading away from a point."""
    left, top = (centre - _SMEAR_PX).clip(0, CROP_SIZE - 2 * _SMEAR_PX).astype(int)
    patch = image[top : top + 2 * _SMEAR_PX, left : left + 2 * _SMEAR_PX]
    ends = (7 + np.outer((-1, 1), rng.uniform(-7, 7, 2))).round().astype(int).tolist()
    kernel = cv2.line(np.zeros((15, 15), np.float32), ends[0], ends[1], [1])
    share = np.minimum(2 * np.outer(*[np.hanning(len(patch))] * 2), 1).astype(np.float32)
    patch[:] = cv2.blendLinear(
        cv2.filter2D(patch, -1, kernel / kernel.sum()), patch, share, 1 - share
    )


def _true_crop(sprite: Sprite) -> Crop:
    shoulders, hips = sprite.pixels[LAYOUT.torso].reshape(2, 2, 2).mean(axis=1)
    nose = sprite.pixels[LAYOUT.index("nose")]
    # Past the nose by about as much as the head is large.
    crown = nose + (nose - shoulders) * 0.8
    radius = length(np.vstack([sprite.pixels, crown]) - hips).max()
    return Crop(hips, unit(shoulders - hips + (0, -0.03 * radius)) * radius * 1.02)


def _jittered(crop: Crop, is_misplaced: bool, rng: np.random.Generator) -> Crop:
    shift_sigma, log_scale, roll_sigma = rng.choice([0.03, 0.03, 0.1]), rng.normal(0, 0.09), 0.13
    if is_misplaced:
        shift_sigma, log_scale, roll_sigma = 0.3, rng.uniform(-0.5, 0.75), 0.2
    if rng.random() < TUNING.turned_probability:
        roll_sigma = 0.8
    centre = crop.centre + rng.normal(0, shift_sigma, 2) * crop.radius
    return Crop(centre, crop.up * np.exp(log_scale)).rotated(rng.normal(0, roll_sigma))


def _transformed(points: Floats, affine: Floats) -> Floats:
    return np.asarray(points @ affine[:, :2].T + affine[:, 2])


def _colour_jitter(rng: np.random.Generator, keep_hues: bool) -> Floats:
    """A colour matrix (3, 3) that may swap channels, desaturate, tint and darken."""
    channels = np.eye(3)[rng.permutation(3)] if rng.random() < 0.15 and not keep_hues else np.eye(3)
    grey = rng.choice([0, 0, 0.3, 1], p=[0.45, 0.3, 0.2, 0.05])
    matrix = (channels * (1 - grey) + grey / 3) * rng.uniform(0.9, 1.08, (3, 1))
    return np.asarray(matrix * rng.choice([1.2, 1.1, 1, 1, 0.85, 0.6]))


def _composite(image: Image, rgba: Image, to_crop: Floats, tint: Floats) -> None:
    """Lay a sprite's picture over the image, in place."""
    # OpenCV puts pixels' centres at whole numbers, and we put their corners there.
    matrix = to_crop.copy()
    matrix[:, 2] += matrix[:, :2].sum(axis=1) / 2 - 0.5
    warped = cv2.warpAffine(cv2.GaussianBlur(rgba, (3, 3), 0.55), matrix, image.shape[:2])
    alpha = cv2.extractChannel(warped, 3) / np.float32(255)
    colour = cv2.transform(cv2.cvtColor(warped, cv2.COLOR_RGBA2RGB), tint)
    image[:] = cv2.blendLinear(colour, image, alpha, 1 - alpha)


def _degraded(image: Image, is_photo: bool, rng: np.random.Generator) -> Image:
    if is_photo:
        # A camera sharpens or softens, has its own tone curve, and adds grain.
        sharpening = rng.uniform(-0.6, 1)
        image = cv2.addWeighted(image, 1 + sharpening, cv2.blur(image, (3, 3)), -sharpening, 0)
        curve = 255 * (np.arange(256) / 255) ** np.exp(rng.normal(0, 0.2))
        grain = rng.integers(0, rng.integers(1, 14), image.shape, np.uint8)
        image = cv2.add(cv2.LUT(image, curve.astype(np.uint8)), grain)
    if rng.random() < TUNING.low_resolution_probability:
        side = int(rng.uniform(90, 220))
        image = cv2.resize(cv2.resize(image, (side, side)), image.shape[:2])
    if rng.random() < TUNING.jpeg_probability:
        _, jpeg = cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(25, 80))])
        image = np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR))
    contrast = rng.triangular(0.6, 1, 1.2)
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
