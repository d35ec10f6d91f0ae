"""The application: the pages and the HTTP API."""

import posixpath
from collections.abc import Iterable
from pathlib import PurePosixPath

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import RedirectResponse
from starlette.routing import request_response

from .api import Pools, api_app
from .config import CONFIG, Config
from .headers import SafetyHeaders
from .pages import INVENTORY, Brand, digest, inventory, json_file, page_files

# Never the system's own table, which on many Windows machines calls scripts plain text.
_TYPES = {
    ".bin": "application/octet-stream",
    ".css": "text/css",
    ".ftl": "text/plain",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
_ALIASES = {"": "index.html", "solve": "solve.html"}


def create_app(embed_origins: Iterable[str] = (), *, pools: Pools | None = None) -> FastAPI:
    """`embed_origins` are the sites that may exchange messages with the page when they embed it."""
    config = Config.of({"embed_origins": list(embed_origins)})
    app = api_app(pools or Pools())
    app.add_middleware(SafetyHeaders)
    # Not a mount, which would answer 404 where an API route should say that the method is wrong.
    app.router.default = GZipMiddleware(request_response(_Files(config).send), compresslevel=6)
    return app


class _Files:
    def __init__(self, config: Config) -> None:
        files = {CONFIG: json_file({"api": True, "embed_origins": config.embed_origins})}
        files |= page_files(Brand(config))
        self._files = files | {INVENTORY: json_file(inventory(files))}

    async def send(self, request: Request) -> Response:
        path = request.scope["path"].removeprefix(request.scope.get("root_path", ""))
        name = posixpath.normpath(f"/{path}").strip("/")
        name = _ALIASES.get(name, name)
        # The pages' own addresses are relative, so they cannot be shown from a folder of their name.
        if name in _ALIASES.values() and (depth := path.lstrip("/").count("/")):
            return RedirectResponse(f"{'../' * depth}{name}?{request.url.query}".removesuffix("?"))
        if name not in self._files:
            raise HTTPException(404)
        if request.method not in ("GET", "HEAD"):
            raise HTTPException(405, headers={"Allow": "GET, HEAD"})
        content = self._files[name]
        headers = {"ETag": f'"{digest(content)}"'}
        if headers["ETag"] in request.headers.get("If-None-Match", ""):
            return Response(status_code=304, headers=headers)
        return Response(content, headers=headers, media_type=_TYPES[PurePosixPath(name).suffix])
