"""The routes that change the store."""

from typing import Annotated, Literal

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict, Field

from edge_dr.clinic.store.corrections import Correction
from edge_dr.clinic.store.records import UNGRADABLE
from edge_dr.clinic.store.store import Store
from edge_dr.result import Eye
from edge_dr.service.views import View, visit_view
from edge_dr.service.visits import LARGEST, REFUSALS, Number, Version, visit_as_seen

Name = Annotated[str, Field(min_length=1, max_length=200)]
Known = Annotated[int, Field(ge=1, le=LARGEST)]


class _Form(BaseModel):
    model_config = ConfigDict(extra="forbid")


class SeatForm(_Form):
    patient: Name
    eye: Eye | None = None


class CorrectionForm(_Form):
    images: list[Known] = Field(min_length=1, max_length=200)
    patient: Name | None = None
    eye: Eye | None = None
    visit: Known | None = None
    new_visit: bool = False


class ReadingForm(_Form):
    grade: Literal[0, 1, 2, 3, 4, "ungradable"]
    by: Name


def change_routes(store: Store) -> APIRouter:
    routes = APIRouter(prefix="/v1", responses=REFUSALS)

    @routes.put("/seat")
    def open_seat(form: SeatForm) -> None:
        """Open a visit: the next photographs that name no one are this patient's, beginning with this eye."""
        store.open_seat(form.patient, form.eye)

    @routes.delete("/seat")
    def close_seat() -> None:
        """Close the open visit."""
        store.close_seat()

    @routes.post("/corrections")
    def correct(form: CorrectionForm) -> View:
        """Change images' patient, eye or visit. The reply's `change` undoes it."""
        with store.transaction(write=True):
            change = store.correct(form.images, Correction(form.patient, form.eye, form.visit, form.new_visit))
            return {"change": change, "visit": visit_view(store.visit_of(form.images[0]))}

    @routes.delete("/corrections/{change}")
    def undo(change: str) -> View:
        """Undo the last correction."""
        with store.transaction(write=True):
            return visit_view(store.visit_of(store.undo(change)[0]))

    @routes.post("/visits/{number}/confirmation")
    def confirm(number: Number, version: Version = None) -> View:
        """Confirm that each photograph is of the eye that it is filed as, however it looks."""
        with store.transaction(write=True):
            change = store.confirm_sides(visit_as_seen(store, number, version).id)
            return {"change": change, "visit": visit_view(store.visit_of(number))}

    @routes.put("/visits/{number}/hand-over")
    def hand_over(number: Number, version: Version = None) -> View:
        """Take a visit off the referral list."""
        with store.transaction(write=True):
            return visit_view(store.hand_over(visit_as_seen(store, number, version).id))

    @routes.delete("/visits/{number}/hand-over")
    def take_back(number: Number) -> View:
        """Put it back."""
        return visit_view(store.hand_over(number, done=False))

    @routes.post("/images/{number}/readings")
    def over_read(number: Number, form: ReadingForm) -> View:
        """Record a reader's grade. The reply is the visit, which that grade now decides."""
        return visit_view(store.over_read(number, None if form.grade == UNGRADABLE else int(form.grade), form.by))

    return routes
