"""What callers pass in (a path, a file's bytes or an array), taken as far as its normalised field."""

import hashlib
import os
import re
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from threading import Lock

import cv2
import numpy as np

from edge_dr.base.parallel import offer
from edge_dr.photograph.header import check_pixels
from edge_dr.photograph.images import check_size, decode, read_file
from edge_dr.photograph.metadata import Tags, read_tags
from edge_dr.photograph.names import agreed, eyes_named
from edge_dr.photograph.shrinking import BAND_BYTES, Shrunk, as_rgb, shrink, shrink_factor
from edge_dr.result import Eye, Reason
from edge_dr.retina.field import Field, normalise_field
from edge_dr.retina.refusal import Refusal

Source = str | os.PathLike[str] | bytes | bytearray | memoryview | np.ndarray
_NO_TAGS = Tags()
_LARGE = 16 * 2**20  # bytes; one such file is in memory at a time
_ONE_LARGE_FILE = Lock()


@dataclass
class Photograph:
    """Once opened, it has either a field or a refusal."""

    file: str | None = None
    sha256: str | None = None
    eyes: frozenset[Eye] = frozenset()  # as the caller or else the file's name says
    tags: Tags = _NO_TAGS
    field: Field | None = None
    refusal: Refusal | None = None
    # With a field: the picture again, with at least so many pixels on its shorter side, and by how much it shrank.
    # If a large file or the caller's array has changed since, it gives the field's frame, and never another picture.
    pixels: Callable[[int], Shrunk] | None = None

    @property
    def eye(self) -> Eye | None:
        return agreed(self.eyes | self.tags.eyes)

    @property
    def compression(self) -> float | None:
        """A JPEG's mean quantisation step for brightness, in DICOM too; None for all else."""
        return self.tags.compression


def read_field(data: bytes) -> Field:
    """The normalised field of an image file."""
    return normalise_field(partial(decode, data))


def find_field(rgb: np.ndarray) -> Field:
    """The normalised field of 8- or 16-bit pixels, in RGB or grey."""
    return normalise_field(partial(shrink, rgb))


def named_photograph(source: Source, eye: str | None) -> Photograph:
    """What is known before anything is read."""
    file = os.fspath(source) if isinstance(source, str | os.PathLike) else None
    return Photograph(file, eyes=frozenset({Eye(eye)} if eye else eyes_named(Path(file or ""))))


def open_photograph(
    source: Source,
    eye: str | None = None,
    channels: str = "rgb",
    name: str | None = None,
    helper: Executor | None = None,
) -> Photograph:
    """`name` labels bytes that came from a file elsewhere. It is never opened."""
    with opening(source, eye, channels, name, helper) as photograph:
        return photograph


@contextmanager
def opening(
    source: Source, eye: str | None, channels: str, name: str | None = None, helper: Executor | None = None
) -> Iterator[Photograph]:
    """Hashing an array takes as long as grading it, so that goes on during the block, and ends with it."""
    if channels not in ("rgb", "bgr"):
        raise ValueError(f"channels must be 'rgb' or 'bgr', not {channels!r}.")
    photograph = named_photograph(name or source, eye)
    with ExitStack() as afterwards:
        with _keeping_refusal(photograph):
            if isinstance(source, np.ndarray):
                _read_array(photograph, source, channels == "bgr", helper, afterwards)
            else:
                _read_encoded(photograph, source, helper)
        yield photograph


@contextmanager
def _keeping_refusal(photograph: Photograph) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        # Its traceback and causes would keep the pixels alive.
        refusal.__cause__ = None
        refusal.__context__ = None
        photograph.refusal = refusal.with_traceback(None)
    except (MemoryError, cv2.error) as error:
        if not _is_want_of_memory(error):
            raise
        photograph.refusal = Refusal(Reason.TOO_LARGE, "or of the memory that is free on this computer")


def _is_want_of_memory(error: Exception) -> bool:
    """OpenCV has its own error for it, and passes on that of C++ by name."""
    return isinstance(error, MemoryError) or bool(re.search("Insufficient memory|bad.alloc", str(error)))


