"""Visits as DICOM structured reports (TID 1500) that point to their source images, and their withdrawals."""

import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime, tzinfo

import highdicom as hd
from pydicom import Dataset
from pydicom.sr.codedict import codes
from pydicom.sr.coding import Code
from pydicom.uid import ComprehensiveSRStorage

from edge_dr.base.version import VERSION
from edge_dr.clinic.reports.coding import (
    FUNDUS_PHOTOGRAPHY,
    LOINC_GRADES,
    PROBABILITIES,
    SEVERITY_OF,
    codable_grade,
    deciding_result,
    method_of,
    signatures,
    utc_offset,
)
from edge_dr.clinic.reports.dicom_sources import UNSTATED, UnfitError, dataset_of, derived_uid, sources_of
from edge_dr.clinic.reports.sites import Site
from edge_dr.clinic.reports.summary import conclusion, finding, headline
from edge_dr.clinic.store.outbox import Address
from edge_dr.clinic.store.records import Reading
from edge_dr.clinic.store.visits import Outcome, Visit
from edge_dr.result import Action, Eye

Group = hd.sr.MeasurementsAndQualitativeEvaluations
_OWN = "99EDGEDR"  # a private coding scheme, for what no public one names
_OUTCOME = Code("outcome", _OWN, "Screening outcome")
_SUBJECT = "Diabetic retinopathy screening"
_WITHDRAWN = (
    "The earlier screening report in this study is withdrawn, and must not be relied on. "
    "Its photographs were filed under the wrong patient or visit."
)


def structured_report(site: Site, visit: Visit, earlier: Sequence[Address] = ()) -> Dataset:
    """`earlier` are the reports that it replaces. The same visit in the same state always has the same UID."""
    with _from_a_cameras_tags():
        sources = sources_of(site, visit)
        evidence = list(sources.values())
        outcome = Code("urgent" if visit.urgent else visit.outcome.value, _OWN, headline(visit))
        overall = _group(visit.uid, "Visit", evidence, (_OUTCOME, outcome), " ".join(conclusion(visit)))
        eyes = [_eye(visit, eye, sources) for eye in Eye]
        # A restored backup counts its revisions again, so the revision alone would not do.
        state = [(record.id, record.content, record.eye, record.reading) for record in visit.records]
        report = _document(
            evidence,
            [overall, *eyes],
            earlier,
            series=derived_uid("reports", visit.uid, evidence[0].StudyInstanceUID),
            instance=derived_uid("report", visit.uid, visit.revision, state, visit.in_doubt),
        )
        report.InstanceNumber = max(visit.revision, 1)
        if site.about.site:
            report.InstitutionName = _short(site.about.site)
        if visit.outcome == Outcome.INCOMPLETE:
            report.CompletionFlag = "PARTIAL"
        elif readings := signatures(visit):  # DICOM lets only a complete report be verified
            _sign(report, readings, site)
        return report


def withdrawal(earlier: Sequence[Address]) -> Dataset:
    """DICOM cannot delete a report, so this one replaces those that were sent to one study."""
    last = earlier[-1]
    with _from_a_cameras_tags():
        outcome = Code("withdrawn", _OWN, "WITHDRAWN")
        report = _document(
            [_dataset_at(last)],
            [_group(last.instance, "Visit", [], (_OUTCOME, outcome), _WITHDRAWN)],
            earlier,
            series=derived_uid("withdrawals", last.series),
            instance=derived_uid("withdrawal", last.instance),
        )
        report.SeriesDescription = f"{_SUBJECT}: WITHDRAWN"
        return report


def address_of(report: Dataset) -> Address:
    return Address(
        patient=report.PatientID,
        issuer=report.get("IssuerOfPatientID", ""),
        study=report.StudyInstanceUID,
        study_date=str(report.StudyDate),
        study_time=str(report.StudyTime),
        series=report.SeriesInstanceUID,
        instance=report.SOPInstanceUID,
    )


def _dataset_at(address: Address) -> Dataset:
    tags = {
        "PatientID": address.patient,
        "IssuerOfPatientID": address.issuer,
        "StudyInstanceUID": address.study,
        "StudyDate": address.study_date,
        "StudyTime": address.study_time,
        "SeriesInstanceUID": address.series,
        "SOPClassUID": ComprehensiveSRStorage,
        "SOPInstanceUID": address.instance,
    }
    return dataset_of(UNSTATED | {name: value for name, value in tags.items() if value})


@contextmanager
def _from_a_cameras_tags() -> Iterator[None]:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # they are about the form of a name, and print it
        try:
            yield
        except (ValueError, TypeError, KeyError) as error:
            raise UnfitError(f"its camera's DICOM tags are not valid ({error}). Hand it over another way") from error


