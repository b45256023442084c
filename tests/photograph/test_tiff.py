import io
import tracemalloc

import cv2
import numpy as np
import pytest
import tifffile
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from edge_dr.photograph.images import decode, shrink
from edge_dr.photograph.opening import open_photograph
from tests.drawing import encoded, fundus
from tests.photograph.files import deep, tiff

PICTURE = fundus(side=1100)[50:1041, :1093]  # several bands, and no side a multiple of the factor
SMALL = fundus(side=160)


@settings(max_examples=60)
@given(
    is_deep=st.booleans(),
    channels=st.sampled_from([1, 3, 4]),
    planar=st.booleans(),
    byteorder=st.sampled_from("<>"),
    segments=st.sampled_from([{}, {"rowsperstrip": 1}, {"rowsperstrip": 37}, {"tile": (48, 256)}]),
    codec=st.sampled_from([{}, {"compression": "zlib"}, {"compression": "zlib", "predictor": True}]),
    min_side=st.sampled_from([None, 400, 200, 100]),
)
def test_every_layout_gives_the_same_pixels(helper, is_deep, channels, planar, byteorder, segments, codec, min_side):
    pixels = {1: PICTURE[..., 1], 3: PICTURE, 4: cv2.cvtColor(PICTURE, cv2.COLOR_RGB2RGBA)}[channels]
    pixels = deep(pixels) if is_deep else pixels
    level = {"compressionargs": {"level": 1}} if codec else {}
    data = tiff(pixels, planar and channels > 1, byteorder=byteorder, **segments, **codec, **level)
    assert np.array_equal(decode(data, min_side, helper)[0], shrink(pixels, min_side)[0])


@pytest.mark.parametrize("compression", ["tiff_lzw", "packbits", "lzma"])
def test_other_codecs(helper, compression):
    assert np.array_equal(decode(encoded(SMALL, "TIFF", compression=compression), None, helper)[0], SMALL)


def test_bigtiff():
    assert np.array_equal(decode(tiff(SMALL, bigtiff=True))[0], SMALL)


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_rare_layout_is_turned_as_a_plain_one_is(orientation):
    files = [
        encoded(Image.fromarray(SMALL[20:]).convert(m), "TIFF", tiffinfo={274: orientation}) for m in ("RGB", "RGBA")
    ]
    assert np.array_equal(decode(files[0])[0], decode(files[1])[0])


@pytest.mark.parametrize(
    ("data", "name"),
    [
        (tiff(SMALL.astype(np.float32)), "32-bit floating-point"),
        (tiff(SMALL.astype(np.int16)), "16-bit signed"),
        (tiff(SMALL.astype(np.uint32)), "32-bit samples"),
        (tiff(deep(SMALL[..., 0]), photometric="cfa"), "raw file"),
        (tiff(SMALL, bigtiff=True, byteorder=">"), "BigTIFF"),
        (
            tiff(SMALL[40:-40, 40:-40]).replace(b"\3\1\3\0\1\0\0\0\1\0", b"\3\1\3\0\1\0\0\0\x98\x87"),
            "compression 34712",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_decoded_is_named(data, name):
    refusal = open_photograph(data).refusal
    assert refusal.reason == "not_an_image"
    assert name in str(refusal)


@pytest.mark.parametrize("pixels", [SMALL, deep(SMALL)], ids=["8 bits", "16 bits"])
def test_a_damaged_strip_is_an_error(pixels):
    data = bytearray(tiff(pixels, compression="zlib", rowsperstrip=16))
    start = tifffile.TiffFile(io.BytesIO(data)).pages[0].dataoffsets[4]
    data[start + 2 : start + 40] = b"\xff" * 38
    assert open_photograph(data).refusal.reason == "damaged_file"


@pytest.mark.parametrize(("second", "reason"), [(SMALL[::-1], "several_fields"), (SMALL[::4, ::4], None)])
def test_a_second_page_is_another_photograph_unless_it_is_a_preview(second, reason):
    refusal = open_photograph(encoded(SMALL, "TIFF", save_all=True, append_images=[Image.fromarray(second)])).refusal
    assert (refusal and refusal.reason) == reason


@pytest.mark.parametrize("options", [{}, {"planar": True}, {"byteorder": ">"}], ids=str)
def test_a_large_picture_never_exists_beside_its_file(options):
    data = tiff(deep(fundus(side=2100)), **options)
    tracemalloc.start()
    try:
        assert open_photograph(data).field
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < len(data) / 2
