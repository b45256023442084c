from collections import Counter
from copy import deepcopy
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import pytest
import torch
from torch.utils.data import DataLoader
from torchvision.ops import sigmoid_focal_loss

from edge_dr import EdgeDRError
from edge_dr.evaluation.labels import Label, read_labels
from edge_dr.model.architecture import Architecture
from edge_dr.model.head import Head
from edge_dr.retina.enhance import colour_detail
from edge_dr.train.augment import blend
from edge_dr.train.batches import TrainingBatches
from edge_dr.train.cache import FieldCache
from edge_dr.train.depthwise import speed_up_depthwise
from edge_dr.train.detail import detail_kept
from edge_dr.train.drawn import Canvas, draw_retinopathy
from edge_dr.train.feed import turned
from edge_dr.train.loss import class_weights, cross_entropy, focal_ordinal_loss, imitation
from edge_dr.train.recipe import Recipe
from edge_dr.train.split import SAME_PHOTOGRAPH, SHARES, assign, complete_split, fingerprint, save_split
from edge_dr.train.spoil import FAULTS
from tests.drawing import encoded, fundus, labelled_folder


def test_the_loss_is_torchvisions_focal_loss_on_cumulative_targets():
    logits, grades = torch.randn(3, 4, generator=torch.Generator().manual_seed(0)), torch.tensor([0, 2, 4])
    targets, weights = torch.tensor([[0.0, 0, 0, 0], [1, 1, 0, 0], [1, 1, 1, 1]]), torch.tensor([1.0, 2, 3, 4, 5])
    expected = sigmoid_focal_loss(logits, targets, alpha=-1, gamma=2) * torch.tensor([[1], [3], [5]])
    assert torch.allclose(focal_ordinal_loss(logits, grades, weights, 2), expected, atol=1e-6)


def test_imitation_is_torchs_divergence_between_softened_answers():
    student, teacher = 3 * torch.randn(2, 5, 4, generator=torch.Generator().manual_seed(0))
    divergence = torch.distributions.kl_divergence(
        *(torch.distributions.Bernoulli(logits=x / 2) for x in (teacher, student))
    )
    assert torch.allclose(imitation(student, teacher), 4 * divergence.sum(1), atol=1e-5)


def test_a_softmax_head_trains_by_torchs_cross_entropy():
    torch.manual_seed(0)
    head, pooled, grades = (
        Head(Architecture(size="edge", head="softmax"), 8, 8),
        torch.randn(50, 8),
        torch.arange(50) % 5,
    )
    torch.nn.init.normal_(head.grade.weight, std=0.5)
    expected = torch.nn.functional.cross_entropy(head.grade(pooled), grades, reduction="none")
    assert torch.allclose(cross_entropy(head.logits(pooled), grades)[:, 0], expected, atol=1e-3)


def test_each_sets_share_of_disease_is_discounted():
    counts = {("sick", 2): 79, ("sick", 0): 19, ("well", 3): 19, ("well", 1): 79}
    labels = [Label(Path(), grade, source, "") for (source, grade), count in counts.items() for _ in range(count)]
    recipe = Recipe(network={"size": "edge"}, stages=[{"epochs": 1}], discount_sources=True)
    assert TrainingBatches(labels, None, recipe, 0, 1).priors == pytest.approx({"sick": np.log(4), "well": -np.log(4)})


def test_class_weights_follow_the_effective_number():
    # At beta one half, 1 and 2 samples count as 1 and 1.5.
    assert class_weights(torch.tensor([1, 2]), 0.5).tolist() == pytest.approx([9 / 7, 6 / 7])


