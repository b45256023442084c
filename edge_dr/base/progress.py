"""Progress bars. They go to standard error, and only to a terminal."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from rich.console import Console
from rich.progress import Progress

T = TypeVar("T")


def bars() -> Progress:
    console = Console(stderr=True)
    return Progress(console=console, transient=True, redirect_stdout=False, disable=not console.is_terminal)


def progress(items: Iterable[T], doing: str, total: int | None = None) -> Iterator[T]:
    with bars() as shown:
        yield from shown.track(items, total, description=doing)
