"""A mask from a picture."""

import os

import numpy as np
from numpy.typing import NDArray

from gridwords._base.errors import InputError, needing_extra, quote

_MOST_PIXELS = 1000  # along a side; no puzzle has more cells


def dark_part(path: str | os.PathLike[str]) -> NDArray[np.bool_]:
    """True for each pixel that is dark and opaque."""
    with needing_extra("print", "a pictured mask"):
        from PIL import Image, ImageOps

    name = quote(os.fsdecode(path))
    with open(path, "rb") as file:
        try:
            picture: Image.Image = Image.open(file)
            picture.thumbnail((_MOST_PIXELS, _MOST_PIXELS), Image.Resampling.NEAREST)
            picture = ImageOps.exif_transpose(picture)
            if picture.mode.startswith("I"):  # Pillow would clip 16 bits of grey
                picture = picture.point(lambda grey: grey / 256)
            grey, opacity = np.moveaxis(np.asarray(picture.convert("RGBA").convert("LA")), 2, 0)
        except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
            raise InputError(f"the picture {name} cannot be read; save it as PNG") from None
    is_open: NDArray[np.bool_] = (grey < 128) & (opacity >= 128)
    if not is_open.any():
        raise InputError(f"the picture {name} has no dark part; fill its shape with black")
    return is_open
