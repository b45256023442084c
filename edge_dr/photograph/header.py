"""What kind of image a file holds, and whether it can be decoded, before any pixel is."""

import io
from typing import IO

from PIL import Image, UnidentifiedImageError

from edge_dr.photograph.unfinished import unfinished
from edge_dr.result import Reason
from edge_dr.retina.refusal import Refusal

MAX_PIXELS = 100_000_000


def is_jpeg(data: bytes) -> bool:
    return data.startswith(b"\xff\xd8")


def is_tiff(data: bytes) -> bool:
    return data.startswith((b"II*\0", b"MM\0*", b"II+\0", b"MM\0+"))  # + marks BigTIFF


def check_pixels(width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        raise Refusal(Reason.TOO_LARGE, f"{width}×{height} pixels")


def unsupported(kind: str) -> Refusal:
    """For a file that may well be whole, so that copying it again would not help."""
    return Refusal(Reason.NOT_AN_IMAGE, f"of a kind that can be read: it is {kind}")


def as_file(data: bytes) -> IO[bytes]:
    """For Pillow, which would measure a bare `BytesIO` in a way that copies all of it."""
    return io.BufferedReader(io.BytesIO(data))


def read_header(data: bytes) -> Image.Image:
    """Of a JPEG, PNG, BMP or WebP. Pillow opens only some layouts of TIFF."""
    if not data:
        raise Refusal(Reason.EMPTY_FILE)
    try:
        header = Image.open(as_file(data), formats=("JPEG", "PNG", "BMP", "WEBP"))
    except Image.DecompressionBombError as error:
        raise Refusal(Reason.TOO_LARGE) from error
    except UnidentifiedImageError as error:
        if is_jpeg(data) or data.startswith(b"\x89PNG") or data[8:12] == b"WEBP":
            raise Refusal(Reason.DAMAGED_FILE) from error
        if len(data) > 64 and not any(data[12:4096]):  # a copy that has not got past the signature
            raise unfinished() from error
        raise Refusal(Reason.NOT_AN_IMAGE) from error
    except (OSError, ValueError) as error:
        raise Refusal(Reason.DAMAGED_FILE, str(error)) from error
    check_pixels(*header.size)
    return header
