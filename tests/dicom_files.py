"""DICOM files as cameras write them."""

import io

import numpy as np
from pydicom import Dataset, FileMetaDataset, encaps, uid
from pydicom.pixels import convert_color_space

from tests.drawing import encoded


def dicom(rgb, kind="rgb", frame=None, syntax=None, **tags):
    """`frame` is compressed data to wrap in place of the pixels."""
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
    if kind == "planar":
        dataset.PixelData = rgb.transpose(2, 0, 1).tobytes()
        dataset.PlanarConfiguration = 1
    if kind == "big-endian":
        dataset.set_pixel_data(rgb.astype(np.uint16) * 16, "RGB", 12)
        dataset.PixelData = np.rint(rgb * (4095 / 255)).astype(">u2").tobytes()
        dataset.file_meta.TransferSyntaxUID = uid.ExplicitVRBigEndian
    if kind == "grey":
        dataset.set_pixel_data(rgb[..., 1].copy(), "MONOCHROME2", 8)
    if kind == "inverted grey":
        dataset.set_pixel_data(255 - rgb[..., 1], "MONOCHROME1", 8)
    if kind == "signed grey":
        dataset.set_pixel_data(rgb[..., 1].astype(np.int16) - 100, "MONOCHROME2", 16)
    if kind == "jpeg":
        _wrap(dataset, frame or encoded(rgb, "JPEG", quality=95), uid.JPEGBaseline8Bit)
        dataset.PhotometricInterpretation = "YBR_FULL_422"
    if kind == "jpeg 2000":
        _wrap(dataset, frame or encoded(rgb, "JPEG2000", no_jp2=True), uid.JPEG2000Lossless)
    if syntax:
        _wrap(dataset, frame, syntax)
    dataset.update(tags)
    file = io.BytesIO()
    dataset.save_as(file, enforce_file_format=True)
    return file.getvalue()


def _wrap(dataset, frame, syntax):
    dataset.PixelData = encaps.encapsulate([frame])
    dataset["PixelData"].is_undefined_length = True
    dataset.file_meta.TransferSyntaxUID = syntax
