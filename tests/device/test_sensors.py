import os
from pathlib import Path

import pytest

from edge_dr.device import hardware, sensors
from edge_dr.device.sensors import PowerMeter, hottest


@pytest.fixture
def board(tmp_path, monkeypatch):
    monkeypatch.setattr(hardware, "ROOT", tmp_path)

    def write(name, value):
        path = tmp_path / "sys/class" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"{value}\n")
        return path

    return write


def test_a_computer_without_sensors_has_no_readings(board):
    assert (PowerMeter().watts(), hottest()) == (None, None)


@pytest.mark.parametrize(
    ("rails", "watts"),
    [
        ({"VDD_SOC": (5000, 300), "VDD_IN": (5000, 1500)}, 7.5),
        (
            {"VDD_GPU_SOC": (19000, 500), "VDD_CPU_CV": (19000, 100), "VIN_SYS_5V0": (5000, 1000), "VDDQ": (5000, 200)},
            16.4,
        ),
        ({"VDD_GPU_SOC": (19000, 500), "VDD_CPU_CV": (19000, 100)}, None),
        ({"VDD_IN": (5000, "")}, None),
    ],
)
def test_a_jetsons_rails_add_up_to_its_power(board, rails, watts):
    for channel, (name, (millivolts, milliamps)) in enumerate(rails.items(), 1):
        board(f"hwmon/hwmon1/in{channel}_label", name)
        board(f"hwmon/hwmon1/in{channel}_input", millivolts)
        board(f"hwmon/hwmon1/curr{channel}_input", milliamps)
    assert PowerMeter().watts() == pytest.approx(watts)


def test_a_packages_counter_gives_watts_unless_it_wrapped(board, monkeypatch):
    monkeypatch.setattr(sensors.time, "monotonic", iter([0, 2, 4]).__next__)
    board("powercap/intel-rapl:0/energy_uj", 1_000_000)
    meter = PowerMeter()
    board("powercap/intel-rapl:0/energy_uj", 31_000_000)
    assert meter.watts() == 15
    board("powercap/intel-rapl:0/energy_uj", 5)
    assert meter.watts() is None


def test_a_zone_that_says_try_again_does_not_hide_the_others(board, monkeypatch):
    """An empty pipe that does not block answers EAGAIN, as an Orin's powered-down zones do."""
    board("thermal/thermal_zone0/temp", 47500)
    board("hwmon/hwmon0/temp1_input", 41000)
    asleep = board("thermal/thermal_zone1/temp", 99000)
    reading, writing = os.pipe()
    os.set_blocking(reading, False)
    usual = Path.open
    monkeypatch.setattr(Path, "open", lambda p, **how: os.fdopen(reading, **how) if p == asleep else usual(p, **how))
    assert hottest() == 47.5
    os.close(writing)
