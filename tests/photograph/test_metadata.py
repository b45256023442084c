from datetime import datetime

import pytest
from PIL import ExifTags, Image

from edge_dr.photograph.opening import open_photograph
from tests.dicom_files import dicom
from tests.drawing import encoded, fundus

PICTURE = fundus(side=160)


def with_exif(format, maker, model):
    exif = Image.Exif()
    exif[ExifTags.Base.Make] = maker
    exif[ExifTags.Base.Model] = model
    exif[ExifTags.IFD.Exif] = {ExifTags.Base.DateTimeOriginal: "2024:05:06 07:08:09"}
    return encoded(PICTURE, format, exif=exif.tobytes())


@pytest.mark.parametrize("format", ["JPEG", "PNG", "TIFF", "WEBP"])
def test_camera_and_time_are_read_from_exif(format):
    tags = open_photograph(with_exif(format, "Topcon", "NW400")).tags
    assert (tags.camera, tags.captured) == ("Topcon NW400", datetime(2024, 5, 6, 7, 8, 9))


@pytest.mark.parametrize(
    ("maker", "model", "camera"),
    [
        ("NIKON CORPORATION", "NIKON D90", "NIKON D90"),
        ("Kowa   \0junk", "VX-10\x1b\n", "Kowa VX-10"),
        ("", "CR-2", "CR-2"),
        ("  ", "", None),
        ("A" * 5000, "B", "A" * 64),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_cameras_name_is_printable_and_short(maker, model, camera):
    assert open_photograph(with_exif("JPEG", maker, model)).tags.camera == camera


def test_dicom_names_the_camera_the_issuer_and_the_physician():
    names = {"IssuerOfPatientID": "VAN 2", "ReferringPhysicianName": "Test^Doctor"}
    tags = open_photograph(dicom(PICTURE, Manufacturer="Canon", ManufacturerModelName="CR-2", **names)).tags
    assert tags.camera == "Canon CR-2"
    assert tags.dicom.items() >= names.items()


@pytest.mark.parametrize(
    ("tags", "offset"),
    [
        ({"AcquisitionDateTime": "20240506070800.25+0530"}, "+0530"),
        ({"AcquisitionDateTime": "202405060708-0300"}, "-0300"),
        ({"AcquisitionDateTime": "20240506070800+0530", "TimezoneOffsetFromUTC": "+0100"}, "+0100"),
        ({"ContentDate": "20240506", "ContentTime": "0708"}, ""),
    ],
)
def test_the_time_stays_local_and_its_offset_is_kept(tags, offset):
    read = open_photograph(dicom(PICTURE, **tags)).tags
    assert (read.captured, read.dicom["TimezoneOffsetFromUTC"]) == (datetime(2024, 5, 6, 7, 8), offset)


def test_compression_is_a_jpegs_mean_step():
    standard = encoded(PICTURE, "JPEG", quality=50)  # the table of the standard's annex K, which sums to 3,688
    assert open_photograph(standard).compression == 3688 / 64
    assert open_photograph(dicom(PICTURE, "jpeg", standard)).compression == 3688 / 64
    assert open_photograph(encoded(PICTURE, "JPEG", quality=100)).compression == 1
    assert [open_photograph(other).compression for other in (encoded(PICTURE), dicom(PICTURE), PICTURE)] == [None] * 3
