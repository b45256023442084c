"""Everything that changes as a network trains, and how one step changes it."""

import math
from collections.abc import Callable
from copy import deepcopy
from pathlib import Path

import torch
from torch import Tensor
from torch.nn.parallel import DistributedDataParallel

from edge_dr.errors import EdgeDRError
from edge_dr.model.checkpoint import MODEL, load_network
from edge_dr.model.network import AnyNetwork
from edge_dr.retina.inputs import INPUTS
from edge_dr.train.depthwise import speed_up_depthwise
from edge_dr.train.loss import Objective
from edge_dr.train.machine import Machine
from edge_dr.train.recipe import Recipe
from edge_dr.train.samples import Batch

_WARM_UP = 0.03  # of the steps, under the cosine schedule


class Learner:
    def __init__(self, network: AnyNetwork, recipe: Recipe, counts: Tensor, machine: Machine) -> None:
        self.recipe, self.machine = recipe, machine
        self.objective = Objective(network, recipe, counts).to(machine.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self.average = deepcopy(network).eval()
        self.losses: Callable[[Batch], Tensor] = self.objective
        if machine.device.type == "cpu":
            speed_up_depthwise(network)
        for name in recipe.frozen:
            try:
                network.get_submodule(name).requires_grad_(False).eval()
            except AttributeError as error:
                raise EdgeDRError(f"Correct the recipe's frozen layers: {error}.") from error
        for layer in network.modules():
            if recipe.frozen_statistics and isinstance(layer, torch.nn.BatchNorm2d):
                layer.eval()
        self.teacher = load_network(Path(recipe.teacher, MODEL))[0] if recipe.teacher else None
        if self.teacher:
            self.teacher.requires_grad_(False).to(machine.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        if machine.processes > 1:
            self.losses = DistributedDataParallel(self.objective)
        parameters = list(self.objective.parameters())
        groups = [
            {"params": [p for p in parameters if p.squeeze().ndim > 1], "weight_decay": recipe.weight_decay},
            {"params": [p for p in parameters if p.squeeze().ndim <= 1], "weight_decay": 0},
        ]
        self.optimiser = torch.optim.AdamW(groups, fused=True)
        self.scaler = torch.amp.GradScaler(machine.device.type, enabled=machine.half == torch.float16)

    def learn(self, batch: Batch, step: int, steps: int) -> Tensor:
        """Take one step, and return its three losses."""
        for group in self.optimiser.param_groups:
            group["lr"] = self._rate((step + 1) / (steps + 1))
        batch = {name: value.to(self.machine.device) for name, value in batch.items()}
        with self.machine.autocast():
            if self.teacher:
                taught = self.teacher(*(batch[name] for name in INPUTS))
                batch |= {"taught_logits": taught.logits, "taught_quality": taught.quality}
            losses = self.losses(batch)
        self.optimiser.zero_grad()
        self.scaler.scale(losses.sum()).backward()
        self.scaler.unscale_(self.optimiser)
        torch.nn.utils.clip_grad_norm_(self.objective.parameters(), 5)
        self.scaler.step(self.optimiser)
        self.scaler.update()
        self._update_average(min(self.recipe.weight_averaging, step / (step + 10)))
        return losses.detach()

    def state(self) -> dict[str, dict[str, Tensor]]:
        moments = self.optimiser.state_dict()["state"]
        return {
            "model": self.average.state_dict(),
            "training": self.objective.state_dict(),
            "optimiser": {f"{index}.{name}": value for index in moments for name, value in moments[index].items()},
        }

    def restore(self, state: dict[str, dict[str, Tensor]]) -> None:
        self.average.load_state_dict(state["model"])
        self.objective.load_state_dict(state["training"])
        moments: dict[int, dict[str, Tensor]] = {}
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

    @torch.no_grad()
    def _update_average(self, decay: float) -> None:
        pairs = zip(self.average.state_dict().values(), self.objective.network.state_dict().values(), strict=True)
        for average, current in pairs:
            average.copy_(average.lerp(current, 1 - decay) if average.is_floating_point() else current)
