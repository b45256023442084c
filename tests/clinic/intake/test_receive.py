import io
import json
import shutil
import subprocess
import sys
from contextlib import contextmanager
from threading import Event

import pydicom
import pytest
from pydicom.uid import EncapsulatedPDFStorage
from pynetdicom import AE

from edge_dr.clinic.intake import receive
from edge_dr.clinic.intake.screening import Screening
from tests import drawing
from tests.clinic.dicom_peers import dcmtk, needs_dcmtk, needs_orthanc, orthanc
from tests.dicom_files import dicom


def photograph(side="R", kind="rgb", seed=0, **tags):
    return dicom(drawing.retina(seed), kind, PatientID="00123", ImageLaterality=side, **tags)


@contextmanager
def command(folder, *options):
    """Yields its port."""
    arguments = [sys.executable, "-m", "edge_dr", "receive", folder, "--port", "0", *options]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE) as process:
        try:
            ready = json.loads(process.stdout.readline())
            assert ready["host"] == "127.0.0.1"
            yield ready["port"]
        finally:
            process.kill()


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "camera"


@pytest.fixture
def port(folder):
    with receive.receiving(folder, "127.0.0.1", 0, "EDGE_DR", ["CAMERA"]) as bound:
        yield bound


def push(port, data, caller="CAMERA"):
    """The status, or None if there was no answer."""
    dataset = pydicom.dcmread(io.BytesIO(data))
    camera = AE(caller)
    camera.add_requested_context(dataset.SOPClassUID, dataset.file_meta.TransferSyntaxUID)
    link = camera.associate("127.0.0.1", port)
    if not link.is_established:
        return None
    status = link.send_c_store(dataset).get("Status")
    link.release()
    return status


@needs_dcmtk
def test_what_dcmtk_sends_is_kept_as_it_came_and_graded_by_a_watch(grader, store, folder, tmp_path):
    sent = {tmp_path / "right.dcm": photograph("R"), tmp_path / "left.dcm": photograph("L", "jpeg", seed=1)}
    for path, data in sent.items():
        path.write_bytes(data)
    right, left = sent
    with command(folder, "--from", "CAMERA") as port:

        def call(tool, *options, files=()):
            return subprocess.run([dcmtk(tool), *options, "127.0.0.1", str(port), *files]).returncode

        assert call("echoscu", "-aet", "CAMERA") == 0
        assert call("storescu", "-aet", "STRANGER", "-R", files=[right]) != 0
        assert call("dcmsend", "-aet", "CAMERA", files=[right]) == 0
        assert call("storescu", "-aet", "CAMERA", "-R", "+C", "-xy", files=[left]) == 0  # JPEG first, of several
    # The receiver was killed as soon as it had answered.
    assert {pydicom.dcmread(path).PixelData for path in folder.iterdir()} == {
        pydicom.dcmread(path).PixelData for path in sent
    }
    assert {path.stat().st_mode & 0o077 for path in (folder, *folder.iterdir())} == {0}

    watch = Screening(grader, store).watch([folder], Event())
    assert {next(watch)[0].eye, next(watch)[0].eye} == {"left", "right"}
    watch.close()
    assert [(visit.patient, len(visit.records)) for visit in store.visits()] == [("00123", 2)]


@needs_orthanc
def test_orthanc_can_forward_a_photograph(folder, tmp_path):
    data = photograph(kind="jpeg")
    with receive.receiving(folder, "127.0.0.1", 0, "EDGE_DR", ["ARCHIVE"]) as port, orthanc(tmp_path, port) as (_, api):
        instance = api.post("/instances", content=data).json()["ID"]
        assert api.post("/modalities/van/store", json=[instance]).json()["FailedInstancesCount"] == 0
    (kept,) = folder.iterdir()
    assert pydicom.dcmread(kept).PixelData == pydicom.dcmread(io.BytesIO(data)).PixelData


def test_an_image_sent_twice_is_kept_once_and_a_reused_uid_overwrites_nothing(port, folder):
    first, second = (photograph(seed=seed, SOPInstanceUID="1.2.3.4.5") for seed in (0, 1))
    assert [push(port, data) for data in (first, first, second)] == [0, 0, 0]
    assert len(list(folder.iterdir())) == 2


def test_success_is_not_answered_for_an_image_that_is_not_on_disk(port, folder, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        assert push(port, photograph()) == 0xA700
    assert list(folder.iterdir()) == []
    shutil.rmtree(folder)
    assert (push(port, photograph()), folder.exists()) == (0xA700, False)


def test_strangers_documents_and_oversized_images_are_refused_and_the_next_is_taken(port, folder, monkeypatch, caplog):
    assert push(port, photograph(), caller="STRANGER") is None
    assert push(port, photograph(SOPClassUID=EncapsulatedPDFStorage)) is None
    with monkeypatch.context() as patch:
        patch.setattr(receive, "MAX_BYTES", 200_000)
        assert push(port, photograph()) is None
    assert list(folder.iterdir()) == []
    assert push(port, photograph()) == 0
    assert "Refused STRANGER at 127.0.0.1" in caplog.text


def test_beyond_loopback_callers_must_be_named(cli, folder, port):
    for host in ("0.0.0.0", ""):
        assert "--from" in cli("receive", folder, "--host", host, status=2).stderr
    assert "no AE title" in cli("receive", folder, "--from", " ", status=2).stderr
    assert "Cannot listen" in cli("receive", folder, "--port", port, status=2).stderr
