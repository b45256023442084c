"""What a file's own metadata says."""

import io
import re
import struct
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from typing import TYPE_CHECKING

from PIL import ExifTags, Image, JpegImagePlugin

from edge_dr.photograph.dicom import is_dicom, read_dataset, wraps_jpeg
from edge_dr.photograph.header import as_file, is_tiff, read_header
from edge_dr.result import Eye
from edge_dr.retina.refusal import Refusal

if TYPE_CHECKING:
    from pydicom import Dataset

# Kept with a result, so that a structured report can join the image's study and point to it.
_REFERENCES = (
    *("SOPClassUID", "SOPInstanceUID", "SeriesInstanceUID", "StudyInstanceUID"),
    *("StudyDate", "StudyTime", "StudyID", "AccessionNumber", "ReferringPhysicianName", "TimezoneOffsetFromUTC"),
    *("PatientID", "IssuerOfPatientID", "PatientName", "PatientBirthDate", "PatientSex"),
)
_EYES = {"L": frozenset({Eye.LEFT}), "R": frozenset({Eye.RIGHT}), "B": frozenset(Eye)}
_CAMERA_LENGTH = 64  # characters, as for DICOM's own names of a maker or a model
_MALFORMED = (KeyError, TypeError, ValueError, SyntaxError, OSError, OverflowError, struct.error)  # from Pillow's EXIF


@dataclass(frozen=True)
class Tags:
    eyes: frozenset[Eye] = frozenset()
    captured: datetime | None = None  # by the camera's clock, in its local time
    camera: str | None = None  # its maker and model
    dicom: dict[str, str] = field(default_factory=dict)  # by keyword
    compression: float | None = None  # a JPEG's mean quantisation step for brightness: 1 at quality 100, 58 at 50


def read_tags(data: bytes) -> Tags:
    return _dicom_tags(data) if is_dicom(data) else _exif_tags(data)


def _exif_tags(data: bytes) -> Tags:
    header = None if is_tiff(data) else read_header(data)
    exif = Image.Exif()
    camera = None
    captured = None
    with suppress(*_MALFORMED):
        if header is None:
            exif.load_from_fp(as_file(data))
        else:
            exif.load(header.info["exif"])  # not `getexif`, which decodes all of a PNG in search of it
        camera = _camera(exif.get(ExifTags.Base.Make), exif.get(ExifTags.Base.Model))
        taken = exif.get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.DateTimeOriginal]
        captured = datetime.strptime(taken[:19], "%Y:%m:%d %H:%M:%S")
    return Tags(captured=captured, camera=camera, compression=_compression(header))


def _dicom_tags(data: bytes) -> Tags:
    file = io.BytesIO(data)
    with read_dataset(file, stop_before_pixels=True) as dataset:
        references = {name: _text(dataset, name) for name in _REFERENCES}
        if offset := re.search(r"[+-]\d{4}$", _text(dataset, "AcquisitionDateTime")):
            references["TimezoneOffsetFromUTC"] = references["TimezoneOffsetFromUTC"] or offset[0]
        compression = None
        if wraps_jpeg(dataset):
            with suppress(Refusal, ValueError):  # damaged pixels leave the patient known
                compression = _compression(read_header(data[data.index(b"\xff\xd8\xff", file.tell()) :]))
        return Tags(
            eyes=_EYES.get(_text(dataset, "ImageLaterality") or _text(dataset, "Laterality"), frozenset()),
            captured=_dicom_time(dataset),
            camera=_camera(_text(dataset, "Manufacturer"), _text(dataset, "ManufacturerModelName")),
            dicom=references,
            compression=compression,
        )


def _text(dataset: "Dataset", keyword: str) -> str:
    return str(dataset.get(keyword) or "").strip()


def _dicom_time(dataset: "Dataset") -> datetime | None:
    """The first that can be read, of the times from the most exact to the least."""
    times = [_text(dataset, "AcquisitionDateTime")]
    for kind in ("Acquisition", "Content", "Study"):
        times.append(_text(dataset, f"{kind}Date") + _text(dataset, f"{kind}Time"))
    for time in times:
        local = re.sub(r"[+-]\d{4}$", "", time)
        with suppress(ValueError):
            return datetime.strptime(local[:14].ljust(14, "0"), "%Y%m%d%H%M%S")
    return None


def _camera(maker: object, model: object) -> str | None:
    maker_words = _words(maker)
    model_words = _words(model)
    if maker_words and model_words and maker_words[0].casefold() == model_words[0].casefold():
        maker_words = []  # "NIKON CORPORATION" makes the "NIKON D90"
    return " ".join(maker_words + model_words)[:_CAMERA_LENGTH].strip() or None


def _words(name: object) -> list[str]:
    """The printable ones. Cameras leave anything after the zero that ends a name."""
    if not isinstance(name, str):
        return []
    text = name[: 4 * _CAMERA_LENGTH].partition("\0")[0]
    return "".join(letter if letter.isprintable() else " " for letter in text).split()


def _compression(header: Image.Image | None) -> float | None:
    if not isinstance(header, JpegImagePlugin.JpegImageFile) or not header.layer:
        return None
    table = header.quantization.get(header.layer[0][3])  # the first component's
    return sum(table) / len(table) if table else None
