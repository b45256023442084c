import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from edge_dr.bundle.installed import SAMPLE

EXAMPLES = Path(__file__).parents[2] / "examples"


def test_the_capture_loop_waits_for_a_sharp_frame(clip):
    done = subprocess.run([sys.executable, EXAMPLES / "capture_loop.py", clip], capture_output=True, text=True)
    assert (json.loads(done.stdout)["action"], done.stderr.count("refocus")) == ("no_referral", 7)


@pytest.mark.skipif(not (shutil.which("g++") and shutil.which("curl-config")), reason="needs g++ and libcurl")
def test_the_cpp_client_conforms(cli, client, tmp_path):
    subprocess.run(
        ["g++", "-std=c++17", "-Wall", "-Werror", EXAMPLES / "client.cpp", "-o", tmp_path / "client", "-lcurl"],
        check=True,
    )
    assert cli("conformance", "--", tmp_path / "client", client.url).stdout.count("ok  ") == 9


@pytest.mark.skipif(not shutil.which("mcs"), reason="needs Mono")
def test_the_csharp_client_conforms(cli, client, tmp_path):
    subprocess.run(["mcs", "-r:System.Net.Http", f"-out:{tmp_path}/Client.exe", EXAMPLES / "Client.cs"], check=True)
    assert cli("conformance", "--", "mono", tmp_path / "Client.exe", client.url).stdout.count("ok  ") == 9


def test_conformance_catches_a_client_that_always_gives_the_all_clear(cli, grader):
    printed = cli("conformance", "--", "sh", "-c", 'echo "$0"', grader.grade(SAMPLE).to_json(), status=1).stdout
    assert printed.startswith("ok ")
    assert printed.count("FAILED") == 8


def test_a_pyinstaller_build_grades(tmp_path):
    (tmp_path / "host.py").write_text("import sys, edge_dr\nprint(edge_dr.Grader().grade(sys.argv[1]).to_json())")
    unused = [
        f"--exclude-module={name}"
        for name in ("torch", "onnxruntime", "scipy", "matplotlib", "nncf", "IPython", "pytest")
    ]
    subprocess.run(
        [sys.executable, "-m", "PyInstaller", "--log-level=ERROR", f"--paths={EXAMPLES.parent}", *unused, "host.py"],
        cwd=tmp_path,
        check=True,
    )
    result = json.loads(subprocess.check_output([tmp_path / "dist/host/host", SAMPLE], cwd=tmp_path))
    assert (result["status"], result["backend"], result["precision"]) == ("graded", "openvino", "int8")
