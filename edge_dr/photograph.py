"""What callers pass in (a path, a file's bytes or an RGB array), taken as far as its normalised field."""

import hashlib
import os
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from edge_dr.field import Field, find_field, read_field
from edge_dr.images import MAX_PIXELS, read_file
from edge_dr.laterality import agreed, eyes_named
from edge_dr.reasons import Reason, Refusal
from edge_dr.result import Eye

Source = str | os.PathLike[str] | bytes | bytearray | memoryview | np.ndarray


@dataclass
class Photograph:
    """It has either a field or a refusal."""

    file: str | None = None
    sha256: str | None = None
    eye: Eye | None = None
    field: Field | None = None
    refusal: Refusal | None = None


def open_photograph(source: Source) -> Photograph:
    photograph = Photograph()
    try:
        if isinstance(source, str | os.PathLike):
            photograph.file, photograph.eye = os.fspath(source), agreed(eyes_named(Path(source)))
            source = read_file(Path(source))
        if isinstance(source, np.ndarray):
            pixels = _checked(source)
            photograph.sha256 = hashlib.sha256(pixels.data).hexdigest()
            photograph.field = find_field(pixels)
        elif isinstance(source, bytes | bytearray | memoryview):
            photograph.sha256 = hashlib.sha256(source).hexdigest()
            photograph.field = read_field(bytes(source))
        else:
            raise TypeError(f"Give a path, a file's bytes or an RGB NumPy array, not {type(source).__name__}.")
    except Refusal as refusal:
        photograph.refusal = refusal.with_traceback(None)  # its frames would keep the pixels alive
    return photograph


def _checked(pixels: np.ndarray) -> np.ndarray:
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
    return np.ascontiguousarray(pixels)
