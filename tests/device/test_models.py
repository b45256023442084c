"""A device's models: their names, their list, and zips of them."""

import json
import random
import shutil
import struct
import zipfile

import pytest

from edge_dr import BundleError
from edge_dr.bundle import archive
from edge_dr.bundle.installed import BUNDLED, open_bundle
from edge_dr.bundle.naming import name_of
from tests.device.kits import write_other_bundle


def zipped(path, inside="{}", extra=(), method=zipfile.ZIP_STORED, folder=BUNDLED):
    with zipfile.ZipFile(path, "w", method) as made:
        for file in folder.iterdir():
            made.writestr(inside.format(file.name), file.read_bytes())
        for name in extra:
            made.writestr(name, "{}")
    return path


def test_names_never_change_and_seldom_collide():
    assert name_of("0" * 64) == "amber-anchor-10"
    assert name_of(f"{63 + 64 * 1 + 64 * 64 * 89:012x}") == "young-apple-99"
    assert name_of("d0259406b71c") == "lively-ladder-15"  # the first release's model
    seeded = random.Random(0)
    assert len({name_of(seeded.randbytes(32).hex()) for _ in range(1000)}) > 990


def test_the_list_follows_installs_rollbacks_and_damage(cli, home, tmp_path, bundle):
    def listed():
        models = json.loads(cli("model", "list", "--format", "json").stdout)
        return [(model["name"], model["default"], bool(model["problem"])) for model in models]

    name = name_of(write_other_bundle(bundle, tmp_path / "site").hash)
    packed = shutil.make_archive(tmp_path / "site", "zip", tmp_path, "site")
    assert name in cli("model", "install", packed).stderr
    assert listed() == [(name, True, False), (name_of(bundle.hash), False, False)]
    assert name in cli("doctor").stdout
    next(home.glob("models/*/manifest.json")).write_text("{")
    assert listed()[0] == (name, True, True)
    assert "default, UNUSABLE" in cli("model", "list").stdout
    assert name_of(bundle.hash) in cli("model", "rollback").stderr
    assert listed() == [(name_of(bundle.hash), True, False)]


@pytest.mark.parametrize("inside", ["{}", "modèle 2/{}", "a/b/{}", "bundle\\{}"])
def test_a_zip_as_people_make_it_is_the_same_bundle(tmp_path, bundle, inside):
    litter = ["__MACOSX/bundle/._manifest.json", ".DS_Store", inside.format("Thumbs.db")]
    assert open_bundle(zipped(tmp_path / "MODEL.ZIP", inside, litter)).hash == bundle.hash


@pytest.mark.parametrize(
    ("extra", "message"),
    [
        (["../escaped"], "leads out of it"),
        (["a\\..\\..\\escaped"], "leads out of it"),
        (["/escaped"], "leads out of it"),
        (["C:escaped"], "leads out of it"),
        (["old/manifest.json"], "holds 2 bundles"),
        ([str(number) for number in range(archive.MOST_FILES)], "1,000 files"),
    ],
)
def test_a_zip_with_more_than_a_bundle_is_refused(tmp_path, extra, message):
    with pytest.raises(BundleError, match=message):
        open_bundle(zipped(tmp_path / "model.zip", extra=extra))


@pytest.mark.parametrize(
    ("offset", "value", "message"),
    [(24, 2**31, "over 1 GB"), (24, 10, "not a whole zip"), (8, 1, "password"), (8, 12 << 16, "unusual compression")],
)
def test_a_zip_is_never_unpacked_beyond_the_limit_or_its_stated_size(tmp_path, offset, value, message):
    """The offsets are those of the unpacked size, and of the flags and method, in the zip's central directory."""
    with zipfile.ZipFile(tmp_path / "model.zip", "w", zipfile.ZIP_DEFLATED) as made:
        made.writestr("manifest.json", bytes(10**7))
    data = bytearray((tmp_path / "model.zip").read_bytes())
    struct.pack_into("<I", data, data.rindex(b"PK\x01\x02") + offset, value)
    (tmp_path / "model.zip").write_bytes(data)
    with pytest.raises(BundleError, match=message):
        open_bundle(tmp_path / "model.zip")


def test_a_damaged_zip_is_named(tmp_path):
    path = zipped(tmp_path / "model.zip")
    path.write_bytes(path.read_bytes()[:-100])
    with pytest.raises(BundleError, match=r"model\.zip is not a whole zip"):
        open_bundle(path)
    shutil.copytree(BUNDLED, tmp_path / "bundle")
    next(tmp_path.glob("bundle/self-test*")).unlink()
    with pytest.raises(BundleError, match=r"model\.zip is damaged"):
        open_bundle(zipped(path, folder=tmp_path / "bundle"))
