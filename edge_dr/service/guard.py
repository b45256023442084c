"""Who may talk to the service, and how much they may send. All of it is decided before a body is read."""

import hmac
import ipaddress
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from edge_dr.photograph.images import MAX_BYTES

QUEUE = 16  # photographs received, waiting or being graded
PAGE_PATHS = frozenset({"/", "/review.js"})  # they hold no data, and a browser cannot send a token for them
_HEADERS = {
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; style-src 'unsafe-inline'; frame-ancestors 'none'"
    ),
}


def is_loopback(host: str | None) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host or "").is_loopback
    except ValueError:
        return False


class Guard:
    def __init__(self, app: ASGIApp, token: str | None) -> None:
        self.app, self.token = app, token
        self.requests = self.bytes = 0  # in the queue; one event loop changes them, so they need no lock

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return

        async def send_hardened(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        headers = Headers(scope=scope)
        queued, size = scope["method"] == "POST", int(headers.get("content-length", 0))
        refusal = self._check_sender(headers, scope["path"]) or (self._check_room(headers, size) if queued else None)
        if refusal or not queued:
            await (refusal or self.app)(scope, receive, send_hardened)
            return
        self.requests, self.bytes = self.requests + 1, self.bytes + size
        try:
            await self.app(scope, receive, send_hardened)
        finally:
            self.requests, self.bytes = self.requests - 1, self.bytes - size

    def _check_sender(self, headers: Headers, path: str) -> Response | None:
        host = headers.get("host", "")
        # A page elsewhere can point its own name at 127.0.0.1, but cannot change the Host that its browser sends.
        if self.token is None and not is_loopback(_host_name(host)):
            return _refuse(403, "This service answers only to localhost.")
        if headers.get("origin", f"http://{host}").partition("://")[2] != host:
            return _refuse(403, "Requests from other web pages are refused.")
        given = headers.get("authorization", "").encode("latin-1")
        if self.token and path not in PAGE_PATHS and not hmac.compare_digest(given, f"Bearer {self.token}".encode()):
            return _refuse(401, "Send the header 'Authorization: Bearer TOKEN'.", {"WWW-Authenticate": "Bearer"})
        return None

    def _check_room(self, headers: Headers, size: int) -> Response | None:
        if "transfer-encoding" in headers:
            return _refuse(411, "Send the body with a Content-Length, not in chunks.")
        if size > MAX_BYTES:
            return _refuse(413, f"The body is over the limit of {MAX_BYTES // 2**20} MB.", {"Connection": "close"})
        if self.requests >= QUEUE or self.bytes + size > MAX_BYTES:
            return _refuse(503, "The queue is full. Try again shortly.", {"Retry-After": "1"})
        return None


def _host_name(host: str) -> str | None:
    try:
        return urlsplit(f"//{host}").hostname
    except ValueError:
        return None


def _refuse(status: int, detail: str, headers: dict[str, str] | None = None) -> Response:
    return JSONResponse({"detail": detail}, status, headers)
