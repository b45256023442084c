import socket
from contextlib import contextmanager

import pydicom
import pytest
from pydicom.uid import ComprehensiveSRStorage, CTImageStorage
from pynetdicom import AE, evt

from edge_dr.clinic.reports.sending import Destination, LinkError, Sending
from edge_dr.clinic.reports.sites import Site
from edge_dr.clinic.store.corrections import Correction
from edge_dr.errors import EdgeDRError
from tests.clinic.dicom_peers import dcmtk, free_port, needs_dcmtk, needs_orthanc, orthanc, running
from tests.clinic.entries import NORMAL, TAGS, both_eyes, entry

DROP = "drop"  # as an answer: the report is kept, and the line goes dead


class Archive:
    def __init__(self):
        self.reports = []
        self.answers = []  # to the next reports; success after them
        self.port = 0

    @contextmanager
    def listening(self, kind=ComprehensiveSRStorage):
        entity = AE("ARCHIVE")
        entity.require_called_aet = True
        entity.add_supported_context(kind)
        server = entity.start_server(("127.0.0.1", 0), block=False, evt_handlers=[(evt.EVT_C_STORE, self._store)])
        self.port = server.server_address[1]
        yield self
        entity.shutdown()

    def _store(self, event):
        answer = self.answers.pop(0) if self.answers else 0
        if answer != 0xA700:
            self.reports.append(event.dataset)
        if answer == DROP:
            event.assoc.abort()
            return 0
        return answer

    def send(self, store, title="ARCHIVE"):
        """The patient and outcome of each report that this brings."""
        before = len(self.reports)
        Sending(Site.of(store), Destination(title, "127.0.0.1", self.port), "EDGE_DR").run()
        return [(report.PatientID, outcome(report)) for report in self.reports[before:]]


@pytest.fixture
def archive():
    with Archive().listening() as listening:
        yield listening


def outcome(report):
    items = report.ContentSequence[-1].ContentSequence[0].ContentSequence
    return next(item.ConceptCodeSequence[0].CodeValue for item in items if item.ValueType == "CODE")


def replaced(report):
    studies = report.get("PredecessorDocumentsSequence", [])
    series = [one for study in studies for one in study.ReferencedSeriesSequence]
    return [item.ReferencedSOPInstanceUID for one in series for item in one.ReferencedSOPSequence]


def test_each_report_goes_once_the_gravest_first_and_again_after_a_change(store, archive):
    store.add(both_eyes("A") + both_eyes("B", left="urgent") + [entry(None, "left", "refer")])
    assert archive.send(store) == [("B", "urgent"), ("A", "no_referable_dr")]
    store.hand_over(3)
    assert archive.send(store) == []
    store.over_read(1, 2, "Dr Roe")
    store.correct([5], Correction("C"))
    assert archive.send(store) == [("A", "refer"), ("C", "refer")]
    _, cleared, referred, _ = archive.reports
    assert replaced(referred) == [cleared.SOPInstanceUID] != [referred.SOPInstanceUID]
    assert referred.StudyInstanceUID == cleared.StudyInstanceUID
    with Archive().listening() as another:
        assert len(another.send(store)) == 3


def test_a_report_under_the_wrong_patient_is_withdrawn_there(store, archive):
    store.add(both_eyes("José", dicom=TAGS))
    archive.send(store)
    store.correct([1, 2], Correction("B"))
    assert b"Roe^" not in (store.folder / "store.sqlite").read_bytes()
    assert archive.send(store) == [("José", "withdrawn"), ("B", "no_referable_dr")]
    wrong, withdrawal, right = archive.reports
    assert replaced(withdrawal) == [wrong.SOPInstanceUID]
    assert (withdrawal.StudyInstanceUID, withdrawal.IssuerOfPatientID) == ("1.2.3", "General Hospital")
    assert NORMAL not in str(withdrawal.to_json())
    assert (right.StudyInstanceUID != "1.2.3", right.PatientName, replaced(right)) == (True, "", [])
    assert archive.send(store) == []


def test_a_report_that_moves_to_another_study_is_withdrawn_from_the_first(store, archive):
    store.add([entry("José", "right", "clear")])
    archive.send(store)
    store.add([entry("José", "left", "refer", dicom=TAGS)])
    assert archive.send(store) == [("José", "refer"), ("José", "withdrawn")]
    assert archive.reports[2].StudyInstanceUID == archive.reports[0].StudyInstanceUID


