"""What release 0.1.0 wrote still opens. It trained the tiny network in `0.1.0/` on drawn eyes."""

import shutil
from pathlib import Path

import pytest
import torch

from edge_dr import Grader
from edge_dr.bundle.folder import read_bundle, write_bundle
from edge_dr.evaluation.labels import read_labels
from edge_dr.export.from_checkpoint import bundle_from_checkpoint
from edge_dr.model.checkpoint import load_checkpoint
from edge_dr.train.loop import train
from edge_dr.train.recipe import Recipe
from tests import drawing

WRITTEN = Path(__file__).with_name("0.1.0")
BUNDLE = WRITTEN / "bundle"
CHECKPOINT = next(BUNDLE.glob("weights.*"))
HASH = "425e2d796d57f8c6b19dcb8a3e2004b152e2463655903bae763a5ff21cfb8a69"
# What that release answered, by the number of lesions drawn.
ANSWERS = {0: (0, "no_referral", False, 0.0618), 24: (3, "refer", True, 0.8854)}


@pytest.mark.parametrize("lesions", ANSWERS)
@pytest.mark.parametrize("opened", [lambda: BUNDLE, lambda: bundle_from_checkpoint(CHECKPOINT)])
def test_its_bundle_and_its_checkpoint_give_its_answers_and_no_new_ones(opened, lesions):
    result, explanation = Grader(opened()).explain(drawing.retina(50, lesions))
    assert (result.grade, result.action, result.urgent, result.p_referable) == pytest.approx(ANSWERS[lesions], abs=2e-3)
    assert (result.side, result.disc, result.fovea, result.p_oedema) == (None,) * 4
    assert explanation.marks == []
    assert explanation.picture().ndim == 3


def test_its_bundle_keeps_its_hash_when_it_is_written_again(tmp_path):
    write_bundle(read_bundle(BUNDLE), tmp_path, "")
    assert read_bundle(tmp_path).hash == HASH


def test_a_run_that_it_left_unfinished_goes_on(tmp_path):
    rows = [(grade, split) for split, count in (("train", 6), ("val", 4)) for grade in (0, 3) * count]
    labels = read_labels([drawing.labelled_folder(tmp_path / "drawn", rows, drawing.retina)])
    header, stopped = load_checkpoint(Path(shutil.copy(WRITTEN / "resume.safetensors", tmp_path)))
    finished, parts = load_checkpoint(train(Recipe(**header.provenance.recipe), labels, tmp_path))
    assert (header.step, finished.step) == (33, 36)
    assert "hidden" not in finished.provenance.outputs
    for name in ("head.grade.weight", "extras.locate.weight"):
        assert not torch.equal(parts["model"][name], stopped["model"][name])
        assert torch.allclose(parts["model"][name], stopped["model"][name], atol=2e-3)
