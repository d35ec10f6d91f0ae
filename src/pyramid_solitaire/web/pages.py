"""The files that a browser gets, alike from `pyramid play` and in a static copy.

All that must agree with a page (scripts, styles, the engine) lies in a folder named for its content,
so no cache can mix two versions.
"""

import hashlib
import json
from base64 import b64encode
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from jinja2 import Template
from markupsafe import Markup

from ..catalogue import ENGLISH, Locales, catalogue
from ..output import well_formed
from . import STATIC
from .config import Config
from .headers import CONTENT_SECURITY_POLICY
from .icons import Logo, icon, read_logo, scaled
from .locales import Words, language_among, offered

CUSTOM_CSS = "custom.css"
# The service worker knows these names too.
INVENTORY = "pyramid-files.json"
INVENTORY_VERSION = 1
APP = "app/"
ARTICLES = {"how-to-play": "help", "strategy": "link-strategy", "winnable": "link-winnable"}
"""The text pages, each with the message that names it in a menu."""

_GAME = "index.html"
_SOLVER = "solve.html"
_MANIFEST = "manifest.webmanifest"
_WORKER = "pyramid-offline.js"
_OWN_LOGO = "icon.svg"
# The files of words that the pages ask for, each with its parts of the catalogue.
_WORDS = {"table": ["table"], "game": ["common", "engine", "game"], "solver": ["common", "engine", "solver"]}


@dataclass(frozen=True)
class Brand:
    """All that an owner has chosen, and what follows from it for every page."""

    config: Config
    logo: Logo | None = None
    head: str = ""
    """The owner's markup for each page."""
    locales: Locales = field(default_factory=dict)
    theme_colour = "#0a3a30"

    @cached_property
    def languages(self) -> list[str]:
        """The site's own, then any more that its text pages are in."""
        wishes = self.config.lang or [ENGLISH]
        return list(dict.fromkeys(language_among(offered(self.locales), wish) for wish in wishes))

    @property
    def language(self) -> str:
        return self.languages[0]

    def words(self, language: str, *parts: str) -> Words:
        return Words(language, "site", "table", *parts, own=self.locales)

    @cached_property
    def articles(self) -> dict[str, dict[str, str]]:
        """By language and name, the text pages' files. All lie beside the game, as head.html expects."""
        return {
            tag: {name: f"{name}.html" if tag == self.language else f"{name}.{tag}.html" for name in ARTICLES}
            for tag in (self.languages if self.config.pages else ())
        }

    def alternates(self, article: str) -> dict[str, str]:
        """Its addresses, by `hreflang`."""
        addresses = {tag: self.config.url + files[article] for tag, files in self.articles.items()}
        return addresses | {"x-default": addresses[self.language]}

    @cached_property
    def app_files(self) -> dict[str, bytes]:
        built = sorted(path for path in (STATIC / APP).rglob("*") if path.is_file())
        files = {path.relative_to(STATIC / APP).as_posix(): path.read_bytes() for path in built}
        for language in offered(self.locales):
            for name, parts in _WORDS.items():
                files[f"words/{language}.{name}.ftl"] = catalogue(language, *parts, own=self.locales).encode()
        return files

    @cached_property
    def app(self) -> str:
        """The folder of those files."""
        digests = {name: digest(content) for name, content in self.app_files.items()}
        return f"{APP}{digest(json.dumps(digests).encode())}/"

    @property
    def logo_name(self) -> str:
        return _logo_name(self.logo) if self.logo else self.app + _OWN_LOGO

    @cached_property
    def tab_icon(self) -> str:
        return _tab_icon(self.logo)

    @property
    def policy(self) -> str:
        """Each page carries it, as the host of a static copy may send none."""
        return self.config.content_security_policy or CONTENT_SECURITY_POLICY


