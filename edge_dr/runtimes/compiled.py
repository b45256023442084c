"""The cache of compiled graphs. An entry that is stale, cut off or altered is built again, never loaded."""

import hashlib
import logging
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import platformdirs

from edge_dr.base.files import write_atomically
from edge_dr.runtimes import Graph

log = logging.getLogger(__name__)
T = TypeVar("T")


def cache_folder() -> Path:
    home = os.environ.get("EDGE_DR_HOME")
    return Path(home, "cache") if home else platformdirs.user_cache_path("edge-dr", appauthor=False)


def load_or_build(graph: Graph, device: object, build: Callable[[], bytes], load: Callable[[bytes], T]) -> T:
    """`device` holds all else that the compiled form depends on. `load` raises RuntimeError if it cannot use it."""
    key = hashlib.sha256()
    for part in (repr(device).encode(), graph.model, graph.weights or b""):
        key.update(part)
    path = cache_folder() / f"{key.hexdigest()[:32]}.compiled"
    with suppress(OSError, RuntimeError):
        with path.open("rb", buffering=0) as file:
            digest = file.read(key.digest_size)
            stored = file.read()
        if hashlib.sha256(stored).digest() == digest:
            return load(stored)
    compiled = build()
    loaded = load(compiled)
    try:
        write_atomically(path, hashlib.sha256(compiled).digest() + compiled)
    except OSError as error:
        log.warning("%s cannot be written (%s), so each start compiles again. Set EDGE_DR_HOME.", path, error.strerror)
    return loaded
