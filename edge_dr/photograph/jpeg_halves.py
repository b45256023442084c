"""Decoding the two halves of a JPEG on two threads, to the very pixels that one thread gives.

Nearly all the time goes to one Huffman-coded stream, which can be entered midway only where the decoder's state is
known: at a restart marker, or in a flat surround. Whatever is irregular, as a cut-off file is, gives None here, and
is left to the decoding in one piece that can name the fault.
"""

import math
import re
import struct
from collections.abc import Sequence
from concurrent.futures import Executor
from functools import partial
from itertools import islice

import numpy as np
import simplejpeg

from edge_dr.base.parallel import offer
from edge_dr.photograph.jpeg_layout import Layout

Scan = Sequence[bytes | memoryview]  # coded data, in pieces

# The width and height of a coded unit, by sampling. Once shrunk, these decode with no regard to the units above.
_UNITS = {b"\x11\x11\x11": (8, 8), b"\x21\x11\x11": (16, 8), b"\x22\x11\x11": (16, 16)}
_END = b"\xff\xd9"
_EIGHTH_RESTART = re.compile(rb"\xff\xd7")  # markers count from 0 to 7, so a stream of its own can follow this one
_FIRST_SHARE = 0.52  # the helper hashes the file before it comes to its half
# A 4:2:0 unit that repeats the last, in the standard's Huffman tables: no change and no detail, in Y, Y, Y, Y, Cb, Cr.
_FLAT_UNIT = 4 * "001010" + 2 * "0000"
_CORNER = 8  # bytes of the scan, which hold a flat first unit and the start of those that repeat it
_RUN = 5  # flat units by which the surround is known again
_MIN_BITS = 0.5  # a pixel. With fewer, any dark part may be flat, the guess is often wrong, and little is to be won.
_MIN_TEXTURE = 32  # changes from one unit to the next, in the row that both halves must agree on
_GREY = 128  # what libjpeg fills in where data ends


def decode_in_halves(data: bytes, layout: Layout, factor: int, helper: Executor) -> np.ndarray | None:
    is_one_scan = layout.is_sequential and layout.scan_components == 3
    if factor == 1 or not is_one_scan or layout.sampling not in _UNITS:
        return None
    split = _at_a_restart if layout.restart_interval else _in_the_surround
    try:
        return split(data, layout, factor, helper)
    except ValueError:
        return None


def _at_a_restart(data: bytes, layout: Layout, factor: int, helper: Executor) -> np.ndarray | None:
    unit_width, unit_height = _UNITS[layout.sampling]
    across = -(-layout.width // unit_width)
    cycle = 8 * layout.restart_interval  # units from one eighth marker to the next
    step = math.lcm(across, cycle) // across  # rows of units from one that begins a cycle to the next
    rows = round(_FIRST_SHARE * layout.height / unit_height / step) * step
    height = rows * unit_height
    if not 0 < height < layout.height:
        return None
    markers = _EIGHTH_RESTART.finditer(data, layout.scan_offset)
    marker = next(islice(markers, rows * across // cycle - 1, None), None)
    if marker is None:
        return None
    decode = partial(_decode_part, data, layout, factor, layout.width)
    lower = offer(helper, partial(decode, layout.height - height, [memoryview(data)[marker.end() :]], strict=True))
    upper = decode(height, [memoryview(data)[layout.scan_offset : marker.start()], _END], strict=True)
    return np.concatenate([upper, lower()])


def _in_the_surround(data: bytes, layout: Layout, factor: int, helper: Executor) -> np.ndarray | None:
    """The scan begins in the surround, with units that repeat the first. Where those bytes come again, the decoder is
    likely to be in the same state, so the second half is the scan with all between left out. A row proves the guess.
    """
    unit_width, unit_height = _UNITS[layout.sampling]
    if unit_height != 16 or not data.endswith(_END):
        return None
    entry = _surround_midway(data, layout)
    if entry is None:
        return None
    across = -(-layout.width // unit_width)
    down = -(-layout.height // unit_height)
    overlap = 4 * (len(data) - layout.scan_offset) // down  # bytes; rows in the middle are longer than the mean
    scan = memoryview(data)
    first_half: Scan = [scan[layout.scan_offset : entry + overlap], _END]
    second_half = [scan[layout.scan_offset : layout.scan_offset + _CORNER], scan[entry:]]
    # How many rows each half holds is not known beforehand.
    decode = partial(_decode_part, data, layout, factor, across * unit_width, down * 3 // 4 * unit_height, strict=False)
    lower = offer(helper, partial(decode, second_half))
    rgb = _joined(decode(first_half), lower(), unit_width // factor, down)
    if rgb is None:
        return None
    return np.ascontiguousarray(rgb[: -(-layout.height // factor), : -(-layout.width // factor)])


def _surround_midway(data: bytes, layout: Layout) -> int | None:
    """Where, near the middle, the scan goes on as it does after its corner."""
    size = len(data) - layout.scan_offset
    flat = data[layout.scan_offset + _CORNER - 4 : layout.scan_offset + _CORNER]
    begins_flat = f"{int.from_bytes(flat, 'big'):032b}" in 2 * _FLAT_UNIT  # from any of its bits on
    if not begins_flat or 8 * size < _MIN_BITS * layout.width * layout.height:
        return None
    middle = layout.scan_offset + int(_FIRST_SHARE * size)
    reach = size // 8
    before = data.rfind(_RUN * flat, middle - reach, middle)
    after = data.find(_RUN * flat, middle, middle + reach)
    nearest = min(before, after, key=lambda found: abs(found - middle))
    return nearest + _CORNER if nearest >= 0 else None


def _joined(upper: np.ndarray, lower: np.ndarray, unit: int, down: int) -> np.ndarray | None:
    """`lower` begins at an unknown unit, which follows from its ending with the picture's last."""
    width = upper.shape[1]
    across = width // unit
    decoded = np.flatnonzero(lower[::unit, ::unit, 1] != _GREY)
    if not len(decoded):
        return None
    count = int(decoded[-1])  # of its units: libjpeg makes up one more from the padding before it turns to grey
    first_row, first_column = divmod(across * down - count, across)
    top = (first_row + 1) * unit  # of the first row that `lower` holds whole
    height = down * unit - top
    if not 0 < top < len(upper) or not 0 < height < len(lower):
        return None

    shift = first_column * unit
    rgb = np.empty((down * unit, width, 3), np.uint8)
    rgb[:top] = upper[:top]
    rgb[top:, :shift] = lower[:height, width - shift :]
    rgb[top:, shift:] = lower[unit : unit + height, : width - shift]

    # A wrong state changes the row's colours, and a unit lost or gained anywhere after it moves the row.
    shared = upper[top : top + unit]
    texture = np.count_nonzero((shared[:, unit:] != shared[:, :-unit]).any(axis=(0, 2))[::unit])
    return rgb if texture >= _MIN_TEXTURE and np.array_equal(shared, rgb[top : top + unit]) else None


def _decode_part(
    data: bytes, layout: Layout, factor: int, width: int, height: int, scan: Scan, strict: bool
) -> np.ndarray:
    """As a JPEG of its own, with the file's tables."""
    size = struct.pack(">HH", height, width)
    file = b"".join([data[: layout.size_offset], size, data[layout.size_offset + 4 : layout.scan_offset], *scan])
    shape = -(-height // factor), -(-width // factor)
    return simplejpeg.decode_jpeg(file, min_height=shape[0], min_width=shape[1], strict=strict)