def page_files(brand: Brand) -> dict[str, bytes]:
    """By path, with the pages after all that they need."""
    words = brand.words(brand.language)
    files = {brand.app + name: content for name, content in brand.app_files.items()}
    files |= _icon_files(brand.logo)
    files[_WORKER] = (STATIC / _WORKER).read_bytes()
    files[CUSTOM_CSS] = b"/* Your own styles. Every page loads them last, and updates leave them alone. */\n"
    files[_MANIFEST] = json_file(_manifest(brand, words))
    for page in (_SOLVER, _GAME):
        files[page] = _page(page, brand, words).encode()
    return files


def inventory(files: Mapping[str, bytes]) -> dict[str, Any]:
    """Tells the service worker what to keep, and the next `pyramid site` which files are as it left them."""
    return {"version": INVENTORY_VERSION, "files": {name: digest(content) for name, content in files.items()}}


def digest(content: bytes) -> str:
    """The same after Git or FTP has changed the line ends."""
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:12]


def json_file(entries: object) -> bytes:
    return well_formed(json.dumps(entries, indent=2, ensure_ascii=False) + "\n").encode()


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


def _manifest(brand: Brand, say: Words) -> dict[str, Any]:
    config, logo = brand.config, brand.logo
    icons = [
        {"src": "icons/192.png", "sizes": "192x192", "type": "image/png"},
        {"src": "icons/512.png", "sizes": "512x512", "type": "image/png"},
        {"src": "icons/maskable.png", "sizes": "512x512", "type": "image/png", "purpose": "maskable"},
    ]
    if logo and not logo.picture:
        icons = [{"src": _logo_name(logo), "sizes": "any", "type": "image/svg+xml"}]
    # With no `id` the app is known by its address, so two copies on one origin are two apps.
    return {
        "name": config.title or say("site-name"),
        "short_name": config.title or say("site-short-name"),
        "description": config.description or say("site-description"),
        "lang": brand.language,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "theme_color": brand.theme_colour,
        "background_color": brand.theme_colour,
        "categories": ["games"],
        "icons": icons,
        # The service worker takes it, so the file stays on the device.
        "share_target": {
            "action": "shared-picture",
            "method": "POST",
            "enctype": "multipart/form-data",
            "params": {"files": [{"name": "picture", "accept": ["image/*", "video/*"]}]},
        },
        "shortcuts": [{"name": say("site-solver"), "url": _SOLVER}],
    }


def _page(page: str, brand: Brand, say: Words) -> str:
    config, is_game = brand.config, page == _GAME
    name = config.title or say("site-name")
    description = (config.description or say("site-description")) if is_game else say("site-solver-about")
    address = config.url + ("" if is_game else page)
    game = {
        "@context": "https://schema.org",
        "@type": ["VideoGame", "WebApplication"],
        "name": name,
        "description": description,
        "applicationCategory": "GameApplication",
        "gamePlatform": "Web browser",
        "playMode": "https://schema.org/SinglePlayer",
        "inLanguage": offered(brand.locales),
        **({"url": address, "image": f"{address}icons/512.png"} if config.url else {}),
    }
    articles = brand.articles.get(brand.language, {})
    source = (STATIC / page).read_text("utf-8")
    template: Template = Template(source, autoescape=True, trim_blocks=True, lstrip_blocks=True)
    return template.render(
        config=config,
        app=brand.app,
        language=brand.language,
        languages=" ".join(offered(brand.locales)),
        name=name,
        title=name if is_game else say("site-solver-title", name=name),
        description=description,
        needs_script=say("site-needs-script"),
        address=address,
        logo=brand.logo_name,
        tab_icon=brand.tab_icon,
        theme_colour=brand.theme_colour,
        policy=brand.policy,
        head=Markup(brand.head),
        articles=json.dumps(brand.articles, separators=(",", ":")) if articles else "",
        links={path: say(ARTICLES[article]) for article, path in articles.items()},
        structured_data=game if articles and is_game else None,
    )
