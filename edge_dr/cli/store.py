import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option, Typer, confirm

from edge_dr.base.text import printable
from edge_dr.clinic.reports.hospital_ids import fits_dicom
from edge_dr.clinic.reports.summary import visit_lines
from edge_dr.clinic.store.corrections import ChoiceError, Correction
from edge_dr.clinic.store.records import UNGRADABLE, clean_name
from edge_dr.clinic.store.store import Store
from edge_dr.clinic.store.watches import WatchBoard
from edge_dr.errors import EdgeDRError
from edge_dr.result import Eye

log = logging.getLogger(__name__)
app = Typer(help="Correct a store, hand referrals over, record readings, or erase a patient.", no_args_is_help=True)
_LARGEST = 2**63 - 1  # of SQLite's integers
_URI = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*:[!-~]+")
StoreArgument = Annotated[Path, Argument(help="The folder that `edge-dr run --store` wrote.")]
ImageArgument = Annotated[
    int, Argument(min=1, max=_LARGEST, help="The image's number, as `edge-dr store images` lists it.")
]
VisitArgument = Annotated[int, Argument(min=1, max=_LARGEST)]


@app.command()
def correct(
    store: StoreArgument,
    image: ImageArgument,
    patient: Annotated[str | None, Option(metavar="ID")] = None,
    eye: Annotated[Eye | None, Option()] = None,
    visit: Annotated[int | None, Option(min=1, max=_LARGEST, metavar="N", help="Move it to this visit.")] = None,
    new_visit: Annotated[bool, Option("--new-visit", help="Move it to a visit of its own.")] = False,
) -> None:
    """Give an image its right patient, eye or visit. The change is logged."""
    correction = Correction(clean_name(patient), eye, visit, new_visit)
    if correction == Correction():
        raise EdgeDRError("Give --patient, --eye, --visit or --new-visit.")
    opened = Store(store)
    before = opened.visit_of(image)
    with _offering("Choose one with --visit N, or give --new-visit."):
        opened.correct([image], correction)
    after = opened.visit_of(image)
    print(visit_lines(after))
    if after.uid != before.uid and (rest := opened.visit_with(before.uid)):
        log.info("The visit that it left now stands like this:\n%s", visit_lines(rest))


@app.command("confirm")
def confirm_sides(store: StoreArgument, visit: VisitArgument) -> None:
    """Confirm a visit's sides. Its photographs are of the eyes that they are filed as, however they look."""
    opened = Store(store)
    opened.confirm_sides(visit)
    print(visit_lines(opened.visit_of(visit)))


@app.command()
def undo(store: StoreArgument) -> None:
    """Undo the last correction."""
    opened = Store(store)
    visits = map(opened.visit_of, opened.undo())
    for visit in {visit.uid: visit for visit in visits}.values():
        print(visit_lines(visit))


@app.command()
def images(store: StoreArgument, visit: VisitArgument) -> None:
    """List a visit's images, with their numbers."""
    for record in Store(store).visit_of(visit).records:
        _say(f"{record.image:<7}{record.eye or '-':<7}{record.action:<13}{record.result['file'] or '-'}")


@app.command("hand-over")
def hand_over(
    store: StoreArgument,
    visits: Annotated[list[int], Argument(min=1, max=_LARGEST)],
    undo: Annotated[bool, Option("--undo", help="Put them back on the list.")] = False,
) -> None:
    """Take visits off the referral list, by their numbers."""
    opened = Store(store)
    with opened.transaction(write=True):  # all or none
        found = [opened.visit_of(number) for number in visits]
        for visit in found:
            opened.hand_over(visit.id, done=not undo)
    state = "no longer handed over" if undo else "handed over"
    for visit in found:
        log.info("Visit %d, of %s, is %s.", visit.id, visit.patient or "no patient", state)
        if not undo and not visit.listed:
            log.warning("It was not on the referral list. Check its number.")


