import json
import os

import cv2
import pytest

from edge_dr.bundle.folder import write_bundle
from tests import drawing


@pytest.fixture
def labels(tmp_path):
    """Two healthy eyes, two diseased, a blurred healthy one and an empty file in test; one more in train."""
    rows = [(0, "test"), (0, "test"), (3, "test"), (3, "test"), (0, "test"), (4, "test"), (0, "train")]
    path = drawing.labelled_folder(tmp_path, rows, drawing.retina)
    (tmp_path / "4.jpg").write_bytes(drawing.encoded(cv2.GaussianBlur(drawing.retina(), (0, 0), 9), "JPEG"))
    (tmp_path / "5.jpg").write_bytes(b"")
    return path


def test_refused_images_count_as_referred_and_unreadable_ones_are_listed(cli, labels):
    report = json.loads(cli("eval", labels, "--format", "json", status=1).stdout)
    assert (report["split"], report["images"], report["refused"], report["sensitivity"]) == ("test", 5, 1, 1)
    assert (report["specificity"], report["without_refused"]["specificity"]) == (pytest.approx(2 / 3), 1)
    assert [error["reason"] for error in report["errors"]] == ["empty_file"]
    assert sum(map(sum, report["confusion"])) == 5
    assert "no 'val' rows" in cli("eval", labels, "--split", "val", status=2).stderr


def test_against_lists_the_referrals_that_a_new_model_would_lose(cli, labels, bundle, tmp_path):
    reference = bundle.manifest.reference
    blind = reference.calibration.model_copy(update={"biases": (-30.0,) * 4})
    write_bundle(bundle.replace(artefacts=(reference.model_copy(update={"calibration": blind}),)), tmp_path / "new", "")
    write_bundle(bundle, tmp_path / "old", "")
    table = cli("eval", labels, "--model", tmp_path / "new", "--against", tmp_path / "old", status=1).stdout
    assert [line[-5:] for line in table.splitlines() if line.startswith("  lost: true grade 3")] == ["2.jpg", "3.jpg"]


def test_the_bundled_int8_model_meets_its_floors_and_holds_without_vnni(cli, data, tmp_path, bundle):
    write_bundle(bundle.replace(artefacts=(bundle.manifest.reference,)), tmp_path, "")
    sets = [data / name for name in ("aptos", "idrid", "odir", "eyepacs")]
    done = cli(
        "eval", *sets, "--against", tmp_path, "--format", "json", env=os.environ | {"ONEDNN_MAX_CPU_ISA": "AVX2"}
    )
    report = json.loads(done.stdout)
    assert (report["backend"], report["precision"], report["images"]) == ("openvino", "int8", 1587)
    # Just short of what the bundled model scores, so that a change which costs accuracy fails here.
    floors = {"aptos": (0.87, 0.975), "idrid": (0.74, 0.915), "odir": (0.69, 0.885), "eyepacs": (0.63, 0.855)}
    for name, (qwk, area) in floors.items():
        assert report["sets"][name]["qwk"] >= qwk
        assert report["sets"][name]["referable_auc"] >= area
    assert report["sensitivity"] >= 0.93
    assert report["urgent_sensitivity"] >= 0.85
    assert report["grave_referred"] >= 0.98
    drift = report["against"]
    assert drift["same_action"] >= 0.99
    assert min(drift["qwk_change"], drift["sensitivity_change"]) >= -0.005
    assert drift["ece_change"] <= 0.0075  # it is 0.0058; see docs/export.md
