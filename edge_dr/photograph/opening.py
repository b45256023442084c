"""What callers pass in (a path, a file's bytes or an array), taken as far as its normalised field."""

import hashlib
import os
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from threading import Lock

import cv2
import numpy as np

from edge_dr.base.parallel import start_on
from edge_dr.photograph.dicom import dicom_tags, is_dicom
from edge_dr.photograph.images import MAX_PIXELS, check_size, decode, exif_tags, read_file, shrink
from edge_dr.photograph.laterality import agreed, eyes_named
from edge_dr.photograph.metadata import Tags
from edge_dr.result import Eye, Reason
from edge_dr.retina.field import Field, normalise_field
from edge_dr.retina.refusal import Refusal

Source = str | os.PathLike[str] | bytes | bytearray | memoryview | np.ndarray
_NO_TAGS = Tags()
_LARGE = 16 * 2**20  # bytes; such a file is rarely a JPEG, so it is held whole and decoded whole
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
    pixels: Callable[[int], tuple[np.ndarray, int]] | None = None

    @property
    def eye(self) -> Eye | None:
        return agreed(self.eyes | self.tags.eyes)


def read_field(data: bytes) -> Field:
    """The normalised field of an image file."""
    return normalise_field(partial(decode, data))


def find_field(rgb: np.ndarray) -> Field:
    """The normalised field of 8- or 16-bit pixels."""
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
    if channels not in ("rgb", "bgr"):
        raise ValueError(f"channels must be 'rgb' or 'bgr', not {channels!r}.")
    photograph, large = named_photograph(name or source, eye), False
    with suppress(OSError):
        large = isinstance(source, str | os.PathLike) and Path(source).stat().st_size > _LARGE
    with _ONE_LARGE_FILE if large else nullcontext():
        return _read_into(photograph, source, channels, helper)


def _read_into(photograph: Photograph, source: Source, channels: str, helper: Executor | None) -> Photograph:
    try:
        if isinstance(source, np.ndarray):
            _read_array(photograph, _as_rgb(source, channels), helper)
        else:
            _read_encoded(photograph, _file_bytes(source), helper)
    except Refusal as refusal:
        # Its traceback and causes would keep the pixels alive.
        refusal.__cause__ = None
        refusal.__context__ = None
        photograph.refusal = refusal.with_traceback(None)
    return photograph


def _file_bytes(source: Source) -> bytes:
    if isinstance(source, str | os.PathLike):
        return read_file(Path(source))
    if isinstance(source, bytes | bytearray | memoryview):
        data = bytes(source)
        check_size(len(data))
        return data
    raise TypeError(f"Give a path, a file's bytes or a NumPy array, not {type(source).__name__}.")


def _read_array(photograph: Photograph, rgb: np.ndarray, helper: Executor | None) -> None:
    digest = start_on(helper, lambda: hashlib.sha256(rgb.data).hexdigest())
    try:
        photograph.field = find_field(rgb)
        photograph.pixels = partial(shrink, rgb)
    finally:  # a refused photograph is stored too
        photograph.sha256 = digest()


def _read_encoded(photograph: Photograph, data: bytes, helper: Executor | None) -> None:
    digest = start_on(helper, lambda: hashlib.sha256(data).hexdigest())
    tags = start_on(helper, partial(dicom_tags if is_dicom(data) else exif_tags, data))
    try:
        field = read_field(data)
    finally:  # a refused photograph is stored too, under its patient
        photograph.sha256 = digest()
        photograph.tags = tags()
    photograph.field = field  # only now, since damaged tags refuse it
    photograph.pixels = partial(decode, data)


def _as_rgb(pixels: np.ndarray, channels: str) -> np.ndarray:
    if pixels.ndim != 3 or pixels.shape[2] != 3 or not pixels.size:
        raise ValueError(
            f"An array must have the shape (height, width, 3), not {pixels.shape}. "
            "Move channels last with array.transpose(1, 2, 0), or drop alpha with array[..., :3]."
        )
    if pixels.dtype not in (np.uint8, np.uint16):
        raise TypeError(
            f"An array must be uint8 or uint16, not {pixels.dtype}. From 0–1: (array * 255).astype('uint8')."
        )
    if pixels.size > 3 * MAX_PIXELS:
        raise Refusal(Reason.TOO_LARGE)
    return cv2.cvtColor(pixels, cv2.COLOR_BGR2RGB) if channels == "bgr" else np.ascontiguousarray(pixels)
