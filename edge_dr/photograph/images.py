"""From a file's bytes to RGB pixels, at no more than the size that is needed."""

import stat
from concurrent.futures import Executor
from pathlib import Path

import numpy as np
import simplejpeg

from edge_dr.photograph.bitmaps import decode_bmp, decode_webp
from edge_dr.photograph.dicom import decode_dicom, is_dicom
from edge_dr.photograph.header import is_jpeg, is_tiff, read_header
from edge_dr.photograph.jpeg import decode_jpeg
from edge_dr.photograph.png import decode_png
from edge_dr.photograph.shrinking import Shrunk, shrink
from edge_dr.photograph.tiff import decode_tiff
from edge_dr.result import Reason
from edge_dr.retina.refusal import Refusal

__all__ = ["MAX_BYTES", "check_size", "decode", "encode_jpeg", "read_file", "shrink"]

MAX_BYTES = 256 * 2**20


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


def decode(data: bytes, min_side: int | None = None, helper: Executor | None = None) -> Shrunk:
    """Upright 8-bit RGB as `shrink` gives it. The helper takes a share of the work, and changes no pixel."""
    if is_dicom(data):
        return decode_dicom(data, min_side, helper)
    if is_jpeg(data):
        return decode_jpeg(data, min_side, helper)
    if is_tiff(data):
        return decode_tiff(data, min_side, helper)
    header = read_header(data)
    if header.format == "PNG":
        return decode_png(data, min_side, helper)
    if header.format == "BMP":
        return decode_bmp(data, header, min_side)
    return decode_webp(data, min_side)


def encode_jpeg(rgb: np.ndarray) -> bytes:
    return bytes(simplejpeg.encode_jpeg(rgb, 88, colorsubsampling="420"))
