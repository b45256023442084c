"""Making a kit, as far as that needs no network. tests/platforms makes and installs whole ones."""

import json
import os
import subprocess
import sys
import zipfile

import pytest
from cyclonedx.schema import SchemaVersion
from cyclonedx.validation.json import JsonStrictValidator

from edge_dr import EdgeDRError
from edge_dr.device.kit import assembly
from edge_dr.device.kit.inventory import bill_of_materials
from edge_dr.device.profiles import read_profile
from tests.device.kits import DEVICES


def write_wheel(folder, name, about=""):
    folder.mkdir(exist_ok=True)
    path = folder / f"{name}-1.0-py3-none-any.whl"
    with zipfile.ZipFile(path, "w") as wheel:
        wheel.writestr(f"{name}/_vendor/other-2.dist-info/METADATA", "Name: other\nVersion: 2\n")
        wheel.writestr(f"{name}-1.0.dist-info/METADATA", f"Name: {name}\nVersion: 1.0\n{about}\nLicense: in the text")
    return path


def test_the_list_of_packages_is_valid_cyclonedx_with_each_licence(tmp_path, bundle):
    declared = {
        "Modern_One": "License-Expression: MIT OR Apache-2.0\n",
        "short": "License: BSD-3-Clause\n",
        "long": "License: Copyright\n        and the whole text\nClassifier: License :: OSI Approved :: BSD License\n",
        "silent": "",
    }
    bill = bill_of_materials([write_wheel(tmp_path, name, about) for name, about in declared.items()], [bundle])
    assert JsonStrictValidator(SchemaVersion.V1_6).validate_str(json.dumps(bill)) is None
    assert bill["components"][0]["purl"] == "pkg:pypi/modern-one@1.0"
    first, *others = [component["licenses"][0] for component in bill["components"]]
    assert first == {"expression": "MIT OR Apache-2.0"}
    names = [licence["license"]["name"] for licence in others]
    assert names == ["BSD-3-Clause", "BSD License", "Not declared", bundle.manifest.provenance.terms]


def test_a_kit_replaces_a_kit_whole_and_only_once_all_is_fetched(tmp_path, monkeypatch, bundle):
    def make(profile, model, download):
        monkeypatch.setattr(assembly, "download_wheels", lambda *arguments: download(arguments[-1]))
        return assembly.make_kit(read_profile(profile), None, model, tmp_path)

    def on_disk():
        return {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*") if path.is_file()}

    def no_network(folder):
        raise EdgeDRError("no network")

    monkeypatch.setattr(assembly, "own_wheel", lambda folder: write_wheel(folder, "edge_dr"))
    first = make("jetson", bundle, lambda folder: write_wheel(folder, "arm"))
    assert (first["system"], first["python"]) == ("linux-aarch64", "3.10")
    with pytest.raises(EdgeDRError, match="no network"):
        make("windows", None, no_network)
    assert on_disk() == {*first["files"], "kit.json"} > {"model.zip", "edge-dr.service"}
    second = make("windows", None, lambda folder: write_wheel(folder, "windows"))
    assert on_disk() == {*second["files"], "kit.json"}
    assert not on_disk() & {"model.zip", "edge-dr.service"}


def test_a_wrong_request_is_refused_before_the_network_is_used(cli, tmp_path, bundle):
    (tmp_path / "README.md").write_text("mine")
    assert "more than a kit" in cli("kit", "--target", "intel", "--out", tmp_path, status=2).stderr
    assert (tmp_path / "README.md").read_text() == "mine"
    with pytest.raises(EdgeDRError, match=r"3\.10 or later"):
        assembly.make_kit(read_profile("jetson"), "3.8", None, tmp_path / "kit")
    with pytest.raises(EdgeDRError, match="for the intel target"):
        assembly.make_kit(read_profile("jetson"), None, bundle.replace(target="intel"), tmp_path / "kit")


def test_an_installed_edge_dr_packs_the_wheel_that_it_came_from(tmp_path):
    def run(*command, **options):
        subprocess.run([sys.executable, *map(str, command)], check=True, capture_output=True, **options)

    def contents(folder):
        with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
            files = {name: wheel.read(name) for name in wheel.namelist()}
        return {name: sorted(data.splitlines()) if name.endswith("/RECORD") else data for name, data in files.items()}

    run("-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path / "built", cwd=DEVICES.parent)
    run("-m", "pip", "install", "--no-index", "--no-deps", "--target", tmp_path / "site", *tmp_path.glob("built/*"))
    code = "import pathlib, edge_dr.device.kit.wheels as w; w.own_wheel(pathlib.Path('again'))"
    run("-c", code, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(tmp_path / "site")})
    assert contents(tmp_path / "again") == contents(tmp_path / "built")
