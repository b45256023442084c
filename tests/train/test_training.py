import json
import shutil
import subprocess
import sys
from dataclasses import replace

import pytest
import torch

from edge_dr import EdgeDRError
from edge_dr.base.settings import read_settings
from edge_dr.bundle.installed import BUNDLED
from edge_dr.evaluation.labels import read_labels
from edge_dr.model.checkpoint import checkpoint_bytes, load_checkpoint, load_network
from edge_dr.model.network import build_network
from edge_dr.train.learner import Learner
from edge_dr.train.loop import train
from edge_dr.train.recipe import Recipe, Stage
from tests.drawing import labelled_folder

TINY = {
    "network": {"size": "edge", "stem": "mobilenetv4_conv_small_035", "stem_weights": None, "width": 32, "heads": 2},
    "stages": [{"size": 512, "epochs": 14}],
    "batch": 8,
    "learning_rate": 0.003,
    "schedule": "cosine",
    "focal_gamma": 0,
    "validate_every": 7,
}
BRIEF = TINY | {"stages": [{"size": 128, "epochs": 2}], "augmentation": "cameras", "drawn_lesions": 0.5, "spoiled": 0.3}


@pytest.fixture(scope="module")
def labels(tmp_path_factory):
    counts = {"train": 12, "val": 6, "test": 3}
    rows = [(grade, split) for split, count in counts.items() for grade in (0, 3) * count]
    return labelled_folder(tmp_path_factory.mktemp("drawn"), rows)


def test_train_export_and_grade_through_the_command_line(cli, labels, tmp_path):
    (tmp_path / "tiny.yaml").write_text(json.dumps(TINY))
    cli("train", "tiny.yaml", "--data", labels, "--out", "run", cwd=tmp_path)
    log = [json.loads(line) for line in (tmp_path / "run/metrics.jsonl").read_text().splitlines()]
    assert log[-1]["loss"]["grade"] < log[0]["loss"]["grade"] / 2

    cli("export", "run", "--target", "intel", "--viewfinder", "none", cwd=tmp_path)
    unseen = read_labels([labels], "test")
    printed = cli("run", "--model", "bundle-intel", "--format", "jsonl", *(x.path for x in unseen), cwd=tmp_path)
    results = [json.loads(line) for line in printed.stdout.splitlines()]
    assert {(r["backend"], r["precision"]) for r in results} == {("openvino", "int8")}
    assert [r["action"] for r in results] == ["refer" if x.grade else "no_referral" for x in unseen]


@pytest.mark.parametrize("changes", [{}, {"echoes": 2, "stages": [{"size": 128, "epochs": 1}]}])
def test_a_stopped_run_resumes_to_the_same_weights(labels, tmp_path, monkeypatch, changes):
    monkeypatch.setattr("edge_dr.train.loop.SAVE_EVERY", 0)
    monkeypatch.setattr("torch.cuda.is_available", lambda: False)  # a GPU adds in another order each time
    recipe, rows, learn = Recipe(**BRIEF | changes), read_labels([labels]), Learner.learn
    whole = load_checkpoint(train(recipe, rows, tmp_path / "whole", tmp_path))[1]["model"]
    taken = []

    def interrupted(self, batch, step, steps):
        taken.append(step)
        if taken == [0, 1, 2, 3, 4]:
            raise KeyboardInterrupt
        return learn(self, batch, step, steps)

    monkeypatch.setattr(Learner, "learn", interrupted)
    with pytest.raises(KeyboardInterrupt):
        train(recipe, rows, tmp_path / "stopped", tmp_path)
    with pytest.raises(EdgeDRError, match="another recipe"):
        train(Recipe(**BRIEF | {"seed": 1}), rows, tmp_path / "stopped", tmp_path)
    resumed = load_checkpoint(train(recipe, rows, tmp_path / "stopped", tmp_path))[1]["model"]
    assert taken == [0, 1, 2, 3, 4, 4, 5]
    assert all(torch.equal(resumed[key], whole[key]) for key in whole)


def test_two_processes_under_torchrun_write_one_run(labels, tmp_path, monkeypatch):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")  # or it would take two GPUs
    (tmp_path / "brief.yaml").write_text(json.dumps(BRIEF))
    torchrun = [
        sys.executable,
        "-m",
        "torch.distributed.run",
        "--standalone",
        "--local-addr=127.0.0.1",
        "--nproc-per-node=2",
    ]
    subprocess.run(
        [*torchrun, "-m", "edge_dr", "train", "brief.yaml", "--data", labels, "--out", "run"], cwd=tmp_path, check=True
    )
    assert [json.loads(line)["step"] for line in (tmp_path / "run/metrics.jsonl").read_text().splitlines()] == [3, 6]
    assert load_checkpoint(tmp_path / "run/model.safetensors")[0].step == 6


