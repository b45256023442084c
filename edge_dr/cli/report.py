import io
import json
import logging
import sys
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, Exit, Option

from edge_dr.base.files import write_atomically
from edge_dr.cli.tables import CsvRows
from edge_dr.clinic.reports.labels import PICTURES, picture_prefix, read_labels
from edge_dr.clinic.reports.report import Selection, as_html, as_table, select
from edge_dr.clinic.reports.summary import image_rows, visit_row
from edge_dr.clinic.store.database import FILE
from edge_dr.clinic.store.store import Store
from edge_dr.clinic.store.watches import WatchBoard
from edge_dr.errors import EdgeDRError, require

log = logging.getLogger(__name__)


def report(
    store: Annotated[Path, Argument(help="The folder that `edge-dr run --store` wrote.")],
    visits: Annotated[bool, Option("--visits", help="A row for each visit, not for each photograph.")] = False,
    referrals: Annotated[bool, Option("--referrals", help="Only the visits still to hand over.")] = False,
    format: Annotated[Literal["table", "jsonl", "csv", "html", "fhir", "dicom", "labels"], Option()] = "table",
    out: Annotated[Path | None, Option(metavar="PATH", help="A file; for dicom and labels, a folder.")] = None,
    date: Annotated[
        datetime | None, Option(formats=["%Y-%m-%d"], help="Default: the latest day in table and html, else all.")
    ] = None,
    patient: Annotated[str | None, Option(metavar="ID", help="This patient alone.")] = None,
) -> None:
    """The referral list, a day's summary, and pages to print. No date hides a referral."""
    opened = Store(store)
    if out and out.resolve() == (store / FILE).resolve():
        raise EdgeDRError(f"{out} is the store itself. Choose another --out.")
    if patient is not None and not opened.visits(patient):
        raise EdgeDRError(f"{store} has no patient {patient!r}. Check the ID with `edge-dr report --visits`.")
    if referrals and format == "labels":
        raise EdgeDRError("Labels of referred eyes alone would mislead any measurement. Leave out --referrals.")
    chosen = select(opened, date and date.date(), patient, latest_day=format in ("table", "html"))
    if referrals:
        chosen = Selection("Still to hand over", chosen.referrals, chosen.referrals)
    for watch in WatchBoard(store).read():
        if watch.alarm:
            log.warning("%s Newer photographs may be ungraded.", watch.alarm)

    if format in ("dicom", "labels"):
        if out is None:
            raise EdgeDRError(f"--format {format} writes several files. Give --out a folder.")
        write_folder = _write_dicom if format == "dicom" else _write_labels
        write_folder(opened, chosen, out)
    elif format == "table":
        _write(as_table(opened, chosen, every_visit=not referrals and (visits or patient is not None)), out)
    elif format == "html":
        _write(as_html(opened, chosen, slips_only=patient is not None), out)
    else:
        _write(_for_programs(chosen, format, by_visit=visits or referrals), out, for_spreadsheet=format == "csv")
        if chosen.referrals:
            log.info("%d visits, from all days, are still to hand over.", len(chosen.referrals))

    if opened.damaged:
        log.error(
            "Error: the store is damaged in visit %s, which this report may lack or show in part. "
            "The others are sound. Keep a copy of the folder, and look those visits up in a backup.",
            ", ".join(map(str, sorted(opened.damaged))),
        )
        raise Exit(1)


def _for_programs(chosen: Selection, format: str, by_visit: bool) -> str:
    if format == "fhir":
        from edge_dr.clinic.reports.fhir import fhir_bundle

        return json.dumps(fhir_bundle(chosen.visits), indent=1) + "\n"
    if by_visit:
        listed_first = {visit.id: visit for visit in (*chosen.referrals, *chosen.visits)}
        rows = list(map(visit_row, listed_first.values()))
    else:
        rows = [row for visit in chosen.visits for row in image_rows(visit)]
    return _csv(rows) if format == "csv" else "".join(json.dumps(row) + "\n" for row in rows)


def _write_dicom(store: Store, chosen: Selection, folder: Path) -> None:
    require("dicom")
    from edge_dr.clinic.reports.structured_report import write_structured_reports

    log.info("Wrote %d reports to %s.", write_structured_reports(store, chosen.visits, folder), folder)


def _write_labels(store: Store, chosen: Selection, folder: Path) -> None:
    about = store.about()
    labels = read_labels(about, chosen.visits)
    if not labels.rows:
        raise EdgeDRError("No photograph has been read yet. Use Read on the review page, or `edge-dr store over-read`.")
    written = set()
    for record, row in labels.rows.items():
        written.add(folder / row["file"])
        write_atomically(folder / row["file"], store.picture(record, evidence=False) or b"", private=True)
    _write(_csv(list(labels.rows.values())), folder / "labels.csv", for_spreadsheet=True)
    for outdated in set((folder / PICTURES).glob(f"{picture_prefix(about)}*.jpg")) - written:
        outdated.unlink()  # from an earlier export, perhaps of a patient who has since been erased

    log.info("Wrote %d eyes to %s.", len(labels.rows), folder / "labels.csv")
    if labels.unread:
        log.warning("%d eyes on the worklist have not been read. Figures are fair only once they have.", labels.unread)
    if labels.hand_picked:
        log.warning(
            "%d cleared eyes were read without being drawn, so cleared eyes are weighted by the share that was read.",
            labels.hand_picked,
        )


def _csv(rows: list[dict[str, Any]]) -> str:
    text = io.StringIO()
    table = CsvRows(text)
    for row in rows:
        table.write(row)
    return text.getvalue()


def _write(text: str, out: Path | None, for_spreadsheet: bool = False) -> None:
    if out is None:
        sys.stdout.write(text)
        return
    encoding = "utf-8-sig" if for_spreadsheet else "utf-8"  # Excel reads UTF-8 only after a byte-order mark
    write_atomically(out, text.encode(encoding, "backslashreplace"), private=True)
