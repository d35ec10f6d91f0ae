"""The files that a browser gets, alike from `pyramid play` and in a static copy.

All that must agree with a page (scripts, styles, the engine) lies in a folder named for its content,
so no cache can mix two versions.
"""

import hashlib
import json
from base64 import b64encode
from collections.abc import Mapping
from functools import cache
from typing import Any

from fluent.runtime import FluentBundle, FluentResource
from jinja2 import Template
from markupsafe import Markup

from ..catalogue import ENGLISH, catalogue, languages
from . import STATIC
from .config import Config
from .headers import CONTENT_SECURITY_POLICY
from .icons import Logo, icon, read_logo, scaled

CUSTOM_CSS = "custom.css"
# The service worker knows these names too.
INVENTORY = "pyramid-files.json"
INVENTORY_VERSION = 1
APP = "app/"

_GAME = "index.html"
_SOLVER = "solve.html"
_MANIFEST = "manifest.webmanifest"
_WORKER = "pyramid-offline.js"
_OWN_LOGO = "icon.svg"
_THEME_COLOUR = "#0a3a30"
# The files of words that the pages ask for, each with its parts of the catalogue.
_WORDS = {"table": ["table"], "game": ["common", "engine", "game"], "solver": ["common", "engine", "solver"]}


def page_files(config: Config, logo: Logo | None = None, head: str = "") -> dict[str, bytes]:
    """By path, with the pages after all that they need. `head` is the owner's markup for each page."""
    built = sorted(path for path in (STATIC / APP).rglob("*") if path.is_file())
    app = {path.relative_to(STATIC / APP).as_posix(): path.read_bytes() for path in built}
    for language in languages():
        for name, parts in _WORDS.items():
            app[f"words/{language}.{name}.ftl"] = catalogue(language, *parts).encode()
    folder = f"{APP}{digest(json.dumps({name: digest(app[name]) for name in app}).encode())}/"
    files = {folder + name: content for name, content in app.items()}
    files |= _icon_files(logo)
    files[_WORKER] = (STATIC / _WORKER).read_bytes()
    files[CUSTOM_CSS] = b"/* Your own styles. Both pages load them last, and updates leave them alone. */\n"
    files[_MANIFEST] = json_file(_manifest(config, logo))
    for page in (_SOLVER, _GAME):
        files[page] = _page(page, folder, config, logo, head).encode()
    return files


def inventory(files: Mapping[str, bytes]) -> dict[str, Any]:
    """Tells the service worker what to keep, and the next `pyramid site` which files are as it left them."""
    return {"version": INVENTORY_VERSION, "files": {name: digest(content) for name, content in files.items()}}


def digest(content: bytes) -> str:
    """The same after Git or FTP has changed the line ends."""
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:12]


def json_file(entries: object) -> bytes:
    return (json.dumps(entries, indent=2, ensure_ascii=False) + "\n").encode(errors="backslashreplace")


@cache
def _site_words() -> FluentBundle:
    bundle = FluentBundle([ENGLISH], use_isolating=False)
    bundle.add_resource(FluentResource(catalogue(ENGLISH, "site", "table")))
    return bundle


def _say(message: str, **arguments: str) -> str:
    bundle = _site_words()
    pattern = bundle.get_message(message).value
    assert pattern
    return str(bundle.format_pattern(pattern, arguments)[0])


def _icon_files(logo: Logo | None) -> dict[str, bytes]:
    picture = (logo and logo.picture) or read_logo(STATIC / "icon.png").picture
    assert picture
    files = {
        # An owner's logo may be white on nothing, which a white preview would hide.
        "icons/192.png": icon(picture, 192, opaque=bool(logo)),
        "icons/512.png": icon(picture, 512, opaque=bool(logo)),
        # A launcher may cut away all but the middle 80%, as a circle.
        "icons/maskable.png": icon(picture, 512, share=0.7, opaque=True),
        "icons/apple.png": icon(picture, 180, share=0.86, opaque=True),
    }
    if logo:
        files[_logo_name(logo)] = scaled(logo.picture, 192) if logo.picture else logo.content
    return files


def _logo_name(logo: Logo) -> str:
    return "icons/logo.png" if logo.picture else "icons/logo.svg"


def _tab_icon(logo: Logo | None) -> str:
    """Inline, because browsers fetch it again whenever the address changes, even offline."""
    if logo and logo.picture:
        return "data:image/png;base64," + b64encode(icon(logo.picture, 32, opaque=True)).decode()
    if logo:  # It may be of any size.
        return _logo_name(logo)
    return "data:image/svg+xml;base64," + b64encode((STATIC / APP / _OWN_LOGO).read_bytes()).decode()


def _manifest(config: Config, logo: Logo | None) -> dict[str, Any]:
    icons = [
        {"src": "icons/192.png", "sizes": "192x192", "type": "image/png"},
        {"src": "icons/512.png", "sizes": "512x512", "type": "image/png"},
        {"src": "icons/maskable.png", "sizes": "512x512", "type": "image/png", "purpose": "maskable"},
    ]
    if logo and not logo.picture:
        icons = [{"src": _logo_name(logo), "sizes": "any", "type": "image/svg+xml"}]
    # With no `id` the app is known by its address, so two copies on one origin are two apps.
    return {
        "name": config.title or _say("site-name"),
        "short_name": config.title or _say("site-short-name"),
        "description": config.description or _say("site-description"),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "theme_color": _THEME_COLOUR,
        "background_color": _THEME_COLOUR,
        "categories": ["games"],
        "icons": icons,
        # The service worker takes it, so the file stays on the device.
        "share_target": {
            "action": "shared-picture",
            "method": "POST",
            "enctype": "multipart/form-data",
            "params": {"files": [{"name": "picture", "accept": ["image/*", "video/*"]}]},
        },
        "shortcuts": [{"name": _say("site-solver"), "url": _SOLVER}],
    }


def _page(page: str, folder: str, config: Config, logo: Logo | None, head: str) -> str:
    name, is_game = config.title or _say("site-name"), page == _GAME
    source = (STATIC / page).read_text("utf-8")
    return Template(source, autoescape=True, trim_blocks=True, lstrip_blocks=True).render(
        config=config,
        app=folder,
        language=ENGLISH,
        languages=" ".join(languages()),
        name=name,
        title=name if is_game else _say("site-solver-title", name=name),
        description=(config.description or _say("site-description"))
        if is_game
        else _say("site-solver-about"),
        needs_script=_say("site-needs-script"),
        address=config.url + ("" if is_game else page),
        logo=_logo_name(logo) if logo else folder + _OWN_LOGO,
        tab_icon=_tab_icon(logo),
        theme_colour=_THEME_COLOUR,
        # The host of a static copy may send no policy of its own.
        policy=config.content_security_policy or CONTENT_SECURITY_POLICY,
        head=Markup(head),
    )
