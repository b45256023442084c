import numpy as np
import pytest
import timm
import torch
from timm.models.swin_transformer_v2 import SwinTransformerV2Block

from edge_dr import BundleError, Grader
from edge_dr.bundle.installed import BUNDLED
from edge_dr.decision import sigmoid
from edge_dr.model.architecture import Architecture
from edge_dr.model.checkpoint import load_network
from edge_dr.model.network import Network
from edge_dr.model.stem import adapt_weights
from edge_dr.model.swin import Block
from edge_dr.retina.inputs import INPUTS
from edge_dr.retina.lesions import VALID
from tests import drawing


@pytest.fixture(scope="module")
def network(bundle):
    return load_network(BUNDLED / bundle.manifest.checkpoint)[0]


@pytest.fixture(scope="module")
def diseased(grader):
    inputs = grader.examine(drawing.retina(lesions=4)).inputs
    return [torch.from_numpy(inputs[name]) for name in INPUTS]


@pytest.mark.parametrize("shifted", [False, True])
def test_without_lesions_a_block_is_timms_swin_v2_block(shifted):
    torch.manual_seed(0)
    ours, theirs = Block(32, 4, 2, 4, shifted), SwinTransformerV2Block(32, (8, 8), 4, 4, 2 * shifted)
    weights = {k.replace("position_bias.mlp", "cpb_mlp"): v for k, v in ours.state_dict().items()}
    weights["attn.q_bias"], key_bias, weights["attn.v_bias"] = weights.pop("attn.qkv.bias").chunk(3)
    key_bias.zero_()
    theirs.load_state_dict(weights)
    x = torch.randn(2, 64 + 3, 32)
    mine = ours(x, torch.zeros(2, 3, 2), torch.zeros(2, 3), 8)[0][:, :64]
    assert torch.allclose(mine, theirs(x[:, :64].reshape(2, 8, 8, 32)).flatten(1, 2), atol=1e-5)


@pytest.mark.parametrize(("shifted", "window"), [(False, np.s_[0:4, 4:8]), (True, np.s_[2:6, 6:8])])
def test_a_lesion_token_exchanges_with_its_own_window_only(shifted, window):
    torch.manual_seed(0)
    block, x = Block(32, 4, 2, 4, shifted), torch.randn(1, 65, 32)
    position = torch.tensor([[[6.5 / 4 - 1, 2.5 / 4 - 1]]])  # column 6, row 2
    (joined, attention), (alone, _) = (block(x, position, torch.full((1, 1), valid), 8) for valid in (1.0, 0.0))
    expected = torch.zeros(8, 8, dtype=torch.bool)
    expected[window] = True
    assert torch.equal((joined - alone)[0, :64].abs().amax(1).reshape(8, 8) > 0, expected)
    assert torch.equal(attention[0, 0, 0, :64].reshape(8, 8) > 0, expected)


def test_lesion_tokens_change_the_output_and_invalid_ones_do_not(network, diseased):
    image, tokens, patches = diseased
    invalid = tokens.clone()
    invalid[..., VALID] = 0
    with torch.no_grad():
        used, unused = network(image, tokens, patches).logits, network(image, invalid, patches).logits
        blank = network(image, torch.zeros_like(tokens), torch.zeros_like(patches)).logits
    assert (used - unused).abs().max() > 0.1
    assert torch.allclose(unused, blank, atol=1e-4)


@pytest.mark.parametrize("backend", ["openvino", "onnxruntime"])
def test_torch_and_each_runtime_give_the_same_answer(network, backend):
    examination = Grader(backend=backend, precision="fp32").examine(drawing.retina(lesions=4))
    with torch.no_grad():
        expected = network(*(torch.from_numpy(examination.inputs[name]) for name in INPUTS))
    outputs = dict(examination.outputs)
    # Marks are drawn from these as probabilities.
    assert sigmoid(outputs.pop("lesions")) == pytest.approx(expected.lesions.sigmoid().numpy(), abs=0.005)
    for name, value in outputs.items():
        assert value == pytest.approx(getattr(expected, name).numpy(), abs=0.02), name


def test_grad_cam_in_closed_form_equals_autograds(network, diseased):
    kept = []
    with network.head.norm.register_forward_hook(lambda module, arguments, output: kept.append(output)):
        output = network(*diseased)
    (gradient,) = torch.autograd.grad(output.logits[0, 1], kept)
    expected = (kept[0][0, :256] * gradient[0, :256].mean(0)).sum(1).relu()
    assert expected.max() > 0
    assert torch.allclose(output.grad_cam.flatten(), expected, atol=1e-6)


def test_the_paper_size_has_about_28_million_weights_and_ordered_logits():
    torch.manual_seed(0)
    paper = Network(Architecture(size="paper"))
    torch.nn.init.normal_(paper.head.grade.weight)
    assert sum(p.numel() for p in paper.parameters()) == pytest.approx(28e6, rel=0.05)
    with torch.no_grad():
        logits = paper(
            torch.randint(256, (3, 128, 128, 3)), torch.rand(3, 4, 8), torch.randint(256, (3, 4, 16, 16, 3))
        )[0]
    assert (logits.diff() <= 0).all()


def test_convnext_v1_weights_give_the_same_features_in_a_v2_stem():
    torch.manual_seed(0)
    v1 = timm.create_model("convnext_atto", features_only=True, out_indices=(1,), ls_init_value=0.3)
    v2 = timm.create_model("convnextv2_atto", features_only=True, out_indices=(1,))
    v2.load_state_dict(adapt_weights(v1.state_dict(), v2.state_dict()))
    x = torch.randn(1, 3, 64, 64)
    assert torch.allclose(v1(x)[0], v2(x)[0], atol=1e-5)


def test_a_pickle_is_refused_and_never_run(tmp_path):
    class Trap:
        def __reduce__(self):
            return (tmp_path / "ran").touch, ()

    torch.save(Trap(), tmp_path / "model.safetensors")
    with pytest.raises(BundleError, match="not a whole edge-dr checkpoint"):
        load_network(tmp_path / "model.safetensors")
    assert not (tmp_path / "ran").exists()
