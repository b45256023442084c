"""What the screen shows between patients: the latest outcome, whether it can still be trusted, and any alarm."""

import time
from datetime import date, datetime, timedelta
from typing import Annotated

from fastapi import APIRouter, Query

from edge_dr.base.text import printable
from edge_dr.clinic.reports.words import slip_words
from edge_dr.clinic.store.seat import Seat
from edge_dr.clinic.store.store import Store
from edge_dr.clinic.store.visits import Visit
from edge_dr.clinic.store.watches import Watch, WatchBoard, WatchState
from edge_dr.errors import EdgeDRError
from edge_dr.grader import Grader
from edge_dr.service.views import View, visit_view

FRESH = timedelta(minutes=10)  # by when the patient has left the chair
_WAIT = 0.5  # seconds for which a request waits for a change
_LOOK = 0.01  # seconds between looks for one


def now_routes(grader: Grader, store: Store) -> APIRouter:
    routes = APIRouter(prefix="/v1")
    board = WatchBoard(store.folder)

    @routes.get("/health")
    def health() -> View:
        """`watch` is never, running, or stopped if any watched folder is not being graded. `alarms` say what to do."""
        watches = board.read()
        return {"status": "ok", **_health(grader, store, watches)}

    @routes.get("/now")
    def now(after: Annotated[str | None, Query(description="The last reply's `changes`.")] = None) -> View:
        """The review page's state. With `after`, the reply comes as the store changes, or else in half a second."""
        deadline = time.monotonic() + _WAIT
        while store.changes() == after and time.monotonic() < deadline:
            time.sleep(_LOOK)
        watches = board.read()
        with store.transaction():
            changes = store.changes()
            visit = next(iter(store.latest_visits(1)), None)
            seat = store.seat()
            listed, urgent = store.referral_counts()
            unread = store.unread_count()
            site = store.about().site
        return _health(grader, store, watches) | {
            "changes": changes,
            "site": site,
            "visit": visit and visit_view(visit),
            "stale": visit and why_stale(visit, seat, watches, datetime.now()),
            "seat": _seat_view(seat, visit),
            "listed": listed,
            "urgent": urgent,
            "unread": unread,
            "faults": _faults(store),
        }

    @routes.delete("/watches/{id}")
    def forget(id: str) -> None:
        """End the alarm for a folder that is no longer watched."""
        board.forget(id)

    return routes


def why_stale(visit: Visit, seat: Seat | None, watches: list[Watch], now: datetime) -> str | None:
    """Why the latest outcome may not be that of the person in the chair."""
    last = visit.last
    arrived = last.times.arrived
    if visit.day != now.date() and abs(now - visit.captured) > FRESH:
        return "Taken on another day."
    if abs(now - last.taken) > FRESH:
        return "An earlier patient's result."
    if seat and seat.opened > last.taken and not seat.is_for(visit.patient):
        return "An earlier patient's result."
    if any(watch.alarm for watch in watches):
        return "Later photographs may not have been graded."
    if any(watch.state == WatchState.BUSY for watch in watches):
        return "A new photograph is on its way."
    if any(watch.since > arrived.timestamp() for watch in watches):
        return "From before grading started again."
    if not watches and last.times.written:  # it came from a folder, and the next one will not
        return "No camera folder is being watched."
    return None


def _health(grader: Grader, store: Store, watches: list[Watch]) -> View:
    alarms = [watch.alarm for watch in watches if watch.alarm]
    failed = [grader.predictor.fell_back_from, *(watch.fell_back_from for watch in watches)]
    fell_back_from = next(filter(None, failed), None)
    state = "stopped" if alarms else "running"
    return {
        "store": store.folder is not None,
        "watch": state if watches else "never",
        "watches": [_watch_view(watch) for watch in watches],
        "alarms": alarms,
        "backend": grader.predictor.backend,
        "fell_back_from": fell_back_from,
    }


def _watch_view(watch: Watch) -> View:
    return {"id": watch.id, "folder": printable(watch.folder), "state": watch.state, "alarm": watch.alarm}


def _seat_view(seat: Seat | None, latest: Visit | None) -> View | None:
    """A closed seat is shown until another patient is photographed, so that its closing is seen."""
    if seat is None:
        return None
    photographed = latest is not None and seat.visit == latest.uid
    overtaken = latest is not None and not photographed and latest.last.taken > seat.active
    if seat.closed and (overtaken or seat.active.date() != date.today()):
        return None
    return {
        "patient": seat.patient,
        "eye": seat.eye,
        "closed": seat.closed,
        "seconds_left": max(round(seat.seconds_left), 0),
        "waiting": not (photographed or overtaken),  # so the latest visit is someone else's
    }


def _faults(store: Store) -> list[str]:
    """What needs putting right, though grading goes on."""
    try:
        faults = slip_words(store.folder).faults[:1]
    except (EdgeDRError, OSError) as error:
        faults = [str(error)]
    if store.damaged:
        numbers = ", ".join(map(str, sorted(store.damaged.copy())[:5]))
        faults.append(f"The store is damaged in visit {numbers}. Keep a copy of its folder, and check a backup.")
    return [printable(fault) for fault in faults]
