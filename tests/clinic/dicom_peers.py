"""Programs that others wrote, each started for one test and called on loopback."""

import json
import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

import httpx
import pytest

# pynetdicom puts scripts with the names of DCMTK's beside Python.
_DCMTK = shutil.which("dsrdump")
ORTHANC = shutil.which("Orthanc", path=os.environ["PATH"] + os.pathsep + "/usr/sbin")
needs_dcmtk = pytest.mark.skipif(not _DCMTK, reason="needs dcmtk")
needs_orthanc = pytest.mark.skipif(not ORTHANC, reason="needs orthanc")


def dcmtk(tool):
    return shutil.which(tool, path=os.path.dirname(_DCMTK))  # noqa: PTH120


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def running(command, port):
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            while not _listens(port):
                assert process.poll() is None
                time.sleep(0.05)
            yield
        finally:
            process.kill()


@contextmanager
def orthanc(folder, camera_port=None):
    """Yields its DICOM port and a client of its API. It stores only what EDGE_DR sends from loopback."""
    dicom_port = free_port()
    http_port = free_port()
    settings = {
        "StorageDirectory": str(folder / "orthanc"),
        "DicomAet": "ARCHIVE",
        "DicomPort": dicom_port,
        "HttpPort": http_port,
        "RemoteAccessAllowed": False,
        "DicomCheckCalledAet": True,
        "DicomCheckModalityHost": True,
        "DicomAlwaysAllowEcho": False,
        "DicomAlwaysAllowStore": False,
        "DicomModalities": {"van": ["EDGE_DR", "127.0.0.1", camera_port or free_port()]},
    }
    (folder / "orthanc.json").write_text(json.dumps(settings))
    with (
        running([ORTHANC, folder / "orthanc.json"], http_port),
        httpx.Client(base_url=f"http://127.0.0.1:{http_port}", trust_env=False, timeout=60) as api,
    ):
        yield dicom_port, api


def _listens(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False
