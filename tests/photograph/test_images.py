import struct
import zlib

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageOps

from edge_dr.photograph.images import decode, read_file
from edge_dr.result import Reason
from edge_dr.retina.refusal import Refusal
from tests.drawing import encoded, fundus

PICTURE = fundus(side=200)[20:180]


def refusal(data):
    with pytest.raises(Refusal) as caught:
        decode(data)
    return caught.value.reason


@pytest.mark.parametrize(
    ("mode", "format", "options", "tolerance"),
    [
        ("RGB", "PNG", {}, 0),
        ("RGBA", "PNG", {}, 0),
        ("P", "PNG", {}, 2),
        ("RGB", "TIFF", {"compression": "tiff_lzw"}, 0),
        ("RGB", "BMP", {}, 0),
        ("RGB", "WEBP", {"lossless": True}, 0),
        ("RGB", "JPEG", {"quality": 95}, 3),
        ("RGB", "JPEG", {"quality": 95, "progressive": True}, 3),
        ("CMYK", "JPEG", {"quality": 95}, 3),
        ("CMYK", "JPEG", {"quality": 95, "subsampling": 2}, 3),
        ("CMYK", "TIFF", {}, 0),
        ("P", "TIFF", {}, 2),
        ("RGBA", "TIFF", {}, 0),
        ("YCbCr", "TIFF", {"compression": "jpeg", "quality": 95}, 3),
    ],
)
def test_every_format_gives_the_same_pixels(mode, format, options, tolerance):
    image = Image.fromarray(PICTURE).convert(mode, palette=Image.Palette.ADAPTIVE)
    assert np.abs(decode(encoded(image, format, **options))[0].astype(int) - PICTURE).mean() <= tolerance


@pytest.mark.parametrize("format", ["JPEG", "PNG", "TIFF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_orientation_is_applied_once(tmp_path, format, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    (path := tmp_path / "x").write_bytes(encoded(PICTURE, format, exif=exif))
    with Image.open(path) as image:
        expected = np.asarray(ImageOps.exif_transpose(image))
    assert np.abs(decode(path.read_bytes())[0].astype(int) - expected).mean() < 0.5


@pytest.mark.parametrize("suffix", [".png", ".tif"])
@pytest.mark.parametrize("bits", [10, 12, 14, 16])
def test_deep_pixels_give_the_8_bit_picture(suffix, bits):
    deep = np.rint(PICTURE[..., ::-1] * ((2**bits - 1) / 255)).astype(np.uint16)
    assert np.array_equal(decode(cv2.imencode(suffix, deep)[1].tobytes())[0], PICTURE)


def test_a_large_jpeg_is_scaled_no_further_than_asked():
    pixels, factor = decode(encoded(fundus(side=2100), "JPEG"), min_side=512)
    assert (pixels.shape, factor) == ((525, 525, 3), 4)


@pytest.mark.parametrize("format", ["JPEG", "PNG", "BMP", "WEBP", "TIFF"])
@given(share=st.floats(0.05, 0.97))
def test_a_cut_off_file_is_never_decoded(format, share):
    data = encoded(PICTURE, format)
    assert refusal(data[: int(share * len(data))]) == Reason.DAMAGED_FILE


@pytest.mark.parametrize(
    ("mode", "options"), [("RGB", {}), ("RGB", {"progressive": True}), ("CMYK", {"subsampling": 2})]
)
def test_a_cut_off_jpeg_closed_by_an_end_marker_is_damaged(mode, options):
    data = encoded(Image.fromarray(PICTURE).convert(mode), "JPEG", **options)
    assert refusal(data[: len(data) * 6 // 10] + b"\xff\xd9") == Reason.DAMAGED_FILE


def test_a_progressive_jpeg_that_lacks_its_last_scans_is_damaged():
    data = encoded(PICTURE, "JPEG", progressive=True)
    third_scan = [i for i in range(len(data)) if data[i : i + 2] == b"\xff\xda"][2]
    assert refusal(data[:third_scan] + b"\xff\xd9") == Reason.DAMAGED_FILE


def test_padding_is_harmless_but_cannot_hide_a_missing_end():
    data = encoded(PICTURE, "JPEG")
    padded = data.replace(b"\xff\xdb", b"\0\0\xff\xdb", 1)
    assert np.array_equal(decode(padded)[0], decode(data)[0])
    assert np.array_equal(decode(data + bytes(500))[0], decode(data)[0])
    assert refusal(padded[: len(padded) // 2] + b"\xff\xd9") == Reason.DAMAGED_FILE


@pytest.mark.parametrize(("frame", "name"), [(b"\xc3\0\x11\x08", "lossless"), (b"\xc1\0\x11\x0c", "12-bit")])
def test_a_kind_of_jpeg_that_cannot_be_decoded_is_named(frame, name):
    with pytest.raises(Refusal, match=name) as caught:
        decode(encoded(PICTURE, "JPEG").replace(b"\xff\xc0\0\x11\x08", b"\xff" + frame))
    assert caught.value.reason == Reason.NOT_AN_IMAGE


@pytest.mark.parametrize("format", ["JPEG", "PNG", "TIFF", "BMP"])
def test_a_grey_file_gives_three_equal_channels(format):
    rgb, _ = decode(
        encoded(PICTURE[..., 1], format, quality=100) if format == "JPEG" else encoded(PICTURE[..., 1], format)
    )
    assert np.abs(rgb.astype(int) - PICTURE[..., [1, 1, 1]]).max() <= 2


def test_other_files_name_their_fault(tmp_path):
    assert (refusal(b""), refusal(b"patient list")) == (Reason.EMPTY_FILE, Reason.NOT_AN_IMAGE)
    with pytest.raises(Refusal, match="No such file"):
        read_file(tmp_path / "gone.jpg")
    with (tmp_path / "huge.jpg").open("wb") as file:
        file.truncate(257 * 2**20)
    with pytest.raises(Refusal, match="257 MB"):
        read_file(tmp_path / "huge.jpg")


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize("side", [10_001, 100_000])
def test_a_claim_of_too_many_pixels_is_refused_before_decoding(side):
    data = encoded(PICTURE)
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    assert refusal(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]) == Reason.TOO_LARGE
