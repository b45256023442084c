"""JPEG, which is shrunk in the DCT and so never exists at full size."""

import re
from concurrent.futures import Executor

import numpy as np
import simplejpeg
from PIL import ExifTags, Image

from edge_dr.photograph.header import read_header, unsupported
from edge_dr.photograph.jpeg_halves import decode_in_halves
from edge_dr.photograph.jpeg_layout import Layout, read_layout
from edge_dr.photograph.shrinking import Shrunk, shrink_factor, upright
from edge_dr.result import Reason
from edge_dr.retina.refusal import Refusal

# What simplejpeg says of a careless encoder's headers or padding, and of rare subsampling. All else means lost pixels.
_HARMLESS = re.compile(
    r"Invalid SOS parameters|unknown JFIF revision|extraneous bytes before marker 0x(?!d[0-79])"
    r"|: \d{1,2} extraneous bytes before marker 0xd9|subsampling"
)
_END = b"\xff\xd9"


def decode_jpeg(data: bytes, min_side: int | None, helper: Executor | None) -> Shrunk:
    layout = read_layout(data)
    if not layout.is_lossy:
        raise unsupported("a lossless or hierarchical JPEG")
    if layout.bits == 12:
        raise unsupported("a 12-bit JPEG")
    header = read_header(data)
    if layout.is_progressive and not _scans_are_complete(data, layout):
        raise Refusal(Reason.DAMAGED_FILE, "its last scans are missing")
    factor = shrink_factor(min(header.size), min_side)
    rgb = decode_in_halves(data, layout, factor, helper) if helper else None
    if rgb is None:
        rgb = _decode_in_one(data, layout, header, factor)
    return upright(rgb, _orientation(header)), factor


def _decode_in_one(data: bytes, layout: Layout, header: Image.Image, factor: int) -> np.ndarray:
    # OpenCV and Pillow fill what a cut-off JPEG lacks with grey and say nothing; simplejpeg reports it.
    try:
        return simplejpeg.decode_jpeg(
            data, min_width=-(-header.width // factor), min_height=-(-header.height // factor)
        )
    except ValueError as fault:
        if "Insufficient memory" in str(fault):
            raise MemoryError from fault
        if not _HARMLESS.search(str(fault)):
            raise Refusal(Reason.DAMAGED_FILE, str(fault)) from fault
    # Only the first fault is reported, so a harmless one can hide a missing end.
    if data.find(_END, layout.scan_offset) < 0:
        raise Refusal(Reason.DAMAGED_FILE, "its end is missing")
    try:
        header.draft("RGB", (header.width // factor, header.height // factor))
        header.load()
    except OSError as error:
        raise Refusal(Reason.DAMAGED_FILE, str(error)) from error
    last_block = np.asarray(header.crop((header.width - 1, header.height - 1, header.width, header.height)))
    if np.isin(last_block, (127, 128)).all():  # Pillow inverts CMYK, and with it the grey
        raise Refusal(Reason.DAMAGED_FILE, "its last rows are missing")
    return np.array(header.convert("RGB"))


def _scans_are_complete(data: bytes, layout: Layout) -> bool:
    """A progressive JPEG that ends between two scans decodes without a warning, to a blurred picture."""
    # Brightness is the first component, and its finest detail is coefficient 63 down to bit 0.
    last_pass = rb"\xff\xda\0\x08\x01%b..\x3f[\0\x10]" % re.escape(layout.component_names[:1])
    return bool(re.compile(last_pass, re.DOTALL).search(data, layout.scan_offset))


def _orientation(header: Image.Image) -> object:
    try:
        return header.getexif().get(ExifTags.Base.Orientation)
    except SyntaxError:  # metadata that Pillow cannot parse
        return None
