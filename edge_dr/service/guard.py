"""Who may talk to the service. It is decided before a body is read."""

import hmac
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from edge_dr.base.addresses import is_loopback

NEEDS_TOKEN = "Send the header 'Authorization: Bearer TOKEN', with the token that `edge-dr serve` printed."
PHOTOGRAPH_PATHS = frozenset({"/v1/grade", "/v1/quality", "/v1/explain"})
# They give nothing of a store away. A route that is not named here needs the token.
_OPEN_PATHS = PHOTOGRAPH_PATHS | {"/v1/health", "/v1/model", "/v1/schema", "/openapi.json"}
_HEADERS = {
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'"
    ),
}


def refuse(status: int, detail: str, headers: dict[str, str] | None = None) -> Response:
    return JSONResponse({"detail": detail}, status, headers)


class Guard:
    def __init__(self, app: ASGIApp, token: str, everything: bool) -> None:
        """With `everything`, as beyond loopback, grading needs the token too."""
        self.app = app
        self.authorization = f"Bearer {token}".encode()
        self.everything = everything

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return

        async def send_hardened(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        headers = Headers(scope=scope)
        has_token = hmac.compare_digest(headers.get("authorization", "").encode("latin-1"), self.authorization)
        scope.setdefault("state", {})["has_token"] = has_token
        answer = self._refusal(headers, scope["path"], has_token) or self.app
        await answer(scope, receive, send_hardened)

    def _refusal(self, headers: Headers, path: str, has_token: bool) -> Response | None:
        host = headers.get("host", "")
        # A page elsewhere can point its own name at 127.0.0.1, but cannot change the Host that its browser sends.
        if not self.everything and not is_loopback(_host_name(host)):
            return refuse(403, "This service answers only to localhost.")
        if headers.get("origin", f"http://{host}").partition("://")[2] != host:
            return refuse(403, "Requests from other web pages are refused.")
        if self._needs_token(path) and not has_token:
            return refuse(401, NEEDS_TOKEN, {"WWW-Authenticate": "Bearer"})
        return None

    def _needs_token(self, path: str) -> bool:
        if path == "/" or path.startswith("/page/"):  # they hold no data, and a browser cannot send a token for them
            return False
        return self.everything or path not in _OPEN_PATHS


def _host_name(host: str) -> str | None:
    try:
        return urlsplit(f"//{host}").hostname
    except ValueError:
        return None
