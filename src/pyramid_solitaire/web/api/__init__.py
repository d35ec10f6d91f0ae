"""The HTTP API, version 1."""

from fastapi import FastAPI

from .pools import Pool, Pools
from .refusals import REFUSALS, BodyLimit, refuse
from .routes import coaching_routes, solving_routes

__all__ = ["Pool", "Pools", "api_app"]

PREFIX = "/api/v1"


def api_app(pools: Pools) -> FastAPI:
    app = FastAPI(
        title="Pyramid Solitaire",
        summary="Deal, read and solve games of Pyramid. The server keeps no state.",
        version="1",
        openapi_url=f"{PREFIX}/openapi.json",
        # FastAPI's own documentation pages load their scripts from other sites.
        docs_url=None,
        redoc_url=None,
        exception_handlers=dict.fromkeys(REFUSALS, refuse),
        generate_unique_id_function=lambda route: route.name,
    )
    app.add_middleware(BodyLimit)
    app.include_router(solving_routes(pools), prefix=PREFIX)
    app.include_router(coaching_routes(pools), prefix=PREFIX)
    return app
