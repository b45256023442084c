import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydicom import uid

from edge_dr.photograph.images import decode
from edge_dr.photograph.opening import open_photograph
from tests.dicom_files import dicom
from tests.drawing import encoded, fundus

PICTURE = fundus(side=160)


@pytest.mark.parametrize(
    ("kind", "tolerance"),
    [("rgb", 0), ("rle", 0), ("deep", 0), ("ybr", 1), ("planar", 0), ("big-endian", 0), ("jpeg 2000", 0)],
)
def test_dicom_gives_the_clean_pixels(kind, tolerance):
    assert np.abs(decode(dicom(PICTURE, kind))[0].astype(int) - PICTURE).max() <= tolerance


def test_a_wrapped_jpeg_gives_the_jpegs_pixels():
    assert np.array_equal(decode(dicom(PICTURE, "jpeg"))[0], decode(encoded(PICTURE, "JPEG", quality=95))[0])


@pytest.mark.parametrize("kind", ["grey", "inverted grey", "signed grey"])
def test_monochrome_gives_three_equal_channels(kind):
    assert np.array_equal(decode(dicom(PICTURE, kind))[0], PICTURE[..., [1, 1, 1]])


def unmarked(jpeg):
    """With nothing left that says what its colours are."""
    while jpeg[3] in (0xE0, 0xEE):
        jpeg = jpeg[:2] + jpeg[4 + jpeg[5] :]
    numbered = jpeg.replace(b"R\x11\0G\x11\0B", b"\1\x11\0\2\x11\0\3", 1)
    return numbered.replace(b"\3R\0G\0B", b"\3\1\0\2\0\3", 1)


@pytest.mark.parametrize("picture", [PICTURE, PICTURE[40:120, 40:120]], ids=["with a surround", "without"])
@pytest.mark.parametrize("marks", [bytes, unmarked])
@pytest.mark.parametrize("options", [{"subsampling": 0}, {"subsampling": 1}, {"keep_rgb": True}], ids=str)
def test_a_jpeg_tagged_rgb_gets_its_true_colours_and_is_damaged_if_cut_off(picture, marks, options):
    jpeg = encoded(picture, "JPEG", quality=95, **options)
    whole, cut_off = (
        dicom(picture, "jpeg", frame, PhotometricInterpretation="RGB")
        for frame in (marks(jpeg), marks(jpeg)[: len(jpeg) * 9 // 10] + b"\xff\xd9")
    )
    assert np.array_equal(decode(whole)[0], decode(jpeg)[0])
    assert open_photograph(cut_off).refusal.reason == "damaged_file"


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_more_pixels_than_the_stated_size_holds_are_damage():
    assert open_photograph(dicom(PICTURE, "deep", Rows=40)).refusal.reason == "damaged_file"


def test_a_cut_off_jpeg_2000_frame_is_damaged():
    frame = encoded(PICTURE, "JPEG2000", no_jp2=True)
    assert open_photograph(dicom(PICTURE, "jpeg 2000", frame[:-500])).refusal.reason == "damaged_file"


@pytest.mark.parametrize(
    ("options", "name"),
    [({"syntax": uid.MPEG2MPML, "frame": b"film"}, "MPEG2"), ({"BitsAllocated": 32}, "32-bit")],
)
def test_what_cannot_be_decoded_is_named(options, name):
    refusal = open_photograph(dicom(PICTURE, **options)).refusal
    assert refusal.reason == "not_an_image"
    assert name in str(refusal)


@pytest.mark.parametrize(
    ("name", "tags", "eye"),
    [
        ("x.dcm", {"ImageLaterality": "L", "Laterality": "R"}, "left"),
        ("x.dcm", {"Laterality": "R"}, "right"),
        ("x_OD.dcm", {"ImageLaterality": "L"}, None),
        ("x_OD.dcm", {"ImageLaterality": "B"}, None),
    ],
)
def test_laterality(name, tags, eye):
    assert open_photograph(dicom(PICTURE, **tags), name=name).eye == eye


@pytest.mark.parametrize(
    ("tags", "reason"), [({"Rows": 60000, "Columns": 60000}, "too_large"), ({"NumberOfFrames": 49}, "not_fundus")]
)
def test_refusals(tags, reason):
    assert open_photograph(dicom(PICTURE, **tags)).refusal.reason == reason


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("kind", ["rgb", "jpeg", "rle", "jpeg 2000"])
@given(share=st.floats(0.02, 0.98))
def test_a_cut_off_file_is_an_error(kind, share):
    data = dicom(PICTURE, kind)
    assert open_photograph(data[: int(share * len(data))]).refusal.reason in ("damaged_file", "not_an_image")


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    "data", [dicom(PICTURE), *(encoded(PICTURE, f) for f in ("JPEG", "PNG", "TIFF", "BMP", "WEBP"))], ids=len
)
@given(changes=st.lists(st.tuples(st.integers(2, 700), st.integers(0, 255)), min_size=1, max_size=6))
def test_a_corrupted_header_never_raises(data, changes):
    spoiled = bytearray(data)
    for place, value in changes:
        spoiled[place] = value
    photograph = open_photograph(spoiled)
    assert (photograph.field is None) != (photograph.refusal is None)