@pytest.mark.parametrize(("size", "stride", "side"), [(5, 1, 8), (5, 2, 8), (3, 2, 7), (7, 1, 4)])
def test_quick_depthwise_gradients_equal_torchs(size, stride, side):
    torch.manual_seed(0)
    plain = torch.nn.Conv2d(6, 6, size, stride, size // 2, groups=6)
    speed_up_depthwise(quick := deepcopy(plain))
    x = torch.randn(3, 6, side, side, requires_grad=True)
    assert type(quick(x).grad_fn) is not type(plain(x).grad_fn)
    gradients = (torch.autograd.grad(layer(x).square().sum(), [x, *layer.parameters()]) for layer in (plain, quick))
    for expected, found in zip(*gradients, strict=True):
        assert torch.allclose(found, expected, atol=1e-4)


def test_loader_processes_that_are_spawned_make_the_same_batches(tmp_path):
    cache = FieldCache(tmp_path / "cache")
    labels = cache.fill(read_labels([labelled_folder(tmp_path, [(0, "train"), (2, "train")])]))
    recipe = Recipe(network={"size": "edge"}, stages=[{"epochs": 1}], batch=2, augmentation="cameras")
    batches = TrainingBatches(labels, cache, recipe, 0, 1)
    own = batches[0]
    (theirs,) = DataLoader(batches, batch_size=None, sampler=[0], num_workers=1, multiprocessing_context="spawn")
    assert all(torch.equal(theirs[name], own[name]) for name in own)


@pytest.mark.parametrize("turn", range(8))
def test_a_turned_sample_keeps_its_tokens_patches_and_marks_on_their_lesions(turn):
    image = torch.zeros(1, 64, 64, 3)
    image[0, 10, 50] = 1
    tokens = torch.zeros(1, 1, 8)
    tokens[0, 0, 2:4] = torch.tensor([50.5, 10.5]) / 32 - 1
    marks = torch.zeros(1, 17, 3)
    marks[0, [3, 16]] = 1
    batch = turned({"image": image, "tokens": tokens, "patches": image[:, None, 2:18, 44:60], "marks": marks}, turn)
    y, x = batch["image"][0, ..., 0].nonzero()[0].tolist()
    assert (batch["tokens"][0, 0, 2:4] * 32 + 31.5).tolist() == [x, y]
    assert batch["marks"][0, :, 0].nonzero().flatten().tolist() == [y // 16 * 4 + x // 16, 16]
    assert ((y, x) == (10, 50)) == (turn == 0)


@pytest.mark.parametrize("seed", range(4))
def test_a_blend_takes_the_others_specks_but_neither_its_colour_nor_its_rim(seed):
    mask = cv2.circle(np.zeros((512, 512), np.uint8), (256, 256), 255, 255, -1)
    cropped = mask.copy()
    cropped[:100] = 0
    own = cv2.copyTo(np.full((512, 512, 3), (180, 90, 40), np.uint8), mask)
    other = cv2.copyTo(np.full((512, 512, 3), (90, 60, 2), np.uint8), cropped)
    assert cv2.absdiff(blend(own, mask, other, cropped, np.random.default_rng(seed)), own)[mask > 0].max() <= 2

    other[200:400:50, 150:350:50, 0] -= 40
    blends = [blend(own, mask, other, cropped, np.random.default_rng([seed, n])) for n in range(4)]
    assert np.min(blends, 0)[mask > 0, 0].min() == pytest.approx(180 - 40, abs=1)


def test_detail_kept_falls_with_blur_and_with_the_area_covered(field):
    def kept(rgb):
        return detail_kept(colour_detail(field.rgb, field.mask), colour_detail(rgb, field.mask), field.mask)

    half = field.rgb.copy()
    half[256:] = cv2.GaussianBlur(half, (0, 0), 12)[256:]
    assert kept(field.rgb) > 0.99
    assert kept(half) == pytest.approx(0.5, abs=0.08)
    assert kept(cv2.GaussianBlur(field.rgb, (0, 0), 1)) > 0.5 > kept(cv2.GaussianBlur(field.rgb, (0, 0), 3))


@pytest.mark.parametrize("fault", FAULTS)
def test_each_fault_hides_more_when_it_is_stronger(field, fault):
    def kept(strength):
        spoiled = (fault(field.rgb, strength, np.random.default_rng(seed)) for seed in range(3))
        clean = colour_detail(field.rgb, field.mask)
        return np.mean([detail_kept(clean, colour_detail(rgb, field.mask), field.mask) for rgb in spoiled])

    assert kept(1) < 0.7 * kept(0.1)


@pytest.mark.parametrize("seed", range(5))
def test_drawn_lesions_are_where_their_map_says(field, seed):
    canvas = Canvas(field.rgb.copy(), field.mask, 512, np.random.default_rng(seed))
    grade, marked = draw_retinopathy(canvas, 512), canvas.marks.any(axis=2)
    changed = np.abs(canvas.rgb[..., 1].astype(int) - field.rgb[..., 1]) > 2
    assert grade == (2 if canvas.marks[..., 1:].any() else 1)
    assert changed[marked].mean() > 0.8
    assert not changed[cv2.dilate(marked.view(np.uint8), np.ones((9, 9))) == 0].any()


def test_a_split_is_stratified_and_keeps_groups_together():
    labels = [Label(Path(f"{n}"), n // 2 % 5, "set", f"patient {n // 2}") for n in range(1000)]
    split = assign(labels, SHARES, seed=0)
    assert Counter((x.grade, x.split) for x in split) == {
        (g, s): round(200 * SHARES[s]) for g in range(5) for s in SHARES
    }
    assert len({(x.group, x.split) for x in split}) == 500


def test_duplicates_under_other_names_share_a_split_which_is_saved(tmp_path):
    (tmp_path / "0").mkdir()
    for seed in range(10):
        (tmp_path / f"0/{seed}a.png").write_bytes(encoded(fundus(seed)))
        (tmp_path / f"0/{seed}b.jpg").write_bytes(encoded(fundus(seed, side=300) // 5 * 4, "JPEG"))
    cache = FieldCache(tmp_path / "cache")
    save_split(complete_split(cache.fill(read_labels([tmp_path])), cache, seed=0), tmp_path / "split.csv")
    saved = read_labels([tmp_path / "split.csv"])
    assert Counter(split for _, split in {(x.path.name[0], x.split) for x in saved}) == {
        "train": 7,
        "val": 1,
        "test": 2,
    }

    with pytest.raises(EdgeDRError, match="one patient or group"):
        complete_split([replace(saved[0], split="train"), replace(saved[1], split="test")], cache, seed=0)


def test_fingerprints_find_real_duplicates_and_little_else(data, tmp_path):
    labels = read_labels([data / "aptos"])
    sizes = Counter(label.group for label in labels)
    labels = sorted((label for label in labels if sizes[label.group] == 2), key=lambda label: label.group)[:120]
    cache = FieldCache(tmp_path)
    prints = np.stack([fingerprint(*cache.load(label)[:2]) for label in cache.fill(labels)])
    alike, same = prints @ prints.T > SAME_PHOTOGRAPH, np.equal.outer(*[[label.group for label in labels]] * 2)
    assert alike[same & ~np.eye(120, dtype=bool)].mean() > 0.9
    assert not alike[~same].any()
