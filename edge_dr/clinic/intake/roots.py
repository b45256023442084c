"""Whether a watched folder is there. An unmounted card or share leaves an empty folder that looks as if it were."""

import logging
import os
import time
from pathlib import Path

from edge_dr.clinic.store.watches import WatchState

log = logging.getLogger(__name__)


class Root:
    def __init__(self, path: Path, mount: str = "") -> None:
        """`mount` is where its disk or share was mounted when it was last watched."""
        self.path = str(path.absolute())
        self.mount = mount
        self.state = WatchState.RUNNING
        self.since = time.time()
        self.unlisted: set[str] = set()  # the folders in it that cannot be read
        self._identity: tuple[int, int] | None = None

    def check(self) -> bool:
        """Whether it is another folder than at the last check: the first one, another card, or none."""
        try:
            info = os.stat(self.path)  # noqa: PTH116
            identity = info.st_dev, info.st_ino
        except OSError:
            identity = None
        changed = identity != self._identity
        self._identity = identity
        if changed:
            self.since = time.time()

        if identity is None or (changed and self._is_unmounted()):
            self._become(WatchState.MISSING)
        elif changed or self.state != WatchState.MISSING:
            self._become(WatchState.UNREADABLE if self.unlisted else WatchState.RUNNING)
        return changed

    def accept(self) -> None:
        """A photograph has come, so the folder is in use wherever it now lies."""
        if self.state == WatchState.MISSING and self._identity:
            self.mount = _mount_of(self.path)
            self._become(WatchState.RUNNING)

    def holds(self, path: str) -> bool:
        return path == self.path or path.startswith(os.path.join(self.path, ""))  # noqa: PTH118

    def _is_unmounted(self) -> bool:
        mount = _mount_of(self.path)
        if self.mount and Path(mount) in Path(self.mount).parents:
            return True
        self.mount = mount
        return False

    def _become(self, state: WatchState) -> None:
        if state == self.state:
            return
        if state == WatchState.MISSING:
            log.warning("%s is not there. Waiting for it.", self.path)
        elif self.state == WatchState.MISSING:
            log.warning("%s is back.", self.path)
        self.state = state
        self.since = time.time()


def _mount_of(path: str) -> str:
    real = Path(os.path.realpath(path))
    return str(next((folder for folder in (real, *real.parents) if os.path.ismount(folder)), real.anchor))
