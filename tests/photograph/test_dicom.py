import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from edge_dr.photograph.images import decode
from edge_dr.photograph.opening import open_photograph
from tests.dicom_files import dicom
from tests.drawing import encoded, fundus

PICTURE = fundus(side=160)


@pytest.mark.parametrize(("kind", "tolerance"), [("rgb", 0), ("rle", 0), ("deep", 0), ("ybr", 1)])
def test_dicom_gives_the_clean_pixels(kind, tolerance):
    assert np.abs(decode(dicom(PICTURE, kind))[0].astype(int) - PICTURE).max() <= tolerance


def test_a_wrapped_jpeg_gives_the_jpegs_pixels():
    assert np.array_equal(decode(dicom(PICTURE, "jpeg"))[0], decode(encoded(PICTURE, "JPEG", quality=95))[0])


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
@pytest.mark.parametrize("kind", ["rgb", "jpeg", "rle"])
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
