"""The files that a browser gets, alike from `pyramid play` and in a static copy.

All that must agree with a page (scripts, styles, the engine) lies in a folder named for its content,
so no cache can mix two versions.
"""

import gzip
import hashlib
import json
import re
from base64 import b64encode
from collections.abc import Mapping
from html import escape, unescape
from typing import Any

from . import STATIC
from .bundle import join_modules, join_styles
from .config import CONFIG, Config
from .headers import CONTENT_SECURITY_POLICY
from .icons import Logo, icon, read_logo, scaled

CUSTOM_CSS = "custom.css"
# The service worker knows these names too.
INVENTORY = "pyramid-files.json"
INVENTORY_VERSION = 1
APP = "app/"

_GAME = "index.html"
_PAGES = ("solve.html", _GAME)
_PACKED = "js/index.js.gz"
_NAME = "Pyramid Solitaire"
_MANIFEST = "manifest.webmanifest"
_OWN_LOGO = "images/icon.svg"
_STYLESHEET = re.compile(r' *<link rel="stylesheet" href="([^"]+)">\n')
_SCRIPT = re.compile(r' *<script type="module" src="([^"]+)"></script>\n')
_REPLACED = re.compile(r' *<(?:link rel="icon"|meta name="description"|meta http-equiv)[^>]*>\n')
_NAMED = re.compile(rf'(<title>|<h1[^>]*>|class="site-name">|Play ){_NAME}')


def page_files(config: Config, logo: Logo | None = None, head: str = "") -> dict[str, bytes]:
    """By path, with the pages after all that they need. `head` is the owner's markup for each page."""
    sources = {page: (STATIC / page).read_text("utf-8") for page in _PAGES}
    unplaced = _app_files(sources, "")
    folder = f"{APP}{digest(json.dumps({name: digest(unplaced[name]) for name in unplaced}).encode())}/"
    files = {folder + name: content for name, content in _app_files(sources, folder).items()}
    # The first card must come quickly even from a host that does not compress.
    files[folder + _PACKED] = gzip.compress(files[folder + _script_of(_GAME)], mtime=0)
    files |= _icon_files(logo)
    files |= {path.name: path.read_bytes() for path in sorted(STATIC.glob("*.js*"))}
    files[CUSTOM_CSS] = b"/* Your own styles. Both pages load them last, and updates leave them alone. */\n"
    files[_MANIFEST] = json_file(_manifest(config, logo, sources[_GAME]))
    for page, source in sources.items():
        files[page] = _page(page, source, folder, config, logo, head).encode()
    return files


def inventory(files: Mapping[str, bytes]) -> dict[str, Any]:
    """Tells the service worker what to keep, and the next `pyramid site` which files are as it left them."""
    return {"version": INVENTORY_VERSION, "files": {name: digest(content) for name, content in files.items()}}


def digest(content: bytes) -> str:
    """The same after Git or FTP has changed the line ends."""
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:12]


def json_file(entries: object) -> bytes:
    return (json.dumps(entries, indent=2, ensure_ascii=False) + "\n").encode(errors="backslashreplace")


def _script_of(page: str) -> str:
    return f"js/{page.removesuffix('.html')}.js"


def _stylesheet_of(page: str) -> str:
    return f"css/{page.removesuffix('.html')}.css"


def _app_files(sources: Mapping[str, str], folder: str) -> dict[str, bytes]:
    files, joined = {}, set()
    for page, source in sources.items():
        [entry] = _SCRIPT.findall(source)
        script, modules = join_modules(STATIC, entry, folder)
        joined |= modules
        files[_script_of(page)] = f"{script}//# sourceURL={_script_of(page)}\n".encode()
        files[_stylesheet_of(page)] = join_styles(
            STATIC / name for name in _STYLESHEET.findall(source)
        ).encode()
    for path in sorted([*STATIC.glob("js/**/[!.]*.*"), *STATIC.glob("images/*.svg")]):
        if (name := path.relative_to(STATIC).as_posix()) not in joined:
            files[name] = path.read_bytes()
    return files


def _icon_files(logo: Logo | None) -> dict[str, bytes]:
    picture = (logo and logo.picture) or read_logo(STATIC / "images/icon.png").picture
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
    return "data:image/svg+xml;base64," + b64encode((STATIC / _OWN_LOGO).read_bytes()).decode()