def test_a_report_whose_answer_was_lost_goes_again_as_itself_or_is_withdrawn(store, archive):
    store.add(both_eyes("A") + both_eyes("B") + both_eyes("C"))
    for answers in ([0, DROP], [0, DROP]):
        archive.answers = answers
        with pytest.raises(LinkError):
            archive.send(store)
    assert [report.PatientID for report in archive.reports] == ["A", "B", "B", "C"]
    assert archive.reports[1].SOPInstanceUID == archive.reports[2].SOPInstanceUID
    store.correct([5, 6], Correction("D"))
    assert archive.send(store) == [("C", "withdrawn"), ("D", "no_referable_dr")]


def test_a_refused_report_stays_owed_and_holds_up_no_other(cli, store, archive):
    store.add(both_eyes("A") + both_eyes("B\\C") + both_eyes("D"))
    archive.answers = [0xA700, 0xB000]
    said = cli("send", store.folder, "--to", f"ARCHIVE@127.0.0.1:{archive.port}", status=1).stderr
    assert all(part in said for part in ("Visit 1 was not sent", "Out of Resources", "Visit 3 was not sent", "Sent 1 "))
    assert archive.send(store) == [("A", "no_referable_dr")]


def test_a_damaged_visit_is_neither_sent_nor_withdrawn_and_holds_up_no_other(store, archive):
    store.add(both_eyes("A") + both_eyes("B"))
    archive.send(store)
    for image in (1, 3):
        store.over_read(image, 2, "Dr Roe")
    store.add(both_eyes("C"))
    with store.transaction(write=True) as sql:
        sql.execute("UPDATE results SET result = 'x' WHERE image = 2")
        sql.execute("UPDATE sent SET address = 'x' WHERE visit = ?", [store.visit_of(3).uid])
    assert archive.send(store) == [("C", "no_referable_dr")]


def test_each_way_of_not_getting_through_says_what_to_do(cli, store, archive):
    store.add(both_eyes("A"))
    with socket.socket() as dead:
        dead.bind(("127.0.0.1", 0))
        said = cli("send", store.folder, "--to", f"ARCHIVE@127.0.0.1:{dead.getsockname()[1]}", status=1).stderr
    assert "does not answer" in said
    with pytest.raises(LinkError, match="Called AE title not recognised"):
        archive.send(store, title="OTHER")
    with Archive().listening(CTImageStorage) as images_only, pytest.raises(LinkError, match="no Comprehensive SR"):
        images_only.send(store)
    assert len(archive.send(store)) == 1


def test_erasing_names_who_holds_reports_and_leaves_no_id_behind(cli, store, archive):
    store.add(both_eyes("WRONG"))
    archive.send(store)
    store.correct([1, 2], Correction("B"))
    assert f"ARCHIVE@127.0.0.1:{archive.port}" in cli("store", "erase", store.folder, "WRONG", "--yes").stderr
    assert b"WRONG" not in (store.folder / "store.sqlite").read_bytes()


def test_a_destination_is_one_however_it_is_spelled():
    assert str(Destination.parse(" MY PACS@Archive.Example:0104")) == "MY PACS@archive.example:104"
    assert Destination.parse("A@[::1]:104") == Destination("A", "::1", 104)
    for wrong in ("archive:104", "A@archive", "A@archive:0", "A@archive:70000", "A@::1:104"):
        with pytest.raises(EdgeDRError, match="as in PACS@"):
            Destination.parse(wrong)


@needs_dcmtk
def test_dcmtk_takes_them_once_it_is_up(cli, day, tmp_path):
    port = free_port()
    send = "send", day.folder, "--to", f"STORESCP@127.0.0.1:{port}"
    cli(*send, status=1)
    with running([dcmtk("storescp"), "--implicit", "-od", tmp_path, port], port):
        assert "1 photographs have no patient" in cli(*send).stderr
    assert sorted(pydicom.dcmread(path).PatientID for path in tmp_path.glob("SRc.*")) == ["2", "3", "4", "José"]


@needs_orthanc
def test_orthanc_files_each_version_in_the_patients_study(cli, store, tmp_path):
    store.add(both_eyes("José", dicom=TAGS))
    with orthanc(tmp_path) as (port, api):
        send = "send", store.folder, "--to", f"ARCHIVE@127.0.0.1:{port}"
        cli(*send, "--title", "STRANGER", status=1)
        cli(*send)
        store.over_read(1, 2, "Dr Roe")
        cli(*send)
        store.correct([1, 2], Correction("B"))
        assert "Sent 1 reports" in cli(*send).stderr
        held = {}
        for study in api.get("/studies?expand").json():
            instances = api.get(f"/studies/{study['ID']}/instances").json()
            held[study["PatientMainDicomTags"]["PatientID"]] = (
                study["PatientMainDicomTags"]["PatientName"],
                len(instances),
            )
    assert held == {"José": ("Roe^José", 3), "B": ("", 1)}
