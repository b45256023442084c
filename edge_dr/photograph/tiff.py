"""TIFF, in bands of strips or tiles, which two threads can share and which keep a large file's memory small."""

import io
import struct
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from typing import Any

import cv2
import numpy as np
from PIL import Image, TiffTags
from PIL.ExifTags import Base as Tag

from edge_dr.base.parallel import map_in_turns
from edge_dr.photograph.bitmaps import decode_whole, opencv_pixels
from edge_dr.photograph.header import as_file, check_pixels, unsupported
from edge_dr.photograph.shrinking import BAND_BYTES, Shrunk, shrink, shrink_bands, shrink_factor, upright
from edge_dr.photograph.unfinished import check_picture, check_stream, ends_in_zeros
from edge_dr.result import Reason
from edge_dr.retina.refusal import Refusal

_UNCOMPRESSED = 1
_LOSSLESS = (_UNCOMPRESSED, 5, 8, 32773, 32946)  # LZW, Deflate, PackBits, and Deflate's older number
_GREY = 1
_RGB = 2
_RAW_MOSAICS = (32803, 34892)
_UNDOING = {6: 8, 8: 6}  # every other orientation undoes itself


@dataclass(frozen=True)
class _Page:
    """A picture's layout. Its segments, strips or tiles, run by plane, then by row, then from left to right."""

    order: str  # of bytes, as `struct` spells it
    width: int
    height: int
    bits: int
    samples: int
    planes: int
    colours: int  # the photometric interpretation
    compression: int
    predictor: int
    tile_width: int  # 0 for strips
    segment_height: int
    segments: Sequence[memoryview]
    has_reversed_bits: bool
    orientation: int
    last_segment: memoryview  # in the file

    @property
    def across(self) -> int:
        return -(-self.width // self.tile_width) if self.tile_width else 1

    @property
    def down(self) -> int:
        return -(-self.height // self.segment_height)

    @property
    def row_bytes(self) -> int:
        """In one plane."""
        return self.width * self.samples // self.planes * self.bits // 8

    @property
    def is_plain(self) -> bool:
        """Whether its samples are the picture's values as they stand."""
        has_channels = (self.colours, self.samples) in ((_GREY, 1), (_RGB, 3), (_RGB, 4))
        blends_alpha = (self.samples, self.bits, self.planes) == (4, 8, 1)  # libtiff then darkens what is transparent
        is_in_bytes = self.bits in (8, 16) and not self.has_reversed_bits
        return has_channels and is_in_bytes and self.compression in _LOSSLESS and not blends_alpha


def decode_tiff(data: bytes, min_side: int | None, helper: Executor | None) -> Shrunk:
    page = _first_page(data)
    if page.compression != _UNCOMPRESSED:
        check_stream(page.last_segment)
    if page.is_plain:
        factor = shrink_factor(min(page.width, page.height), min_side)
        rgb = shrink_bands(_bands(page, helper), factor)
    else:
        rgb, factor = _decode_rare(data, page, min_side)
        rgb = upright(rgb, _UNDOING.get(page.orientation, page.orientation))
    if ends_in_zeros(page.last_segment):
        check_picture(rgb, planar=page.planes > 1, tiled=page.tile_width > 0)
    return upright(rgb, page.orientation), factor


def _first_page(data: bytes) -> _Page:
    from PIL.TiffImagePlugin import ImageFileDirectory_v2

    if data.startswith(b"MM\0+"):
        raise unsupported("a big-endian BigTIFF")

    def directory(offset: int | None = None) -> ImageFileDirectory_v2:
        tags = ImageFileDirectory_v2(data[:16] if data.startswith(b"II+") else data[:8])
        file = as_file(data)
        file.seek(offset or tags.next or 0)
        tags.next = 0  # stays so if the directory is cut off
        tags.load(file)
        return tags

    try:
        first = directory()
        page = _read_page(data, first)
        second = directory(first.next) if first.next else {}
        second_size = second.get(Tag.ImageWidth), second.get(Tag.ImageLength)
    except (KeyError, IndexError, TypeError, ValueError, OverflowError, struct.error) as error:
        raise Refusal(Reason.DAMAGED_FILE, "its layout is missing or makes no sense") from error
    if second_size == (page.width, page.height):  # a smaller one is a preview
        raise Refusal(Reason.SEVERAL_FIELDS, "on several pages")
    return page


def _read_page(data: bytes, tags: Mapping[int, Any]) -> _Page:
    def number(tag: int, default: int | None = None) -> int:
        value = tags[tag] if default is None else tags.get(tag, default)
        return int(value[0] if isinstance(value, tuple) else value)

    width = number(Tag.ImageWidth)
    height = number(Tag.ImageLength)
    check_pixels(width, height)
    is_tiled = Tag.TileOffsets in tags
    offsets = tags[Tag.TileOffsets if is_tiled else Tag.StripOffsets]
    sizes = tags[Tag.TileByteCounts if is_tiled else Tag.StripByteCounts]
    segments = [memoryview(data)[offset : offset + size] for offset, size in zip(offsets, sizes, strict=True)]
    if 0 in offsets or 0 in sizes or tuple(map(len, segments)) != sizes:
        raise Refusal(Reason.DAMAGED_FILE, "its last rows are missing")
    samples = number(Tag.SamplesPerPixel, 1)
    page = _Page(
        order="<" if data.startswith(b"II") else ">",
        width=width,
        height=height,
        bits=number(Tag.BitsPerSample, 1),
        samples=samples,
        planes=samples if number(Tag.PlanarConfiguration, 1) == 2 else 1,
        colours=number(Tag.PhotometricInterpretation),
        compression=number(Tag.Compression, _UNCOMPRESSED),
        predictor=number(Tag.Predictor, 1),
        tile_width=number(Tag.TileWidth) if is_tiled else 0,
        segment_height=number(Tag.TileLength) if is_tiled else min(number(Tag.RowsPerStrip, height), height),
        segments=segments,
        has_reversed_bits=number(Tag.FillOrder, 1) == 2,
        orientation=number(Tag.Orientation, 1),
        last_segment=segments[offsets.index(max(offsets))],
    )
    check_pixels(page.tile_width, page.segment_height)
    if min(width, page.segment_height, samples, page.predictor) < 1 or page.tile_width < 0:
        raise ValueError("a size is not positive")
    if len(segments) < page.planes * page.down * page.across:
        raise ValueError("too few segments")
    if page.colours in _RAW_MOSAICS or Tag.DNGVersion in tags or data[8:10] == b"CR":
        raise unsupported("a camera's raw file")
    if number(Tag.SampleFormat, 1) != 1 or page.bits > 16:
        kind = {2: "signed ", 3: "floating-point "}.get(number(Tag.SampleFormat, 1), "")
        raise unsupported(f"a TIFF with {page.bits}-bit {kind}samples")
    return page


def _bands(page: _Page, helper: Executor | None) -> Iterator[np.ndarray]:
    if page.compression == _UNCOMPRESSED and not page.tile_width:
        return _stored_bands(page)
    step = max(BAND_BYTES // (page.row_bytes * page.planes * page.segment_height), 1)
    bands = [range(first, min(first + step, page.down)) for first in range(0, page.down, step)]
    return map_in_turns(partial(_decode_band, page), bands, helper)


def _stored_bands(page: _Page) -> Iterator[np.ndarray]:
    """Uncompressed strips are read where they lie."""
    step = max(BAND_BYTES // page.row_bytes // 8, 1) * 8
    for top in range(0, page.height, step):
        rows = range(top, min(top + step, page.height))
        yield _joined([_stored_rows(page, plane, rows) for plane in range(min(page.planes, 3))])


def _stored_rows(page: _Page, plane: int, rows: range) -> np.ndarray:
    pieces = []
    for strip in range(rows.start // page.segment_height, -(-rows.stop // page.segment_height)):
        top = strip * page.segment_height
        start = max(rows.start - top, 0) * page.row_bytes
        stop = min(rows.stop - top, page.segment_height) * page.row_bytes
        pieces.append(page.segments[plane * page.down + strip][start:stop])
    stored = pieces[0] if len(pieces) == 1 else b"".join(pieces)
    if len(stored) < len(rows) * page.row_bytes:
        raise Refusal(Reason.DAMAGED_FILE, "some of its rows are missing")
    samples = np.frombuffer(stored, f"{page.order}u{page.bits // 8}")
    return samples.astype(f"uint{page.bits}", copy=False).reshape(len(rows), page.width, -1)


def _decode_band(page: _Page, band: range) -> np.ndarray:
    """`band` counts rows of segments."""
    files = (_band_file(page, plane, band) for plane in range(min(page.planes, 3)))
    if page.bits == 8:  # Pillow is the quicker here, and reports a damaged segment where OpenCV leaves it black
        return _joined([np.asarray(_pillow_picture(file)) for file in files])
    planes = [opencv_pixels(file, cv2.IMREAD_ANYCOLOR | cv2.IMREAD_ANYDEPTH) for file in files]
    return cv2.cvtColor(planes[0], cv2.COLOR_BGR2RGB) if planes[0].ndim == 3 else _joined(planes)


def _joined(planes: list[np.ndarray]) -> np.ndarray:
    return planes[0] if len(planes) == 1 else cv2.merge(planes)


def _band_file(page: _Page, plane: int, band: range) -> bytes:
    """Some of a page's segments as a TIFF of their own. A plane is given as grey: OpenCV garbles 16-bit planes."""
    first = (plane * page.down + band.start) * page.across
    segments = page.segments[first : first + len(band) * page.across]
    sizes = [len(segment) for segment in segments]
    offsets = np.cumsum([8, *sizes]).tolist()
    tags = {
        Tag.ImageWidth: [page.width],
        Tag.ImageLength: [min(band.stop * page.segment_height, page.height) - band.start * page.segment_height],
        Tag.BitsPerSample: [page.bits] * (page.samples // page.planes),
        Tag.Compression: [page.compression],
        Tag.PhotometricInterpretation: [page.colours if page.planes == 1 else _GREY],
        Tag.SamplesPerPixel: [page.samples // page.planes],
        Tag.Predictor: [page.predictor],
    }
    if page.tile_width:
        tags[Tag.TileWidth] = [page.tile_width]
        tags[Tag.TileLength] = [page.segment_height]
    else:
        tags[Tag.RowsPerStrip] = [page.segment_height]
    tags[Tag.TileOffsets if page.tile_width else Tag.StripOffsets] = offsets[:-1]
    tags[Tag.TileByteCounts if page.tile_width else Tag.StripByteCounts] = sizes
    header = struct.pack(f"{page.order}2sHI", b"II" if page.order == "<" else b"MM", 42, offsets[-1])
    return b"".join([header, *segments, _directory(tags, page.order, offsets[-1])])


def _directory(tags: dict[Tag, list[int]], order: str, offset: int) -> bytes:
    """As it is written at `offset`. Pillow's writer would move the strips' offsets, each release in its own way."""
    entries = struct.pack(f"{order}H", len(tags))
    lists = b""
    lists_offset = offset + 2 + 12 * len(tags) + 4
    for tag, values in sorted(tags.items()):
        value = values[0] if len(values) == 1 else lists_offset + len(lists)
        entries += struct.pack(f"{order}HHII", tag, TiffTags.LONG, len(values), value)
        if len(values) > 1:
            lists += struct.pack(f"{order}{len(values)}I", *values)
    return entries + bytes(4) + lists


def _pillow_picture(file: bytes) -> Image.Image:
    from PIL.TiffImagePlugin import TiffImageFile

    try:
        picture = TiffImageFile(io.BytesIO(file))
        picture.load()
    except (OSError, SyntaxError, ValueError) as error:
        raise Refusal(Reason.DAMAGED_FILE, "some of its rows cannot be decoded") from error
    return picture


def _decode_rare(data: bytes, page: _Page, min_side: int | None) -> Shrunk:
    """Upright, since both libraries apply the orientation. Between them they read most layouts and codecs."""
    if page.bits == 8 and page.compression not in (*_LOSSLESS, 7):  # OpenCV knows only these, and JPEG
        try:
            return shrink(np.array(_pillow_picture(data).convert("RGB")), min_side)
        except Refusal:
            raise unsupported(f"a TIFF with compression {page.compression}") from None
    try:
        if page.bits <= 8 or (page.colours in (_GREY, _RGB) and page.planes == 1):
            return decode_whole(data, min_side)
        return shrink(np.array(_pillow_picture(data).convert("RGB")), min_side)
    except Refusal:  # all its segments are there, so the layout is the likelier cause
        check_stream(data)
        colours = TiffTags.lookup(Tag.PhotometricInterpretation).enum
        name = next((name for name, number in colours.items() if number == page.colours), "unknown")
        raise unsupported(f"a TIFF in {name} colours with {page.samples} samples of {page.bits} bits") from None
