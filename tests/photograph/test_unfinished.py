import struct

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from edge_dr.photograph.images import decode
from edge_dr.photograph.opening import open_photograph
from edge_dr.retina.refusal import Refusal
from tests.dicom_files import dicom
from tests.drawing import encoded, fundus
from tests.photograph.files import deep, partly_copied, tiff


def top_down_bmp(rgb):
    data = encoded(rgb[::-1], "BMP")
    return data[:22] + struct.pack("<i", -len(rgb)) + data[26:]


def padded_jpeg(rgb):
    """With a harmless fault, which hides later ones from libjpeg's caller."""
    return encoded(rgb, "JPEG").replace(b"\xff\xdb", b"\0\0\xff\xdb", 1)


def bordered(rgb, top, bottom, sides=0):
    return np.pad(rgb, ((top, bottom), (sides, sides), (0, 0)))


WRITERS = {
    "BMP": lambda rgb: encoded(rgb, "BMP"),
    "top-down BMP": top_down_bmp,
    "palette BMP": lambda rgb: encoded(Image.fromarray(rgb).quantize(), "BMP"),
    "TIFF": lambda rgb: encoded(rgb, "TIFF"),
    "CMYK TIFF": lambda rgb: encoded(Image.fromarray(rgb).convert("CMYK"), "TIFF"),
    "turned TIFF": lambda rgb: encoded(rgb, "TIFF", tiffinfo={274: 6}),
    "planar TIFF": lambda rgb: tiff(rgb, planar=True),
    "tiled TIFF": lambda rgb: tiff(rgb, tile=(64, 64)),
    "16-bit TIFF": lambda rgb: tiff(deep(rgb)),
    "deflated TIFF": lambda rgb: tiff(rgb, compression="zlib", rowsperstrip=16),
    "LZW TIFF": lambda rgb: encoded(rgb, "TIFF", compression="tiff_lzw"),
    "PNG": lambda rgb: encoded(rgb),
    "JPEG": lambda rgb: encoded(rgb, "JPEG"),
    "padded JPEG": padded_jpeg,
    "progressive JPEG": lambda rgb: encoded(rgb, "JPEG", progressive=True),
    "WebP": lambda rgb: encoded(rgb, "WEBP", quality=90),
    "lossless WebP": lambda rgb: encoded(rgb, "WEBP", lossless=True, method=0),
    **{
        f"{kind} DICOM": lambda rgb, kind=kind: dicom(rgb, kind)
        for kind in ("rgb", "ybr", "planar", "deep", "grey", "rle", "jpeg", "jpeg 2000")
    },
}
ROUND = fundus(side=320)
CUT = ROUND[40:-40]
PICTURES = {
    "round": bordered(ROUND, 30, 30, 40),
    "cut by the frame": bordered(CUT, 0, 0, 40),
    "cut by a mask": bordered(CUT, 40, 40),
    "filling the frame": ROUND[70:-70, 70:-70],
}
WHOLE = {
    **PICTURES,
    "high in the frame": bordered(ROUND, 0, 400),
    "low in the frame": bordered(ROUND, 400, 0),
    "cut, with a black bar below": bordered(CUT, 0, 60),
    "cut, with a black bar above": bordered(CUT, 60, 0),
    "cut on one side, in a border": bordered(ROUND[:-60], 20, 20, 20),
    "filling the frame, in a border": bordered(PICTURES["filling the frame"], 20, 20, 20),
    "with a caption": cv2.putText(bordered(ROUND, 0, 60), "LEE 1222 LE 2222-12-22", (0, 345), 0, 0.8, (255,) * 3, 2),
    "dark": PICTURES["round"] // 8,
    "on white": np.where(PICTURES["round"].any(axis=2, keepdims=True), PICTURES["round"], np.uint8(255)),
}


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("writer", WRITERS)
@pytest.mark.parametrize("picture", PICTURES)
def test_a_tail_of_zeros_is_an_error_unless_it_leaves_the_field_whole(writer, picture):
    data = WRITERS[writer](PICTURES[picture])
    whole = decode(data, 100)[0].astype(int)
    field = np.count_nonzero(PICTURES[picture].any(axis=2)) / PICTURES[picture][..., 0].size * whole[..., 0].size
    for share in [0, 0.0005, *np.arange(0.011, 1, 0.037), 0.99]:
        try:
            rgb, _ = decode(partly_copied(data, share), 100)
        except Refusal as refusal:
            assert refusal.reason == "damaged_file", share
        else:
            assert np.count_nonzero(np.abs(rgb - whole).max(axis=2) > 8) < 0.03 * field, share


@pytest.mark.parametrize("writer", WRITERS)
@pytest.mark.parametrize("picture", WHOLE)
def test_a_whole_photograph_that_ends_in_black_is_read(writer, picture):
    assert decode(WRITERS[writer](WHOLE[picture]))[0].size == WHOLE[picture].size


@given(side=st.integers(128, 1500), stretch=st.floats(0.66, 1.5), below=st.integers(1, 200), above=st.integers(0, 200))
def test_the_end_of_an_ellipse_is_never_taken_for_a_cut(side, stretch, below, above):
    picture = bordered(cv2.resize(ROUND, (int(side * stretch), side), interpolation=cv2.INTER_AREA), above, below)
    assert open_photograph(encoded(picture, "TIFF")).field


def test_half_a_patients_id_is_not_taken_for_the_whole():
    data = dicom(ROUND, PatientID="12345678")
    photograph = open_photograph(data[: data.index(b"12345678") + 4].ljust(len(data), b"\0"))
    assert (photograph.refusal.reason, photograph.tags.dicom) == ("damaged_file", {})
