import pytest
import torch
from torch import nn

from edge_dr.model.bounds import add_bounds, measure_bounds, round_weights


@pytest.fixture
def layers():
    torch.manual_seed(0)
    layers = nn.Sequential(nn.Linear(16, 16), nn.ReLU(), nn.Linear(16, 4))
    add_bounds(layers)
    measure_bounds(layers, lambda: layers(torch.randn(20_000, 16)))
    return layers


def test_bounds_hold_all_but_a_thousandth_and_are_measured_once(layers):
    measure_bounds(layers, lambda: layers(100 * torch.randn(10, 16)))
    assert layers[0].bounds.tolist() == pytest.approx([-3.29, 3.29], abs=0.1)  # the normal distribution's
    assert layers[2].bounds[0] == 0
    assert torch.equal(layers.eval()(torch.full((1, 16), 5.0)), layers(torch.full((1, 16), 500.0)))


def test_training_rounds_as_torchs_fake_quantisation_does_and_gradients_pass(layers):
    layer, x = layers[2], torch.randn(64, 16).relu().requires_grad_()
    rounded, weight = layer.bound(x)
    expected = torch.fake_quantize_per_tensor_affine(x, float(layer.bounds[1]) / 255, 0, 0, 255)
    assert torch.allclose(rounded, expected, atol=1e-6)
    (rounded.sum() + weight.sum()).backward()
    assert torch.equal(x.grad > 0, (x > 0) & (x < layer.bounds[1]))
    assert (layer.weight.grad == 1).all()


def test_the_saved_weights_lose_nothing_in_8_bits(layers):
    weight = layers[0].weight.detach()

    def loss():
        scales = weight.abs().amax(1) / 127
        stored = torch.fake_quantize_per_channel_affine(weight, scales, torch.zeros(16, dtype=torch.int), 0, -127, 127)
        return (stored - weight).abs().max()

    before = loss()
    round_weights(layers)
    assert loss() < before / 1000
