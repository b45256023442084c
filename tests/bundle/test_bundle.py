import json
import shutil
from itertools import count

import pytest

from edge_dr import BackendError, BundleError, Grader
from edge_dr.bundle import folder as bundle_module
from edge_dr.bundle.folder import file_name, read_bundle, write_bundle
from edge_dr.bundle.installed import BUNDLED, SAMPLE


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(BUNDLED, tmp_path / "bundle")


def with_wrong_self_test(bundle):
    first, *rest = bundle.manifest.artefacts
    return bundle.replace(artefacts=(first.model_copy(update={"self_test": (9.0,) * 6}), *rest))


def test_the_bundled_model_fits_in_30_mb():
    assert sum(path.stat().st_size for path in BUNDLED.iterdir()) < 30e6


@pytest.mark.parametrize("pattern", ["*.xml", "*.bin", "fp32.*", "*.npz", "manifest.json"])
@pytest.mark.parametrize("harm", [lambda data: data[:-40], lambda data: data[:500] + b"7" + data[501:], None])
def test_a_cut_off_altered_or_missing_file_is_named(folder, pattern, harm):
    path = next(folder.glob(pattern))
    path.write_bytes(harm(path.read_bytes())) if harm else path.unlink()
    with pytest.raises(BundleError, match=path.name):
        read_bundle(folder)


def edit_manifest(folder, change):
    stored = json.loads((folder / "manifest.json").read_bytes())
    change(stored)
    (folder / "manifest.json").write_text(json.dumps(stored))


def test_an_edited_threshold_is_noticed(folder):
    edit_manifest(folder, lambda stored: stored["bundle"]["artefacts"][0]["calibration"].update(refer_threshold=0.5))
    with pytest.raises(BundleError, match="altered"):
        read_bundle(folder)


def test_a_newer_format_asks_for_an_upgrade(folder):
    edit_manifest(folder, lambda stored: stored.update(format=3, bundle="anything"))
    with pytest.raises(BundleError, match="Upgrade edge-dr"):
        read_bundle(folder)


def test_a_manifest_cannot_name_a_file_outside_its_folder(folder):
    def point_outside(stored):
        stored["bundle"]["files"]["../secret.0123456789ab.bin"] = ""
        stored["sha256"] = bundle_module._hash_of(stored["bundle"])

    edit_manifest(folder, point_outside)
    with pytest.raises(BundleError, match="should match pattern"):
        read_bundle(folder)


def test_a_write_that_dies_at_any_step_leaves_a_whole_bundle(folder, bundle, monkeypatch):
    changed = bundle.contents[bundle.manifest.self_test] + b" "
    name = file_name("self-test", "npz", changed)
    new, write, seen = bundle.replace({name: changed}, self_test=name), bundle_module.write_atomically, []
    for fatal in range(len(new.contents) + 3):

        def dying(path, data, calls=count(), fatal=fatal):  # noqa: B008
            if next(calls) == fatal:
                raise KeyboardInterrupt
            write(path, data)

        monkeypatch.setattr(bundle_module, "write_atomically", dying)
        try:
            write_bundle(new, folder, "")
        except KeyboardInterrupt:
            seen.append(read_bundle(folder).hash)
    assert seen == [bundle.hash] * (len(new.contents) + 1) + [new.hash]
    assert {path.name for path in folder.iterdir()} == {*new.contents, "manifest.json", "MODEL_CARD.md"}


def test_a_bundle_never_lands_among_other_files(tmp_path, bundle):
    (tmp_path / "patients.csv").touch()
    with pytest.raises(BundleError, match="holds more than a bundle"):
        write_bundle(bundle, tmp_path, "")


def test_a_bundle_for_another_target_says_so(bundle):
    with pytest.raises(BundleError, match="for the jetson target, and this device has no tensorrt"):
        Grader(bundle.replace(target="jetson"))


def test_auto_passes_over_a_failed_self_test_and_a_named_choice_does_not(bundle, caplog):
    broken = with_wrong_self_test(bundle)
    assert Grader(broken).grade(SAMPLE).precision == "fp32"
    assert "failed the bundle's self-test" in caplog.text
    with pytest.raises(BackendError, match="self-test"):
        Grader(broken, backend="openvino", precision="int8")


def test_install_and_rollback(cli, home, tmp_path, bundle):
    new = bundle.replace(target="intel")
    write_bundle(new, tmp_path / "new", "")
    write_bundle(with_wrong_self_test(new), tmp_path / "broken", "")

    cli("model", "install", tmp_path / "new")
    shutil.rmtree(tmp_path / "new")
    assert "self-test" in cli("model", "install", tmp_path / "broken", status=2).stderr
    assert Grader().grade(SAMPLE).model == new.hash
    assert new.hash[:12] in cli("model", "show").stdout

    next(home.glob("models/*/*.bin")).write_bytes(b"")
    with pytest.raises(BundleError, match="rollback"):
        Grader()
    cli("model", "rollback")
    assert Grader().grade(SAMPLE).model == bundle.hash
    assert "already" in cli("model", "rollback", status=2).stderr
