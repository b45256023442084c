import json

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
