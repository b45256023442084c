import csv
import io
import json
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from edge_dr.bundle.installed import SAMPLE
from tests.drawing import encoded

FIELDS = """schema file sha256 status reason message grade probabilities p_referable action urgent eye
    model backend precision frame side disc fovea p_oedema quality_score camera software"""


def test_bad_files_get_errors_and_the_rest_are_graded(cli, tmp_path, grader):
    good = SAMPLE.read_bytes()
    files = {
        "a empty.jpg": (b"", "empty_file"),
        "b cut.jpg": (good[:90_000], "damaged_file"),
        "c text.png": (b"hello", "not_an_image"),
        "d white.png": (encoded(np.full((300, 300, 3), 255, np.uint8)), "not_fundus"),
        "más [1]/眼_OD.JPG": (good, None),
        "no extension": (good, None),
    }
    (tmp_path / "más [1]").mkdir()
    for name, (content, _) in files.items():
        (tmp_path / name).write_bytes(content)
    for name in ("Thumbs.db", ".DS_Store", "._x.jpg", "x.xml"):
        (tmp_path / name).write_bytes(b"x")
    (tmp_path / "más [1]/loop").symlink_to(tmp_path)
    (tmp_path / "zero.jpg").symlink_to("zero.jpg")

    done = cli("run", ".", "missing.jpg", "--format", "jsonl", cwd=tmp_path, status=1)
    results = [json.loads(line) for line in done.stdout.splitlines()]
    expected = [(name, reason) for name, (_, reason) in files.items()]
    expected += [("zero.jpg", "unreadable"), ("missing.jpg", "unreadable")]
    assert [(r["file"], r["reason"]) for r in results] == expected
    assert all(list(r) == FIELDS.split() for r in results)
    assert {(r["action"], r["grade"]) for r in results if r["reason"]} == {("retake", None)}
    assert results[4]["probabilities"] == list(grader.grade(good).probabilities)
    assert results[4]["eye"] == "right"
    assert "4 passed over" in done.stderr


def test_names_stay_text_in_a_spreadsheet_and_a_terminal(cli, tmp_path):
    for name in ("=SUM(A1).jpg", "\x1b[2Jx\n.jpg", "\udcff.jpg"):
        shutil.copy(SAMPLE, tmp_path / name)
    rows = list(csv.DictReader(io.StringIO(cli("run", ".", "--format", "csv", cwd=tmp_path).stdout)))
    assert [row["file"] for row in rows] == ["\\x1b[2Jx\\n.jpg", "'=SUM(A1).jpg", "\\udcff.jpg"]
    assert sum(float(rows[0][f"p{grade}"]) for grade in range(5)) == pytest.approx(1)
    table = cli("run", ".", cwd=tmp_path).stdout
    assert ("\x1b" in table, len(table.splitlines())) == (False, 4)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["."], "no photographs"), ([SAMPLE, "--threads", "0"], "threads"), ([SAMPLE, "--model", "."], "not a bundle")],
)
def test_a_wrong_call_exits_2(cli, tmp_path, arguments, cause):
    done = cli("run", *arguments, cwd=tmp_path, status=2)
    assert (cause in done.stderr, done.stdout) == (True, "")


def test_a_closed_pipe_ends_quietly():
    command = [sys.executable, "-m", "edge_dr", "run", *[SAMPLE] * 200]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""


def test_camera_files_are_graded_by_openvino_in_int8(cli, data):
    results = [json.loads(line) for line in cli("run", data / "camera", "--format", "jsonl").stdout.splitlines()]
    assert [(r["backend"], r["precision"]) for r in results] == [("openvino", "int8")] * 16
    assert {(Path(r["file"]).name, r["reason"]) for r in results if r["reason"]} <= {
        ("102_left.jpeg", "out_of_focus")
    }  # hazy


def test_doctor_runs_each_self_test_and_says_what_is_missing(cli, tmp_path):
    report = json.loads(cli("doctor", "--format", "json").stdout)
    passed = {(test["backend"], test["precision"]) for test in report["self_tests"] if test["passed"]}
    assert passed >= {("openvino", "int8"), ("openvino", "fp32"), ("onnxruntime", "fp32")}
    assert (report["default"], "apt install" in report["missing"]["tensorrt"]) == ("openvino int8", True)
    assert "not a bundle" in cli("doctor", "--model", tmp_path, status=1).stdout
