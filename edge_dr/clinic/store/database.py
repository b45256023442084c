"""The store's SQLite file: private, versioned, and durable at each commit."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import RLock

from edge_dr.errors import EdgeDRError

VERSION = 1
FILE = "store.sqlite"


class StoreError(EdgeDRError):
    """The store cannot be read or written. What it held is unchanged."""


class NotFoundError(EdgeDRError):
    """The store has no such visit, image or patient."""


class Database:
    def __init__(self, folder: Path | None, create: bool) -> None:
        self.path, self._lock = folder / FILE if folder else Path(":memory:"), RLock()
        if folder and create:
            folder.mkdir(0o700, parents=True, exist_ok=True)
            self.path.touch(0o600)  # SQLite gives its journals the same permissions
        elif folder and not self.path.is_file():
            raise StoreError(f"{folder} is not a store. Give the folder that `edge-dr run --store` wrote.")
        with self._explained():
            self.connection = sqlite3.connect(self.path, timeout=30, isolation_level=None, check_same_thread=False)
            # With a rollback journal, a commit or an erasure is whole in the one file, which can be copied as it is.
            for pragma in ("synchronous = EXTRA", "foreign_keys = ON", "secure_delete = ON"):
                self.connection.execute(f"PRAGMA {pragma}")
            if self._version() == 0:
                self._create()
            if (version := self._version()) > VERSION:
                raise StoreError(f"{self.path} has version {version}, from a newer edge-dr. Upgrade edge-dr.")

    @contextmanager
    def transaction(self, write: bool = False) -> Iterator[sqlite3.Connection]:
        with self._lock, self._explained():
            if self.connection.in_transaction:
                yield self.connection
                return
            self.connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            with self.connection:
                yield self.connection

    def _version(self) -> int:
        return int(self.connection.execute("PRAGMA user_version").fetchone()[0])

    def _create(self) -> None:
        with self.transaction(write=True) as sql:
            if self._version() == 0:  # another process may have got here first
                for statement in Path(__file__).with_name("schema.sql").read_text(encoding="utf-8").split(";\n"):
                    sql.execute(statement)
                sql.execute(f"PRAGMA user_version = {VERSION}")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            raise StoreError(
                f"The store {self.path} cannot be used: {error}. Nothing in it was changed. "
                "Check that the disk has free space and can be written, then run the same command again."
            ) from error
