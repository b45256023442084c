import io
import json
import logging
import sys
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, Exit, Option

from edge_dr.base.files import write_atomically
from edge_dr.cli.tables import CsvRows
from edge_dr.clinic.reports.labels import PICTURES, read_labels
from edge_dr.clinic.reports.report import Selection, as_html, as_table, referrals_of, select, visits_of
from edge_dr.clinic.reports.sites import Site, latest_day, open_sites
from edge_dr.clinic.reports.summary import image_rows, visit_row
from edge_dr.clinic.store.database import FILE
from edge_dr.clinic.store.watches import WatchBoard
from edge_dr.errors import EdgeDRError, require

log = logging.getLogger(__name__)

Format = Literal["table", "jsonl", "csv", "html", "fhir", "dicom", "labels"]


def report(
    stores: Annotated[
        list[Path],
        Argument(metavar="STORE...", help="The folder that `edge-dr run --store` wrote, or one for each van."),
    ],
    visits: Annotated[bool, Option("--visits", help="A row for each visit, not for each photograph.")] = False,
    referrals: Annotated[bool, Option("--referrals", help="Only the visits still to hand over.")] = False,
    trend: Annotated[bool, Option("--trend", help="A year's weeks, with any change beyond chance marked.")] = False,
    format: Annotated[Format | None, Option(help="Default: table; for --trend with --out, html.")] = None,
    out: Annotated[Path | None, Option(metavar="PATH", help="A file; for dicom and labels, a folder.")] = None,
    date: Annotated[
        datetime | None, Option(formats=["%Y-%m-%d"], help="Default: the latest day in table and html, else all.")
    ] = None,
    patient: Annotated[str | None, Option(metavar="ID", help="This patient alone.")] = None,
) -> None:
    """The referral list, a day's summary, and pages to print. No date hides a referral."""
    if out and out.resolve() in [(store / FILE).resolve() for store in stores]:
        raise EdgeDRError(f"{out} is the store itself. Choose another --out.")
    if trend and (referrals or patient is not None):
        raise EdgeDRError("--trend covers every visit. Leave out --referrals and --patient.")
    sites = open_sites(stores)
    for site in sites:
        _warn_of_alarms(site, among_others=len(sites) > 1)
    if trend:
        _report_trend(sites, date, format or _format_for_trend(out), out)
    else:
        _report_visits(sites, date, patient, format or "table", out, by_visit=visits, referrals_only=referrals)
    _fail_if_damaged(sites)


def _report_visits(
    sites: list[Site],
    date: datetime | None,
    patient: str | None,
    format: Format,
    out: Path | None,
    by_visit: bool,
    referrals_only: bool,
) -> None:
    if patient is not None and not any(site.store.visits(patient) for site in sites):
        folders = " or ".join(str(site.store.folder) for site in sites)
        raise EdgeDRError(f"There is no patient {patient!r} in {folders}. Check the ID with `edge-dr report --visits`.")
    if referrals_only and format == "labels":
        raise EdgeDRError("Labels of referred eyes alone would mislead any measurement. Leave out --referrals.")
    day = date.date() if date else None
    if day is None and patient is None and format in ("table", "html"):
        day = latest_day(sites)
    chosen = [select(site, day, patient) for site in sites]
    if referrals_only:
        chosen = [replace(own, title="Still to hand over", visits=own.referrals) for own in chosen]

    if format in ("dicom", "labels"):
        if out is None:
            raise EdgeDRError(f"--format {format} writes several files. Give --out a folder.")
        write_folder = _write_dicom if format == "dicom" else _write_labels
        write_folder(chosen, out)
    elif format == "table":
        _write(as_table(chosen, every_visit=not referrals_only and (by_visit or patient is not None)), out)
    elif format == "html":
        _write(as_html(chosen, slips_only=patient is not None), out)
    else:
        if format == "fhir":
            from edge_dr.clinic.reports.fhir import fhir_bundle

            _write(json.dumps(fhir_bundle(chosen), indent=1) + "\n", out)
        else:
            _write_rows(_rows(chosen, by_visit or referrals_only), format, out)
        if waiting := referrals_of(chosen):
            log.info("%d visits, from all days, are still to hand over.", len(waiting))


def _format_for_trend(out: Path | None) -> Format:
    if out is None:
        return "table"
    by_suffix: dict[str, Format] = {".csv": "csv", ".jsonl": "jsonl"}
    return by_suffix.get(out.suffix.lower(), "html")


