"""Taking the images that a camera pushes over DICOM, into a folder that a watch grades."""

import hashlib
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from pydicom import uid
from pynetdicom import AE, AllStoragePresentationContexts, build_context, evt
from pynetdicom.sop_class import Verification  # type: ignore[attr-defined]

from edge_dr.base.files import write_atomically
from edge_dr.clinic.store.privacy import keep_private
from edge_dr.errors import EdgeDRError
from edge_dr.photograph.images import MAX_BYTES

log = logging.getLogger(__name__)

_STORED = 0x0000
_OUT_OF_RESOURCES = 0xA700  # after which a camera keeps its image, and tries again
_LARGEST_PIECE = 2**17  # bytes. pynetdicom pays for each piece, and this is the most that DCMTK sends
_IMAGES = {
    context.abstract_syntax
    for context in AllStoragePresentationContexts
    if context.abstract_syntax and "Image Storage" in context.abstract_syntax.name
}
# An image is kept as it comes, so it must come in a form that can be graded.
_SYNTAXES = {
    *(uid.ExplicitVRLittleEndian, uid.ImplicitVRLittleEndian, uid.ExplicitVRBigEndian, uid.RLELossless),
    *(*uid.JPEGTransferSyntaxes, *uid.JPEGLSTransferSyntaxes, uid.JPEG2000, uid.JPEG2000Lossless),
}


@contextmanager
def receiving(folder: Path, host: str, port: int, title: str, callers: Sequence[str]) -> Iterator[int]:
    """Yields the port. With no `callers`, anyone who can reach it may send."""
    if not folder.is_dir():
        folder.mkdir(parents=True)
        keep_private(folder)
    entity = AE(title)
    entity.require_calling_aet = list(callers)
    entity.maximum_pdu_size = _LARGEST_PIECE
    entity.add_supported_context(Verification)
    handlers: list[evt.EventHandlerType] = [
        (evt.EVT_REQUESTED, _follow_callers_order),
        (evt.EVT_REJECTED, _note_refusal),
        (evt.EVT_PDU_RECV, _stop_if_too_large),
        (evt.EVT_C_STORE, _store, [folder]),
    ]
    try:
        server = entity.start_server((host, port), block=False, evt_handlers=handlers)
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", None) or error
        raise EdgeDRError(f"Cannot listen on {host}, port {port}: {cause}. Check --host and --port.") from error
    assert server is not None
    try:
        yield server.server_address[1]
    finally:
        entity.shutdown()


def _follow_callers_order(event: evt.Event) -> None:
    """A camera names first the form that it holds an image in. Choosing another would make it convert, or fail."""
    offers: dict[uid.UID, list[uid.UID]] = {}
    for context in event.assoc.requestor.requested_contexts:
        if context.abstract_syntax:
            usable = [syntax for syntax in context.transfer_syntax if syntax in _SYNTAXES]
            offers.setdefault(context.abstract_syntax, []).extend(usable)
    taken = [
        build_context(kind, list(syntaxes))
        for kind, syntaxes in offers.items()
        if syntaxes and (kind in _IMAGES or kind == Verification)
    ]
    event.assoc.acceptor.supported_contexts = taken
    if not taken:
        log.warning("%s offers no image in a form that can be graded.", _caller(event))


def _note_refusal(event: evt.Event) -> None:
    reason = event.assoc.acceptor.primitive.reason_str  # type: ignore[union-attr]
    log.warning("Refused %s: %s. Each camera's AE title must be given with --from.", _caller(event), reason)


def _stop_if_too_large(event: evt.Event) -> None:
    """An image is gathered in memory, and says nothing of its size beforehand."""
    message = event.assoc.dimse.message
    if message and message.data_set and message.data_set.tell() > MAX_BYTES:
        log.error("Refused an image of over %d MB from %s.", MAX_BYTES // 2**20, _caller(event))
        event.assoc.dul.socket.close()  # type: ignore[union-attr]


def _store(event: evt.Event, folder: Path) -> int:
    data = event.encoded_dataset()
    # Named by its content, it overwrites no other image, is there once if it is sent twice, and names no patient.
    path = folder / f"{hashlib.sha256(data).hexdigest()[:32]}.dcm"
    try:
        folder.stat()  # if its disk has gone, the image must not go into a new folder that no one watches
        write_atomically(path, data)
    except OSError as error:
        log.error("AN IMAGE WAS NOT STORED in %s: %s. Check the disk, and send it again.", folder, error.strerror)
        return _OUT_OF_RESOURCES
    log.info("Stored %s from %s.", path.name, _caller(event))
    return _STORED


def _caller(event: evt.Event) -> str:
    requestor = event.assoc.requestor
    return f"{requestor.primitive.calling_ae_title} at {requestor.address}"  # type: ignore[union-attr]