def test_fine_tuning_starts_from_the_bundled_weights_and_inherits_their_terms(labels, bundle, tmp_path):
    changes = {"stages": [Stage(size=128, epochs=0.1)], "batch": 4, "frozen": ["stem"]}
    recipe = read_settings(Recipe, "train", "finetune").model_copy(update=changes)
    header, parts = load_checkpoint(train(recipe, read_labels([labels]), tmp_path))
    start = load_checkpoint(BUNDLED / bundle.manifest.checkpoint)[1]["model"]
    assert 0 < (parts["model"]["head.grade.weight"] - start["head.grade.weight"]).abs().max() < 1e-3
    assert all(torch.equal(parts["model"][key], start[key]) for key in start if key.startswith("stem.bn1"))
    assert bundle.manifest.provenance.terms in header.provenance.terms


def test_a_run_goes_on_from_another_and_gains_or_drops_bounds(labels, tmp_path):
    rows, first = read_labels([labels]), tmp_path / "first"
    train(Recipe(**BRIEF), rows, first, tmp_path)
    bounded = BRIEF | {"start_from": str(first), "network": BRIEF["network"] | {"bounded": True}}
    network, _ = load_network(train(Recipe(**bounded), rows, tmp_path / "second", tmp_path))
    assert network.project.bounds[1] > 0
    assert len(network.project.weight[0].unique()) <= 129

    in_float = BRIEF | {"start_from": str(tmp_path / "second"), "frozen": ["project"]}
    third, _ = load_network(train(Recipe(**in_float), rows, tmp_path / "third", tmp_path))
    assert torch.equal(third.project.weight, network.project.weight)
    assert not hasattr(third.project, "bounds")
    with pytest.raises(EdgeDRError, match="Set network to"):
        train(Recipe(**in_float | {"network": BRIEF["network"] | {"width": 16}}), rows, tmp_path / "fourth", tmp_path)


@pytest.mark.parametrize(
    "stem",
    [
        {"stem": "test_convnext"},
        {"stem": "test_vit", "stem_options": {"img_size": 128}, "stem_stride": 16},
    ],
)
def test_a_plain_teacher_learns_slowest_at_its_first_layer_and_teaches_on_blends(labels, tmp_path, stem):
    rows = read_labels([labels])
    one_step = BRIEF | {"stages": [{"size": 128, "epochs": 0.1}], "schedule": "constant", "drawn_lesions": 0}
    recipe = Recipe(**one_step | {"network": {"size": "teacher", "stem_weights": None, **stem}, "layer_decay": 0.5})
    teacher, _ = load_network(train(recipe, rows, tmp_path / "teacher", tmp_path))
    torch.manual_seed(recipe.seed)
    fresh = build_network(recipe.network)

    # Adam's first step moves a weight by the learning rate.
    moved = [(new - old).abs().max().item() for new, old in zip(teacher.parameters(), fresh.parameters(), strict=True)]
    assert max(moved) == pytest.approx(recipe.learning_rate, rel=0.01)
    assert 0 < moved[0] < recipe.learning_rate / 7

    taught = Recipe(**one_step | {"teacher": str(tmp_path / "teacher"), "blended": 0.9})
    assert load_checkpoint(train(taught, rows, tmp_path / "student", tmp_path))[0].step == 1
    with pytest.raises(ValueError, match="only a teacher"):
        Recipe(**one_step | {"blended": 0.9})


def test_a_student_follows_its_teacher_against_the_labels_and_can_keep_its_statistics(labels, tmp_path):
    rows, first = read_labels([labels]), tmp_path / "first"
    header, parts = load_checkpoint(train(Recipe(**BRIEF), rows, first, tmp_path))
    start = parts["model"]
    alarmed = start | {"head.grade.bias": start["head.grade.bias"] + torch.tensor([20, 0, 0, 0])}
    (tmp_path / "model.safetensors").write_bytes(checkpoint_bytes(header, model=alarmed))
    taught = {
        "start_from": str(first),
        "teacher": [str(tmp_path), str(first)],
        "teacher_share": 0.9,
        "frozen_statistics": True,
    }
    healthy = [replace(row, grade=0) if row.split == "train" else row for row in rows]
    recipe = Recipe(**BRIEF | taught | {"drawn_lesions": 0, "learning_rate": 1e-4})
    # Of these, the twelve that are copies of val's photographs and the six of test's must not be learned from.
    unlabelled = shutil.copytree(labels.parent, tmp_path / "spare")
    header, parts = load_checkpoint(train(recipe, healthy, tmp_path / "student", tmp_path, [unlabelled]))
    student = parts["model"]
    assert header.provenance.images["spare, unlabelled"] == 24
    assert student["head.grade.bias"][0] > start["head.grade.bias"][0]
    assert all(torch.equal(student[key], start[key]) for key in start if "running" in key)
