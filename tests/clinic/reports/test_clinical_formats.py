"""FHIR and DICOM output, checked by validators that others wrote."""

import json
import shutil
import subprocess

import highdicom as hd
import pytest
from fhirclient.models.bundle import Bundle

from tests.clinic.entries import entry

NORMAL = "LA18643-9"
TAGS = {"PatientID": "José", "StudyInstanceUID": "1.2.3", "SeriesInstanceUID": "1.2.3.4", "SOPInstanceUID": "1.2.3.4.5"}


@pytest.fixture
def day(store):
    store.add([entry("José", "right", "clear", dicom=TAGS), entry("José", "left", "urgent")])
    store.add([entry("2", "right", "blurred"), entry("2", "left", "borderline"), entry("3", "left", "unread")])
    store.add([entry("4", eye, "clear", content="same") for eye in ("left", "right")] + [entry(None, "left", "refer")])
    return store.folder


def test_fhir_is_valid_and_only_a_cleared_eye_is_normal(cli, day):
    text = cli("report", day, "--format", "fhir").stdout
    resources = {item.fullUrl: item.resource for item in Bundle(json.loads(text), strict=True).entry}
    reports = [resource for resource in resources.values() if resource.resource_type == "DiagnosticReport"]

    def answers(report):
        eyes = [resources[link.reference] for link in report.result]
        assert all((eye.valueCodeableConcept is None) != (eye.dataAbsentReason is None) for eye in eyes)
        return {
            e.code.coding[0].code: [c.code for c in e.valueCodeableConcept.coding]
            for e in eyes
            if e.valueCodeableConcept
        }

    assert answers(reports[0]) == {"71490-7": ["LA18648-8", "59276001"], "71491-5": [NORMAL]}
    assert [answers(report) for report in reports[1:4]] == [{}] * 3
    assert [report.conclusion.split(".")[0] for report in reports] == [
        "REFER URGENTLY",
        "REFER",
        "INCOMPLETE",
        "INCOMPLETE",
        "REFER",
    ]
    assert text == cli("report", day, "--format", "fhir").stdout


def test_structured_reports_refer_to_their_images_and_only_a_cleared_eye_is_normal(cli, day, tmp_path):
    assert "Visit 8 is left out" in cli("report", day, "--format", "dicom", "--out", tmp_path / "sr").stderr
    first, *others = sorted((tmp_path / "sr").iterdir())
    report = hd.sr.srread(first)
    _, left, right = report.content.get_image_measurement_groups()
    assert (report.PatientID, report.StudyInstanceUID) == ("José", "1.2.3")
    assert [image.referenced_sop_instance_uid for image in right.source_images] == ["1.2.3.4.5"]
    assert [eye.get_qualitative_evaluations()[0].value.value for eye in (left, right)] == ["LA18648-8", NORMAL]
    assert [NORMAL.encode() in path.read_bytes() for path in others] == [False] * 3


@pytest.mark.skipif(not (shutil.which("dciodvfy") and shutil.which("dsrdump")), reason="needs dicom3tools and dcmtk")
def test_structured_reports_pass_dicom3tools_and_dcmtk(cli, day, tmp_path):
    cli("report", day, "--format", "dicom", "--out", tmp_path / "sr")
    for path in (tmp_path / "sr").iterdir():
        verdict = subprocess.run(["dciodvfy", path], capture_output=True, text=True, errors="replace").stderr
        assert "ComprehensiveSR" in verdict
        assert [line for line in verdict.splitlines() if line.startswith("Error")] == []
        assert b"Screening outcome" in subprocess.check_output(["dsrdump", path])
