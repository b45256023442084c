from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from edge_dr.cli.train import CacheOption, DataOption, require_training


def study(
    study: Annotated[str, Argument(help="A YAML file, or a shipped study's name: paper, unseen-camera.")],
    data: DataOption,
    out: Annotated[Path, Option(metavar="DIR", help="For the runs and the report. The same command resumes.")],
    scale: Annotated[str | None, Option(help="One of the study's smaller scales, such as cpu.")] = None,
    cache: CacheOption = None,
) -> None:
    """Train several recipes on the same data, and score them in one table."""
    require_training()
    from edge_dr.evaluation.labels import read_labels
    from edge_dr.study.plan import read_study
    from edge_dr.study.run import run_study

    print(run_study(read_study(study), read_labels(data), out, scale, cache) or "", end="")
