"""How much may be sent. A photograph joins the queue once it is whole, so one that stalls blocks no other."""

import asyncio
from collections import deque

from starlette.datastructures import Headers
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from edge_dr.photograph.images import MAX_BYTES
from edge_dr.service.guard import PHOTOGRAPH_PATHS, refuse

QUEUE = 16  # photographs received, and waiting or being graded
STALL = 10  # seconds without a byte
_WHOLE = 60  # seconds for all of a body
_MAX_FORM = 2**16  # bytes of a body that is not a photograph
_CLOSE = {"Connection": "close"}


class Uploads:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        # One event loop changes these, so they need no lock.
        self.queued = 0
        self.bytes = 0  # received and still held

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["method"] not in ("POST", "PUT"):
            await self.app(scope, receive, send)
            return
        is_photograph = scope["path"] in PHOTOGRAPH_PATHS
        refusal = self._check_head(Headers(scope=scope), is_photograph)
        if refusal or not is_photograph:
            await (refusal or self.app)(scope, receive, send)
            return

        parts: list[Message] = []
        try:
            if refusal := await self._receive(receive, parts):
                await refusal(scope, receive, send)
            else:
                await self._grade(scope, deque(parts), receive, send)
        finally:
            self.bytes -= sum(len(part["body"]) for part in parts)

    def _check_head(self, headers: Headers, is_photograph: bool) -> Response | None:
        size = int(headers.get("content-length", 0))
        if "transfer-encoding" in headers:
            return refuse(411, "Send the body with a Content-Length, not in chunks.")
        if not is_photograph:
            return refuse(413, "The body is too large for this route.", _CLOSE) if size > _MAX_FORM else None
        if size > MAX_BYTES:
            return refuse(413, f"The body is over the limit of {MAX_BYTES // 2**20} MB.", _CLOSE)
        return _full() if self.queued >= QUEUE or self.bytes + size > MAX_BYTES else None

    async def _receive(self, receive: Receive, parts: list[Message]) -> Response | None:
        clock = asyncio.get_running_loop().time
        deadline = clock() + _WHOLE
        while not parts or parts[-1].get("more_body"):
            try:
                part = await asyncio.wait_for(receive(), min(STALL, deadline - clock()))
            except asyncio.TimeoutError:
                return refuse(408, "The body stalled. Send it again.", _CLOSE)
            if part["type"] != "http.request":
                return refuse(400, "The body did not arrive whole.")
            parts.append(part)
            self.bytes += len(part["body"])
            if self.bytes > MAX_BYTES:
                return _full()
        return _full() if self.queued >= QUEUE else None

    async def _grade(self, scope: Scope, parts: deque[Message], receive: Receive, send: Send) -> None:
        async def replay() -> Message:
            return parts.popleft() if parts else await receive()

        self.queued += 1
        try:
            await self.app(scope, replay, send)
        finally:
            self.queued -= 1


def _full() -> Response:
    return refuse(503, "The queue is full. Try again shortly.", {"Retry-After": "1"})
