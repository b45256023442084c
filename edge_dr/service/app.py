"""The application: routes, guard and page."""

from importlib.resources import files
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse
from pydantic import TypeAdapter

from edge_dr.base.pages import render
from edge_dr.base.version import VERSION
from edge_dr.clinic.store.database import NotFoundError
from edge_dr.clinic.store.store import Store
from edge_dr.errors import EdgeDRError
from edge_dr.grader import Grader
from edge_dr.result import NOTICE, Result
from edge_dr.service.grading import grading_routes
from edge_dr.service.guard import Guard
from edge_dr.service.visits import visit_routes


def create_app(grader: Grader, store: Store, token: str | None = None) -> FastAPI:
    # FastAPI's own documentation pages load their scripts from the internet.
    app = FastAPI(title="edge-dr", version=VERSION, description=NOTICE, docs_url=None, redoc_url=None)
    app.add_middleware(Guard, token=token)
    app.include_router(grading_routes(grader, store))
    app.include_router(visit_routes(store))

    @app.exception_handler(RequestValidationError)
    async def wrong_call(request: Request, error: RequestValidationError) -> Response:
        # 422 is kept for an unreadable image, whose body is always a result.
        return JSONResponse({"detail": "; ".join(f"{e['loc'][-1]}: {e['msg']}" for e in error.errors())}, 400)

    @app.exception_handler(EdgeDRError)
    async def failure(request: Request, error: EdgeDRError) -> Response:
        return JSONResponse({"detail": str(error)}, 404 if isinstance(error, NotFoundError) else 500)

    @app.get("/v1/health")
    async def health() -> dict[str, Any]:
        """`watch` says whether an `edge-dr run --watch` feeds the store: never, running or stopped."""
        return {"status": "ok", "store": store.folder is not None, "watch": store.watch_state()}

    @app.get("/v1/model")
    async def model() -> dict[str, Any]:
        """What answers, with its thresholds and terms."""
        artefact, origin = grader.predictor.artefact, grader.bundle.manifest.provenance
        facts = {"model": grader.bundle.hash, "backend": grader.predictor.backend, "precision": artefact.precision}
        return facts | {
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
        return HTMLResponse(render("service/review.html", notice=NOTICE))

    @app.get("/review.js", include_in_schema=False)
    async def script() -> Response:
        return Response(files("edge_dr.service").joinpath("review.js").read_bytes(), media_type="text/javascript")

    return app
