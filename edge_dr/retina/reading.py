"""All that the two networks made of one photograph, in the form that is decided on."""

import numpy as np

from edge_dr.decision import Fitness, Readings, sigmoid
from edge_dr.retina.findings import Findings
from edge_dr.retina.quality import Flaw, Inspection, QualityLimits, find_flaw
from edge_dr.runtimes import Arrays


def read_outputs(
    inspection: Inspection, inputs: Arrays, outputs: Arrays, limits: QualityLimits
) -> tuple[Readings, Flaw | None]:
    """`outputs` are empty if the photograph was not worth grading. An older grader has no `hidden` or `lesions`."""
    if not inspection.worth_grading:
        return Readings.of_nothing(), inspection.flaw
    flaw = find_flaw(inspection, outputs["quality"][0], limits)

    hidden = inspection.hidden
    if "hidden" in outputs:
        hidden = max(hidden, sigmoid(outputs["hidden"]).item())

    exudates = np.nan
    anatomy = inspection.anatomy
    if "lesions" in outputs and anatomy and anatomy.fovea is not None:
        findings = Findings.of(inputs["tokens"][0], outputs["lesions"][0])
        exudates = findings.exudates_near(anatomy.fovea, anatomy.disc_diameter)

    fitness = flaw.fitness if flaw else Fitness.GOOD
    return Readings(outputs["logits"], np.array([fitness]), np.array([hidden]), np.array([exudates])), flaw
