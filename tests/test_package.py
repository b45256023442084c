"""The package as it is installed: its imports, its wheel and its silence."""

import json
import os
import re
import shlex
import subprocess
import sys
import zipfile
from itertools import chain
from pathlib import Path

import pytest
import tomllib
from packaging.requirements import Requirement

import edge_dr
from edge_dr.bundle.installed import SAMPLE
from edge_dr.errors import EXTRAS, install_command

PACKAGE = Path(edge_dr.__file__).parent
ROOT = PACKAGE.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def test_the_top_level_stays_small():
    assert len(list(PACKAGE.glob("*.py"))) <= 8


def modules_after(*arguments):
    code = """
import gc, json, sys
from edge_dr.cli import main
try:
    main()
except SystemExit as end:
    assert not end.code and gc.isenabled()
print(json.dumps([name for name, module in sys.modules.items() if module]))
"""
    return set(json.loads(subprocess.check_output([sys.executable, "-c", code, *arguments]).splitlines()[-1]))


def test_help_imports_no_backend_and_no_opencv():
    assert not modules_after("--help") & {"cv2", "openvino", "numpy", "torch", "onnxruntime"}


def test_grading_a_file_imports_only_what_it_needs():
    others = {"edge_dr.cli.store", "openvino.tools.ovc", "openvino_telemetry", "onnxruntime"}
    assert not modules_after("run", SAMPLE) & {*others, "rich", "jinja2", "pydicom", "openpyxl", "ruamel.yaml"}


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
    assert listed == [line for line in PROJECT["dependencies"] if "opencv" not in line]


@pytest.mark.parametrize(
    ("system", "machine", "backend"),
    [
        ("linux", "x86_64", "openvino"),
        ("win32", "AMD64", "openvino"),
        ("linux", "aarch64", "onnxruntime"),
        ("win32", "ARM64", "onnxruntime"),
        ("darwin", "arm64", "onnxruntime"),
        ("darwin", "x86_64", "onnxruntime"),
    ],
)
def test_each_platform_gets_the_one_backend_that_it_can_install(system, machine, backend):
    platform = {"sys_platform": system, "platform_machine": machine}
    marked = [needed for needed in map(Requirement, PROJECT["dependencies"]) if needed.marker]
    assert {needed.name.split("-")[0] for needed in marked if needed.marker.evaluate(platform)} == {backend}


@pytest.mark.parametrize("extra", EXTRAS)
def test_the_command_for_a_missing_extra_installs_that_extra(extra):
    extras = PROJECT["optional-dependencies"]
    wanted = [extras["export"] if line == "edge-dr[export]" else [line] for line in extras[extra]]
    assert shlex.split(install_command(extra)) == ["pip", "install", *chain(*wanted)]


def test_the_version_is_the_changelogs_newest(cli):
    newest = re.search(r"^## (\S+)", (ROOT / "CHANGELOG.md").read_text(encoding="utf-8"), re.MULTILINE)[1]
    assert cli("--version").stdout == f"edge-dr {newest}\n"
