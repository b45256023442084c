"""What all commands share: their arguments, their errors and their start."""

import os
import subprocess
import sys

import pytest

from edge_dr.bundle.installed import SAMPLE
from edge_dr.cli import COMMANDS
from edge_dr.cli.lists import expand_wildcards


def test_wildcards_expand_and_all_else_stays_as_typed(tmp_path, monkeypatch):
    (tmp_path / "van [2]").mkdir()
    for name in ("b.jpg", "a.jpg", "a.xml", "[a].jpg", "van [2]/c.jpg"):
        (tmp_path / name).touch()
    monkeypatch.chdir(tmp_path)
    assert expand_wildcards(["run", "?.jpg", "van [2]/*"]) == ["run", "a.jpg", "b.jpg", "van [2]/c.jpg"]
    typed = ["[a].jpg", "*.png", "%PATH%", "$HOME", "~", "--pattern", r"(?P<patient>\d+).*"]
    assert expand_wildcards(typed) == typed


def test_help_lists_every_command_and_a_slip_is_an_error(cli):
    listed = cli("--help").stdout.partition("Commands:")[2]
    assert {line.split()[0] for line in listed.strip().splitlines()} == set(COMMANDS)
    assert "No such command" in cli("rnu", status=2).stderr


def test_a_full_disk_is_named_by_the_file_that_was_to_be_written(cli, tmp_path):
    (tmp_path / "healthy.jpg").symlink_to("/dev/full")
    said = cli("conformance", "--out", tmp_path, status=2).stderr
    assert f"{tmp_path / 'healthy.jpg'} cannot be written: the disk is full" in said


@pytest.mark.parametrize("arguments", [["run", SAMPLE], ["model", "show"]])
def test_results_sent_to_a_full_disk_are_an_error(arguments):
    buffered = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    with open("/dev/full", "w") as full:  # noqa: PTH123
        command = [sys.executable, "-m", "edge_dr", *arguments]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True, env=buffered)
    assert done.returncode == 2
    assert done.stderr.splitlines()[-1].startswith("Error: standard output cannot be written: the disk is full")
