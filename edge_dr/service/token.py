"""The secret that opens a store through the service. Whoever can read the store's folder can read it."""

import secrets
from pathlib import Path

from edge_dr.base.files import write_atomically
from edge_dr.clinic.store.privacy import keep_private

SHORTEST = 16  # characters
_FILE = "token"


def store_token(folder: Path | None) -> str:
    """Made at the first start, and the same ever after. With no folder, it lasts as long as the process."""
    new = secrets.token_urlsafe(24)
    if folder is None:
        return new
    path = folder / _FILE
    kept = path.read_text(encoding="ascii", errors="ignore").strip() if path.exists() else ""
    if len(kept) >= SHORTEST:
        return kept
    write_atomically(path, f"{new}\n".encode(), private=True)
    keep_private(path)
    return new
