"""The routes that read the store."""

from dataclasses import asdict
from datetime import date
from typing import Annotated, Any

from fastapi import APIRouter, Path, Query, Response
from fastapi.responses import HTMLResponse

from edge_dr.clinic.reports.report import Selection, as_html
from edge_dr.clinic.reports.sites import Site
from edge_dr.clinic.store.errors import NotFoundError, RefusedError
from edge_dr.clinic.store.store import Store
from edge_dr.clinic.store.visits import Visit, gravest
from edge_dr.service.views import View, version_of, visit_view

LARGEST = 2**53  # that JavaScript counts exactly
Number = Annotated[int, Path(ge=1, le=LARGEST)]
Version = Annotated[str | None, Query(description="The visit's `version`. If it has changed since, the reply is 409.")]
Limit = Annotated[int, Query(ge=1, le=10_000)]
Text = Annotated[str | None, Query(max_length=200)]
REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"description": "400: a wrong parameter. 401: no token. 404: no such thing. 409: it cannot be done."}
}
_PAGE = 60  # visits


def visit_as_seen(store: Store, number: int, version: str | None) -> Visit:
    visit = store.visit_of(number)
    if version not in (None, version_of(visit)):
        raise RefusedError(f"Visit {number} has just changed. Look at it again.")
    return visit


def visit_routes(store: Store) -> APIRouter:
    routes = APIRouter(prefix="/v1", responses=REFUSALS)

    @routes.get("/visits")
    def visits(patient: Text = None, search: Text = None, limit: Limit = _PAGE) -> list[View]:
        """All of one patient's visits; or those whose ID holds `search`; or the latest."""
        if patient is not None:
            found = store.visits(patient)[::-1]
        elif search:
            found = store.search(search, limit)
        else:
            found = store.latest_visits(limit)
        return [visit_view(visit) for visit in found]

    @routes.get("/visits/{number}")
    def visit(number: Number) -> View:
        """A visit by its number, or by the number of any of its images."""
        return visit_view(store.visit_of(number))

    @routes.get("/visits/{number}/page", response_class=HTMLResponse)
    def page(number: Number, version: Version = None) -> str:
        """A visit's slip, as a self-contained page."""
        found = visit_as_seen(store, number, version)
        if found.patient is None:
            raise RefusedError("This photograph has no patient. Give it one first.")
        return as_html([Selection(Site.of(store), f"visit {found.id}", [found], [])], slips_only=True)

    @routes.get("/referrals")
    def referrals(limit: Limit = _PAGE) -> View:
        """The visits of every day that are still to hand over, urgent first."""
        with store.transaction():
            count, urgent = store.referral_counts()
            return {"count": count, "urgent": urgent, "visits": list(map(visit_view, store.referrals(limit)))}

    @routes.get("/day")
    def day(day: Annotated[date | None, Query(alias="date")] = None, limit: Limit = _PAGE) -> View:
        """A day's counts and its visits, the latest first. By default, today's."""
        day = day or date.today()
        with store.transaction():
            found = store.visits_on(day, limit)[::-1]
            return {"date": day, "counts": asdict(store.counts(day)), "visits": list(map(visit_view, found))}

    @routes.get("/worklist")
    def worklist(limit: Limit = _PAGE) -> View:
        """The photographs that wait for a reader, with nothing of the model's answers."""
        with store.transaction():
            waiting = [_blind(visit, image) for visit, image in store.worklist(limit)]
            return {"count": store.unread_count(), "photographs": waiting}

    @routes.get("/pictures/{record}", response_class=Response, responses={200: {"content": {"image/jpeg": {}}}})
    def picture(record: Number, evidence: bool = False) -> Response:
        """A stored photograph, by its `record`."""
        if not (data := store.picture(record, evidence)):
            raise NotFoundError("There is no such picture.")
        return Response(data, media_type="image/jpeg")

    return routes


def _blind(visit: Visit, image: int) -> View:
    record = gravest([record for record in visit.records if record.image == image and record.pictured])
    return {"image": image, "record": record and record.id, "eye": record and record.eye}
