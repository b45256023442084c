"""Everything that changes as a network trains, and how one step changes it."""

import math
from collections.abc import Callable
from copy import deepcopy
from typing import Any, Generic, TypeVar

import torch
from timm.optim import param_groups_layer_decay
from torch import Tensor, nn
from torch.nn.parallel import DistributedDataParallel
from torch.optim.swa_utils import get_ema_multi_avg_fn

from edge_dr.model.checkpoint import Weights, with_fresh_extras
from edge_dr.train.batches import Batch
from edge_dr.train.depthwise import speed_up_depthwise
from edge_dr.train.machine import Machine
from edge_dr.train.recipe import Optimising

_WARM_UP = 0.03  # of the steps, under the cosine schedule
Network = TypeVar("Network", bound=nn.Module)


class Learner(Generic[Network]):
    """`objective` holds `network`, and gives a batch's losses."""

    def __init__(self, network: Network, objective: nn.Module, recipe: Optimising, machine: Machine) -> None:
        self.network = network
        self.objective = machine.place(objective)
        self.recipe = recipe
        self.machine = machine
        self.average = deepcopy(network).eval()
        self._averages = _floats(self.average)
        self._currents = _floats(network)
        if machine.device.type == "cpu":
            speed_up_depthwise(network)
        self.losses: Callable[[Batch], Tensor] = objective
        if machine.processes > 1:
            self.losses = DistributedDataParallel(objective)
        self._parameters = list(objective.parameters())
        self.optimiser = torch.optim.AdamW(self._groups(), fused=True)
        self.scaler = torch.amp.GradScaler(machine.device.type, enabled=machine.half == torch.float16)

    def learn(self, batch: Batch, step: int, steps: int) -> Tensor:
        """Take one step, and return its losses."""
        for group in self.optimiser.param_groups:
            group["lr"] = group["share"] * self._rate((step + 1) / (steps + 1))
        with self.machine.autocast():
            losses = self.losses(batch)
        self.optimiser.zero_grad()
        self.scaler.scale(losses.sum()).backward()
        self.scaler.unscale_(self.optimiser)
        torch.nn.utils.clip_grad_norm_(self._parameters, 5)
        self.scaler.step(self.optimiser)
        self.scaler.update()
        # Early on, the average forgets faster, or it would cling to the first weights.
        decay = min(self.recipe.weight_averaging, step / (step + 10))
        get_ema_multi_avg_fn(decay)(self._averages, self._currents, step)
        return losses.detach()

    def state(self) -> dict[str, Weights]:
        moments = self.optimiser.state_dict()["state"]
        return {
            "model": self.average.state_dict(),
            "training": self.objective.state_dict(),
            "optimiser": {f"{index}.{name}": value for index in moments for name, value in moments[index].items()},
        }

    def restore(self, state: dict[str, Weights]) -> None:
        self.average.load_state_dict(with_fresh_extras(state["model"], self.average.state_dict()))
        self.objective.load_state_dict(with_fresh_extras(state["training"], self.objective.state_dict()))
        moments: dict[int, Weights] = {}
        for key, value in state["optimiser"].items():
            index, name = key.split(".")
            moments.setdefault(int(index), {})[name] = value
        self.optimiser.load_state_dict(self.optimiser.state_dict() | {"state": moments})
        # The fused kernel walks memory in order, so moments must be laid out as their channels-last weights are.
        for parameter, kept in self.optimiser.state.items():
            for name in ("exp_avg", "exp_avg_sq"):
                kept[name] = torch.empty_like(parameter).copy_(kept[name])

    def _groups(self) -> list[dict[str, Any]]:
        """The parameters by their share of the learning rate. Biases and norms have no weight decay."""
        layers = param_groups_layer_decay(self.network.get_submodule("stem"), layer_decay=self.recipe.layer_decay)
        shares = {parameter: layer["lr_scale"] for layer in layers for parameter in layer["params"]}
        groups = []
        for share in sorted({1, *shares.values()}):
            own = [p for p in self._parameters if shares.get(p, 1) == share]
            weights = [p for p in own if p.squeeze().ndim > 1]
            others = [p for p in own if p.squeeze().ndim <= 1]
            groups.append({"params": weights, "share": share, "weight_decay": self.recipe.weight_decay})
            groups.append({"params": others, "share": share, "weight_decay": 0})
        return groups

    def _rate(self, done: float) -> float:
        if self.recipe.schedule == "constant":
            return self.recipe.learning_rate
        return self.recipe.learning_rate * min(done / _WARM_UP, 1) * (1 + math.cos(math.pi * done)) / 2


def _floats(network: nn.Module) -> list[Tensor]:
    return [value for value in network.state_dict().values() if value.is_floating_point()]
