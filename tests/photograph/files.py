"""Files in layouts that Pillow does not write, and files that went wrong."""

import io

import numpy as np
import tifffile


def tiff(pixels, planar=False, **options):
    """By another library than those that read it. Its directory comes before its pixels."""
    file = io.BytesIO()
    options.setdefault("photometric", "rgb" if pixels.ndim == 3 else "minisblack")
    if planar:
        tifffile.imwrite(file, np.moveaxis(pixels, 2, 0), planarconfig="separate", **options)
    else:
        tifffile.imwrite(file, pixels, **options)
    return file.getvalue()


def deep(pixels):
    """In 12 bits of 16, so that the two bytes of a sample differ."""
    return np.rint(pixels * (4095 / 255)).astype(np.uint16)


def partly_copied(data, share):
    return data[: int(share * len(data))].ljust(len(data), b"\0")