def _manifest(config: Config, logo: Logo | None, source: str) -> dict[str, Any]:
    icons = [
        {"src": "icons/192.png", "sizes": "192x192", "type": "image/png"},
        {"src": "icons/512.png", "sizes": "512x512", "type": "image/png"},
        {"src": "icons/maskable.png", "sizes": "512x512", "type": "image/png", "purpose": "maskable"},
    ]
    if logo and not logo.picture:
        icons = [{"src": _logo_name(logo), "sizes": "any", "type": "image/svg+xml"}]
    # With no `id` the app is known by its address, so two copies on one origin are two apps.
    return {
        "name": config.title or _NAME,
        "short_name": config.title or "Pyramid",
        "description": config.description or _meta(source, "description"),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "theme_color": _meta(source, "theme-color"),
        "background_color": _meta(source, "theme-color"),
        "categories": ["games"],
        "icons": icons,
        "shortcuts": [{"name": "Solver", "url": "solve.html"}],
    }


def _meta(source: str, name: str) -> str:
    [content] = re.findall(f'<meta name="{name}" content="([^"]*)">', source)
    return unescape(content)


def _tag(element: str, /, **attributes: str) -> str:
    names = (name.removesuffix("_").replace("_", "-") for name in attributes)
    values = (escape(value, quote=False).replace('"', "&quot;") for value in attributes.values())
    return f"<{element}" + "".join(map(' {}="{}"'.format, names, values)) + ">"


def _page(page: str, source: str, folder: str, config: Config, logo: Logo | None, head: str) -> str:
    script = folder + _script_of(page)
    fetched = [folder + _PACKED, CONFIG] if page == _GAME else []
    tags = [
        # The host of a static copy may send no policy of its own.
        _tag(
            "meta",
            http_equiv="Content-Security-Policy",
            content=config.content_security_policy or CONTENT_SECURITY_POLICY,
        ),
        *(_tag("link", rel="preload", href=name, as_="fetch", crossorigin="") for name in fetched),
        _tag("link", rel="stylesheet", href=folder + _stylesheet_of(page)),
        _tag("link", rel="stylesheet", href=CUSTOM_CSS),
        _tag("script", type="module", src=folder + "js/start.js", data_script=script) + "</script>",
        _tag("link", rel="icon", href=_tab_icon(logo)),
        _tag("link", rel="apple-touch-icon", href="icons/apple.png"),
        _tag("link", rel="manifest", href=_MANIFEST, crossorigin="use-credentials"),
        _tag("meta", name="apple-mobile-web-app-status-bar-style", content="black-translucent"),
        *_sharing_tags(page, source, config),
    ]
    if not fetched:
        tags.append(_tag("link", rel="modulepreload", href=script))
    for pattern in (_STYLESHEET, _SCRIPT, _REPLACED, re.compile(r" *<!--.*?-->\n", re.S)):
        source = pattern.sub("", source)
    if logo:
        source = source.replace(f'src="{_OWN_LOGO}"', f'src="{_logo_name(logo)}"')
    source = source.replace('src="images/', f'src="{folder}images/')
    source = _NAMED.sub(lambda found: found[1] + escape(config.title or _NAME), source)
    return source.replace("</head>", "".join(f"  {tag}\n" for tag in tags) + head + "</head>", 1)


def _sharing_tags(page: str, source: str, config: Config) -> list[str]:
    """For search engines and the previews of links, which need whole addresses."""
    [title] = re.findall("<title>(.*)</title>", source)
    is_game = page == _GAME
    description = (is_game and config.description) or _meta(source, "description")
    graph = {
        "type": "website",
        "site_name": config.title or _NAME,
        "title": unescape(title).replace(_NAME, config.title or _NAME),
        "description": description,
    }
    tags = [_tag("meta", name="description", content=description)]
    if config.url:
        address = config.url + ("" if is_game else page)
        graph |= {"url": address, "image": config.url + "icons/512.png"}
        tags += [
            _tag("link", rel="canonical", href=address),
            _tag("meta", name="twitter:card", content="summary"),
        ]
    return tags + [_tag("meta", property=f"og:{name}", content=content) for name, content in graph.items()]
