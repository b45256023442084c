"""The stores that one report covers, each under a name of its own."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from edge_dr.base.text import printable
from edge_dr.clinic.store.store import About, Store
from edge_dr.errors import EdgeDRError


@dataclass(frozen=True)
class Site:
    store: Store
    about: About
    name: str  # the site's, or else its folder's

    @classmethod
    def of(cls, store: Store) -> "Site":
        about = store.about()
        folder = store.folder.resolve().name if store.folder else ""
        return cls(store, about, about.site or printable(folder))

    @property
    def prefix(self) -> str:
        """Keeps its files apart from another site's in one folder."""
        return f"{self.about.uid[:8]}-"


def open_sites(folders: Iterable[Path]) -> list[Site]:
    """A folder that is named twice counts once."""
    distinct = {folder.resolve(): folder for folder in folders}
    sites: dict[str, Site] = {}
    for folder in distinct.values():
        site = Site.of(Store(folder))
        if original := sites.get(site.about.uid):
            raise EdgeDRError(
                f"{original.store.folder} and {folder} are copies of one store, so patients would count twice. "
                "Give the newer one. Each van needs a store that was made for it, and not a copy of another's."
            )
        sites[site.about.uid] = site

    uses = Counter(site.name for site in sites.values())
    return [site if uses[site.name] == 1 else _with_folder(site) for site in sites.values()]


def latest_day(sites: Iterable[Site]) -> date | None:
    """One van's wrong clock does not get to choose it."""
    days = [day for day in (site.store.latest_day() for site in sites) if day]
    so_far = [day for day in days if day <= date.today()]
    return max(so_far or days, default=None)


def _with_folder(site: Site) -> Site:
    folder = printable(str(site.store.folder))
    return replace(site, name=f"{site.name} ({folder})" if site.about.site else folder)
