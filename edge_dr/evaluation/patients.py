"""Referrals as a clinic meets them: by patient, and in eyes that have another disease."""

from collections import defaultdict
from typing import Any

import numpy as np

from edge_dr.decision import REFERABLE
from edge_dr.evaluation.labels import Label
from edge_dr.evaluation.metrics import share_with_interval
from edge_dr.result import Eye


def by_patient(labels: list[Label], refer: np.ndarray) -> dict[str, Any] | None:
    """Over the patients with both eyes labelled. A patient is referable, or referred, if either eye is."""
    groups = defaultdict(list)
    for row, label in enumerate(labels):
        groups[label.group].append(row)
    patients = [rows for rows in groups.values() if {labels[row].eye for row in rows} >= set(Eye)]
    if not patients:
        return None
    referable = np.array([max(labels[row].grade for row in rows) >= REFERABLE for rows in patients])
    referred = np.array([refer[rows].any() for rows in patients])
    return {
        "patients": len(patients),
        "sensitivity": share_with_interval(referred[referable]),
        "specificity": share_with_interval(~referred[~referable]),
    }


def by_finding(labels: list[Label], refer: np.ndarray, graded: np.ndarray) -> dict[str, dict[str, int]]:
    """For each other disease, what became of the eyes that have it and no retinopathy."""
    healthy = np.array([label.grade == 0 for label in labels])
    findings = np.array([label.finding or "" for label in labels])
    counts = {}
    for finding in sorted(set(findings[healthy].tolist())) if any(findings[healthy]) else ():
        rows = healthy & (findings == finding)
        outcomes = {"images": rows, "referred": rows & graded & refer, "refused": rows & ~graded}
        counts[finding or "no finding"] = {name: int(flags.sum()) for name, flags in outcomes.items()}
    return counts