def _read_encoded(photograph: Photograph, source: Source, helper: Executor | None) -> None:
    large_file = _large_file(source)
    with _ONE_LARGE_FILE if large_file else nullcontext():
        data = _file_bytes(source)
        digest = offer(helper, partial(_file_hash, data))
        tags = offer(helper, partial(read_tags, data))
        try:
            field = normalise_field(partial(decode, data, helper=helper))
        finally:  # a refused photograph is stored too, under its patient
            photograph.sha256 = digest()
            photograph.tags = tags()
    photograph.field = field  # only now, since damaged tags refuse it
    again = partial(_decode_again, large_file, photograph.sha256) if large_file else partial(decode, data)
    photograph.pixels = _sharper(field, again)


def _large_file(source: Source) -> Path | None:
    with suppress(OSError):
        if isinstance(source, str | os.PathLike) and Path(source).stat().st_size > _LARGE:
            return Path(source).absolute()
    return None


def _file_bytes(source: Source) -> bytes:
    if isinstance(source, str | os.PathLike):
        return read_file(Path(source))
    if isinstance(source, bytes | bytearray | memoryview):
        data = bytes(source)
        check_size(len(data))
        return data
    raise TypeError(f"Give a path, a file's bytes or a NumPy array, not {type(source).__name__}.")


def _file_hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _read_array(
    photograph: Photograph, pixels: np.ndarray, bgr: bool, helper: Executor | None, afterwards: ExitStack
) -> None:
    _check_array(pixels)
    digest = offer(helper, partial(_array_hash, pixels, bgr))

    @afterwards.callback
    def identify() -> None:  # a refused photograph is stored too
        photograph.sha256 = digest()
        if photograph.field:
            photograph.pixels = _sharper(photograph.field, partial(_shrink_again, pixels, bgr, photograph.sha256))

    photograph.field = normalise_field(partial(_shrunk_copy, pixels, bgr))


def _check_array(pixels: np.ndarray) -> None:
    has_channels = pixels.ndim == 2 or (pixels.ndim == 3 and pixels.shape[2] in (1, 3))
    if not has_channels or not pixels.size:
        raise ValueError(
            f"An array must have the shape (height, width, 3), or (height, width) if it is grey, not {pixels.shape}. "
            "Move channels last with array.transpose(1, 2, 0), or drop alpha with array[..., :3]."
        )
    if pixels.dtype not in (np.uint8, np.uint16):
        raise TypeError(
            f"An array must be uint8 or uint16, not {pixels.dtype}. From 0–1: (array * 255).astype('uint8')."
        )
    check_pixels(pixels.shape[1], pixels.shape[0])


def _array_hash(pixels: np.ndarray, bgr: bool) -> str:
    """Of the RGB pixels, which exist only a band at a time if the array holds others."""
    digest = hashlib.sha256()
    step = max(BAND_BYTES // pixels[0].nbytes, 1)
    for top in range(0, len(pixels), step):
        digest.update(np.ascontiguousarray(as_rgb(pixels[top : top + step], bgr)).data)
    return digest.hexdigest()


def _shrunk_copy(pixels: np.ndarray, bgr: bool, min_side: int) -> Shrunk:
    """Never the caller's own buffer, which a capture loop fills again."""
    rgb, factor = shrink(pixels, min_side, bgr)
    return (rgb.copy() if np.may_share_memory(rgb, pixels) else rgb), factor


def _sharper(field: Field, again: Callable[[int], Shrunk | None]) -> Callable[[int], Shrunk]:
    """`Photograph.pixels`. It keeps `again`, and with it the source, only if that holds more than the frame does."""
    frame = field.frame, field.shrunk
    if field.shrunk == 1:
        return lambda min_side: frame

    def pixels(min_side: int) -> Shrunk:
        side = min(field.frame.shape[:2]) * field.shrunk
        if shrink_factor(side, min_side) >= field.shrunk:
            return frame
        try:
            return again(min_side) or frame
        except (Refusal, MemoryError, cv2.error):  # the file has gone, or memory is short: the result still stands
            return frame

    return pixels


def _decode_again(path: Path, sha256: str, min_side: int) -> Shrunk | None:
    with _ONE_LARGE_FILE:
        data = read_file(path)
        return decode(data, min_side) if _file_hash(data) == sha256 else None


def _shrink_again(pixels: np.ndarray, bgr: bool, sha256: str, min_side: int) -> Shrunk | None:
    shrunk = _shrunk_copy(pixels, bgr, min_side)
    return shrunk if _array_hash(pixels, bgr) == sha256 else None
