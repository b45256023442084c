import json

from edge_dr.bundle.folder import read_bundle, write_bundle
from tests import drawing
from tests.blind import blinded


def test_a_site_gets_its_own_calibration_or_a_refusal(cli, bundle, tmp_path):
    few = drawing.labelled_folder(tmp_path / "few", [(0, "val"), (3, "val")] * 3, drawing.retina)
    assert "needs 30" in cli("calibrate", few, "--out", tmp_path / "none", status=2).stderr
    assert not (tmp_path / "none").exists()

    write_bundle(blinded(bundle), tmp_path / "blind", "")
    labels = drawing.labelled_folder(tmp_path / "site", [(0, "val"), (2, "val")] * 32, drawing.retina)
    table = cli(
        "calibrate", labels, "--model", tmp_path / "blind", "--sensitivity", 0.95, "--out", tmp_path / "new"
    ).stdout
    name, before, after = table.splitlines()[1].split()
    assert (name, float(before), float(after) >= 0.9) == ("sensitivity", 0, True)
    assert read_bundle(tmp_path / "new").manifest.provenance.aims.sensitivity == 0.95
    report = json.loads(cli("eval", labels, "--split", "val", "--model", tmp_path / "new", "--format", "json").stdout)
    assert report["sensitivity"] >= 0.95
    assert f"calibrated on {report['images'] - report['refused']} of these 64" in report["warnings"][0]
