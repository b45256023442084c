"""PNG, in bands: one thread inflates the rows while another undoes their filters and shrinks them."""

import struct
import zlib
from collections.abc import Iterator
from concurrent.futures import Executor
from functools import partial

import cv2
import numpy as np

from edge_dr.base.parallel import offer
from edge_dr.photograph.bitmaps import decode_whole, opencv_pixels
from edge_dr.photograph.shrinking import BAND_BYTES, Shrunk, shrink_bands, shrink_factor
from edge_dr.result import Reason
from edge_dr.retina.refusal import Refusal

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_CHANNELS = {0: [0], 2: [2, 1, 0], 6: [2, 1, 0, 3]}  # by colour type: where OpenCV puts grey, RGB and RGBA
_FEED = 2**16  # compressed bytes given to zlib at a time, since it copies what it leaves unread


def decode_png(data: bytes, min_side: int | None, helper: Executor | None) -> Shrunk:
    chunks = _chunks(data)
    width, height, bits, colour, _, _, interlaced = struct.unpack(">IIBBBBB", data[16:29])
    factor = shrink_factor(min(width, height), min_side)
    is_plain = colour in _CHANNELS and bits in (8, 16) and not interlaced and b"eXIf" not in chunks
    if factor == 1 or not is_plain:
        return decode_whole(data, min_side)
    stream = b"".join(chunks.get(b"IDAT", []))
    try:
        return shrink_bands(_bands(stream, width, height, bits, colour, helper), factor, bgr=True), factor
    except zlib.error as error:
        raise Refusal(Reason.DAMAGED_FILE, str(error)) from error


def _chunks(data: bytes) -> dict[bytes, list[memoryview]]:
    """The contents of the chunks, by kind."""
    chunks: dict[bytes, list[memoryview]] = {}
    start = len(_SIGNATURE)
    while b"IEND" not in chunks:
        size = int.from_bytes(data[start : start + 4], "big")
        kind = data[start + 4 : start + 8]
        if not kind.isalpha():
            raise Refusal(Reason.DAMAGED_FILE, "its end is missing")
        chunks.setdefault(kind, []).append(memoryview(data)[start + 8 : start + 8 + size])
        start += size + 12
    if data[8:16] != b"\0\0\0\x0dIHDR" or len(chunks[b"IHDR"]) > 1:
        raise Refusal(Reason.DAMAGED_FILE, "its header is out of place")
    return chunks


def _bands(
    stream: bytes, width: int, height: int, bits: int, colour: int, helper: Executor | None
) -> Iterator[np.ndarray]:
    """libpng undoes the filters of each band, given as a PNG that begins with the row above, to which they refer."""
    channels = _CHANNELS[colour]
    row_bytes = 1 + width * len(channels) * bits // 8  # each row begins with its filter's number
    band_bytes = max(BAND_BYTES // row_bytes // 8, 1) * 8 * row_bytes
    inflated = _inflated(stream, height * row_bytes, band_bytes)
    take = partial(next, inflated, b"")
    above = bytes(row_bytes)
    rows = take()
    while rows:
        following = offer(helper, take)
        header = struct.pack(">IIBBBBB", width, 1 + len(rows) // row_bytes, bits, colour, 0, 0, 0)
        stored = zlib.compress(above + rows, 0)
        file = b"".join([_SIGNATURE, *_chunk(b"IHDR", header), *_chunk(b"IDAT", stored), *_chunk(b"IEND", b"")])
        band = opencv_pixels(file, cv2.IMREAD_UNCHANGED)[1:]
        above = b"\0" + band[-1].reshape(width, -1)[:, channels].astype(f">u{bits // 8}").tobytes()
        yield band
        rows = following()


def _inflated(stream: bytes, size: int, part_size: int) -> Iterator[bytes]:
    """The `size` bytes of a zlib stream, in parts. Its checksum is checked after the last."""
    inflater = zlib.decompressobj()
    feeds = (memoryview(stream)[start : start + _FEED] for start in range(0, len(stream), _FEED))

    def read(wanted: int) -> bytes:
        pieces = []
        while wanted and not inflater.eof:
            feed = inflater.unconsumed_tail or next(feeds, b"")
            piece = inflater.decompress(feed, wanted)
            if not feed and not piece:
                raise zlib.error("its last rows are missing")
            pieces.append(piece)
            wanted -= len(piece)
        return b"".join(pieces)

    for start in range(0, size, part_size):
        wanted = min(part_size, size - start)
        part = read(wanted)
        if len(part) < wanted:
            raise zlib.error("its last rows are missing")
        yield part
    if len(read(part_size)) == part_size:
        raise zlib.error("it holds more rows than its header says")


def _chunk(kind: bytes, content: bytes) -> list[bytes]:
    checksum = zlib.crc32(content, zlib.crc32(kind))
    return [struct.pack(">I", len(content)), kind, content, struct.pack(">I", checksum)]
