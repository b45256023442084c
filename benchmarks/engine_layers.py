"""How many kernels a Jetson graph becomes, by TensorRT-RTX's builder for an Ampere GPU. It needs no GPU.

An inspector object needs a loaded engine, and so a GPU; but the builder writes the inspector's listing to its log.
JetPack's TensorRT fuses somewhat differently, so compare graphs by these counts and do not quote them for a board.
"""

import re
from collections import Counter
from pathlib import Path
from typing import Any

import onnx
import tensorrt_rtx_libs  # noqa: F401 (it loads the libraries that the bindings need)
import typer

from edge_dr.base.codes import Backend
from edge_dr.bundle.installed import open_bundle
from edge_dr.runtimes.engine import build_engine

_NOT_KERNELS = ("signal", "wait", "NoOp")


def engine_layers(model: bytes) -> list[tuple[str, str]]:
    """Each layer's name and type."""
    import tensorrt_rtx_bindings as trt

    messages: list[str] = []

    class Listener(trt.ILogger):
        def log(self, severity: Any, message: str) -> None:
            messages.append(message)

    def for_ampere(config: Any) -> None:
        config.profiling_verbosity = trt.ProfilingVerbosity.DETAILED
        config.num_compute_capabilities = 1
        config.set_compute_capability(trt.ComputeCapability.SM86, 0)

    build_engine(trt, Listener(), model, for_ampere)
    if not (layers := re.findall(r"^Name: (.+?), LayerType: (\w+)", "\n".join(messages), re.MULTILINE)):
        raise SystemExit(f"TensorRT-RTX {trt.__version__} logged no layers.")
    return layers


def main(bundle: Path | None = typer.Argument(None), names: bool = False) -> None:  # noqa: B008
    """Count the layers of each of a bundle's TensorRT graphs; with --names, list them too."""
    opened = open_bundle(bundle)
    print("| graph | ONNX nodes | engine layers | of which kernels | by type |\n| --- | --- | --- | --- | --- |")
    for artefact in opened.manifest.artefacts:
        if Backend.TENSORRT not in artefact.backends:
            continue
        model = opened.graph(artefact).model
        nodes = len(onnx.load_from_string(model).graph.node)
        layers = engine_layers(model)
        kernels = [(name, kind) for name, kind in layers if kind not in _NOT_KERNELS]
        kinds = ", ".join(f"{count} {kind}" for kind, count in Counter(kind for _, kind in kernels).most_common())
        print(f"| {artefact.precision} | {nodes} | {len(layers)} | {len(kernels)} | {kinds} |")
        for name, kind in kernels if names else ():
            print(f"    {kind:<16}{name}")


if __name__ == "__main__":
    typer.run(main)
