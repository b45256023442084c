"""FHIR output: its structure by `fhirclient`, and what becomes of it in a server that keeps the transaction rules."""

import json
import re
from datetime import timedelta
from urllib.parse import parse_qs

from fhirclient.models.bundle import Bundle
from hypothesis import given
from hypothesis import strategies as st

from edge_dr.clinic.reports.fhir import fhir_bundle
from edge_dr.clinic.reports.report import select
from edge_dr.clinic.reports.sites import Site
from edge_dr.clinic.store.corrections import Correction
from edge_dr.clinic.store.store import Store
from tests.clinic.entries import NOON, NORMAL, both_eyes, entry

TOKEN = re.compile(r"((?:[^\\|,$]|\\[\\|,$])+)\|((?:[^\\|,$]|\\[\\|,$])+)")


class Server:
    """Conditional creates and updates, by identifier."""

    def __init__(self):
        self.held = {}

    def post(self, bundle):
        assert Bundle(bundle, strict=True).type == "transaction"
        keys = {item["fullUrl"]: self._key(item) for item in bundle["entry"]}
        assert len(set(keys.values())) == len(bundle["entry"])  # or the whole transaction fails
        for item in bundle["entry"]:
            resource = dict(item["resource"])
            if "subject" in resource:
                resource["subject"] = keys[resource["subject"]["reference"]]
            if "result" in resource:
                resource["result"] = [keys[link["reference"]] for link in resource["result"]]
            key = keys[item["fullUrl"]]
            if item["request"]["method"] == "PUT" or key not in self.held:
                self.held[key] = resource
        return self

    def all(self, kind):
        return [resource for key, resource in self.held.items() if key[0] == kind]

    def answers(self, report):
        eyes = [self.held[key] for key in report["result"]]
        assert all(("valueCodeableConcept" in eye) != ("dataAbsentReason" in eye) for eye in eyes)
        return {
            codes(eye["code"])[0]: codes(eye["valueCodeableConcept"]) for eye in eyes if "dataAbsentReason" not in eye
        }

    @staticmethod
    def _key(item):
        kind, _, query = item["request"]["url"].partition("?")
        (token,) = parse_qs(query or item["request"]["ifNoneExist"], strict_parsing=True)["identifier"]
        system, value = (re.sub(r"\\(.)", r"\1", part) for part in TOKEN.fullmatch(token).groups())
        assert item["resource"]["identifier"] == [{"system": system, "value": value}]
        return kind, system, value


def codes(concept):
    return [coding["code"] for coding in concept["coding"]]


def bundle_of(*stores):
    return json.loads(json.dumps(fhir_bundle(select(Site.of(store), None, None) for store in stores)))


def test_only_a_cleared_eye_is_normal(cli, day):
    text = cli("report", day.folder, "--format", "fhir").stdout
    server = Server().post(json.loads(text))
    reports = server.all("DiagnosticReport")
    assert server.answers(reports[0]) == {"71490-7": ["LA18648-8", "59276001"], "71491-5": [NORMAL]}
    assert [server.answers(report) for report in reports[1:4]] == [{}] * 3
    outcomes = [report["conclusion"].split(".")[0] for report in reports]
    assert outcomes == ["REFER URGENTLY", "REFER", "INCOMPLETE", "INCOMPLETE", "REFER"]
    assert reports[0]["effectiveDateTime"] == f"{NOON.date()}T12:00:00+05:30"
    assert json.loads(text) == bundle_of(day)


def test_an_eye_referred_for_exudates_at_grade_1_gets_no_grade(store):
    store.add([entry("1", "left", "borderline", result={"grade": 1, "p_oedema": 0.9})])
    left = Server().post(bundle_of(store)).all("Observation")[0]
    assert ("valueCodeableConcept" in left, codes(left["interpretation"][0])) == (False, ["A"])
    assert left["component"][1]["valueQuantity"]["value"] == 0.9


def test_posting_twice_adds_nothing_and_a_reader_makes_it_final(store):
    def states():
        server.post(bundle_of(store))
        eyes = [(eye["status"], eye["method"]["text"]) for eye in server.all("Observation")]
        return [report["status"] for report in server.all("DiagnosticReport")], eyes

    by_software = ("preliminary", "Software graded a fundus photograph")
    by_reader = ("final", "A person graded a fundus photograph")
    server = Server()
    store.add(both_eyes("1", left="refer"))
    assert states() == states() == (["preliminary"], [by_software, by_software])
    store.over_read(2, 3, "Dr Roe")
    assert states() == (["preliminary"], [by_reader, by_software])
    store.over_read(1, 0, "Dr Roe")
    assert states() == (["final"], [by_reader, by_reader])
    store.over_read(2, None, "Dr Roe")
    assert (states()[0], len(server.all("Patient"))) == (["partial"], 1)


def test_a_result_given_to_another_patient_leaves_the_first_ones_record(store):
    store.add(both_eyes("wrong"))
    server = Server().post(bundle_of(store))
    store.correct([1, 2], Correction("right"))
    server.post(bundle_of(store))
    results = server.all("Observation") + server.all("DiagnosticReport")
    standing = [resource["subject"][2] for resource in results if resource["status"] != "entered-in-error"]
    assert (standing, len(results)) == (["right"] * 3, 6)


def test_two_vans_patient_1_are_two_patients_unless_both_use_a_hospitals_ids(cli, store, tmp_path):
    other = Store(tmp_path / "other", create=True)
    for van in (store, other):
        van.add(both_eyes("1") + both_eyes("1", captured=NOON - timedelta(365)))
    assert len(Server().post(bundle_of(store, other)).all("Patient")) == 2
    for van in (store, other):
        cli("store", "settings", van.folder, "--id-system", "https://hospital.example/mrn")
    server = Server().post(bundle_of(store, other))
    assert [report["subject"][1:] for report in server.all("DiagnosticReport")] == [
        ("https://hospital.example/mrn", "1")
    ] * 4
    assert "URI" in cli("store", "settings", store.folder, "--id-system", "General Hospital", status=2).stderr


def test_two_people_with_one_id_in_one_store_are_two_patients(store):
    store.add(both_eyes("1", traits={"folder": "a", "PatientSex": "F"}) + both_eyes("1", traits={"folder": "b"}))
    store.add(both_eyes("1", captured=NOON + timedelta(1), traits={"PatientSex": "M"}))
    store.add(
        both_eyes("2", traits={"folder": "a"}) + both_eyes("2", captured=NOON + timedelta(1), traits={"folder": "b"})
    )
    subjects = [report["subject"][2] for report in Server().post(bundle_of(store)).all("DiagnosticReport")]
    assert subjects == ["1", "1 (visit 3)", "1 (visit 5)", "2", "2"]


def test_no_other_patient_is_named_in_a_report(store):
    store.open_seat("SEATED")
    store.add([entry("7", "left", "clear", noticed=NOON + timedelta(4))])
    assert store.visit_of(1).rival == "SEATED"
    assert "SEATED" not in json.dumps(bundle_of(store))


@given(st.text("1aé,|$\\&=+#%?/", min_size=1))
def test_any_id_finds_that_patient_alone(patient):
    store = Store(None)
    store.add([entry(patient, "left", "clear")])
    assert Server().post(bundle_of(store)).all("DiagnosticReport")[0]["subject"][2] == patient
