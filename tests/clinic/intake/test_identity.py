from datetime import datetime
from pathlib import Path

import pytest
from PIL import Image

from edge_dr import EdgeDRError
from edge_dr.clinic.intake.identity import compile_pattern, identify
from edge_dr.photograph.opening import open_photograph
from tests.dicom_files import dicom
from tests.drawing import encoded, fundus

PICTURE = fundus(side=64)


def identity(name, data=b"", **options):
    return identify(open_photograph(data, name=name), Path("/card", name), **options)


def test_one_name_in_two_folders_may_be_two_people():
    assert identity("a/1_left.jpg").traits != identity("b/1_right.jpg").traits
    assert identity("a/OS/1_left.jpg").traits == identity("a/OD/1_right.jpg").traits


def test_a_folder_names_a_patient_only_if_the_site_says_so():
    pattern = compile_pattern(r"/(?P<patient>\d+)/(?P<eye>[a-z]+)\d\.jpg$")
    found = identity("00123/od1.jpg", pattern=pattern)
    assert (found.patient, found.eye) == ("00123", "right")
    assert identity("other/7_left.jpg", pattern=pattern).patient is None
    with pytest.raises(EdgeDRError, match="group named patient"):
        compile_pattern(r"\d+")


def test_dicom_comes_first_unless_it_is_a_placeholder_and_a_contradiction_assigns_no_one():
    tagged = dicom(PICTURE, PatientID="00123", AcquisitionDateTime="20260101093000.5+0100")
    assert (identity("9_OD.dcm", tagged).patient, identity("x", tagged).captured) == (
        "00123",
        datetime(2026, 1, 1, 9, 30),
    )
    assert identity("x.dcm", tagged, patient="456").patient is None
    assert identity("x.dcm", dicom(PICTURE, PatientID="UNKNOWN")).patient is None


def test_capture_time_is_exifs_then_the_names():
    exif = Image.Exif()
    exif.get_ifd(0x8769)[0x9003] = "2025:12:31 08:00:00"
    assert identity("1_OD_20260302_101500.jpg", encoded(PICTURE, "JPEG", exif=exif)).captured == datetime(
        2025, 12, 31, 8
    )
    assert identity("1_OD_20260302_101500.jpg").captured == datetime(2026, 3, 2, 10, 15)
    assert identity("1_OD.jpg").captured is None


def test_a_date_that_is_left_out_of_the_id_still_parts_two_names():
    assert identity("Van_OD_20110203.jpg").traits != identity("Van_OS_20120304.jpg").traits
