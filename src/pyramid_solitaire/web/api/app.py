"""Puts the API's parts together."""

from fastapi import FastAPI

from .body_limit import BodyLimit
from .coaching import coaching_routes
from .lanes import Lanes
from .problems import REFUSALS, refuse
from .routes import solving_routes

PREFIX = "/api/v1"


def api_app(lanes: Lanes) -> FastAPI:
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
    app.include_router(solving_routes(lanes), prefix=PREFIX)
    app.include_router(coaching_routes(lanes), prefix=PREFIX)
    return app
