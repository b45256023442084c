import logging
from typing import Annotated

from typer import Exit, Option

from edge_dr.cli.dicom_options import OWN_TITLE, TitleOption, ae_title
from edge_dr.cli.store import StoreArgument
from edge_dr.clinic.reports.sites import Site
from edge_dr.clinic.store.store import Store
from edge_dr.errors import require

log = logging.getLogger(__name__)


def send(
    store: StoreArgument,
    to: Annotated[str, Option(metavar="AE@HOST:PORT", help="The archive, as in PACS@10.0.0.5:104.")],
    title: TitleOption = OWN_TITLE,
) -> None:
    """Send a DICOM archive each report that is new or has changed. Exits 1 if any is left for the next time."""
    require("dicom")
    from edge_dr.clinic.reports.sending import Destination, LinkError, Sending

    destination = Destination.parse(to)
    ae_title(destination.title)
    sending = Sending(Site.of(Store(store)), destination, ae_title(title))
    try:
        sending.run()
    except LinkError as error:
        log.error("Error: %s Nothing is lost: %d reports were sent, and the rest wait.", error, sending.sent)
        raise Exit(1) from error

    withdrawn = f", and withdrew {sending.withdrawn}" if sending.withdrawn else ""
    log.info("Sent %d reports to %s%s.", sending.sent, destination, withdrawn)
    if sending.unassigned:
        log.warning("%d photographs have no patient, and are sent once they are given one.", sending.unassigned)
    if sending.failed:
        log.error("Error: %d were not sent. They are tried again the next time.", sending.failed)
        raise Exit(1)
