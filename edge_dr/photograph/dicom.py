"""The pixels of a DICOM file."""

import io
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from typing import TYPE_CHECKING

import numpy as np

from edge_dr.photograph.header import check_pixels, unsupported
from edge_dr.photograph.jpeg import decode_jpeg
from edge_dr.photograph.jpeg_layout import read_layout
from edge_dr.photograph.shrinking import Shrunk, shrink
from edge_dr.photograph.unfinished import check_picture, ends_in_zeros, unfinished
from edge_dr.result import Reason
from edge_dr.retina.refusal import Refusal

if TYPE_CHECKING:
    from pydicom import Dataset

_PIXEL_DATA = (b"\xe0\x7f\x10\x00", b"\x7f\xe0\x00\x10")  # its tag, in either order of bytes
_SEQUENCE_END = b"\xfe\xff\xdd\xe0"
_SAYS_RGB = b"\xff\xee\x00\x0eAdobe\x00\x64\x00\x00\x00\x00\x00"  # a JPEG segment: the colours were not transformed


def is_dicom(data: bytes) -> bool:
    return data[128:132] == b"DICM"


@contextmanager
def read_dataset(file: io.BytesIO, stop_before_pixels: bool = False) -> Iterator["Dataset"]:
    """pydicom parses lazily, so faults within the block are the file's too."""
    import pydicom

    data = file.getvalue()
    # pydicom would inflate the whole file before any size could be checked.
    if pydicom.uid.DeflatedExplicitVRLittleEndian.encode() in data[:1024]:
        raise unsupported("deflated DICOM")
    # It would also take zeros for millions of empty elements, and half a patient's ID for the whole.
    if ends_in_zeros(data) and not any(tag in data for tag in _PIXEL_DATA):
        raise unfinished()
    try:
        yield pydicom.dcmread(file, stop_before_pixels=stop_before_pixels)
    except (Refusal, MemoryError):
        raise
    except Exception as error:  # a damaged file can raise nearly anything
        raise Refusal(Reason.DAMAGED_FILE, f"DICOM: {type(error).__name__}") from error


def wraps_jpeg(dataset: "Dataset") -> bool:
    from pydicom import uid

    syntax = dataset.file_meta.get("TransferSyntaxUID")
    return syntax in (uid.JPEGBaseline8Bit, uid.JPEGExtended12Bit) and dataset.get("BitsAllocated") == 8


def decode_dicom(data: bytes, min_side: int | None, helper: Executor | None) -> Shrunk:
    with read_dataset(io.BytesIO(data), stop_before_pixels=True) as dataset:
        _check_header(dataset, data)
    with read_dataset(io.BytesIO(data)) as dataset:
        if "PixelData" not in dataset:
            raise Refusal(Reason.DAMAGED_FILE, "DICOM with no pixels")
        colours = dataset.PhotometricInterpretation
        jpeg = _frame(dataset) if wraps_jpeg(dataset) else None
        if jpeg is None:
            samples = _samples(dataset)
            is_planar = samples.ndim == 3 and dataset.get("PlanarConfiguration") == 1
            is_stored = not dataset.file_meta.TransferSyntaxUID.is_compressed
            may_be_unfinished = is_stored and ends_in_zeros(dataset.PixelData)

    if jpeg is not None:  # it takes every JPEG's path, which finds a missing end
        if colours == "RGB" and _is_unmarked_rgb(jpeg):
            jpeg = jpeg[:2] + _SAYS_RGB + jpeg[2:]
        rgb, factor = decode_jpeg(jpeg, min_side, helper)
        return (255 - rgb if colours == "MONOCHROME1" else rgb), factor
    if may_be_unfinished and colours.startswith("YBR"):  # in which no real colour is zeros
        raise unfinished()
    rgb, factor = shrink(samples, min_side)
    if may_be_unfinished:
        check_picture(rgb, is_planar)
    return rgb, factor


def _check_header(dataset: "Dataset", data: bytes) -> None:
    if "Rows" not in dataset:
        raise Refusal(Reason.NOT_AN_IMAGE, "DICOM with no pixels")
    check_pixels(dataset.Columns, dataset.Rows)
    syntax = dataset.file_meta.TransferSyntaxUID
    if not syntax.is_transfer_syntax:
        raise unsupported("DICOM in a private or unknown transfer syntax")
    if int(dataset.get("NumberOfFrames") or 1) > 1:
        raise Refusal(Reason.NOT_FUNDUS, "it has several frames, as OCT does")
    if dataset.BitsAllocated not in (8, 16):
        raise unsupported(f"DICOM with {dataset.BitsAllocated}-bit samples")
    if syntax.is_compressed and data.rfind(_SEQUENCE_END) < max(map(data.find, _PIXEL_DATA)):
        raise Refusal(Reason.DAMAGED_FILE, "its end is missing")


def _frame(dataset: "Dataset") -> bytes:
    from pydicom import encaps

    return next(encaps.generate_frames(dataset.PixelData, number_of_frames=1))


def _is_unmarked_rgb(jpeg: bytes) -> bool:
    """Whether a JPEG in a file tagged RGB is so, though a decoder would take it for YCbCr. Many such tags are wrong."""
    layout = read_layout(jpeg)
    is_subsampled = len(set(layout.sampling)) > 1
    if layout.names_its_colours or is_subsampled or layout.component_names == b"RGB":
        return False
    # Chroma stays near the middle of its range. As blue, a third channel falls far below that in retina and surround.
    channels, _ = decode_jpeg(jpeg[:2] + _SAYS_RGB + jpeg[2:], 1, None)
    return bool((channels[..., 2] < 90).mean() > 0.05)


def _samples(dataset: "Dataset") -> np.ndarray:
    """RGB or grey, in 8 or 16 bits."""
    from pydicom import pixels

    _check_codec(dataset)
    array = pixels.pixel_array(dataset)  # already RGB, though the tag may still say YBR
    if array.shape not in ((dataset.Rows, dataset.Columns), (dataset.Rows, dataset.Columns, 3)):
        raise Refusal(Reason.DAMAGED_FILE, "its pixels do not fit the size that it states")
    if dataset.PhotometricInterpretation == "PALETTE COLOR":
        array = pixels.apply_color_lut(array, dataset)
    if array.dtype.kind == "i":
        array = array.astype(np.int32) - min(int(array.min()), 0)
    array = array.astype(np.uint8 if array.itemsize == 1 else np.uint16, copy=False)  # in this computer's byte order
    if dataset.PhotometricInterpretation == "MONOCHROME1":  # zero is white
        return array.max() - array
    return array


def _check_codec(dataset: "Dataset") -> None:
    from pydicom import pixels, uid

    syntax = dataset.file_meta.TransferSyntaxUID
    try:
        decoder = pixels.get_decoder(syntax)
    except NotImplementedError:
        raise unsupported(f"DICOM in {syntax.name}") from None
    # Pillow, which is always there, reads neither 12-bit JPEG nor JPEG 2000 in colour of over 8 bits.
    is_beyond_pillow = dataset.BitsAllocated > 8 and (syntax == uid.JPEGExtended12Bit or dataset.SamplesPerPixel > 1)
    if not decoder.is_available or (decoder.available_plugins == ("pillow",) and is_beyond_pillow):
        raise unsupported(f"DICOM in {syntax.name}, which needs `pip install pylibjpeg[all]`")
    has_an_end_marker = syntax.is_compressed and syntax != uid.RLELossless
    if has_an_end_marker and b"\xff\xd9" not in _frame(dataset)[-16:]:
        raise Refusal(Reason.DAMAGED_FILE, "its end is missing")
