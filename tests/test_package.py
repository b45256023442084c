"""The package as it is installed: its imports, its wheel and its silence."""

import json
import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import edge_dr
from edge_dr.bundle.installed import SAMPLE

PACKAGE = Path(edge_dr.__file__).parent
ROOT = PACKAGE.parent


def test_the_top_level_stays_small():
    assert len(list(PACKAGE.glob("*.py"))) <= 8


def modules_after(code):
    report = "import sys, json; print(json.dumps(list(sys.modules)))"
    return set(json.loads(subprocess.check_output([sys.executable, "-c", f"{code}\n{report}"]).splitlines()[-1]))


def test_help_imports_no_backend_and_no_opencv():
    code = "from edge_dr.cli import app; app(['--help'], standalone_mode=False)"
    assert not modules_after(code) & {"cv2", "openvino", "numpy", "torch", "onnxruntime"}


@pytest.mark.parametrize("backend", ["openvino", "onnxruntime"])
def test_grading_is_silent_offline_and_leaves_the_host_alone(tmp_path, backend):
    code = f"""
import logging, os, signal, sys, cv2
def forbid(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.sendto", "os.fork"):
        os._exit(9)
sys.addaudithook(forbid)
def host(): return cv2.getNumThreads(), signal.getsignal(signal.SIGINT), logging.root.handlers[:], logging.root.level
before = host()
import edge_dr
assert edge_dr.Grader(backend={backend!r}, threads=1).grade({str(SAMPLE)!r}).status == "graded"
assert host() == before and "torch" not in sys.modules
"""
    # Telemetry hides itself in CI and behind these variables, and keeps its consent file in the home folder.
    hidden = ("CI", "OPENVINO_TELEMETRY_OPTOUT", "ORT_DISABLE_TELEMETRY")
    environment = {name: value for name, value in os.environ.items() if name not in hidden} | {"HOME": str(tmp_path)}
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, env=environment)
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")


def test_the_wheel_holds_the_model_recipes_and_profiles(tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    code = f"""
import edge_dr
from edge_dr.base.settings import shipped
assert edge_dr.__file__.startswith({str(tmp_path)!r})
print(*(len(shipped(kind)) for kind in ("train", "export", "devices")), edge_dr.Grader().grade({str(SAMPLE)!r}).status)
"""
    expected = [str(len(list((ROOT / kind).glob("*.yaml")))) for kind in ("train", "export", "devices")]
    printed = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path / "site", text=True)
    assert printed.split() == [*expected, "graded"]


def test_the_list_for_hosts_with_their_own_opencv_is_the_packages_own():
    listed = (ROOT / "devices/requirements-own-opencv.txt").read_text().splitlines()[1:]
    wanted = (ROOT / "pyproject.toml").read_text().partition("dependencies = [")[2].partition("\n]")[0]
    assert listed == [line for line in re.findall(r'"(.+)",', wanted) if "opencv" not in line]


def test_the_version_is_the_changelogs_newest(cli):
    newest = re.search(r"^## (\S+)", (ROOT / "CHANGELOG.md").read_text(encoding="utf-8"), re.MULTILINE)[1]
    assert cli("--version").stdout == f"edge-dr {newest}\n"
