"""On Arm, importing ONNX Runtime can abort the process when cores are offline, as in most of an Orin's power modes.

It sizes a table by the cores that are online, and indexes it by their numbers (onnxruntime's issues 24092 and 25103).
An abort cannot be caught, and only some boards, modes and releases have it, so another process tries first.
"""

import platform
import subprocess
import sys
from functools import cache
from pathlib import Path

_CORES = Path("/sys/devices/system/cpu")


@cache
def onnxruntime_obstacle() -> str | None:
    if "onnxruntime" in sys.modules or not _has_offline_arm_cores() or _imports_in_another_process():
        return None
    return (
        "onnxruntime cannot be loaded safely while some of this processor's cores are offline. "
        "On a Jetson, use TensorRT, or choose a power mode with every core (`sudo nvpmodel -m 0`)."
    )


def _has_offline_arm_cores() -> bool:
    if sys.platform != "linux" or platform.machine() != "aarch64":
        return False
    try:
        return (_CORES / "online").read_bytes() != (_CORES / "present").read_bytes()
    except OSError:  # ONNX Runtime cannot read them either, and then makes no table
        return False


def _imports_in_another_process() -> bool:
    if getattr(sys, "frozen", False) or not sys.executable:  # there is no Python to start, only the host program
        return False
    # With this process's search path, and without a core dump, which Ubuntu would offer to report.
    trial = "import resource, sys; resource.setrlimit(resource.RLIMIT_CORE, (0, 0)); sys.path[:] = sys.argv[1:]"
    command = [sys.executable, "-c", f"{trial}; import onnxruntime", *sys.path]
    try:
        return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True).returncode == 0
    except OSError:
        return False