@app.command()
def erase(
    store: StoreArgument,
    patient: Annotated[str, Argument()],
    visit: Annotated[list[int] | None, Option(min=1, max=_LARGEST, metavar="N", help="This visit alone.")] = None,
    everyone: Annotated[bool, Option("--all", help="Every visit with this ID, whoever they are.")] = False,
    yes: Annotated[bool, Option("--yes", help="Do not ask.")] = False,
) -> None:
    """Erase a patient's results and pictures, for good. Camera files are not touched."""
    opened = Store(store)
    with _offering("Choose with --visit N, or give --all."):
        visits = opened.visits_to_erase(patient, visit or [], everyone)
    if visits and not yes:
        log.info("%s", "\n".join(map(visit_lines, visits)))
        waiting = sum(one.listed for one in visits)
        confirm(f"Erase {len(visits)} visits of {visits[0].patient}, {waiting} not handed over?", abort=True, err=True)
    erased = opened.erase(patient, [one.id for one in visits])
    log.info("Erased %d images. The camera's own files remain, and are not stored again.", erased.images)
    if erased.explanations:
        log.warning("These pictures from --explain remain too:\n%s", "\n".join(map(str, erased.explanations)))
    if erased.destinations:
        log.warning("Reports under this ID were sent to %s, and remain there.", ", ".join(erased.destinations))
    if erased.untraced:
        names = ", ".join(f"*.{mark}.*.jpg" for mark in erased.untraced)
        log.info("If --explain was used before this store was upgraded, look in its folder for %s.", names)


@app.command("log")
def show_log(store: StoreArgument) -> None:
    """List the corrections."""
    for made, image, field, old, new in Store(store).corrections():
        _say(f"{made}  image {image}: {field} {old or 'unknown'} → {new or 'unknown'}")


@app.command("over-read")
def over_read(
    store: StoreArgument,
    image: ImageArgument,
    grade: Annotated[Literal["0", "1", "2", "3", "4", "ungradable"], Option(case_sensitive=False)],
    by: Annotated[str, Option(metavar="NAME", help="Who read it.")],
) -> None:
    """Record a reader's grade. It decides the visit from now on, and the model's result is kept."""
    print(visit_lines(Store(store).over_read(image, None if grade == UNGRADABLE else int(grade), by)))


@app.command()
def worklist(store: StoreArgument) -> None:
    """List the images that wait for a reader. The model's answers are not shown."""
    for visit, image in Store(store).worklist():
        record = visit.record_of(image)
        _say(f"{image:<7}{record.eye or '-':<7}{record.result['file'] or '-'}")


@app.command()
def settings(
    store: StoreArgument,
    site: Annotated[str | None, Option(metavar="NAME", help="The clinic or van, for slips and reports.")] = None,
    read_share: Annotated[
        float | None, Option(metavar="SHARE", help="Of cleared eyes, drawn for a reader from now on: 0.1 is 10%.")
    ] = None,
    id_system: Annotated[
        str | None, Option(metavar="URI", help="For FHIR, if patients' IDs are a hospital's: its identifier system.")
    ] = None,
    id_issuer: Annotated[
        str | None, Option(metavar="NAME", help="For DICOM, if patients' IDs are a hospital's: its IssuerOfPatientID.")
    ] = None,
    forget_stopped: Annotated[
        bool, Option("--forget-stopped", help="End the alarm for folders that are no longer watched.")
    ] = False,
) -> None:
    """Show or change a store's settings. Giving --site makes the store if it is not there yet."""
    if read_share is not None and not 0 <= read_share <= 1:
        raise EdgeDRError(f"--read-share is {read_share}, and must lie between 0 and 1. For 10%, give 0.1.")
    if id_system and not _URI.fullmatch(id_system):
        raise EdgeDRError("--id-system must be a URI, such as https://hospital.example/mrn or urn:oid:1.2.3.")
    if id_issuer and not fits_dicom(id_issuer):
        raise EdgeDRError("--id-issuer must have 64 characters at most, and no backslash. Ask the hospital for it.")
    opened = Store(store, create=site is not None)
    if site is not None:
        opened.name_site(site)
    if read_share is not None:
        opened.set_read_share(read_share)
    if id_system is not None:
        opened.set_id_system(id_system)
    if id_issuer is not None:
        opened.set_id_issuer(id_issuer.strip())
    board = WatchBoard(store)
    for watch in board.read() if forget_stopped else []:
        board.forget(watch.id)
    about = opened.about()
    _say(f"site        {about.site or '(none)'}")
    _say(f"read share  {about.read_share:g}")
    _say(f"id          {about.uid}")
    _say(f"id system   {about.id_system}")
    _say(f"id issuer   {about.id_issuer}")


@app.command("slip-words")
def slip_words(store: StoreArgument) -> None:
    """Write out a slip's words, to translate. They go to follow-up.yaml in the store, and your own are kept."""
    from edge_dr.clinic.reports.words import complete_file

    Store(store).close()
    _say(str(complete_file(store)))


@contextmanager
def _offering(choice: str) -> Iterator[None]:
    try:
        yield
    except ChoiceError as error:
        raise EdgeDRError("\n".join([f"{error} {choice}", *map(visit_lines, error.visits)])) from error


def _say(line: str) -> None:
    print(printable(line))
