import subprocess
import tempfile
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from edge_dr.base.text import printable
from edge_dr.cli.options import BackendOption, ModelOption, PrecisionOption, open_grader
from edge_dr.errors import EdgeDRError


def conformance(
    command: Annotated[
        list[str] | None, Argument(help="After --, your program. It gets an image's path last, and prints the result.")
    ] = None,
    out: Annotated[Path | None, Option(metavar="DIR", help="Keep the images and expected.json here.")] = None,
    model: ModelOption = None,
    backend: BackendOption = "auto",
    precision: PrecisionOption = None,
) -> None:
    """Check that your integration gives the library's results. Exits 1 if it does not."""
    from edge_dr.device.conformance import differences, write_conformance_set

    if not (command or out):
        raise EdgeDRError("Give your program after --, or --out a folder for the images.")
    failed = False
    with tempfile.TemporaryDirectory() as scratch:
        folder = out or Path(scratch)
        for name, expected in write_conformance_set(open_grader(model, backend, precision, None), folder).items():
            if command:
                wrong = differences(expected, subprocess.run([*command, folder / name], stdout=subprocess.PIPE).stdout)
                print(printable(f"{'FAILED' if wrong else 'ok':<8}{name:<26}{'; '.join(wrong)}"))
                failed |= bool(wrong)
    raise Exit(int(failed))
