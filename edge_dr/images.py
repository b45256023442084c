"""From a file's bytes to RGB pixels, at no more than the size that is needed."""

import io
import re
import stat
from pathlib import Path

import cv2
import numpy as np
import simplejpeg
from PIL import ExifTags, Image, UnidentifiedImageError

from edge_dr.reasons import Reason, Refusal

MAX_BYTES = 256 * 2**20
MAX_PIXELS = 100_000_000
FORMATS = ("JPEG", "PNG", "BMP", "TIFF", "WEBP")
_SIGNATURES = (b"\xff\xd8", b"\x89PNG", b"II*\0", b"MM\0*")

# libjpeg's warnings about a careless encoder's headers or padding. Every other warning means lost pixels.
_HARMLESS = re.compile(
    r"Invalid SOS parameters|unknown JFIF revision|extraneous bytes before marker 0x(?!d[0-79])"
    r"|: \d{1,2} extraneous bytes before marker 0xd9"
)
# EXIF orientation: (transpose, then flip rows, then flip columns).
_ORIENTATIONS = {
    2: (False, False, True),
    3: (False, True, True),
    4: (False, True, False),
    5: (True, False, False),
    6: (True, False, True),
    7: (True, True, True),
    8: (True, True, False),
}


def read_file(path: Path) -> bytes:
    try:
        info = path.stat()
        if not stat.S_ISREG(info.st_mode):
            raise Refusal(Reason.UNREADABLE, "it is not a regular file")
        if info.st_size > MAX_BYTES:
            raise Refusal(Reason.TOO_LARGE, f"{info.st_size / 2**20:.0f} MB")
        return path.read_bytes()
    except OSError as error:
        raise Refusal(Reason.UNREADABLE, error.strerror or "") from error


def decode(data: bytes, min_side: int | None = None) -> tuple[np.ndarray, int]:
    """Upright 8-bit RGB, and the factor by which it was shrunk.

    A JPEG is shrunk in the DCT, by 2, 4 or 8, for as long as its shorter side keeps `min_side` pixels.
    """
    header = _read_header(data)
    if header.format not in ("JPEG", "MPO"):
        return _decode_whole(data), 1
    factor = next((f for f in (8, 4, 2) if min_side and min(header.size) // f >= min_side), 1)
    rgb = _decode_jpeg(data, -(-header.width // factor), -(-header.height // factor))
    return _upright(rgb, header), factor


def to_8_bits(pixels: np.ndarray) -> np.ndarray:
    """Sensors store 10, 12 or 14 bits in 16, so the depth is the smallest that holds the brightest value."""
    if pixels.dtype == np.uint8:
        return pixels
    brightest = int(pixels.max())
    bits = next(bits for bits in (8, 10, 12, 14, 16) if brightest < 2**bits)
    return cv2.convertScaleAbs(pixels, alpha=255 / (2**bits - 1))


def _read_header(data: bytes) -> Image.Image:
    if not data:
        raise Refusal(Reason.EMPTY_FILE)
    if len(data) > MAX_BYTES:
        raise Refusal(Reason.TOO_LARGE, f"{len(data) / 2**20:.0f} MB")
    try:
        header = Image.open(io.BytesIO(data), formats=FORMATS)
    except Image.DecompressionBombError as error:
        raise Refusal(Reason.TOO_LARGE) from error
    except UnidentifiedImageError as error:
        raise Refusal(Reason.DAMAGED_FILE if data.startswith(_SIGNATURES) else Reason.NOT_AN_IMAGE) from error
    except (OSError, ValueError) as error:
        raise Refusal(Reason.DAMAGED_FILE, str(error)) from error
    if header.width * header.height > MAX_PIXELS:
        raise Refusal(Reason.TOO_LARGE, f"{header.width}×{header.height} pixels")
    return header


def _decode_jpeg(data: bytes, width: int, height: int) -> np.ndarray:
    # OpenCV and Pillow fill what a cut-off JPEG lacks with grey and say nothing; simplejpeg reports it.
    try:
        try:
            return simplejpeg.decode_jpeg(data, min_width=width, min_height=height)
        except ValueError as warning:
            if not _HARMLESS.search(str(warning)):
                raise
        rgb = simplejpeg.decode_jpeg(data, min_width=width, min_height=height, strict=False)
    except ValueError as error:
        raise Refusal(Reason.DAMAGED_FILE, str(error)) from error
    # Only the first warning is reported, so a harmless one can hide a missing end.
    if (rgb[-1, -8:] == 128).all():
        raise Refusal(Reason.DAMAGED_FILE, "its last rows are missing")
    return rgb


def _decode_whole(data: bytes) -> np.ndarray:
    # OpenCV, because Pillow drops the low byte of 16-bit colour. It applies the orientation itself.
    try:
        bgr = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_COLOR | cv2.IMREAD_ANYDEPTH)
    except cv2.error as error:
        raise Refusal(Reason.DAMAGED_FILE) from error
    if bgr is None:
        raise Refusal(Reason.DAMAGED_FILE)
    if bgr.dtype not in (np.uint8, np.uint16):
        raise Refusal(Reason.NOT_AN_IMAGE, f"with 8 or 16 bits a channel; its samples are {bgr.dtype}")
    bgr = to_8_bits(bgr)
    return cv2.cvtColor(bgr, cv2.COLOR_BGR2RGB, dst=bgr)


def _upright(rgb: np.ndarray, header: Image.Image) -> np.ndarray:
    try:
        transpose, rows, columns = _ORIENTATIONS[header.getexif()[ExifTags.Base.Orientation]]
    except (KeyError, SyntaxError):  # no orientation, or metadata that Pillow cannot parse
        return rgb
    if transpose:
        rgb = cv2.transpose(rgb)
    return cv2.flip(rgb, int(columns) - 2 * int(rows and columns)) if rows or columns else rgb
