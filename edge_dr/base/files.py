"""Writing so that a crash or power cut leaves the old content or the new, never part of either."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path


def write_atomically(path: Path, data: bytes, private: bool = False) -> None:
    """A private file is for its owner alone, as anything about a patient must be."""
    if path.exists() and not path.is_file():  # a pipe or a device is written to, never replaced
        path.write_bytes(data)
        return
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".writing-") as folder:
        partial = Path(folder, path.name)
        partial.touch(0o600 if private else 0o666)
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
