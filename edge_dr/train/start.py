"""A network's first weights, and those of them that must not change."""

from torch import nn

from edge_dr.errors import EdgeDRError
from edge_dr.model.bounds import measure_bounds
from edge_dr.model.checkpoint import Trained, with_fresh_extras
from edge_dr.model.network import AnyNetwork
from edge_dr.model.stem import load_pretrained
from edge_dr.retina.inputs import INPUTS
from edge_dr.train.batches import TrainingBatches
from edge_dr.train.recipe import Recipe

_BOUNDING_BATCHES = 4


def give_first_weights(network: AnyNetwork, start: Trained | None, batches: TrainingBatches) -> None:
    if start:
        _load(network, start)
    else:
        load_pretrained(network.stem, network.architecture)
    if network.architecture.bounded:
        first = (batches[number] for number in range(min(_BOUNDING_BATCHES, len(batches))))
        network.train(start is None)  # trained weights bring the right batch statistics
        measure_bounds(network, lambda: [network(*(batch[name] for name in INPUTS)) for batch in first])
        network.train()


def freeze(network: AnyNetwork, recipe: Recipe) -> None:
    for name in recipe.frozen:
        try:
            network.get_submodule(name).requires_grad_(False).eval()
        except AttributeError as error:
            raise EdgeDRError(f"Correct the recipe's frozen layers: {error}.") from error
    for layer in network.modules():
        if recipe.frozen_statistics and isinstance(layer, nn.BatchNorm2d):
            layer.eval()


def _load(network: AnyNetwork, start: Trained) -> None:
    """A bounded run keeps the start's bounds, or measures its own. A run in float leaves them behind."""
    own = network.state_dict()
    unmeasured = {name: value for name, value in own.items() if name.endswith(".bounds")}
    weights = {name: value for name, value in start.weights.items() if name in own or not name.endswith(".bounds")}
    try:
        network.load_state_dict(unmeasured | with_fresh_extras(weights, own))
    except RuntimeError as error:
        wanted = start.architecture.model_dump()
        raise EdgeDRError(f"start_from's weights do not fit the recipe. Set network to {wanted}.") from error
