import json
import math
import os

from edge_dr.bundle.folder import write_bundle
from edge_dr.decision import Aims
from edge_dr.export.recipe import Gate

# QWK and referable AUC: the lower ends of the 95% intervals of release 0.1.0's model on `test`.
# A model under one of them is worse than that one by more than sampling explains.
FLOORS = {
    "aptos": (0.85, 0.97),
    "idrid": (0.66, 0.87),
    "odir": (0.63, 0.85),
    "eyepacs": (0.51, 0.80),
    "deepdrid": (0.71, 0.94),
}


def within_chance_of(aim, eyes):
    """Two standard errors under a share that was aimed at."""
    return aim - 2 * math.sqrt(aim * (1 - aim) / eyes)


def test_the_bundled_int8_model_meets_its_floors_and_holds_without_vnni(cli, data, tmp_path, bundle):
    write_bundle(bundle.replace(artefacts=(bundle.manifest.reference,)), tmp_path, "")
    sets = [data / name for name in FLOORS]
    done = cli(
        "eval", *sets, "--against", tmp_path, "--format", "json", env=os.environ | {"ONEDNN_MAX_CPU_ISA": "AVX2"}
    )
    report = json.loads(done.stdout)
    assert (report["backend"], report["precision"], report["images"]) == ("openvino", "int8", 1987)
    for name, (qwk, area) in FLOORS.items():
        assert report["sets"][name]["qwk"] >= qwk
        assert report["sets"][name]["referable_auc"] >= area

    eyes_by_grade = [sum(row) for row in report["confusion"]]
    referable = sum(eyes_by_grade[2:])
    severe = sum(eyes_by_grade[3:])
    assert report["sensitivity"] >= within_chance_of(Aims().sensitivity, referable)
    assert report["urgent_sensitivity"] >= within_chance_of(Aims().urgent_sensitivity, severe)
    assert report["grave_referred"] >= 0.98

    drift = report["against"]
    gate = Gate()
    assert drift["same_action"] >= gate.same_action
    assert drift["qwk_change"] >= -gate.qwk_loss
    assert drift["sensitivity_change"] >= -gate.sensitivity_loss
    assert drift["ece_change"] <= gate.ece_gain
