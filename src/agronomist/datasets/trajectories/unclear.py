"""Unclear photos: a drawn leaf, and the ways to spoil a picture."""

from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageEnhance, ImageFilter

DEFECTS = {
    "blurred": "the photo is too blurred to show any detail",
    "dark": "the photo is too dark to show any detail",
    "overexposed": "the photo is washed out and shows no detail",
}
SIDE = 448


def drawn_leaf(rng: Random) -> Image.Image:
    image = Image.new("RGB", (SIDE, SIDE), (rng.randint(70, 110), rng.randint(60, 90), rng.randint(35, 55)))
    draw, middle = ImageDraw.Draw(image), SIDE // 2
    green, width = (rng.randint(50, 90), rng.randint(120, 160), rng.randint(35, 65)), rng.randint(100, 150)
    along = np.linspace(0, 1, 40)
    edge = [(width * float(np.sin(np.pi * t**0.8)), SIDE * (0.96 - 0.92 * float(t))) for t in along]
    draw.polygon([(middle + x, y) for x, y in edge] + [(middle - x, y) for x, y in reversed(edge)], green)
    draw.line((middle, 20, middle, SIDE), (160, 195, 110), 6)
    for x, y in edge[4:34:4]:
        draw.line((middle - 0.7 * x, y - 45, middle, y, middle + 0.7 * x, y - 45), (140, 180, 95), 4)
    for _ in range(rng.randint(4, 12)):
        spot = (middle + rng.randint(-70, 70), middle + rng.randint(-90, 130))
        draw.circle(spot, rng.randint(6, 16), (95, 65, 30), (200, 190, 70), 3)
    return image.rotate(rng.uniform(-50, 50), Image.Resampling.BICUBIC, fillcolor=image.getpixel((0, 0)))


def spoilt(image: Image.Image, defect: str) -> Image.Image:
    if defect == "blurred":
        return image.filter(ImageFilter.GaussianBlur(max(image.size) / 45))
    soft = image.filter(ImageFilter.GaussianBlur(max(image.size) / 90))
    if defect == "dark":
        return ImageEnhance.Brightness(soft).enhance(0.18)
    return Image.blend(soft, Image.new("RGB", image.size, "white"), 0.75)
