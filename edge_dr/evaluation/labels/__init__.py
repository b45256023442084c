"""Labelled photographs, from a clinic's sheet, a public data set's own file, or a folder for each grade."""

from edge_dr.evaluation.labels.label import Label, LabelFile, Reference, References
from edge_dr.evaluation.labels.reading import read_labels, read_references
from edge_dr.evaluation.labels.rows import SPLITS
from edge_dr.evaluation.labels.scales import UNGRADABLE, Scale

__all__ = [
    "SPLITS",
    "UNGRADABLE",
    "Label",
    "LabelFile",
    "Reference",
    "References",
    "Scale",
    "read_labels",
    "read_references",
]
