"""A quick start for the commands that someone waits for. These settings hold for the whole process."""

import gc
import os
import sys


def begin_start() -> None:
    """Call it before NumPy and the backend are imported, and `end_start` once the model is loaded."""
    # Importing makes many objects and hardly any garbage, so collections would find nothing.
    gc.disable()
    # NumPy and OpenCV would each start a pool of threads that spin, for matrices far too small to share out.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Pydantic would read every installed package's metadata to look for plug-ins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    # `import openvino` brings in its model converter and that tool's telemetry, and carries on if it cannot.
    sys.modules.setdefault("openvino.tools.ovc", None)  # type: ignore[arg-type]


def end_start() -> None:
    if not gc.isenabled():
        gc.freeze()  # later collections, and the one at exit, need not walk the modules
        gc.enable()
