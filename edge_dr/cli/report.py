import io
import json
import logging
import sys
from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from edge_dr.base.files import write_atomically
from edge_dr.cli.tables import CsvRows
from edge_dr.errors import EdgeDRError, require

log = logging.getLogger(__name__)


def report(
    store: Annotated[Path, Argument(help="The folder that `edge-dr run --store` wrote.")],
    visits: Annotated[bool, Option("--visits", help="A row for each visit, not for each photograph.")] = False,
    referrals: Annotated[bool, Option("--referrals", help="Only the visits still to hand over.")] = False,
    format: Annotated[Literal["table", "jsonl", "csv", "html", "fhir", "dicom"], Option()] = "table",
    out: Annotated[Path | None, Option(metavar="PATH", help="A file; for dicom, a folder.")] = None,
    date: Annotated[
        datetime | None, Option(formats=["%Y-%m-%d"], help="Default: the latest day in table and html, else all.")
    ] = None,
    patient: Annotated[str | None, Option(metavar="ID", help="This patient alone.")] = None,
) -> None:
    """The referral list, a day's summary, and pages to print. No date hides a referral."""
    from edge_dr.clinic.reports.report import Selection, as_html, as_table, select
    from edge_dr.clinic.reports.summary import image_rows, visit_row
    from edge_dr.clinic.store.database import FILE
    from edge_dr.clinic.store.store import Store

    opened = Store(store)
    if out and out.resolve() == (store / FILE).resolve():
        raise EdgeDRError(f"{out} is the store itself. Choose another --out.")
    chosen = select(opened, date and date.date(), patient, latest_day=format in ("table", "html"))
    if patient is not None and not chosen.visits and not opened.visits(patient):
        raise EdgeDRError(f"{store} has no patient {patient!r}. IDs must match exactly.")
    if referrals:
        chosen = Selection("Still to hand over", chosen.referrals, chosen.referrals)
    if opened.watch_state() == "stopped":
        log.warning("The watch on this store is not running, so newer photographs may be ungraded.")

    if format == "dicom":
        if out is None:
            raise EdgeDRError("DICOM reports are a file for each visit. Give --out a folder.")
        require("dicom")
        from edge_dr.clinic.reports.structured_report import write_structured_reports

        log.info("Wrote %d reports to %s.", write_structured_reports(opened, chosen.visits, out), out)
        return

    text = io.StringIO()
    if format == "table":
        text.write(as_table(chosen, every_visit=visits or patient is not None))
    elif format == "html":
        text.write(as_html(opened, chosen, slips_only=patient is not None))
    elif format == "fhir":
        from edge_dr.clinic.reports.fhir import fhir_bundle

        print(json.dumps(fhir_bundle(chosen.visits), indent=1), file=text)
    else:
        if visits or referrals:
            rows = [visit_row(visit) for visit in {v.id: v for v in (*chosen.referrals, *chosen.visits)}.values()]
        else:
            rows = [row for visit in chosen.visits for row in image_rows(visit)]
        write = CsvRows(text).write if format == "csv" else lambda row: print(json.dumps(row), file=text)
        for row in rows:
            write(row)
    if format not in ("table", "html") and chosen.referrals:
        log.info("%d visits, from all days, are still to hand over.", len(chosen.referrals))

    if out:  # Excel reads UTF-8 only after a byte-order mark
        write_atomically(
            out, text.getvalue().encode("utf-8-sig" if format == "csv" else "utf-8", "backslashreplace"), private=True
        )
    else:
        sys.stdout.write(text.getvalue())