def _document(
    evidence: list[Dataset], groups: list[Group], earlier: Sequence[Address], series: str, instance: str
) -> Dataset:
    """Complete, preliminary and unverified. It has the patient and the study of its first evidence."""
    device = hd.sr.DeviceObserverIdentifyingAttributes(uid=derived_uid("software"), name="edge-dr")
    content = hd.sr.MeasurementReport(
        observation_context=hd.sr.ObservationContext(
            observer_device_context=hd.sr.ObserverContext(codes.DCM.Device, device)
        ),
        procedure_reported=Code(FUNDUS_PHOTOGRAPHY.code, "SCT", FUNDUS_PHOTOGRAPHY.meaning),
        imaging_measurements=groups,
    )
    report = hd.sr.ComprehensiveSR(
        evidence=evidence,
        content=content[0],
        series_instance_uid=series,
        series_number=900,
        series_description=_SUBJECT,
        sop_instance_uid=instance,
        instance_number=1,
        manufacturer="edge-dr",
        software_versions=VERSION,
        is_complete=True,
        previous_versions=[_dataset_at(address) for address in earlier] or None,
        specific_character_set="ISO_IR 192",
    )
    if offset := utc_offset({"TimezoneOffsetFromUTC": evidence[0].get("TimezoneOffsetFromUTC", "")}):
        _put_in_zone(report, offset)
    return report


def _put_in_zone(report: Dataset, offset: tzinfo) -> None:
    """The offset holds for every time in a report, so those from this computer's clock must follow it."""
    now = datetime.now(offset)
    report.TimezoneOffsetFromUTC = f"{now:%z}"
    report.ContentDate = report.InstanceCreationDate = f"{now:%Y%m%d}"
    report.ContentTime = report.InstanceCreationTime = f"{now:%H%M%S.%f}"
    for equipment in report.get("ContributingEquipmentSequence", []):
        equipment.ContributionDateTime = f"{now:%Y%m%d%H%M%S%z}"


def _sign(report: Dataset, readings: list[Reading], site: Site) -> None:
    report.PreliminaryFlag = "FINAL"
    report.VerificationFlag = "VERIFIED"
    report.VerifyingObserverSequence = []
    latest = {reading.reader: reading.made for reading in sorted(readings, key=lambda reading: reading.made)}
    for reader, made in latest.items():
        observer = Dataset()
        observer.VerifyingObserverName = _short(reader.replace("=", " "))
        observer.VerifyingOrganization = _short(site.about.site or site.about.id_issuer)
        observer.VerificationDateTime = f"{datetime.fromisoformat(made).astimezone():%Y%m%d%H%M%S%z}"
        observer.VerifyingObserverIdentificationCodeSequence = []
        report.VerifyingObserverSequence.append(observer)


def _short(name: str) -> str:
    """As DICOM can hold it. To DICOM, a backslash parts two values."""
    return name.replace("\\", "/").encode()[:64].decode(errors="ignore")


def _eye(visit: Visit, eye: Eye, sources: dict[int, Dataset]) -> Group:
    result = deciding_result(visit, eye)
    grade = codable_grade(visit, result)
    if grade is not None:
        answer = Code(LOINC_GRADES[grade].code, "LN", LOINC_GRADES[grade].meaning)
    elif result and result["action"] == Action.REFER:
        answer = Code("not_ruled_out", _OWN, "Referable DR not ruled out")
    else:
        answer = Code("not_graded", _OWN, "Not graded")

    if result is None:
        comment = "no photograph"
    else:
        in_doubt = grade is None and result["action"] == Action.NO_REFERRAL
        found = "the photograph's eye or patient is in doubt" if in_doubt else finding(result)
        comment = f"{found}; model {result['model'][:12]}. {method_of(result)}."
    measurements = [
        hd.sr.Measurement(Code(name, _OWN, meaning), round(result[name], 4), codes.UCUM.NoUnits)
        for name, meaning in PROBABILITIES.items()
        if result and result[name] is not None
    ]
    question = Code(SEVERITY_OF[eye].code, "LN", SEVERITY_OF[eye].meaning)
    images = [sources[image] for image in dict.fromkeys(record.image for record in visit.of_eye(eye))]
    return _group(visit.uid, f"{eye.capitalize()} eye", images, (question, answer), comment, measurements)


def _group(
    owner: str,
    name: str,
    images: list[Dataset],
    question_and_answer: tuple[Code, Code],
    comment: str,
    measurements: Sequence[hd.sr.Measurement] = (),
) -> Group:
    references = [hd.sr.SourceImageForMeasurementGroup(image.SOPClassUID, image.SOPInstanceUID) for image in images]
    group = Group(
        tracking_identifier=hd.sr.TrackingIdentifier(derived_uid(name, owner), name),
        measurements=measurements or None,
        qualitative_evaluations=[hd.sr.QualitativeEvaluation(*question_and_answer)],
        source_images=references or None,
    )
    contains = hd.sr.RelationshipTypeValues.CONTAINS
    group[0].ContentSequence.append(hd.sr.TextContentItem(codes.DCM.Comment, comment, contains))
    return group
