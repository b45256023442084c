"""DICOM output, checked by validators that others wrote."""

import shutil
import subprocess
from datetime import datetime, timedelta

import highdicom as hd
import pytest

from edge_dr.clinic.reports.dicom_sources import UnfitError
from edge_dr.clinic.reports.sites import Site
from edge_dr.clinic.reports.structured_report import address_of, structured_report, withdrawal
from tests.clinic.entries import NORMAL, TAGS, both_eyes, entry


def report_of(store, number=1, earlier=()):
    return structured_report(Site.of(store), store.visit_of(number), earlier)


def test_reports_refer_to_their_images_and_only_a_cleared_eye_is_normal(cli, day, tmp_path):
    said = cli("report", day.folder, "--format", "dicom", "--out", tmp_path / "sr").stderr
    assert ("Visit 8 is left out" in said, "Warning" in said) == (True, False)
    first, *others = sorted((tmp_path / "sr").iterdir())
    report = hd.sr.srread(first)
    _, left, right = report.content.get_image_measurement_groups()
    assert (first.name, report.PatientID, report.StudyInstanceUID) == ("visit-1.dcm", "José", "1.2.3")
    assert [image.referenced_sop_instance_uid for image in right.source_images] == ["1.2.3.4.5"]
    assert [eye.get_qualitative_evaluations()[0].value.value for eye in (left, right)] == ["LA18648-8", NORMAL]
    assert {one.name.value: one.value for one in left.get_measurements()} == {"p_referable": 0.9, "p_oedema": 0.7}
    assert [NORMAL.encode() in path.read_bytes() for path in others] == [False] * 3


def test_the_sources_issuer_physician_and_offset_are_kept_though_a_jpeg_came_first(store):
    store.add([entry("José", "right", "clear"), entry("José", "left", "clear", dicom=TAGS)])
    report = report_of(store)
    kept = ("PatientName", "IssuerOfPatientID", "ReferringPhysicianName", "TimezoneOffsetFromUTC", "StudyInstanceUID")
    assert [str(report.get(name)) for name in kept] == [TAGS[name] for name in kept]
    made = datetime.strptime(f"{report.ContentDate}{report.ContentTime}+0530", "%Y%m%d%H%M%S.%f%z")
    assert abs(made - datetime.now().astimezone()) < timedelta(minutes=10)


def test_an_id_that_no_camera_gave_is_the_sites_own_until_a_hospital_is_named(cli, store):
    store.add(both_eyes("1"))
    assert report_of(store).IssuerOfPatientID == f"edge-dr {store.about().uid[:8]}"
    cli("store", "settings", store.folder, "--id-issuer", "General Hospital")
    assert report_of(store).IssuerOfPatientID == "General Hospital"
    assert "backslash" in cli("store", "settings", store.folder, "--id-issuer", "A\\B", status=2).stderr


def test_a_report_is_final_only_once_each_eye_is_signed(store):
    def flags():
        report = report_of(store)
        return report.PreliminaryFlag, report.VerificationFlag

    store.add(both_eyes("1", left="refer"))
    unsigned = report_of(store).SOPInstanceUID
    assert report_of(store).SOPInstanceUID == unsigned
    store.over_read(2, 3, "Dr Roe")
    assert flags() == ("PRELIMINARY", "UNVERIFIED")
    store.over_read(1, 0, "Dr Poe")
    assert flags() == ("FINAL", "VERIFIED")
    report = report_of(store)
    assert {str(one.VerifyingObserverName) for one in report.VerifyingObserverSequence} == {"Dr Roe", "Dr Poe"}
    assert report.SOPInstanceUID != unsigned


@pytest.mark.parametrize(
    "tags",
    [
        {"PatientSex": "female"},
        {"PatientBirthDate": "00000000"},
        {"StudyDate": "2026-03-02", "StudyTime": "10h15"},
        {"TimezoneOffsetFromUTC": "local"},
        {"StudyInstanceUID": "1.02.3", "AccessionNumber": "A" * 20},
    ],
)
def test_a_cameras_malformed_tag_does_not_stop_its_report(store, tmp_path, tags):
    store.add(both_eyes("José", left="urgent", dicom=TAGS | tags))
    report_of(store).save_as(tmp_path / "report.dcm")
    assert b"REFER URGENTLY" in (tmp_path / "report.dcm").read_bytes()


@pytest.mark.parametrize("patient", ["A\\B", "é" * 33])
def test_an_id_that_dicom_cannot_hold_is_refused_and_not_cut(store, patient):
    store.add(both_eyes(patient))
    with pytest.raises(UnfitError, match="Correct it"):
        report_of(store)


@pytest.mark.skipif(not (shutil.which("dciodvfy") and shutil.which("dsrdump")), reason="needs dicom3tools and dcmtk")
def test_every_kind_of_report_passes_dicom3tools_and_dcmtk(day, tmp_path):
    reports = [report_of(day, number) for number in (1, 3, 5, 6)]
    earlier = [address_of(reports[0])]
    day.name_site("Van \\ " + "é" * 70)
    day.over_read(1, 0, "Dr Roe")
    day.over_read(2, 4, "Dr Roe")
    for report in (*reports, report_of(day, 1, earlier), withdrawal(earlier)):
        path = tmp_path / "report.dcm"
        report.save_as(path)
        verdict = subprocess.run(["dciodvfy", path], capture_output=True, text=True, errors="replace").stderr
        assert "ComprehensiveSR" in verdict
        assert [line for line in verdict.splitlines() if line.startswith("Error")] == []
        assert b"Screening outcome" in subprocess.check_output(["dsrdump", path])
