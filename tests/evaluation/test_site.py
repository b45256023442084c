from contextlib import nullcontext
from types import SimpleNamespace

import numpy as np
import pytest

from edge_dr import EdgeDRError
from edge_dr.decision import Aims, Calibration, decide
from edge_dr.evaluation import site
from edge_dr.evaluation.evaluate import LabelledResults
from edge_dr.evaluation.labels import read_references
from tests.evaluation.population import screened

MODEL = Calibration(refer_threshold=0.17)
READINGS, TRUTH = screened(0, 3000)
REFERRED = decide(READINGS, MODEL).refer


@pytest.fixture
def calibrate(bundle, tmp_path, monkeypatch):
    """Calibrates on yes and no for some rows of a made-up clinic, whose readings stand in for the network."""

    def grade(_, labels):
        readings = READINGS[np.array([int(label.path.stem) for label in labels])]
        results = [SimpleNamespace(sha256=None)] * len(labels)
        return LabelledResults(labels, readings, decide(readings, MODEL), results, [], [], [])

    grader = SimpleNamespace(predictor=SimpleNamespace(backend=None))
    monkeypatch.setattr(site, "Grader", lambda *_, **__: nullcontext(grader))
    monkeypatch.setattr(site, "grade_references", grade)
    model = bundle.replace(artefacts=(bundle.manifest.reference.model_copy(update={"calibration": MODEL}),))

    def run(read, chances, **options):
        rows = {row: f"{TRUTH.grades[row] >= 2},{chances[row]}" for row in np.flatnonzero(read)} | {"blurred": "U,1"}
        for name in rows:
            (tmp_path / f"{name}.jpg").touch()
        lines = ["file,referable,sampling_probability", *(f"{name},{cells}" for name, cells in rows.items())]
        (tmp_path / "labels.csv").write_text("\n".join(lines))
        return site.calibrate_site(model, read_references([tmp_path], None, "val").labels, Aims(), 1, **options)

    return run


def test_referred_eyes_alone_are_refused_with_the_reason(calibrate):
    with pytest.raises(EdgeDRError, match=r"only eyes that the model referred.*would miss more disease"):
        calibrate(REFERRED, np.ones(3000))
    assert calibrate(REFERRED, np.ones(3000), known_fair=True).before["specificity"] == 0


def test_a_weighted_sample_gives_the_whole_clinics_figures_before_and_after(calibrate):
    chances = np.where(REFERRED, 1, 0.2)
    whole = calibrate(np.ones(3000, bool), np.ones(3000))
    every_fifth = np.lexsort((READINGS.logits[:, 1], TRUTH.grades)).argsort() % 5 == 2
    sample = calibrate(REFERRED | every_fifth, chances)
    for name in ("sensitivity", "specificity"):
        assert sample.before[name] == pytest.approx(whole.before[name], abs=0.01)
        assert sample.after[name] == pytest.approx(whole.after[name], abs=0.04)
    assert "labelled ungradable: 1." in sample.remarks[0]
