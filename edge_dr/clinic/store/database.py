"""The store's SQLite file: private, versioned, and durable at each commit."""

import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import RLock

from edge_dr.clinic.store.errors import DamagedError, StoreError
from edge_dr.clinic.store.privacy import keep_private
from edge_dr.clinic.store.versions import VERSION, create_tables, upgrade_from_1

FILE = "store.sqlite"
_BEING_MADE = ".being-made"  # while it is there, an empty file is a new store and not a lost one
_OWN_FILES = (FILE, _BEING_MADE, ".watch", "follow-up.yaml")
_DAMAGE = ("malformed", "not a database", "no such table", "no such column")  # in SQLite's messages
_RESTORE = "Keep a copy of the folder as it is, then restore its last backup, or give --store a new folder."


class Database:
    def __init__(self, folder: Path | None, create: bool) -> None:
        self.folder = folder
        self.path = folder / FILE if folder else Path(":memory:")
        self._lock = RLock()
        if folder and not self.path.is_file():
            if not create:
                raise StoreError(f"{folder} is not a store. Give the folder that `edge-dr run --store` wrote.")
            _make_file(folder)
        with self._explained():
            self.connection = sqlite3.connect(self.path, timeout=30, isolation_level=None, check_same_thread=False)
            self.connection.row_factory = sqlite3.Row
            self.connection.text_factory = lambda text: text.decode(errors="replace")  # a damaged row spoils no other
            # With a rollback journal, a commit or an erasure is whole in the one file, which can be copied as it is.
            self.connection.execute("PRAGMA synchronous = EXTRA")
            self.connection.execute("PRAGMA secure_delete = ON")
            if self._version() != VERSION:
                self._bring_up_to_date()
            self.connection.execute("PRAGMA foreign_keys = ON")  # only now, since an upgrade replaces tables
        if folder and create:
            (folder / _BEING_MADE).unlink(missing_ok=True)

    @contextmanager
    def transaction(self, write: bool = False) -> Iterator[sqlite3.Connection]:
        with self._lock, self._explained():
            if self.connection.in_transaction:
                yield self.connection
                return
            self.connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            with self.connection:
                yield self.connection
                if not write:  # SQLite refuses to commit even a read that has met a damaged page
                    self.connection.rollback()

    def changes(self) -> str:
        """Differs after each commit, by this process or another."""
        with self._lock, self._explained():
            by_others = self.connection.execute("PRAGMA data_version").fetchone()[0]
            return f"{by_others}.{self.connection.total_changes}"

    def _version(self) -> int:
        return int(self.connection.execute("PRAGMA user_version").fetchone()[0])

    def _bring_up_to_date(self) -> None:
        with self.transaction(write=True) as sql:
            version = self._version()  # again, since another process may have got here first
            if version > VERSION:
                raise StoreError(f"{self.path} has version {version}, from a newer edge-dr. Upgrade edge-dr.")
            if version == 0:
                self._check_is_new()
                create_tables(sql)
            if version == 1:
                upgrade_from_1(sql)
        if self.folder and version == 1 and sys.platform == "win32":  # where version 1 was open to every account
            _restrict(self.folder)

    def _check_is_new(self) -> None:
        if self.folder is None or (self.folder / _BEING_MADE).exists():
            return
        if self.path.stat().st_size == 0:
            raise DamagedError(f"{self.path} is empty: its visits and referrals have been lost. {_RESTORE}")
        raise StoreError(f"{self.path} is another program's database. Give --store another folder.")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            cause = str(error)
            if any(sign in cause for sign in _DAMAGE):
                raise DamagedError(f"The store {self.path} is damaged ({cause}). {_RESTORE}") from error
            if "locked" in cause:
                advice = "Close any other program that has it open"
            else:
                advice = "Check that the disk has free space and can be written"
            raise StoreError(
                f"The store {self.path} cannot be used: {cause}. Nothing in it was changed. {advice}, then try again."
            ) from error


def _make_file(folder: Path) -> None:
    folder.mkdir(0o700, parents=True, exist_ok=True)
    (folder / _BEING_MADE).touch(0o600)
    (folder / FILE).touch(0o600)
    _restrict(folder)


def _restrict(folder: Path) -> None:
    """A journal gets the file's permissions, or on Windows the folder's. A folder with other uses is left alone."""
    with suppress(PermissionError):  # another account's folder, or a card that keeps no permissions
        keep_private(folder / FILE)
        if all(path.name.startswith(_OWN_FILES) for path in folder.iterdir()):
            keep_private(folder)
