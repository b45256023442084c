"""Power and temperature, as Linux reports them. A sensor that does not answer is left out."""

import time
from pathlib import Path

from edge_dr.device import hardware

# The INA3221 rails that add up to a module's power: Orin Nano's and NX's one, or AGX Orin's three.
_MODULE_RAILS = ({"VDD_IN"}, {"VDD_GPU_SOC", "VDD_CPU_CV", "VIN_SYS_5V0"})


class PowerMeter:
    """A Jetson's rails, or an Intel or AMD package's counter (RAPL)."""

    def __init__(self) -> None:
        labels = {hardware.read_fact(path): path for path in hardware.ROOT.glob("sys/class/hwmon/*/in*_label")}
        names = next((names for names in _MODULE_RAILS if names <= labels.keys()), set())
        self._rails = [labels[name] for name in names]
        self._joules = _package_joules()
        self._second = time.monotonic()

    def watts(self) -> float | None:
        """Now, or since the last call; none where the board does not say."""
        return self._sum_of_rails() if self._rails else self._package_watts()

    def _sum_of_rails(self) -> float | None:
        total = 0.0
        for label in self._rails:
            channel = label.name.removeprefix("in").removesuffix("_label")
            millivolts = _number(label.with_name(f"in{channel}_input"))
            milliamps = _number(label.with_name(f"curr{channel}_input"))
            if millivolts is None or milliamps is None:
                return None
            total += millivolts * milliamps / 1e6
        return total

    def _package_watts(self) -> float | None:
        before, since = self._joules, self._second
        self._joules = _package_joules()
        self._second = time.monotonic()
        if before is None or self._joules is None or self._joules < before:  # the counter wraps
            return None
        return (self._joules - before) / (self._second - since)


def hottest() -> float | None:
    """Degrees Celsius. psutil would raise on an Orin, where the zones that are powered down have no reading."""
    patterns = ("sys/class/hwmon/*/temp*_input", "sys/class/thermal/thermal_zone*/temp")
    readings = [_number(path) for pattern in patterns for path in hardware.ROOT.glob(pattern)]
    return max((reading / 1000 for reading in readings if reading is not None), default=None)


def _package_joules() -> float | None:
    microjoules = _number(hardware.ROOT / "sys/class/powercap/intel-rapl:0/energy_uj")  # often for root alone
    return None if microjoules is None else microjoules / 1e6


def _number(path: Path) -> int | None:
    try:
        return int(hardware.read_fact(path))
    except ValueError:
        return None