def _report_trend(sites: list[Site], date: datetime | None, format: Format, out: Path | None) -> None:
    from edge_dr.clinic.reports.trend.forms import trend_page, trend_rows, trend_table
    from edge_dr.clinic.reports.trend.weeks import read_trend

    if format not in ("table", "html", "csv", "jsonl"):
        raise EdgeDRError(f"--trend has no {format} form. Choose table, html, csv or jsonl.")
    trend = read_trend(sites, date.date() if date else latest_day(sites))
    if format == "table":
        _write(trend_table(trend), out)
        log.info("For the page with its charts, give --out trend.html.")
    elif format == "html":
        _write(trend_page(trend), out)
    else:
        _write_rows(trend_rows(trend), format, out)


def _warn_of_alarms(site: Site, among_others: bool) -> None:
    for watch in WatchBoard(site.store.folder).read():
        if watch.alarm:
            log.warning(
                "%s%s Newer photographs may be ungraded.", f"{site.name}: " if among_others else "", watch.alarm
            )


def _fail_if_damaged(sites: list[Site]) -> None:
    damaged = [site.store for site in sites if site.store.damaged]
    for store in damaged:
        log.error(
            "Error: the store %s is damaged in visit %s, which this report may lack or show in part. "
            "The others are sound. Keep a copy of the folder, and look those visits up in a backup.",
            store.folder,
            ", ".join(map(str, sorted(store.damaged))),
        )
    if damaged:
        raise Exit(1)


def _rows(chosen: list[Selection], by_visit: bool) -> list[dict[str, Any]]:
    if by_visit:
        listed_first = {visit.uid: (site, visit) for site, visit in referrals_of(chosen) + visits_of(chosen)}
        rows = [(site, visit_row(visit)) for site, visit in listed_first.values()]
    else:
        rows = [(site, row) for site, visit in visits_of(chosen) for row in image_rows(visit)]
    return [row | {"site": site.name, "store": site.about.uid} for site, row in rows]


def _write_dicom(chosen: list[Selection], folder: Path) -> None:
    require("dicom")
    from edge_dr.clinic.reports.dicom_sources import UnfitError
    from edge_dr.clinic.reports.structured_report import structured_report

    several = len(chosen) > 1
    written = 0
    for site, visit in visits_of(chosen):
        file = io.BytesIO()
        try:
            structured_report(site, visit).save_as(file)
        except UnfitError as error:
            log.warning("%sVisit %d is left out: %s.", f"{site.name}: " if several else "", visit.id, error)
            continue
        prefix = site.prefix if several else ""
        write_atomically(folder / f"{prefix}visit-{visit.id}.dcm", file.getvalue(), private=True)
        written += 1
    log.info("Wrote %d reports to %s.", written, folder)


def _write_labels(chosen: list[Selection], folder: Path) -> None:
    by_site = {own.site: read_labels(own.site, own.visits) for own in chosen}
    rows = [row for labels in by_site.values() for row in labels.rows.values()]
    if not rows:
        raise EdgeDRError("No photograph has been read yet. Use Read on the review page, or `edge-dr store over-read`.")
    for site, labels in by_site.items():
        for record, row in labels.rows.items():
            write_atomically(folder / row["file"], site.store.picture(record, evidence=False) or b"", private=True)
    _write_rows(rows, "csv", folder / "labels.csv")
    written = {folder / row["file"] for row in rows}
    for site in by_site:
        for outdated in set((folder / PICTURES).glob(f"{site.prefix}*.jpg")) - written:
            outdated.unlink()  # from an earlier export, perhaps of a patient who has since been erased

    log.info("Wrote %d eyes to %s.", len(rows), folder / "labels.csv")
    if unread := sum(labels.unread for labels in by_site.values()):
        log.warning("%d eyes on the worklist have not been read. Figures are fair only once they have.", unread)
    if hand_picked := sum(labels.hand_picked for labels in by_site.values()):
        log.warning(
            "%d cleared eyes were read without being drawn, so cleared eyes are weighted by the share that was read.",
            hand_picked,
        )


def _write_rows(rows: list[dict[str, Any]], format: str, out: Path | None) -> None:
    if format == "jsonl":
        _write("".join(json.dumps(row) + "\n" for row in rows), out)
        return
    text = io.StringIO()
    table = CsvRows(text)
    for row in rows:
        table.write(row)
    _write(text.getvalue(), out, encoding="utf-8-sig")  # Excel reads UTF-8 only after a byte-order mark


def _write(text: str, out: Path | None, encoding: str = "utf-8") -> None:
    if out is None:
        sys.stdout.write(text)
    else:
        write_atomically(out, text.encode(encoding, "backslashreplace"), private=True)
