import cv2
import numpy as np
import pytest
import torch

from edge_dr import EdgeDRError, Grader
from edge_dr.bundle.folder import read_bundle
from edge_dr.evaluation.labels import read_labels
from edge_dr.model.checkpoint import ViewfinderHeader, read_checkpoint
from edge_dr.retina.anatomy import VIEW
from edge_dr.train.learner import Learner
from edge_dr.train.recipe import ViewfinderRecipe
from edge_dr.train.viewfinder.framing import Framing
from edge_dr.train.viewfinder.loop import train
from tests.drawing import labelled_folder

BRIEF = ViewfinderRecipe(stem_weights=None, rounds=[3, 3], batch=8, terms="Drawn eyes.")


@pytest.fixture(scope="module")
def labels(tmp_path_factory):
    path = labelled_folder(tmp_path_factory.mktemp("drawn"), [(0, "train")] * 4 + [(0, "val")] * 2)
    header, *rows = path.read_text().splitlines()
    places = [",0.254,0.5,0.55,0.5", ",,,,"] * 3
    path.write_text("\n".join([f"{header},disc_x,disc_y,fovea_x,fovea_y", *map(str.__add__, rows, places)]))
    return path


@pytest.mark.parametrize("seed", range(8))
def test_a_place_moves_with_its_picture(seed):
    rng = np.random.default_rng(seed)
    place = rng.uniform(-0.35, 0.35, 2)
    rgb = cv2.circle(np.zeros((256, 256, 3), np.uint8), np.rint((place + 1) * 128 - 0.5).astype(int), 5, (255,) * 3, -1)
    framing = Framing.drawn(rng.uniform(0.7, 1.3), 0.2, rng)
    moments = cv2.moments(framing.take(rgb, np.full((256, 256), 255, np.uint8))[0][..., 0])
    found = np.array([moments["m10"], moments["m01"]]) / moments["m00"]
    assert found == pytest.approx((framing.to_view(place) + 1) * VIEW / 2 - 0.5, abs=0.5)


def test_a_stopped_run_resumes_to_the_same_weights_and_joins_a_bundle(cli, labels, tmp_path, monkeypatch):
    rows, learn = read_labels([labels]), Learner.learn
    whole = read_checkpoint(train(BRIEF, rows, tmp_path / "whole", tmp_path), ViewfinderHeader)[1]["model"]

    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(
            Learner, "learn", lambda self, batch, step, steps: learn(self, batch, step, steps) * (1 / (step - 4))
        )
        train(BRIEF, rows, tmp_path / "stopped", tmp_path)
    resumed = read_checkpoint(train(BRIEF, rows, tmp_path / "stopped", tmp_path), ViewfinderHeader)[1]["model"]
    assert all(torch.equal(resumed[key], whole[key]) for key in whole)

    card = cli("export", "--target", "intel", "--viewfinder", "stopped", "--out", "new", cwd=tmp_path).stdout
    assert "Its terms: Drawn eyes." in card
    assert Grader(read_bundle(tmp_path / "new")).predictor.viewfinder is not None


def test_labels_with_no_places_are_refused(tmp_path):
    labels = read_labels([labelled_folder(tmp_path, [(0, "train"), (0, "val")])])
    with pytest.raises(EdgeDRError, match="disc_x"):
        train(BRIEF, labels, tmp_path / "run")
