"""DICOM files as cameras write them."""

import io

import numpy as np
from pydicom import Dataset, FileMetaDataset, encaps, uid
from pydicom.pixels import convert_color_space

from tests.drawing import encoded


def dicom(rgb, kind="rgb", **tags):
    dataset = Dataset()
    dataset.file_meta = FileMetaDataset()
    dataset.SOPClassUID = uid.OphthalmicPhotography8BitImageStorage
    dataset.StudyInstanceUID, dataset.SeriesInstanceUID = "1.2.3", "1.2.3.4"
    dataset.set_pixel_data(
        convert_color_space(rgb, "RGB", "YBR_FULL") if kind == "ybr" else rgb, "YBR_FULL" if kind == "ybr" else "RGB", 8
    )
    if kind == "deep":
        dataset.set_pixel_data(np.rint(rgb * (4095 / 255)).astype(np.uint16), "RGB", 12)
    if kind == "rle":
        dataset.compress(uid.RLELossless)
    if kind == "jpeg":
        dataset.PixelData, dataset.PhotometricInterpretation = (
            encaps.encapsulate([encoded(rgb, "JPEG", quality=95)]),
            "YBR_FULL_422",
        )
        dataset["PixelData"].is_undefined_length = True
        dataset.file_meta.TransferSyntaxUID = uid.JPEGBaseline8Bit
    dataset.update(tags)
    file = io.BytesIO()
    dataset.save_as(file, enforce_file_format=True)
    return file.getvalue()
