"""Writing so that a crash or power cut leaves the old content or the new, never part of either."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_PARTIAL = ".writing-"


def write_atomically(path: Path, data: bytes, private: bool = False) -> None:
    """A private file is for its owner alone, as anything about a patient must be."""
    try:
        if path.exists() and not path.is_file():  # a pipe or a device is written to, never replaced
            path.write_bytes(data)
        else:
            _replace(path.resolve(), data, private)
    except OSError as error:  # a full disk names no file, and other errors name the partial one
        raise OSError(error.errno, error.strerror, str(path)) from error


def partial_beside(path: Path) -> Path:
    """A new hidden name for what will become `path`. Unlike one from `tempfile`, it gets the folder's usual access."""
    return path.with_name(_PARTIAL + os.urandom(8).hex())


def _replace(path: Path, data: bytes, private: bool) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with _private_file(path) if private else _ordinary_file(path) as partial:
        with partial.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    if os.name == "posix":  # the new name is durable only once its folder is
        descriptor = os.open(path.parent, os.O_RDONLY)
        with suppress(OSError):  # some shares cannot sync a folder
            os.fsync(descriptor)
        os.close(descriptor)


@contextmanager
def _ordinary_file(path: Path) -> Iterator[Path]:
    partial = partial_beside(path)
    try:
        yield partial
    finally:
        partial.unlink(missing_ok=True)


@contextmanager
def _private_file(path: Path) -> Iterator[Path]:
    """Windows ignores a file's mode, but a file made in a temporary folder keeps that folder's owner-only access."""
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=_PARTIAL) as folder:
        partial = Path(folder, path.name)
        partial.touch(0o600)
        yield partial
