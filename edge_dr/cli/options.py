"""Options that several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Exit, Option

from edge_dr.base.codes import Precision
from edge_dr.base.version import VERSION
from edge_dr.cli.start import end_start

if TYPE_CHECKING:
    from edge_dr.grader import Grader

ModelOption = Annotated[
    Path | None, Option(metavar="BUNDLE", help="A bundle's folder or zip. Default: this device's model.")
]
BackendOption = Annotated[
    Literal["auto", "openvino", "tensorrt", "onnxruntime"],
    Option(help="auto takes the fastest that passes the self-test."),
]
PrecisionOption = Annotated[Precision | None, Option(help="Default: the bundle's first.")]
ThreadsOption = Annotated[int | None, Option(min=1, help="Default: one for each core.")]
TableOrJson = Annotated[Literal["table", "json"], Option("--format", help="For people, or for programs.")]


def _print_version(asked: bool) -> None:
    if asked:
        print(f"edge-dr {VERSION}")
        raise Exit


def common_options(
    version: Annotated[
        bool, Option("--version", callback=_print_version, is_eager=True, help="Print the version and exit.")
    ] = False,
) -> None:
    pass


def open_grader(model: Path | None, backend: str, precision: Precision | None, threads: int | None) -> "Grader":
    import cv2

    from edge_dr.base.allocator import share_one_heap
    from edge_dr.grader import Grader

    share_one_heap()
    grader = Grader(model, backend, precision, threads)
    cv2.setNumThreads(grader.threads)  # process-wide, so a command may set it and the library may not
    end_start()
    return grader
