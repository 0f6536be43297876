"""Shade a render: as a photograph, or flat, cel-shaded, inked, painted, or as bare line art."""

import cv2
import numpy as np

from retarget.math.arrays import Floats, unit
from vidmocap.media.images import Image

STYLES = {"flat": 0.14, "cel": 0.12, "inked": 0.3, "painted": 0.14, "lit": 0.1, "line art": 0.2}
"""The styles of drawing, and the probability of each among sprites."""
PHOTO = "photo"
"""The style of lifelike people."""


def shadowed(
    rendered: Image, distances: Floats, light: Floats, px_per_m: float, rng: np.random.Generator
) -> Image:
    """A render for `styled`, with the body's shadows on itself, found from its depth map.

    `light` is the direction to the light in the camera's frame. In a photograph, such shadows are
    much of what shows that a limb is in front.
    """
    shade = cv2.extractChannel(rendered, 3)
    depth = np.minimum(distances, distances[shade > 0].max(initial=0) + 0.05).astype(np.float32)
    crevices = (depth - cv2.blur(depth, (11, 11))).clip(0, 0.06) * rng.uniform(0, 9)
    (x, y, z), hidden = unit(light), np.zeros_like(depth)
    for step_m in (0.04, 0.09, 0.16, 0.26):
        shift = np.array([[1, 0, -x * step_m * px_per_m], [0, 1, y * step_m * px_per_m]])
        there = cv2.warpAffine(depth, shift, depth.shape, None, cv2.INTER_NEAREST, borderValue=1e3)
        hidden[np.abs(depth - z * step_m - there - 0.07) < 0.06] = 1
    darkening = (1 - crevices) * (1 - rng.uniform(0, 0.6) * cv2.blur(hidden, (5, 5)))
    darker = np.maximum(shade * darkening, shade > 0).astype(np.uint8)
    return np.asarray(cv2.insertChannel(darker, rendered.copy(), 3))


def styled(rendered: Image, distances: Floats, style: str, rng: np.random.Generator) -> Image:
    """Shade a square render in one of `STYLES`, or as `PHOTO`. Returns RGBA, not premultiplied.

    `rendered` has flat colours with the light in its alpha, as `Stage.light_in_alpha` gives them.
    `distances` is each pixel's, in metres.
    """
    albedo, light = cv2.cvtColor(rendered, cv2.COLOR_RGBA2RGB), cv2.extractChannel(rendered, 3)
    alpha = cv2.compare(light, 0, cv2.CMP_GT)  # type: ignore[call-overload]
    shading = cv2.LUT(cv2.merge([light] * 3), _shading_ramp(style, rng))
    image = cv2.multiply(albedo, shading, scale=1 / 255)
    if style == "painted":
        blotches: Image = rng.normal(128, 14, (24, 24, 3)).astype(np.uint8)
        blotches = cv2.resize(blotches, image.shape[:2], interpolation=cv2.INTER_CUBIC)
        image = cv2.addWeighted(cv2.medianBlur(image, 3), 1, blotches, 1, -128)
    if style == PHOTO:
        sheen = (np.arange(256) / 255) ** 8 * 45 * rng.random() ** 2
        image = cv2.add(image, cv2.merge([cv2.LUT(light, sheen.astype(np.uint8))] * 3))
    if style in ("inked", "line art") or (style == "painted" and rng.random() < 0.5):
        outlines, opacity = _outlines(albedo, distances, rng), rng.uniform(0.45, 0.95)
        if style == "line art":
            # Paper, with a trace of the tones, and the darkest parts sometimes filled in.
            grey = cv2.cvtColor(cv2.cvtColor(image, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB)
            tone = rng.choice([0, 0, 0.12, 0.3, 0.7])
            image = cv2.addWeighted(grey, tone, grey, 0, 255 * (1 - tone))
        ink = cv2.addWeighted(outlines, -opacity, outlines, 0, 255)
        image = cv2.multiply(image, cv2.merge([ink] * 3), scale=1 / 255)
    return cv2.merge([*cv2.split(image), alpha])


def _shading_ramp(style: str, rng: np.random.Generator) -> Image:
    """(1, 256, 3): a look-up table from the light to a factor on the colour."""
    light = np.arange(256)[:, None] / 255
    if style == PHOTO:
        ramp = light ** (rng.uniform(0.35, 0.95) + rng.normal(0, 0.04, 3))
    elif style in ("lit", "painted"):
        ramp = np.sqrt(light) * np.ones(3)
    else:
        shadow = (rng.uniform(0.6, 0.92) + rng.normal(0, 0.04, 3)) ** (style != "flat")
        ramp = np.where(light < rng.uniform(0.4, 0.7), shadow, 1.0)
    return np.asarray(ramp.clip(0, 1) * 255).astype(np.uint8)[None]


def _outlines(albedo: Image, distances: Floats, rng: np.random.Generator) -> Image:
    """A mask, 0 or 255, of the edges in depth and in colour."""
    kernel = np.ones((2, 2), np.uint8)
    by_depth = cv2.morphologyEx(distances, cv2.MORPH_GRADIENT, kernel)
    by_colour = cv2.morphologyEx(albedo, cv2.MORPH_GRADIENT, kernel)
    is_edge = by_depth > rng.uniform(0.03, 0.07)
    is_edge |= cv2.cvtColor(by_colour, cv2.COLOR_RGB2GRAY) > rng.uniform(15, 50)
    outlines: Image = is_edge.astype(np.uint8) * 255
    return cv2.dilate(outlines, kernel) if rng.random() < 0.2 else outlines
