"""DICOM files: their pixels, and what they say of the patient and the shot."""

import io
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from typing import TYPE_CHECKING

import numpy as np

from edge_dr.photograph.metadata import Tags
from edge_dr.result import Eye, Reason
from edge_dr.retina.refusal import Refusal

if TYPE_CHECKING:
    from pydicom import Dataset

# Kept with a result, so that a structured report can join the image's study and point to it.
_REFERENCES = (
    *("SOPClassUID", "SOPInstanceUID", "SeriesInstanceUID", "StudyInstanceUID"),
    *("StudyDate", "StudyTime", "StudyID", "AccessionNumber"),
    *("PatientID", "PatientName", "PatientBirthDate", "PatientSex"),
)


def is_dicom(data: bytes) -> bool:
    return data[128:132] == b"DICM"


def dicom_pixels(data: bytes, max_pixels: int) -> bytes | np.ndarray:
    """An ordinary JPEG if the file wraps one, so that it takes every JPEG's path; otherwise RGB pixels."""
    from pydicom import encaps, pixels, uid

    with _dataset(data) as dataset:
        if "PixelData" not in dataset:
            raise Refusal(Reason.DAMAGED_FILE if "Rows" in dataset else Reason.NOT_AN_IMAGE, "DICOM with no pixels")
        if dataset.Rows * dataset.Columns > max_pixels:
            raise Refusal(Reason.TOO_LARGE, f"{dataset.Columns}×{dataset.Rows} pixels")
        if int(dataset.get("NumberOfFrames") or 1) > 1:
            raise Refusal(Reason.NOT_FUNDUS, "it has several frames, as OCT does")
        syntax = dataset.file_meta.TransferSyntaxUID
        if syntax == uid.JPEGBaseline8Bit and dataset.PhotometricInterpretation.startswith("YBR"):
            return next(encaps.generate_frames(dataset.PixelData, number_of_frames=1))
        if not pixels.get_decoder(syntax).is_available:
            raise Refusal(Reason.NOT_AN_IMAGE, f"DICOM in {syntax.name} needs `pip install pylibjpeg[all]`")
        array = pixels.pixel_array(dataset)  # already RGB, though the tag may still say YBR
        if dataset.PhotometricInterpretation == "PALETTE COLOR":
            array = pixels.apply_color_lut(array, dataset)
        if array.dtype not in (np.uint8, np.uint16) or array.ndim != 3:
            raise Refusal(Reason.NOT_FUNDUS, "it has one colour only")
        return array


def dicom_tags(data: bytes) -> Tags:
    with _dataset(data, stop_before_pixels=True) as dataset:
        side = str(dataset.get("ImageLaterality") or dataset.get("Laterality") or "")
        dated = [
            f"{dataset.get(f'{kind}Date') or ''}{dataset.get(f'{kind}Time') or ''}"
            for kind in ("Acquisition", "Content", "Study")
        ]
        captured = None
        for text in (str(dataset.get("AcquisitionDateTime") or ""), *dated):
            with suppress(ValueError):
                captured = captured or datetime.strptime(text[:14].ljust(14, "0"), "%Y%m%d%H%M%S")
        return Tags(
            eyes=frozenset({"L": {Eye.LEFT}, "R": {Eye.RIGHT}, "B": set(Eye)}.get(side, ())),
            captured=captured,
            dicom={name: str(dataset.get(name) or "").strip() for name in _REFERENCES},
        )


@contextmanager
def _dataset(data: bytes, stop_before_pixels: bool = False) -> Iterator["Dataset"]:
    import pydicom

    # pydicom would inflate the whole file before any size could be checked.
    if pydicom.uid.DeflatedExplicitVRLittleEndian.encode() in data[:1024]:
        raise Refusal(Reason.NOT_AN_IMAGE, "deflated DICOM is not read")
    try:
        yield pydicom.dcmread(io.BytesIO(data), stop_before_pixels=stop_before_pixels)
    except Refusal:
        raise
    except Exception as error:  # pydicom parses lazily, and a damaged file can raise nearly anything
        raise Refusal(Reason.DAMAGED_FILE, f"DICOM: {type(error).__name__}") from error
