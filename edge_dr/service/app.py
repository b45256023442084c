"""The application: routes, guard and page."""

from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse
from pydantic import TypeAdapter

from edge_dr.base.pages import render
from edge_dr.base.text import printable
from edge_dr.base.version import VERSION
from edge_dr.clinic.store.errors import NotFoundError, RefusedError
from edge_dr.clinic.store.store import Store
from edge_dr.errors import EdgeDRError
from edge_dr.grader import Grader
from edge_dr.result import GRADE_NAMES, NOTICE, Result
from edge_dr.service.changes import change_routes
from edge_dr.service.grading import grading_routes
from edge_dr.service.guard import Guard
from edge_dr.service.now import now_routes
from edge_dr.service.uploads import Uploads
from edge_dr.service.visits import visit_routes

# Not from `mimetypes`, which on Windows takes the registry's word that a script is plain text.
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css"}


def create_app(grader: Grader, store: Store, token: str, guard_everything: bool = False) -> FastAPI:
    # FastAPI's own documentation pages load their scripts from the internet.
    app = FastAPI(title="edge-dr", version=VERSION, description=NOTICE, docs_url=None, redoc_url=None)
    app.add_middleware(Uploads)
    app.add_middleware(Guard, token=token, everything=guard_everything)  # the last one added is met first
    app.include_router(grading_routes(grader, store))
    app.include_router(now_routes(grader, store))
    app.include_router(visit_routes(store))
    app.include_router(change_routes(store))
    page_folder = Path(__file__).with_name("page")
    page_files = {path.relative_to(page_folder).as_posix(): path for path in page_folder.rglob("*")}

    @app.exception_handler(RequestValidationError)
    async def wrong_call(request: Request, error: RequestValidationError) -> Response:
        # 422 is kept for an unreadable image, whose body is always a result.
        faults = "; ".join(f"{fault['loc'][-1]}: {fault['msg']}" for fault in error.errors())
        return JSONResponse({"detail": printable(faults)}, 400)

    @app.exception_handler(EdgeDRError)
    async def failure(request: Request, error: EdgeDRError) -> Response:
        status = 404 if isinstance(error, NotFoundError) else 409 if isinstance(error, RefusedError) else 500
        return JSONResponse({"detail": printable(str(error))}, status)

    @app.get("/v1/model")
    async def model() -> dict[str, Any]:
        """What answers, with its thresholds and terms."""
        artefact = grader.predictor.artefact
        origin = grader.bundle.manifest.provenance
        return {
            "model": grader.bundle.hash,
            "backend": grader.predictor.backend,
            "precision": artefact.precision,
            "calibration": artefact.calibration.model_dump(),
            "aims": origin.aims.model_dump(),
            "terms": origin.terms,
        }

    @app.get("/v1/schema")
    async def schema() -> dict[str, Any]:
        """The result's JSON Schema."""
        return TypeAdapter(Result).json_schema(mode="serialization")

    @app.get("/", include_in_schema=False)
    async def page() -> Response:
        return HTMLResponse(render("service/page/index.html", notice=NOTICE, grades=GRADE_NAMES))

    @app.get("/page/{name:path}", include_in_schema=False)
    async def page_file(name: str) -> Response:
        path = page_files.get(name)
        if path is None or path.suffix not in _MEDIA_TYPES:
            raise NotFoundError("The page has no such file.")
        return Response(path.read_bytes(), media_type=_MEDIA_TYPES[path.suffix])

    return app
