"""The processors that a training run has: CPU or CUDA, alone or as one of torchrun's processes."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.util import find_spec
from typing import Any, TypeVar

import cv2
import torch
from torch import distributed

from edge_dr.base.allocator import keep_freed_memory
from edge_dr.device.hardware import processor_name
from edge_dr.model.network import AnyNetwork

T = TypeVar("T")
M = TypeVar("M", bound=torch.nn.Module)


@dataclass(frozen=True)
class Machine:
    device: torch.device
    rank: int
    processes: int

    @property
    def leads(self) -> bool:
        return self.rank == 0

    @property
    def description(self) -> str:
        if self.device.type == "cuda":
            return f"{self.processes} × {torch.cuda.get_device_name(self.device)}"
        return f"{processor_name()} (threads: {self.processes * torch.get_num_threads()})"

    @property
    def half(self) -> torch.dtype | None:
        """The type for mixed precision, where the hardware has one."""
        if self.device.type == "cuda":
            return torch.bfloat16 if torch.cuda.is_bf16_supported(including_emulation=False) else torch.float16
        return torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else None

    @property
    def loaders(self) -> int:
        """Worker processes for batches. On a CPU they would only take cores from the network."""
        return min((os.cpu_count() or 1) // self.processes, 16) if self.device.type == "cuda" else 0

    @property
    def loading(self) -> dict[str, Any]:
        """Settings for a DataLoader."""
        return {"num_workers": self.loaders, "pin_memory": self.device.type == "cuda", "worker_init_fn": _one_thread}

    def take(self, batch: dict[str, torch.Tensor]) -> dict[str, torch.Tensor]:
        return {name: value.to(self.device, non_blocking=True) for name, value in batch.items()}

    def place(self, module: M) -> M:
        return module.to(self.device, memory_format=torch.channels_last)  # type: ignore[call-overload]

    def compile(self, network: AnyNetwork) -> None:
        """A bounded stem stays as it is: it reads its bounds back from the device, layer by layer."""
        if self.device.type == "cuda" and find_spec("triton") and not network.architecture.bounded:
            network.stem.compile(dynamic=False)

    def autocast(self) -> torch.autocast:
        return torch.autocast(self.device.type, self.half, enabled=self.half is not None)

    def gather(self, mine: T) -> list[T]:
        everyone = [mine] * self.processes
        if self.processes > 1:
            distributed.all_gather_object(everyone, mine)
        return everyone


def _one_thread(loader: int) -> None:
    cv2.setNumThreads(1)  # each loader has a core of its own


@contextmanager
def join_machine() -> Iterator[Machine]:
    keep_freed_memory()
    cuda = torch.cuda.is_available()
    device = torch.device("cuda", int(os.environ.get("LOCAL_RANK", 0))) if cuda else torch.device("cpu")
    if cuda:
        torch.cuda.set_device(device)
        torch.backends.cudnn.benchmark = True  # batches keep their shape, so the search for the quickest kernels pays
    if not distributed.is_torchelastic_launched():
        yield Machine(device, 0, 1)
        return
    cv2.setNumThreads(torch.get_num_threads())
    distributed.init_process_group("nccl" if cuda else "gloo")
    if distributed.get_rank():  # one voice is enough
        logging.getLogger("edge_dr").setLevel(logging.ERROR)
    try:
        yield Machine(device, distributed.get_rank(), distributed.get_world_size())
    finally:
        distributed.destroy_process_group()
