"""The application: the pages and the HTTP API."""

import functools
from collections.abc import Iterable
from pathlib import PurePosixPath

from fastapi import FastAPI, HTTPException, Request, Response
from starlette.routing import request_response

from . import STATIC
from .api import Pools, api_app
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


def create_app(embed_origins: Iterable[str] = (), *, pools: Pools | None = None) -> FastAPI:
    """`embed_origins` are the sites that may exchange messages with the page when they embed it."""
    config = Config.of({"embed_origins": list(embed_origins)})
    app = api_app(pools or Pools())
    app.add_middleware(SafetyHeaders)
    # Not a mount, which would answer 404 where an API route should say that the method is wrong.
    app.router.default = request_response(_Files(config).send)
    return app


class _Files:
    def __init__(self, config: Config) -> None:
        self._config = config
        self._files = _made(config, _last_edit())

    async def send(self, request: Request) -> Response:
        name = request.scope["path"].removeprefix(request.scope.get("root_path", "")).removeprefix("/")
        name = _ALIASES.get(name, name)
        if name in (*_ALIASES.values(), INVENTORY):  # A visit shows any edit to the source.
            self._files = _made(self._config, _last_edit())
        if name not in self._files:
            raise HTTPException(404)
        if request.method not in ("GET", "HEAD"):
            raise HTTPException(405, headers={"Allow": "GET, HEAD"})
        content = self._files[name]
        headers = {"ETag": f'"{digest(content)}"'}
        if headers["ETag"] in request.headers.get("If-None-Match", ""):
            return Response(status_code=304, headers=headers)
        return Response(content, headers=headers, media_type=_TYPES[PurePosixPath(name).suffix])


def _last_edit() -> float:
    return max(path.stat().st_mtime for path in STATIC.rglob("*") if path.is_file())


@functools.lru_cache(maxsize=2)
def _made(config: Config, last_edit: float) -> dict[str, bytes]:
    """Those of a static copy, and the modules as they are written, for importing one alone."""
    files = {CONFIG: json_file({"embed_origins": config.embed_origins})} | page_files(config)
    sources = (path for path in STATIC.glob("*/**/*") if path.suffix in _TYPES)
    written = {path.relative_to(STATIC).as_posix(): path.read_bytes() for path in sources}
    return files | {INVENTORY: json_file(inventory(files))} | written
