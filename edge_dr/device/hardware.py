"""What this computer says about itself."""

import platform
import re
from contextlib import suppress
from importlib import metadata
from pathlib import Path

from edge_dr.base.parallel import default_threads

ROOT = Path("/")
_PACKAGES = ("edge-dr", "openvino", "onnxruntime", "tensorrt", "numpy", "opencv-python-headless", "simplejpeg")


def processor_name() -> str:
    found = re.search(r"^model name\s*: (.+)", read_fact("proc/cpuinfo"), re.MULTILINE)
    return found[1] if found else platform.processor() or platform.machine()


def board_name() -> str:
    """A Jetson's or Raspberry Pi's own name, or else the processor's."""
    return read_fact("proc/device-tree/model") or processor_name()


def describe_device() -> dict[str, str]:
    """Nothing here names a person, a host or a path."""
    flags = set(read_fact("proc/cpuinfo").split())
    facts = {
        "board": board_name(),
        "system": f"{platform.system()} {platform.machine()}",
        "cores": str(default_threads()),
        "instructions": " ".join(sorted(flags & {"avx2", "avx512f", "avx_vnni", "avx512_vnni", "amx_int8", "asimddp"})),
        "l4t": read_fact("etc/nv_tegra_release").split(", GCID")[0].removeprefix("# "),
        "power mode": read_fact("var/lib/nvpmodel/status"),
        "python": platform.python_version(),
    }
    for package in _PACKAGES:
        with suppress(metadata.PackageNotFoundError):
            facts[package] = metadata.version(package)
    return {name: value for name, value in facts.items() if value}


def read_fact(name: str | Path) -> str:
    """One of the system's small files, or nothing if it cannot be read."""
    try:
        content = (ROOT / name).read_bytes() or b""  # none, from a sensor that answers "try again"
    except OSError:
        return ""
    return content.decode(errors="replace").strip("\0\n ")
