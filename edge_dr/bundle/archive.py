"""A bundle as one zip file, to send or to carry on a stick."""

import re
import tempfile
import zipfile
import zlib
from pathlib import Path, PureWindowsPath

from edge_dr.bundle.card import model_card
from edge_dr.bundle.folder import MANIFEST, Bundle, read_bundle, write_bundle
from edge_dr.bundle.manifest import FILE_NAME
from edge_dr.errors import BundleError

MOST_BYTES = 2**30  # packed or unpacked
MOST_FILES = 1000


def read_archive(path: Path) -> Bundle:
    """The bundle may lie in a folder inside it, as when someone zips the bundle's folder."""
    if path.stat().st_size > MOST_BYTES:
        raise _too_large(path)
    with tempfile.TemporaryDirectory() as folder:
        try:
            with zipfile.ZipFile(path) as archive:
                for name, member in _bundle_members(archive, path).items():
                    with archive.open(member) as packed:  # asked for a size, it never unpacks more
                        Path(folder, name).write_bytes(packed.read(member.file_size + 1))
        except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError) as error:
            raise BundleError(
                f"{path} is not a whole zip file ({error}). Copy it again, or give a bundle's folder."
            ) from error
        try:
            return read_bundle(Path(folder))
        except BundleError as error:
            raise BundleError(str(error).replace(folder, str(path))) from error


def write_archive(bundle: Bundle, path: Path) -> None:
    with tempfile.TemporaryDirectory() as folder, zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        write_bundle(bundle, Path(folder), model_card(bundle))
        for file in sorted(Path(folder).iterdir()):
            archive.writestr(zipfile.ZipInfo(file.name), file.read_bytes(), zipfile.ZIP_DEFLATED)


def _bundle_members(archive: zipfile.ZipFile, path: Path) -> dict[str, zipfile.ZipInfo]:
    """By their bare names, which are all of a bundle's own form: no path from the zip is ever written to."""
    listed = archive.infolist()
    if len(listed) > MOST_FILES or sum(member.file_size for member in listed) > MOST_BYTES:
        raise _too_large(path)
    # Some Windows programs separate folders with a backslash.
    members = {PureWindowsPath(member.filename): member for member in listed}
    for inside in members:
        if inside.anchor or ".." in inside.parts:
            raise BundleError(f"{path} holds {inside.as_posix()}, which leads out of it. Zip the bundle's folder.")

    folders = [inside.parent for inside in members if inside.name == MANIFEST]
    if len(folders) != 1:
        raise BundleError(f"{path} holds {len(folders)} bundles. Zip one folder that `edge-dr export` wrote.")
    wanted = {
        inside.name: member
        for inside, member in members.items()
        if inside.parent == folders[0] and (inside.name == MANIFEST or re.fullmatch(FILE_NAME, inside.name))
    }
    for member in wanted.values():
        has_password = member.flag_bits & 1
        # Python unpacks the other methods whole, whatever size the zip declares.
        if has_password or member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise BundleError(f"{path} has a password or an unusual compression. Unpack it, and give the folder.")
    return wanted


def _too_large(path: Path) -> BundleError:
    return BundleError(f"{path} holds over 1 GB or {MOST_FILES:,} files. Zip the bundle's folder alone.")
