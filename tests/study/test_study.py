import json

import pytest
from sklearn.metrics import cohen_kappa_score

from edge_dr import EdgeDRError
from edge_dr.base.settings import shipped
from edge_dr.evaluation.labels import read_labels
from edge_dr.export.from_checkpoint import bundle_from_checkpoint
from edge_dr.study.plan import read_study
from edge_dr.study.run import run_study
from tests.drawing import labelled_folder

STUDY = """
title: Ours <b>& theirs
held_out: [away]
rows:
  - name: plain | softmax
    recipe: paper-b3
    calibration: none
    published: {qwk: 0.732}
    scales:
      tiny: &tiny
        network: {size: baseline, stem: mobilenetv4_conv_small_035, stem_weights: null, head: softmax}
        stages: [{size: 128, epochs: 1}]
        batch: 4
  - name: ours
    recipe: paper
    scales: &ours
      tiny: {<<: *tiny, network: {size: edge, stem: mobilenetv4_conv_small_035, stem_weights: null, width: 32}}
  - {name: ours flipped, recipe: paper, flips: true, scales: *ours}
"""


def test_a_study_trains_each_recipe_once_and_never_on_what_it_holds_out(cli, tmp_path):
    rows = [(grade, split) for split, count in (("train", 4), ("val", 2), ("test", 3)) for grade in (0, 3) * count]
    sets = [labelled_folder(tmp_path / name, rows) for name in ("home", "away")]
    (tmp_path / "study.yaml").write_text(STUDY)
    printed = cli("study", "study.yaml", "--scale", "tiny", "--data", *sets, "--out", "out", cwd=tmp_path).stdout

    out = tmp_path / "out"
    report = json.loads((out / "study.json").read_bytes())
    plain, ours, flipped = report["rows"]
    assert plain["run"] != ours["run"] == flipped["run"]
    assert ours["sets"]["home"]["reliability"] != flipped["sets"]["home"]["reliability"]
    assert {name: scores["images"] for name, scores in ours["sets"].items()} == {"home": 6, "away": 12}
    assert {x.path.parent.name for x in read_labels([out / ours["run"] / "split.csv"])} == {"home"}
    scores = ours["sets"]["away"]
    pairs = [(a, b) for a in range(5) for b in range(5) for _ in range(scores["confusion"][a][b])]
    assert scores["qwk"] == pytest.approx(
        cohen_kappa_score(*zip(*pairs, strict=True), labels=range(5), weights="quadratic")
    )
    assert "| plain \\| softmax | 0.732 |" in printed
    assert "<h1>Ours &lt;b&gt;&amp; theirs</h1>" in (out / "study.html").read_text(encoding="utf-8")

    again = run_study(read_study(tmp_path / "study.yaml"), read_labels(sets), out, "tiny", None)
    assert again.partition("##")[2] == printed.partition("##")[2]  # the same minutes too: nothing trained twice
    with pytest.raises(EdgeDRError, match="baseline"):
        bundle_from_checkpoint(out / plain["run"] / "model.safetensors")
    with pytest.raises(EdgeDRError, match="holds out away"):
        run_study(read_study(tmp_path / "study.yaml"), read_labels(sets[:1]), out, "tiny", None)


@pytest.mark.parametrize("name", shipped("train/studies"))
def test_every_row_of_a_shipped_study_has_a_recipe_at_each_scale(name):
    for row in read_study(name).rows:
        assert sum(s.epochs for s in row.recipe_at("cpu").stages) < sum(s.epochs for s in row.recipe_at(None).stages)
        with pytest.raises(EdgeDRError, match="It has: cpu"):
            row.recipe_at("huge")
