"""Visits as DICOM structured reports (TID 1500) that point to their source images."""

import io
import logging
from collections.abc import Iterable
from pathlib import Path

import highdicom as hd
from pydicom import Dataset
from pydicom.sr.codedict import codes
from pydicom.sr.coding import Code
from pydicom.uid import UID, VLPhotographicImageStorage, generate_uid

from edge_dr.base.files import write_atomically
from edge_dr.base.version import VERSION
from edge_dr.clinic.reports.coding import LOINC_GRADES, SEVERITY_OF, codable_grade, deciding_result
from edge_dr.clinic.reports.summary import finding, headline, notes
from edge_dr.clinic.store.records import Record, key_of
from edge_dr.clinic.store.store import Store
from edge_dr.clinic.store.visits import Outcome, Visit
from edge_dr.result import NOTICE, Action, Eye

log = logging.getLogger(__name__)

_OWN = "99EDGEDR"  # a private coding scheme, for what no public one names
_OUTCOME = Code("outcome", _OWN, "Screening outcome")
_P_REFERABLE = Code("p_referable", _OWN, "Probability of referable DR")


def write_structured_reports(store: Store, visits: Iterable[Visit], folder: Path) -> int:
    written = 0
    for visit in visits:
        if visit.patient is None or len(visit.patient.encode()) > 64 or "\\" in visit.patient:
            log.warning("Visit %d is left out: it has no patient ID that DICOM can hold. Correct it.", visit.id)
            continue
        file = io.BytesIO()
        _report(
            visit, {record.image: _source(visit, record, store.dicom(record.image)) for record in visit.records}
        ).save_as(file)
        write_atomically(folder / f"visit-{visit.id}.dcm", file.getvalue(), private=True)
        written += 1
    return written


def _uid(*names: object) -> UID:
    return generate_uid(entropy_srcs=["edge-dr", *map(str, names)])


def _source(visit: Visit, record: Record, tags: dict[str, str]) -> Dataset:
    """A source image's identifiers. One that was not DICOM gets UIDs derived from its hash."""
    source = Dataset()
    first = visit.records[0].result["sha256"]
    derived = {
        **dict.fromkeys(("PatientName", "PatientBirthDate", "PatientSex", "StudyID", "AccessionNumber"), ""),
        "StudyDate": f"{visit.captured:%Y%m%d}",
        "StudyTime": f"{visit.captured:%H%M%S}",
        "StudyInstanceUID": _uid("study", visit.patient, first),
        "SeriesInstanceUID": _uid("series", visit.patient, first),
        "SOPClassUID": VLPhotographicImageStorage,
        "SOPInstanceUID": _uid("image", record.result["sha256"]),
    }
    # After a correction, the file's patient and study may be someone else's.
    own = key_of(tags.get("PatientID")) == key_of(visit.patient)
    for name, value in derived.items():
        setattr(source, name, (tags.get(name) if own or name.startswith("SOP") else None) or value)
    source.PatientID = tags["PatientID"] if own else visit.patient
    return source


def _report(visit: Visit, sources: dict[int, Dataset]) -> Dataset:
    device = hd.sr.DeviceObserverIdentifyingAttributes(uid=_uid("software"), name="edge-dr")
    outcome = hd.sr.QualitativeEvaluation(
        _OUTCOME, Code("urgent" if visit.urgent else visit.outcome.value, _OWN, headline(visit))
    )
    overall = _group(visit, "Visit", list(sources.values()), [outcome], " ".join([*notes(visit), NOTICE]))
    content = hd.sr.MeasurementReport(
        observation_context=hd.sr.ObservationContext(
            observer_device_context=hd.sr.ObserverContext(codes.DCM.Device, device)
        ),
        procedure_reported=Code("20067007", "SCT", "Ocular fundus photography"),
        imaging_measurements=[overall, *(_eye(visit, eye, sources) for eye in Eye)],
    )
    first = visit.records[0]
    state: list[object] = [(record.id, record.eye) for record in visit.records]
    state += [record.reading for record in visit.records if record.reading]
    return hd.sr.ComprehensiveSR(
        evidence=list(sources.values()),
        content=content[0],
        series_instance_uid=_uid("reports", visit.patient, first.content),
        series_number=900,
        sop_instance_uid=_uid("report", visit.patient, first.content, first.times.arrived, state, visit.in_doubt),
        instance_number=1,
        manufacturer="edge-dr",
        software_versions=VERSION,
        is_complete=visit.outcome != Outcome.INCOMPLETE,
        specific_character_set="ISO_IR 192",
    )


def _eye(visit: Visit, eye: Eye, sources: dict[int, Dataset]) -> hd.sr.MeasurementsAndQualitativeEvaluations:
    result = deciding_result(visit, eye)
    grade = codable_grade(visit, result)
    question = SEVERITY_OF[eye]
    if grade is not None:
        answer = Code(LOINC_GRADES[grade].code, "LN", LOINC_GRADES[grade].meaning)
    elif result and result["action"] == Action.REFER:
        answer = Code("not_ruled_out", _OWN, "Referable DR not ruled out")
    else:
        answer = Code("not_graded", _OWN, "Not graded")
    graded = result is not None and result["p_referable"] is not None
    return _group(
        visit,
        f"{eye.capitalize()} eye",
        list({record.image: sources[record.image] for record in visit.records if record.eye == eye}.values()),
        [hd.sr.QualitativeEvaluation(Code(question.code, "LN", question.meaning), answer)],
        f"{finding(result)}; model {result['model'][:12]}" if result else "no photograph",
        [hd.sr.Measurement(_P_REFERABLE, round(result["p_referable"], 4), codes.UCUM.NoUnits)]
        if result and graded
        else None,
    )


def _group(
    visit: Visit,
    name: str,
    sources: list[Dataset],
    evaluations: list[hd.sr.QualitativeEvaluation],
    comment: str,
    measurements: list[hd.sr.Measurement] | None = None,
) -> hd.sr.MeasurementsAndQualitativeEvaluations:
    group = hd.sr.MeasurementsAndQualitativeEvaluations(
        tracking_identifier=hd.sr.TrackingIdentifier(_uid(name, visit.patient, visit.captured), name),
        measurements=measurements,
        qualitative_evaluations=evaluations,
        source_images=[hd.sr.SourceImageForMeasurementGroup(s.SOPClassUID, s.SOPInstanceUID) for s in sources] or None,
    )
    group[0].ContentSequence.append(
        hd.sr.TextContentItem(codes.DCM.Comment, comment, hd.sr.RelationshipTypeValues.CONTAINS)
    )
    return group
