"""Bundles and kits for tests. These kits hold a stand-in for edge-dr, so they need no network and install quickly."""

import ensurepip
import hashlib
import json
import shutil
import sys
import sysconfig
import zipfile
from pathlib import Path

from edge_dr.bundle.card import model_card
from edge_dr.bundle.folder import write_bundle

DEVICES = Path(__file__).parents[2] / "devices"
STAND_IN = """
import json, os, pathlib, sys

def main():
    record = pathlib.Path(os.environ["EDGE_DR_HOME"], "stand-in.json")
    models = json.loads(record.read_text()) if record.exists() else ["bundled"]
    command = sys.argv[2 if sys.argv[1] == "model" else 1]
    if command == "run":
        print(json.dumps({{"status": {status!r}, "message": "too dark", "backend": "openvino"}}))
    elif command == "list":
        print(json.dumps([{{"name": name}} for name in models]))
    elif command == "install":
        record.write_text(json.dumps([{version!r}, *models]))
    elif command == "rollback":
        record.write_text(json.dumps(models[1:]))
    else:
        print({version!r}, models[0])
    if command == {fails_at!r}:
        sys.exit("it broke")
"""


def write_other_bundle(bundle, folder, terms="Another site's"):
    """The same graphs under another hash."""
    other = bundle.replace(provenance=bundle.manifest.provenance.model_copy(update={"terms": terms}))
    write_bundle(other, folder, model_card(other))
    return other


def stand_in_kit(folder, version, fails_at=None, status="graded", **said):
    """`said` overrides what kit.json says. The stand-in fails after it has done the command `fails_at`."""
    (folder / "wheels").mkdir(parents=True)
    for path in (DEVICES / "install.py", DEVICES / "edge-dr.service"):
        shutil.copy(path, folder)
    shutil.copy(next(Path(ensurepip.__file__).parent.glob("_bundled/pip-*.whl")), folder / "wheels")
    (folder / "sample.jpg").touch()
    (folder / "model.zip").touch()
    about = f"edge_dr-{version}.dist-info"
    with zipfile.ZipFile(folder / f"wheels/edge_dr-{version}-py3-none-any.whl", "w") as wheel:
        wheel.writestr("stand_in.py", STAND_IN.format(version=version, fails_at=fails_at, status=status))
        wheel.writestr(f"{about}/METADATA", f"Metadata-Version: 2.1\nName: edge-dr\nVersion: {version}\n")
        wheel.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        wheel.writestr(f"{about}/entry_points.txt", "[console_scripts]\nedge-dr = stand_in:main\n")
        wheel.writestr(f"{about}/RECORD", "")
    files = [path for path in folder.rglob("*") if path.is_file()]
    contents = {
        "version": version,
        "system": sysconfig.get_platform(),
        "python": f"{sys.version_info.major}.{sys.version_info.minor}",
        "backend": "openvino",
        "requirements": ["edge-dr"],
        "files": {str(path.relative_to(folder)): hashlib.sha256(path.read_bytes()).hexdigest() for path in files},
    }
    (folder / "kit.json").write_text(json.dumps(contents | said))
    return folder
