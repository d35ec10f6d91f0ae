"""The application: the page, its configuration and the HTTP API."""

from collections.abc import Iterable
from pathlib import Path

from fastapi import FastAPI, HTTPException
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from .headers import SafetyHeaders
from .origins import checked_origins

STATIC = Path(__file__).with_name("static")


def create_app(embed_origins: Iterable[str] = ()) -> FastAPI:
    """`embed_origins` are the sites that may exchange messages with the page when they embed it."""
    config = {"api": True, "embed_origins": checked_origins(embed_origins)}
    app = FastAPI(docs_url=None, redoc_url=None, openapi_url="/api/v1/openapi.json")
    app.add_middleware(SafetyHeaders)

    @app.get("/config.json", include_in_schema=False)
    async def page_config() -> object:
        return config

    @app.api_route("/solve", methods=["GET", "HEAD"], include_in_schema=False)
    async def solver_page() -> FileResponse:
        if not (page := STATIC / "solve.html").is_file():
            raise HTTPException(404)
        return FileResponse(page)

    app.mount("/", StaticFiles(directory=STATIC, html=True, check_dir=False))
    return app
