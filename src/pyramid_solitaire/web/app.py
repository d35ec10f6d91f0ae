"""The application: the page, its configuration and the HTTP API."""

from collections.abc import Iterable

from fastapi import FastAPI
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from . import STATIC
from .api import Lanes, api_app
from .headers import SafetyHeaders
from .origins import checked_origins


def create_app(embed_origins: Iterable[str] = (), *, lanes: Lanes | None = None) -> FastAPI:
    """`embed_origins` are the sites that may exchange messages with the page when they embed it."""
    config = {"api": True, "embed_origins": checked_origins(embed_origins)}
    app = api_app(lanes or Lanes())
    app.add_middleware(SafetyHeaders)

    @app.get("/config.json", include_in_schema=False)
    async def page_config() -> object:
        return config

    @app.api_route("/solve", methods=["GET", "HEAD"], include_in_schema=False)
    async def solver_page() -> FileResponse:
        return FileResponse(STATIC / "solve.html")

    # Not a mount, which would answer 404 where an API route should say that the method is wrong.
    app.router.default = StaticFiles(directory=STATIC, html=True)
    return app
