import pytest

from edge_dr import EdgeDRError
from edge_dr.base.settings import read_settings, shipped
from edge_dr.device import hardware
from edge_dr.device.profiles import profile_for, read_profile
from edge_dr.export.recipe import read_export_recipe, recipe_for
from edge_dr.model.architecture import SIZES
from edge_dr.train.recipe import Recipe


def test_every_shipped_file_is_valid():
    assert {read_settings(Recipe, "train", name).network.size for name in shipped("train")} == set(SIZES)
    for name in shipped("export"):
        recipe = read_export_recipe(name)
        assert name == f"{recipe.target}-{recipe.precision}"
    for profile in map(read_profile, shipped("devices")):
        assert recipe_for(profile.target, profile.precision).target == profile.target


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_recipe_as_people_type_it(tmp_path, encoding):
    text = "network: {size: edge}\r\nstages: [{epochs: 2}]\r\nlearning_rate: 1e-3\r\n"
    (tmp_path / "r.yaml").write_bytes(text.encode(encoding))
    assert read_settings(Recipe, "train", tmp_path / "r.yaml").learning_rate == 0.001


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("network: {size: edge}\nstages: [{epochs: 1}]\nlearning_rat: 1", "learning_rat"),
        ("network: {size: edge}\nstages: [{epochs: 1, size: 100}]", "multiples"),
        ("network: {size: edge}\nstages: [{epochs: 1}]\nbatch: 8\nbatch: 16", "batch"),
        ("network:\n\tsize: edge", "not valid YAML"),
        ("", "valid dictionary"),
    ],
)
def test_a_wrong_recipe_names_the_file_and_the_cause(tmp_path, text, cause):
    (tmp_path / "r.yaml").write_text(text)
    with pytest.raises(EdgeDRError, match=rf"(?s)r\.yaml.*{cause}"):
        read_settings(Recipe, "train", tmp_path / "r.yaml")


@pytest.mark.parametrize(
    ("file", "text", "profile"),
    [
        ("proc/device-tree/model", "NVIDIA Jetson Orin Nano Engineering Reference Developer Kit\0", "jetson-orin-nano"),
        ("proc/device-tree/model", "NVIDIA Jetson AGX Orin Developer Kit\0", "jetson-agx-orin"),
        ("proc/device-tree/model", "Raspberry Pi 5 Model B Rev 1.0\0", "raspberry-pi-5"),
        ("proc/cpuinfo", "model name\t: Intel(R) N100\n", "intel-n100"),
        ("proc/cpuinfo", "model name\t: 12th Gen Intel(R) Core(TM) i5-1235U\n", "intel-core-laptop"),
        ("proc/cpuinfo", "model name\t: AMD EPYC\n", None),
    ],
)
def test_a_board_is_matched_to_its_profile(tmp_path, monkeypatch, file, text, profile):
    (tmp_path / file).parent.mkdir(parents=True)
    (tmp_path / file).write_text(text)
    monkeypatch.setattr(hardware, "ROOT", tmp_path)
    assert profile_for(hardware.board_name()) == profile
