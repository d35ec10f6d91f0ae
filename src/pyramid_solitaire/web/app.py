"""The application: the pages and the HTTP API."""

import functools
from collections.abc import Iterable
from pathlib import PurePosixPath

from fastapi import FastAPI, HTTPException, Request, Response
from starlette.routing import request_response

from . import STATIC
from .api import Lanes, api_app
from .config import CONFIG, Config
from .headers import SafetyHeaders
from .pages import INVENTORY, digest, inventory, json_file, page_files

# Never the system's own table, which on many Windows machines calls scripts plain text.
_TYPES = {
    ".css": "text/css",
    ".gz": "application/gzip",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
_ALIASES = {"": "index.html", "solve": "solve.html"}


def create_app(embed_origins: Iterable[str] = (), *, lanes: Lanes | None = None) -> FastAPI:
    """`embed_origins` are the sites that may exchange messages with the page when they embed it."""
    config = Config.of({"embed_origins": list(embed_origins)})
    app = api_app(lanes or Lanes())
    app.add_middleware(SafetyHeaders)
    # Not a mount, which would answer 404 where an API route should say that the method is wrong.
    app.router.default = request_response(functools.partial(_send_file, config))
    return app


def _send_file(config: Config, request: Request) -> Response:
    name = request.scope["path"].removeprefix(request.scope.get("root_path", "")).removeprefix("/")
    name = _ALIASES.get(name, name)
    files = _files(config, max(path.stat().st_mtime_ns for path in STATIC.rglob("*")))
    if name not in files:
        raise HTTPException(404)
    if request.method not in ("GET", "HEAD"):
        raise HTTPException(405, headers={"Allow": "GET, HEAD"})
    tag = f'"{digest(files[name])}"'
    if tag in request.headers.get("If-None-Match", ""):
        return Response(status_code=304, headers={"ETag": tag})
    return Response(files[name], headers={"ETag": tag}, media_type=_TYPES[PurePosixPath(name).suffix])


@functools.lru_cache(maxsize=2)
def _files(config: Config, last_edit: int) -> dict[str, bytes]:
    """Made again after an edit to the source. The modules are also there as written, to import singly."""
    files = {CONFIG: json_file({"api": True, "embed_origins": config.embed_origins})} | page_files(config)
    sources = (path for path in STATIC.glob("*/**/*") if path.suffix in _TYPES)
    written = {path.relative_to(STATIC).as_posix(): path.read_bytes() for path in sources}
    return files | {INVENTORY: json_file(inventory(files))} | written
