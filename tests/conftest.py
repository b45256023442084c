import os
import signal
import subprocess
import sys
from pathlib import Path

import cv2
import pytest
from hypothesis import settings

from edge_dr import Grader
from edge_dr.bundle.installed import BUNDLED, SAMPLE, open_bundle
from edge_dr.photograph.images import decode
from edge_dr.photograph.opening import read_field
from tests import drawing

settings.register_profile("quick", max_examples=40, derandomize=True, deadline=None, database=None)
settings.load_profile("quick")

# A script's background job ignores Ctrl-C, and so would every process that a test starts and then interrupts.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session", autouse=True)
def _own_home(tmp_path_factory):
    """No test sees or changes this computer's installed models."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("EDGE_DR_HOME", str(tmp_path_factory.mktemp("home")))
        yield


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("EDGE_DR_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def data():
    folder = os.environ.get("EDGE_DR_DATA")
    if not folder or not Path(folder, "camera").is_dir():
        pytest.skip("EDGE_DR_DATA does not name the real photographs")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def bundle():
    return open_bundle(BUNDLED)


@pytest.fixture(scope="session")
def grader(_own_home):
    return Grader()


@pytest.fixture(scope="session")
def retina():
    pixels = decode(SAMPLE.read_bytes())[0]
    pixels.flags.writeable = False
    return pixels


@pytest.fixture(scope="session")
def field():
    return read_field(SAMPLE.read_bytes())


@pytest.fixture(scope="session")
def cli():
    def run(*arguments, status=0, **options):
        command = [sys.executable, "-m", "edge_dr", *map(str, arguments)]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
        assert done.returncode == status, done.stderr
        assert "Traceback" not in done.stderr
        return done

    return run


@pytest.fixture(scope="session")
def clip(tmp_path_factory):
    """Three seconds of video, of which frame 7 alone is in focus."""
    path = tmp_path_factory.mktemp("video") / "clip.avi"
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"MJPG"), 4, (640, 640))
    for number in range(12):
        writer.write(cv2.GaussianBlur(drawing.retina()[..., ::-1], (0, 0), 0.1 if number == 7 else 9))
    writer.release()
    return path
