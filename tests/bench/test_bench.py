"""The instrument's shape and arithmetic. No test asserts a time."""

import json

import pytest

from edge_dr.bench.timing import spread
from tests import drawing


@pytest.fixture(scope="module")
def out(cli, tmp_path_factory):
    folder = tmp_path_factory.mktemp("bench")
    labels = drawing.labelled_folder(folder / "Jane Roe", [(0, "test"), (3, "test")] * 2, drawing.retina)
    cli("bench", labels.parent, "--labels", labels, "--out", folder / "out", "--calls", 5, "--seconds", 0.3)
    return folder / "out"


def test_the_report_covers_each_pairing_and_names_no_patient(out, bundle):
    report = json.loads((out / "bench.json").read_text())
    assert set(report["runs"]) >= {"openvino int8", "openvino fp32", "onnxruntime fp32"}
    int8 = report["runs"]["openvino int8"]
    assert list(int8["calibration"]) == ["FP32", "quantised", "recalibrated"]
    assert (
        int8["drift"]["largest_probability_change"]
        > report["runs"]["openvino fp32"]["drift"]["largest_probability_change"]
    )
    assert {"file to result", "decode", "lesion tokens", "network"} < set(int8["latency_ms"])
    for name in ("bench.json", "bench.md", "bench.html"):
        text = (out / name).read_text(encoding="utf-8")
        assert bundle.hash[:12] in text
        assert not [word for word in ("Roe", str(out.parent), ".jpg", "http") if word in text]


@pytest.mark.parametrize(("slower", "noise", "status"), [(1.05, 0, 0), (1.3, 0, 1), (1.3, 0.2, 0), (0.5, 0, 0)])
def test_compare_fails_only_beyond_the_noise(cli, out, tmp_path, slower, noise, status):
    report = json.loads((out / "bench.json").read_text())
    for name, median in (("old.json", 10), ("new.json", 10 * slower)):
        report["runs"]["openvino int8"]["latency_ms"]["network"] = {"median": median, "noise": noise}
        (tmp_path / name).write_text(json.dumps(report))
    printed = cli("bench", "--compare", "old.json", "new.json", cwd=tmp_path, status=status).stdout
    assert printed.count("WORSE") == status


def test_spread_of_a_known_series():
    assert spread(range(1, 101)) == pytest.approx({"median": 50.5, "p90": 90.1, "p99": 99.01, "noise": 80 / 50.5})
