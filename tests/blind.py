"""A model that refers nobody."""

from edge_dr.decision import OedemaCalibration


def blinded(bundle):
    blindness = {"biases": (-30.0,) * 4, "oedema": OedemaCalibration(bias=-30)}
    artefacts = [
        artefact.model_copy(update={"calibration": artefact.calibration.model_copy(update=blindness)})
        for artefact in bundle.manifest.artefacts
    ]
    return bundle.replace(artefacts=tuple(artefacts))
