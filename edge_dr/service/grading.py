"""The routes that take a photograph."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Annotated, Any, Literal, TypeVar

import numpy as np
from fastapi import APIRouter, Depends, HTTPException, Query, Request, Response

from edge_dr.clinic.intake.entries import draw_pictures, to_entry
from edge_dr.clinic.store.store import Store
from edge_dr.grader import Channels, Grader
from edge_dr.photograph.images import encode_jpeg
from edge_dr.photograph.opening import Photograph, open_photograph
from edge_dr.result import DEFAULT_EXPLANATION, READ_FAILURES, ExplanationKind, Eye, Quality, Result, Status
from edge_dr.service.guard import NEEDS_TOKEN

T = TypeVar("T")
_BODY = {
    "requestBody": {
        "description": "An image file's bytes; or, with width and height, a raw frame's packed pixels.",
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}
_REFUSALS: dict[int | str, dict[str, Any]] = {
    400: {"description": "A parameter is wrong, or a raw frame's length does not fit its size."},
    401: {"description": "The token is missing or wrong."},
    408: {"description": "The body stalled."},
    411: {"description": "The body came in chunks."},
    413: {"description": "The body is over 256 MB."},
    503: {"description": "The queue is full. Retry-After says when to try again."},
}


@dataclass(frozen=True)
class Upload:
    source: bytes | np.ndarray
    channels: Channels


async def _upload(
    request: Request,
    width: Annotated[int | None, Query(gt=0, description="Of a raw frame.")] = None,
    height: Annotated[int | None, Query(gt=0, description="Of a raw frame.")] = None,
    channels: Annotated[Channels | None, Query(description="A raw frame's order; it must be stated.")] = None,
    bits: Annotated[Literal["8", "16"], Query(description="A channel of a raw frame; 16 is little-endian.")] = "8",
) -> Upload:
    body = await request.body()  # which the guard has received whole
    if not (width or height):
        return Upload(body, "rgb")
    if not (width and height and channels):
        raise HTTPException(400, "A raw frame needs width, height and channels.")
    if len(body) != (size := width * height * 3 * int(bits) // 8):
        raise HTTPException(
            400, f"A frame of this size has {size} bytes, not {len(body)}. Remove alpha and row padding."
        )
    return Upload(np.frombuffer(body, np.uint8 if bits == "8" else np.uint16).reshape(height, width, 3), channels)


Uploaded = Annotated[Upload, Depends(_upload)]


def grading_routes(grader: Grader, store: Store) -> APIRouter:
    routes = APIRouter(prefix="/v1", responses=_REFUSALS)
    workers = ThreadPoolExecutor(min(grader.threads, 4), thread_name_prefix="edge-dr")

    async def opened(
        upload: Upload, then: Callable[[Photograph], T], eye: Eye | None = None, name: str | None = None
    ) -> T:
        def work() -> T:
            return then(open_photograph(upload.source, eye, upload.channels, name, grader.helper))

        return await asyncio.wrap_future(workers.submit(work))

    @routes.post(
        "/grade",
        openapi_extra=_BODY,
        response_model=Result,
        responses={422: {"model": Result, "description": "Unreadable."}},
    )
    async def grade(
        request: Request,
        upload: Uploaded,
        patient: Annotated[str | None, Query(max_length=200, description="Files the result in the store.")] = None,
        eye: Eye | None = None,
        name: Annotated[
            str | None, Query(max_length=255, description="The file's name, for its patient and eye.")
        ] = None,
        review: Annotated[
            bool, Query(description="As the review page adds it: to the open visit, and kept even with no store.")
        ] = False,
    ) -> Response:
        """Grade one photograph. With a store, the result is durable before it is sent."""
        if review and not request.state.has_token:
            raise HTTPException(401, NEEDS_TOKEN, {"WWW-Authenticate": "Bearer"})

        def keep(photograph: Photograph) -> Response:
            examination = grader.examine_opened(photograph)
            result = examination.result
            headers = {}
            if store.folder or review:
                entry = to_entry(examination, patient=patient)
                entry = replace(entry, pictures=draw_pictures(examination), noticed=datetime.now() if review else None)
                result = entry.result
                if filed := store.add([entry])[0]:
                    headers["Edge-DR-Image"] = str(filed.image)
            status = 422 if result.status == Status.ERROR else 200
            return Response(result.to_json(), status, headers, "application/json")

        return await opened(upload, keep, eye, name)

    @routes.post("/quality", openapi_extra=_BODY, responses={422: {"model": Quality, "description": "Unreadable."}})
    async def quality(upload: Uploaded, response: Response) -> Quality:
        """Whether a photograph is fit to grade. Nothing is stored."""
        found = await opened(upload, grader.quality_of)
        response.status_code = 422 if found.reason in READ_FAILURES else 200
        return found

    @routes.post(
        "/explain",
        openapi_extra=_BODY,
        response_class=Response,
        responses={200: {"content": {"image/jpeg": {}}}, 422: {"model": Result, "description": "Not graded."}},
    )
    async def explain(upload: Uploaded, kind: ExplanationKind = DEFAULT_EXPLANATION) -> Response:
        """The evidence, drawn on the photograph. Nothing is stored."""

        def draw(photograph: Photograph) -> Response:
            examination = grader.examine_opened(photograph)
            if explanation := examination.explanation:
                return Response(encode_jpeg(explanation.picture(kind)), media_type="image/jpeg")
            return Response(examination.result.to_json(), 422, media_type="application/json")

        return await opened(upload, draw)

    return routes
