"""Text set from cached glyphs of Pillow's built-in font, which needs nothing installed.

FreeType takes about 0.1 ms for each string; pasting cached glyphs is several times quicker.
"""

from functools import cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

_PADDING = 2


class Glyph(NamedTuple):
    mask: Image.Image
    advance: float


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


@cache
def _glyph(character: str, size: int) -> Glyph:
    font = _font(size)
    advance = font.getlength(character)
    mask = Image.new("L", (round(advance) + 2 * _PADDING, size * 3 // 2))
    origin = (_PADDING, mask.height // 2)
    # A hairline stroke keeps this light font readable when a phone halves the picture.
    ImageDraw.Draw(mask).text(origin, character, 255, font, anchor="lm", stroke_width=0.3)
    return Glyph(mask, advance)


def width(text: str, size: int) -> float:
    return sum(_glyph(character, size).advance for character in text)


def write(
    image: Image.Image, left: float, middle: float, text: str, size: int, colour: tuple[int, ...]
) -> None:
    draw = ImageDraw.Draw(image)
    for character in text:
        mask, advance = _glyph(character, size)
        draw.bitmap((round(left) - _PADDING, round(middle) - mask.height // 2), mask, colour)
        left += advance
