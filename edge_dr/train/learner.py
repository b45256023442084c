"""Everything that changes as a network trains, and how one step changes it."""

import math
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

import torch
from torch import Tensor, nn
from torch.nn.parallel import DistributedDataParallel
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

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
        self._averaged = AveragedModel(network, multi_avg_fn=self._average, use_buffers=True).eval()
        self.average: Network = self._averaged.module  # type: ignore[assignment]
        if machine.device.type == "cpu":
            speed_up_depthwise(network)
        self.losses: Callable[[Batch], Tensor] = objective
        if machine.processes > 1:
            self.losses = DistributedDataParallel(objective)
        parameters = list(objective.parameters())
        groups = [
            {"params": [p for p in parameters if p.squeeze().ndim > 1], "weight_decay": recipe.weight_decay},
            {"params": [p for p in parameters if p.squeeze().ndim <= 1], "weight_decay": 0},
        ]
        self.optimiser = torch.optim.AdamW(groups, fused=True)
        self.scaler = torch.amp.GradScaler(machine.device.type, enabled=machine.half == torch.float16)

    def learn(self, batch: Batch, step: int, steps: int) -> Tensor:
        """Take one step, and return its losses."""
        for group in self.optimiser.param_groups:
            group["lr"] = self._rate((step + 1) / (steps + 1))
        with self.machine.autocast():
            losses = self.losses(batch)
        self.optimiser.zero_grad()
        self.scaler.scale(losses.sum()).backward()
        self.scaler.unscale_(self.optimiser)
        torch.nn.utils.clip_grad_norm_(self.objective.parameters(), 5)
        self.scaler.step(self.optimiser)
        self.scaler.update()
        self._averaged.n_averaged.fill_(step)  # a resumed run has counted them nowhere else
        self._averaged.update_parameters(self.network)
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

    def _rate(self, done: float) -> float:
        if self.recipe.schedule == "constant":
            return self.recipe.learning_rate
        return self.recipe.learning_rate * min(done / _WARM_UP, 1) * (1 + math.cos(math.pi * done)) / 2

    def _average(self, averages: Sequence[Tensor], currents: Sequence[Tensor], steps: Tensor | int) -> None:
        """Early on, the average forgets faster, or it would cling to the first weights."""
        decay = min(self.recipe.weight_averaging, int(steps) / (int(steps) + 10))
        get_ema_multi_avg_fn(decay)(averages, currents, steps)
