"""Training's images a second, beside those of its bare network on a batch that is already made.

python -m benchmarks.training_speed CACHE_FOLDER LABELS...
"""

from pathlib import Path

import cv2
import torch
import typer

from edge_dr.base.settings import read_settings
from edge_dr.bench.timing import interleaved
from edge_dr.decision import GRADES
from edge_dr.evaluation.labels import read_labels
from edge_dr.model.network import build_network
from edge_dr.train.batches import TrainingBatches
from edge_dr.train.cache import FieldCache
from edge_dr.train.learner import Learner
from edge_dr.train.loss import Objective
from edge_dr.train.machine import join_machine
from edge_dr.train.recipe import Recipe
from edge_dr.train.start import freeze


def main(cache: Path, labels: list[Path], recipe: str = "edge-2", threads: int = 1):
    settings, fields = read_settings(Recipe, "train", recipe), FieldCache(cache)
    batches = TrainingBatches(fields.fill(read_labels(labels, "train")), fields, settings, rank=0, processes=1)
    cv2.setNumThreads(threads)
    torch.set_num_threads(threads)
    with join_machine() as machine:
        network = build_network(settings.network)
        freeze(network, settings)
        learner = Learner(network, Objective(network, settings, torch.ones(GRADES)), settings, machine)
        made = batches[0]
        contenders = {
            "training": lambda step: learner.learn(batches[step], step, len(batches)),
            "its bare network": lambda step: learner.learn(made, step, len(batches)),
        }
        for name, milliseconds in interleaved(contenders, range(3), rounds=3).items():
            print(f"{name}: {1000 * settings.batch / milliseconds:.1f} images a second on {machine.description}")


if __name__ == "__main__":
    typer.run(main)
