"""Labels with the model's answers made up, so that figures can be worked by hand."""

import numpy as np

from edge_dr.decision import Calibration, Fitness, Readings, decide
from edge_dr.evaluation.labels import read_references

_REFERABLE_LOGIT = {"clear": -3, "retake": -3, "refer": 1, "urgent": 4}


def answered(folder, text):
    """A label file's `model` column says clear, retake, refer or urgent."""
    (folder / "labels.csv").write_text(text)
    for line in text.splitlines()[1:]:
        (folder / line.split(",")[0]).touch()
    labels = read_references([folder], None, "test").labels
    answers = np.array([label.columns["model"] for label in labels])
    logits = np.array([[_REFERABLE_LOGIT[answer]] for answer in answers]) + np.array([1, 0, -2, -6])
    fitness = np.where(answers == "retake", Fitness.POOR, Fitness.GOOD)
    readings = Readings(logits, fitness, np.zeros(len(labels)), np.full(len(labels), np.nan))
    return labels, readings, decide(readings, Calibration())
