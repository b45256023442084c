import json
import os

from edge_dr.bundle.folder import write_bundle


def test_the_bundled_int8_model_meets_its_floors_and_holds_without_vnni(cli, data, tmp_path, bundle):
    write_bundle(bundle.replace(artefacts=(bundle.manifest.reference,)), tmp_path, "")
    sets = [data / name for name in ("aptos", "idrid", "odir", "eyepacs")]
    done = cli(
        "eval", *sets, "--against", tmp_path, "--format", "json", env=os.environ | {"ONEDNN_MAX_CPU_ISA": "AVX2"}
    )
    report = json.loads(done.stdout)
    assert (report["backend"], report["precision"], report["images"]) == ("openvino", "int8", 1587)
    # Just short of what the bundled model scores, so that a change which costs accuracy fails here.
    floors = {"aptos": (0.87, 0.975), "idrid": (0.74, 0.915), "odir": (0.69, 0.885), "eyepacs": (0.63, 0.855)}
    for name, (qwk, area) in floors.items():
        assert report["sets"][name]["qwk"] >= qwk
        assert report["sets"][name]["referable_auc"] >= area
    assert report["sensitivity"] >= 0.93
    assert report["urgent_sensitivity"] >= 0.85
    assert report["grave_referred"] >= 0.98
    drift = report["against"]
    assert drift["same_action"] >= 0.99
    assert min(drift["qwk_change"], drift["sensitivity_change"]) >= -0.005
    assert drift["ece_change"] <= 0.0075  # it is 0.0058; see docs/export.md
