import logging
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer, confirm

from edge_dr.base.text import printable
from edge_dr.clinic.reports.summary import visit_lines
from edge_dr.clinic.store.store import Store
from edge_dr.errors import EdgeDRError
from edge_dr.result import Eye

log = logging.getLogger(__name__)
app = Typer(help="Correct a store, mark referrals handed over, or erase a patient.", no_args_is_help=True)
StoreArgument = Annotated[Path, Argument(help="The folder that `edge-dr run --store` wrote.")]
_LARGEST = 2**63 - 1  # of SQLite's integers


@app.command()
def correct(
    store: StoreArgument,
    image: Annotated[
        int, Argument(min=1, max=_LARGEST, help="The image's number, as `edge-dr store images` lists it.")
    ],
    patient: Annotated[str | None, Option(metavar="ID")] = None,
    eye: Annotated[Eye | None, Option()] = None,
) -> None:
    """Give an image its right patient or eye. The change is logged."""
    patient = printable(patient.strip()) if patient else None
    if not patient and not eye:
        raise EdgeDRError("Give --patient, --eye or both.")
    opened = Store(store)
    opened.correct(image, patient or None, eye)
    print(visit_lines(opened.visit_of(image)))


@app.command()
def images(store: StoreArgument, visit: Annotated[int, Argument(min=1, max=_LARGEST)]) -> None:
    """List a visit's images, with their numbers."""
    for record in Store(store).visit_of(visit).records:
        print(printable(f"{record.image:<7}{record.eye or '-':<7}{record.action:<13}{record.result['file'] or '-'}"))


@app.command("hand-over")
def hand_over(store: StoreArgument, visits: Annotated[list[int], Argument(min=1, max=_LARGEST)]) -> None:
    """Take visits off the referral list, by their numbers."""
    opened = Store(store)
    for visit in [opened.visit_of(number) for number in visits]:
        opened.hand_over(visit.id)
        log.info("Visit %d, of %s, is handed over.", visit.id, visit.patient or "no patient")


@app.command()
def erase(
    store: StoreArgument,
    patient: Annotated[str, Argument()],
    yes: Annotated[bool, Option("--yes", help="Do not ask.")] = False,
) -> None:
    """Erase all of a patient's results and pictures, for good. Camera files are not touched."""
    opened = Store(store)
    if not yes and (visits := opened.visits(patient)):
        waiting = sum(visit.listed for visit in visits)
        confirm(f"Erase {len(visits)} visits of {printable(patient)}, {waiting} not handed over?", abort=True, err=True)
    log.info("Erased %d images. The camera's own files remain.", opened.erase(patient))


@app.command("log")
def show_log(store: StoreArgument) -> None:
    """List the corrections."""
    for made, image, field, old, new in Store(store).corrections():
        print(printable(f"{made}  image {image}: {field} {old or 'unknown'} → {new}"))
