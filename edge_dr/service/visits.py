"""The routes that read the store."""

from typing import Annotated, Any

from fastapi import APIRouter, Path, Query, Response
from fastapi.responses import HTMLResponse

from edge_dr.clinic.reports.report import Selection, as_html
from edge_dr.clinic.reports.summary import visit_view
from edge_dr.clinic.store.database import NotFoundError
from edge_dr.clinic.store.store import Store

Number = Annotated[int, Path(ge=1, le=2**53)]
_RECENT_IMAGES = 60


def visit_routes(store: Store) -> APIRouter:
    routes = APIRouter(prefix="/v1", responses={"4XX": {"description": "400: a wrong parameter. 404: no such thing."}})

    @routes.get("/visits")
    def visits(patient: Annotated[str | None, Query(max_length=200)] = None) -> list[dict[str, Any]]:
        """One patient's visits, or those of the last 60 results; the latest first."""
        found = store.recent_visits(_RECENT_IMAGES) if patient is None else store.visits(patient)[::-1]
        return [visit_view(visit) for visit in found]

    @routes.get("/visits/{number}")
    def visit(number: Number) -> dict[str, Any]:
        """A visit by its number, or by the number of any of its images."""
        return visit_view(store.visit_of(number))

    @routes.get("/visits/{number}/page", response_class=HTMLResponse)
    def page(number: Number) -> str:
        """A visit's self-contained page, for printing."""
        found = store.visit_of(number)
        return as_html(store, Selection(f"visit {found.id}", [found], []), slips_only=True)

    @routes.get("/pictures/{record}", response_class=Response, responses={200: {"content": {"image/jpeg": {}}}})
    def picture(record: Number, evidence: bool = False) -> Response:
        """A stored photograph, by the `record` of a visit's eye."""
        if not (data := store.picture(record, evidence)):
            raise NotFoundError("There is no such picture.")
        return Response(data, media_type="image/jpeg")

    return routes
