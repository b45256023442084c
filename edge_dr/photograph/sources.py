"""Which files in a folder are photographs."""

import os
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from edge_dr.result import EXPLANATION_KINDS

IMAGE_SUFFIXES = frozenset({".jpg", ".jpeg", ".jpe", ".png", ".tif", ".tiff", ".bmp", ".webp", ".dcm"})
# Only what is known to be something else is passed over. Any other file is read, and gets a result or an error.
_COMPANIONS = frozenset(
    {".xml", ".xmp", ".json", ".csv", ".tsv", ".txt", ".md", ".log", ".ini", ".db", ".yaml", ".xlsx", ".pdf", ".html"}
    | {".sqlite", ".sqlite-journal"}
)
# What --explain draws. It carries the patient's name, so it would otherwise be filed as one more photograph.
_OWN_PICTURES = tuple(f".{kind}.jpg" for kind in EXPLANATION_KINDS)

Trail = tuple[Path, ...]  # where each folder really is, from a source down


def is_companion(name: str) -> bool:
    """Whether this is a sidecar, a thumbnail cache or another file that cameras and desktops leave beside images."""
    suffix = name[name.rfind(".") :].lower()
    hidden = name.startswith(".") and suffix not in IMAGE_SUFFIXES
    is_resource_fork = name.startswith("._")  # macOS leaves one beside each image, under its name
    is_sidecar = name == "DICOMDIR" or suffix in _COMPANIONS
    return hidden or is_resource_fork or is_sidecar or name.endswith(_OWN_PICTURES)


def located(path: Path) -> Path:
    """The same for a file however its folder was spelled: through a link, with `..`, or from elsewhere."""
    return Path(os.path.realpath(path.parent), path.name)


def descend(folder: str | Path, above: Trail, skip: Collection[Path]) -> Trail | None:
    """The trail into a folder; none if it is a link back up, or our own output inside a source."""
    real = Path(os.path.realpath(folder))
    return None if real in above or (above and real in skip) else (*above, real)


def _is_folder(entry: os.DirEntry[str]) -> bool:
    """`is_dir` needs no system call, but raises for a link that leads in a circle."""
    return os.path.isdir(entry) if entry.is_symlink() else entry.is_dir()  # noqa: PTH112


class PhotographPaths:
    """The files named, and those in the folders named, in order of name. Folders are walked as they are needed."""

    def __init__(self, sources: Iterable[Path], skip: Iterable[Path] = ()) -> None:
        self.sources = list(sources)
        self._skip = {folder.resolve() for folder in skip}
        self.passed_over = 0

    def __iter__(self) -> Iterator[Path]:
        self.passed_over = 0
        for source in self.sources:
            if os.path.isdir(source):  # noqa: PTH112 (it never raises)
                yield from self._walk(source, ())
            else:
                yield source

    def _walk(self, folder: Path, above: Trail) -> Iterator[Path]:
        trail = descend(folder, above, self._skip)
        if trail is None:
            return
        try:
            with os.scandir(folder) as scan:
                entries = sorted((entry.name, _is_folder(entry)) for entry in scan)
        except OSError:
            yield folder  # reading it fails too, which gives the user an error result for it
            return
        for name, is_folder in entries:
            if is_folder:
                yield from self._walk(folder / name, trail)
            elif is_companion(name):
                self.passed_over += 1
            else:
                yield folder / name
