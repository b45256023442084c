import zlib

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from edge_dr.photograph.images import decode, shrink
from edge_dr.retina.refusal import Refusal
from tests.drawing import encoded, fundus
from tests.photograph.files import deep

PICTURE = fundus(side=1100)[50:1041, :1093]  # several bands, and no side a multiple of the factor
FILE = encoded(PICTURE, compress_level=1)


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "L", "LA", "P"])
def test_bands_give_the_pixels_of_the_whole(helper, mode):
    picture = Image.fromarray(PICTURE).convert(mode)
    expected, _ = shrink(np.asarray(picture.convert("RGB")), 200)
    data = encoded(picture, compress_level=1)  # Pillow's filters refer to the row above
    assert np.array_equal(decode(data, 200, helper)[0], expected)
    assert np.array_equal(decode(data, 200)[0], expected)


def test_bands_of_16_bits(helper):
    pixels = deep(PICTURE)
    data = cv2.imencode(".png", pixels[..., ::-1], [cv2.IMWRITE_PNG_COMPRESSION, 1])[1].tobytes()
    assert np.array_equal(decode(data, 200, helper)[0], shrink(pixels, 200)[0])


def test_a_transparent_colour_changes_nothing():
    assert np.array_equal(
        decode(encoded(PICTURE, transparency=(0, 0, 0), compress_level=1), 200)[0], decode(FILE, 200)[0]
    )


@given(place=st.integers(100, len(FILE) - 100))
def test_a_changed_byte_is_an_error_or_changes_no_pixel(helper, place):
    data = bytearray(FILE)
    data[place] ^= 0x10
    try:
        rgb, _ = decode(bytes(data), 200, helper)
    except Refusal as refusal:
        assert refusal.reason == "damaged_file"
    else:
        assert np.array_equal(rgb, shrink(PICTURE, 200)[0])


def test_a_stream_with_too_few_rows_is_damaged():
    header = FILE[12:20] + (len(PICTURE) + 1).to_bytes(4, "big") + FILE[24:29]
    with pytest.raises(Refusal, match="last rows are missing"):
        decode(FILE[:12] + header + zlib.crc32(header).to_bytes(4, "big") + FILE[33:], 200)
