"""The patient, study and image that a structured report says each photograph is."""

from collections.abc import Callable

from highdicom import PatientSexValues
from pydicom import Dataset
from pydicom.uid import UID, VLPhotographicImageStorage, generate_uid
from pydicom.valuerep import DA, TM

from edge_dr.clinic.reports.hospital_ids import fits_dicom, hospital_id
from edge_dr.clinic.reports.sites import Site
from edge_dr.clinic.store.records import key_of
from edge_dr.clinic.store.visits import Visit
from edge_dr.errors import EdgeDRError

# DICOM lets these be empty, and not absent.
UNSTATED = dict.fromkeys(
    ("PatientName", "PatientBirthDate", "PatientSex", "ReferringPhysicianName", "StudyID", "AccessionNumber"), ""
)
_PARSERS: dict[str, Callable[[str], object]] = {
    "PatientBirthDate": DA,
    "PatientSex": PatientSexValues,
    "StudyDate": DA,
    "StudyTime": TM,
}


class UnfitError(EdgeDRError):
    """DICOM cannot hold this visit as it stands."""


def derived_uid(*names: object) -> UID:
    return generate_uid(entropy_srcs=["edge-dr", *map(str, names)])


def sources_of(site: Site, visit: Visit) -> dict[int, Dataset]:
    """By image. The report joins the study of the first, which is a camera's own if any is."""
    if visit.patient is None:
        raise UnfitError("it has no patient. Give it one")
    own: dict[int, Dataset] = {}
    others: dict[int, Dataset] = {}
    study = _derived_study(visit)
    for record in visit.records:
        tags = _sound(site.store.dicom(record.image))
        image = {
            "SOPClassUID": tags.get("SOPClassUID", VLPhotographicImageStorage),
            "SOPInstanceUID": tags.get("SOPInstanceUID") or derived_uid("image", record.result["sha256"]),
        }
        if key_of(tags.get("PatientID")) == key_of(visit.patient):
            own[record.image] = dataset_of(study | tags | image)
        else:  # it was not DICOM, or its file's patient and study are someone else's
            others[record.image] = dataset_of(study | image)

    if not own:
        patient_id = hospital_id(site.store, visit) or ""
        if not fits_dicom(patient_id):
            raise UnfitError("DICOM holds no ID with a backslash, or of over 64 bytes. Correct it")
        for source in others.values():
            source.PatientID = patient_id
            source.IssuerOfPatientID = site.about.id_issuer
    return own | others


def dataset_of(tags: dict[str, str]) -> Dataset:
    dataset = Dataset()
    for keyword, value in tags.items():
        setattr(dataset, keyword, value)
    return dataset


def _derived_study(visit: Visit) -> dict[str, str]:
    return UNSTATED | {
        "StudyDate": f"{visit.captured:%Y%m%d}",
        "StudyTime": f"{visit.captured:%H%M%S}",
        "StudyInstanceUID": derived_uid("study", visit.uid),
        "SeriesInstanceUID": derived_uid("series", visit.uid),
    }


def _sound(tags: dict[str, str]) -> dict[str, str]:
    """A camera's malformed date must not keep a result from the hospital."""
    return {name: value for name, value in tags.items() if value and _can_be_read(name, value)}


def _can_be_read(name: str, value: str) -> bool:
    try:
        _PARSERS.get(name, str)(value)
    except ValueError:
        return False
    return True
