"""From a file's bytes to RGB pixels, at no more than the size that is needed."""

import io
import re
import stat
from datetime import datetime
from pathlib import Path

import cv2
import numpy as np
import simplejpeg
from PIL import ExifTags, Image, UnidentifiedImageError

from edge_dr.base.pixels import average_blocks
from edge_dr.photograph.dicom import dicom_pixels, is_dicom
from edge_dr.photograph.metadata import Tags
from edge_dr.result import Reason
from edge_dr.retina.refusal import Refusal

MAX_BYTES = 256 * 2**20
MAX_PIXELS = 100_000_000
FORMATS = ("JPEG", "PNG", "BMP", "TIFF", "WEBP")
_SIGNATURES = (b"\xff\xd8", b"\x89PNG", b"II*\0", b"MM\0*")

# libjpeg's warnings about a careless encoder's headers or padding. Every other warning means lost pixels.
_HARMLESS = re.compile(
    r"Invalid SOS parameters|unknown JFIF revision|extraneous bytes before marker 0x(?!d[0-79])"
    r"|: \d{1,2} extraneous bytes before marker 0xd9"
)
_SCAN = re.compile(rb"\xff\xda\0[\x08\x0a\x0c\x0e][\x01-\x04](.)", re.DOTALL)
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


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal(Reason.TOO_LARGE, f"{size / 2**20:.0f} MB")


def read_file(path: Path) -> bytes:
    try:
        info = path.stat()
        if not stat.S_ISREG(info.st_mode):
            raise Refusal(Reason.UNREADABLE, "it is not a regular file")
        check_size(info.st_size)
        return path.read_bytes()
    except OSError as error:
        raise Refusal(Reason.UNREADABLE, error.strerror or "") from error


def decode(data: bytes, min_side: int | None = None) -> tuple[np.ndarray, int]:
    """Upright 8-bit RGB as `shrink` gives it. A JPEG is shrunk in the DCT, and never exists at full size."""
    if is_dicom(data):
        inside = dicom_pixels(data, MAX_PIXELS)
        if isinstance(inside, np.ndarray):
            return shrink(inside, min_side)
        data = inside
    header = _read_header(data)
    if header.format not in ("JPEG", "MPO"):
        bgr, factor = shrink(_decode_whole(data), min_side)
        return cv2.cvtColor(bgr, cv2.COLOR_BGR2RGB, dst=bgr), factor
    if header.info.get("progressive") and not _scans_are_complete(data):
        raise Refusal(Reason.DAMAGED_FILE, "its last scans are missing")
    factor = _factor(min(header.size), min_side)
    return _upright(_decode_jpeg(data, header, factor), header), factor


def shrink(pixels: np.ndarray, min_side: int | None) -> tuple[np.ndarray, int]:
    """8-bit pixels, averaged by 2, 4 or 8 while the shorter side keeps `min_side`; and that factor."""
    factor = _factor(min(pixels.shape[:2]), min_side)
    return _to_8_bits(average_blocks(pixels, factor, factor)), factor


def encode_jpeg(rgb: np.ndarray) -> bytes:
    return bytes(simplejpeg.encode_jpeg(rgb, 88, colorsubsampling="420"))


def exif_tags(data: bytes) -> Tags:
    header = _read_header(data)
    if header.format == "PNG":  # Pillow would decode all of it in search of metadata
        return Tags()
    try:
        taken = header.getexif().get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.DateTimeOriginal]
        return Tags(captured=datetime.strptime(taken[:19], "%Y:%m:%d %H:%M:%S"))
    except (KeyError, TypeError, ValueError, SyntaxError, OSError):  # absent, blank or malformed
        return Tags()


def _factor(side: int, min_side: int | None) -> int:
    return next((factor for factor in (8, 4, 2) if min_side and side // factor >= min_side), 1)


def _to_8_bits(pixels: np.ndarray) -> np.ndarray:
    """Sensors store 10, 12 or 14 bits in 16, so the depth is the smallest that holds the brightest value."""
    if pixels.dtype == np.uint8:
        return pixels
    brightest = int(pixels.max())
    bits = next(bits for bits in (8, 10, 12, 14, 16) if brightest < 2**bits)
    return cv2.convertScaleAbs(pixels, alpha=255 / (2**bits - 1))


def _read_header(data: bytes) -> Image.Image:
    if not data:
        raise Refusal(Reason.EMPTY_FILE)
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


def _decode_jpeg(data: bytes, header: Image.Image, factor: int) -> np.ndarray:
    # OpenCV and Pillow fill what a cut-off JPEG lacks with grey and say nothing; simplejpeg reports it.
    width, height = (-(-side // factor) for side in header.size)
    try:
        return simplejpeg.decode_jpeg(data, min_width=width, min_height=height)
    except ValueError as fault:
        if not _HARMLESS.search(str(fault)):
            raise Refusal(Reason.DAMAGED_FILE, str(fault)) from fault
    try:
        header.draft("RGB", (header.width // factor, header.height // factor))
        rgb = np.array(header.convert("RGB"))
    except OSError as error:
        raise Refusal(Reason.DAMAGED_FILE, str(error)) from error
    # Only the first warning is reported, so a harmless one can hide a missing end.
    if (rgb[-1, -8:] == 128).all():
        raise Refusal(Reason.DAMAGED_FILE, "its last rows are missing")
    return rgb


def _scans_are_complete(data: bytes) -> bool:
    """A progressive JPEG that ends between two scans decodes without a warning, to a blurred picture."""
    # Brightness is the first component, and its finest detail is coefficient 63 down to bit 0.
    brightness = _SCAN.search(data)
    last_pass = rb"\xff\xda\0\x08\x01%b..\x3f[\0\x10]"
    return bool(brightness and re.search(last_pass % re.escape(brightness[1]), data, re.DOTALL))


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
    return bgr


def _upright(rgb: np.ndarray, header: Image.Image) -> np.ndarray:
    try:
        transpose, rows, columns = _ORIENTATIONS[header.getexif()[ExifTags.Base.Orientation]]
    except (KeyError, SyntaxError):  # no orientation, or metadata that Pillow cannot parse
        return rgb
    if transpose:
        rgb = cv2.transpose(rgb)
    return cv2.flip(rgb, int(columns) - 2 * int(rows and columns)) if rows or columns else rgb
