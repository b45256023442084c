"""Files that are decoded whole: BMP, WebP, and the rarer layouts of PNG and TIFF."""

import cv2
import numpy as np
from PIL import Image

from edge_dr.photograph.shrinking import Shrunk, shrink
from edge_dr.photograph.unfinished import check_picture, check_stream, check_zero_blocks, ends_in_zeros
from edge_dr.result import Reason
from edge_dr.retina.refusal import Refusal

_RUN_LENGTH_CODED = (1, 2)  # a BMP's compression
_WEBP_BLOCK = 16  # pixels a side


def opencv_pixels(data: bytes, flags: int = cv2.IMREAD_COLOR | cv2.IMREAD_ANYDEPTH) -> np.ndarray:
    """Upright BGR. OpenCV decodes, because Pillow drops the low byte of 16-bit colour."""
    try:
        pixels = cv2.imdecode(np.frombuffer(data, np.uint8), flags)
    except cv2.error as error:
        if error.code == cv2.Error.StsNoMem:
            raise
        raise Refusal(Reason.DAMAGED_FILE) from error
    if pixels is None:
        raise Refusal(Reason.DAMAGED_FILE)
    return pixels


def decode_whole(data: bytes, min_side: int | None) -> Shrunk:
    return shrink(opencv_pixels(data), min_side, bgr=True)


def decode_bmp(data: bytes, header: Image.Image, min_side: int | None) -> Shrunk:
    if header.info["compression"] in _RUN_LENGTH_CODED:
        check_stream(data)
    rgb, factor = decode_whole(data, min_side)
    if ends_in_zeros(data):
        top_row_first = data[14] > 12 and data[25] == 0xFF  # the height is negative, in any header but OS/2's
        check_picture(rgb if top_row_first else rgb[::-1])
    return rgb, factor


def decode_webp(data: bytes, min_side: int | None) -> Shrunk:
    rgb, factor = decode_whole(data, min_side)
    stream = _webp_stream(data)
    if ends_in_zeros(stream):
        check_zero_blocks(stream, rgb, _WEBP_BLOCK // factor)
    return rgb, factor


def _webp_stream(data: bytes) -> bytes:
    """The file up to the end of its coded picture, which metadata may follow."""
    end = 12
    kind = b""
    while end < len(data) and kind not in (b"VP8 ", b"VP8L"):
        start = end + end % 2
        kind = data[start : start + 4]
        end = start + 8 + int.from_bytes(data[start + 4 : start + 8], "little")
    return data[:end]
