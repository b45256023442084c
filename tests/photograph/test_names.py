from datetime import datetime
from pathlib import PurePath

import pytest
from hypothesis import given
from hypothesis import strategies as st

from edge_dr.photograph.names import patient_key, read_name


def read(name):
    return read_name(PurePath(name))


@pytest.mark.parametrize(
    ("name", "patient", "eye"),
    [
        ("1_left.jpeg", "1", "left"),
        ("Patient001_L.jpg", "Patient001", "left"),
        ("00123_Retina_OD_20260302_101500.jpg", "00123", "right"),
        ("105-60-00224-7_Retina_OS_20260602_121802.dcm", "105-60-00224-7", "left"),
        ("01424_20261202_080330_Color_R_001.jpg", "01424", "right"),
        ("01424_20261202_080412_Color_L_001.jpg", "01424", "left"),
        ("2020102803_20201028_140220_Color_R_001.tif", "2020102803", "right"),
        ("005_ROE_ANN_15052025_141343_Color_R_001.jpg", "005_ROE_ANN", "right"),
        ("2026-03-02_10-15-00_A77_OD.png", "A77", "right"),
        ("A77_OD_2026-03-02T10.15.00.250.png", "A77", "right"),
        ("A77_OS_10-15-00.png", "A77", "left"),
        ("A77 Right Eye macula - Copy (2).jpg", "A77", "right"),
        ("RET002OD.jpg", "RET002", "right"),
        ("7_OS2.jpg", "7", "left"),
        ("SANTOS_MARIA_OD.jpg", "SANTOS_MARIA", "right"),
        ("José\xa0Pérez\xa0OI (2).jpg", "José Pérez", "left"),
        ("NGUYEN_LE_VAN_OS.jpg", "NGUYEN_LE_VAN", "left"),
        ("SMITH_20010203_OD.jpg", "SMITH_20010203", "right"),
        ("Topcon_OD_00123.jpg", "Topcon_00123", "right"),
        ("John_R_Smith.jpg", "John_Smith", "right"),
        ("Van_OD_bed_2.jpg", "Van_bed_2", "right"),
        ("LE_VAN_OD.jpg", None, None),
        ("L'Heureux.jpg", None, None),
        ("CARLOS2.jpg", None, None),
        ("ÉOD_1.jpg", None, None),
        ("DCIM/IMG_0001_L.jpg", None, "left"),
        ("IMG_L_0001.jpg", None, "left"),
        ("R_0001.jpg", None, "right"),
        ("00123/OD.jpg", None, "right"),
        ("2026-03-02_OD.jpg", None, "right"),
        ("20261202_080330_Color_R_001.jpg", None, "right"),
        ("Topcon_OD_20260302_101500.jpg", None, "right"),
        ("Canon_OS_002.jpg", None, "left"),
        ("anonymous_OS.jpg", None, "left"),
        ("0000_OS.jpg", None, "left"),
    ],
)
def test_patient_and_eye(name, patient, eye):
    assert (read(name).patient, read(name).eye) == (patient, eye)


@given(
    st.sampled_from(
        ["Van_{eye}_{id}", "{id}_{eye}", "{id}_20261202_080330_Color_{eye}_001", "Van_{eye}_20261202_080330_{id}"]
    ),
    st.sets(st.integers(20, 9_999_999), min_size=2, max_size=2),
    st.integers(1, 7),
)
def test_two_numbers_are_two_patients_and_one_is_one(form, numbers, width):
    one, other = (str(number).zfill(width) for number in numbers)
    right = read(form.format(id=one, eye="OD") + ".jpg").patient
    assert one in right
    assert read(form.format(id=one, eye="OS") + ".jpg").patient == right
    assert read(form.format(id=other, eye="OS") + ".jpg").patient != right


@pytest.mark.parametrize(
    ("name", "taken", "day"),
    [
        ("1_OD_20260302_101500.jpg", datetime(2026, 3, 2, 10, 15), "20260302"),
        ("IMG_20260302_101500.jpg", datetime(2026, 3, 2, 10, 15), None),
        ("1_02032026_101500_R.jpg", None, "02032026"),
        ("1_OD_2026-03-02.jpg", None, "20260302"),
        ("1_OD_20260231_101500.jpg", None, "20260231"),
    ],
)
def test_a_time_is_read_only_where_it_is_sure(name, taken, day):
    assert (read(name).taken, read(name).day) == (taken, day)


def test_ids_that_read_alike_have_one_key_and_others_do_not():
    assert len({patient_key(id) for id in ("A 77", "a\xa077", " A  7\u200c7", "\uff21 77")}) == 1
    assert patient_key("Jose\u0301") == patient_key("JOSÉ")
    assert len({patient_key(id) for id in ("00123", "123", "José", "Jose", "A 77", "A77")}) == 6
