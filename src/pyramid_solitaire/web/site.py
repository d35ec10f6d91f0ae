"""Writing a static copy, and updating one without erasing its owner's work."""

import contextlib
import itertools
import json
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from ..coach import choose_deal
from ..game import PRESETS, MalformedError, Rules
from ..output import InUseError, delete, move, visible_names, write_whole
from ..study.overview import Progress
from . import STATIC
from .articles.figures import STUDY, site_study
from .articles.writing import article_files, owners_texts
from .config import CONFIG, Config, read_object
from .icons import read_logo
from .locales import read_locales
from .pages import (
    APP,
    ARTICLES,
    CUSTOM_CSS,
    INVENTORY,
    INVENTORY_VERSION,
    Brand,
    digest,
    inventory,
    json_file,
    page_files,
)
from .stylesheet import read_stylesheet

_HEAD = "head.html"
_STAGING = ".pyramid-staging"
# The first release wrote no inventory. This is what it would have said.
_FIRST_INVENTORY = Path(__file__).with_name("first-inventory.json")
# The inventory's lists, by rising precedence. Players keep only `files` for playing offline.
_LISTS = ("previous", "articles", "assets", "files")
_FIRST_DEALS = {"count": 8, "from": 1000, "budget": 20_000_000}


def write_site(
    folder: Path,
    embed_origins: Iterable[str] = (),
    *,
    logo: Path | None = None,
    css: Path | None = None,
    progress: Progress = lambda what, done, total: None,
    **choices: object,
) -> list[str]:
    """Gives notes for the owner. `choices` are entries for config.json; an empty text removes one."""
    earlier = _earlier_inventory(folder)
    owned = {}  # Written once, and then the owner's: no update deletes these.
    if given_logo := logo and read_logo(logo):
        choices["logo"] = name = "logo" + given_logo.suffix
        owned[name] = given_logo.content
    if css:
        css.open("rb").close()  # A remembered sheet may be gone, but not one that has just been named.
        choices["css"] = _way_to(css, folder)
    stored = read_object(folder / CONFIG)
    entries = _merged(folder, stored, list(embed_origins), choices)
    config = Config.of(entries)
    locales, notes = read_locales(folder)
    used_logo = given_logo or (read_logo(folder / config.logo) if config.logo else None)
    brand = Brand(config, used_logo, (_read(folder / _HEAD) or b"").decode("utf-8-sig", "replace"), locales)
    pages = page_files(brand)
    entries = _with_first_deals(entries, config.rules)
    served = {CONFIG: json_file(entries)} | pages

    assets: dict[str, bytes] = {}
    source = Path(os.path.normpath(folder.resolve() / config.css))
    if has_sheet := bool(config.css) and source.is_file():
        taken = {*served, *owned, config.logo}
        served[CUSTOM_CSS], assets, said = read_stylesheet(source, folder, lambda name: name in taken)
        notes += said
    elif config.css:
        notes.append(f"{CUSTOM_CSS} stays as it is, because {source} is no longer there.")

    articles: dict[str, bytes] = {}
    if config.pages:
        texts, blank = owners_texts(folder, brand)
        figures, study = site_study(folder, config.rules or Rules(), progress)
        articles = article_files(brand, figures, texts)
        owned |= blank | study
        notes.append(f"Wrote {', '.join(articles)}. Your own text for a page goes in its .md file.")

    listed = inventory(served) | {
        "previous": _previous_version(earlier, served),
        "articles": inventory(articles)["files"],
        "assets": inventory(assets)["files"] if has_sheet else earlier["assets"],
    }
    if not has_sheet and (folder / CUSTOM_CSS).exists():
        listed["files"][CUSTOM_CSS] = earlier["files"].get(CUSTOM_CSS, "")
        del served[CUSTOM_CSS]
    if entries == stored:
        del served[CONFIG]

    written, needed = _all_in(earlier), _all_in(listed)
    changes, edits = _changes(folder, owned | assets | served | articles, written)
    _write_all(folder, changes, json_file(listed))
    notes += edits
    notes += _remove(folder, {name: mark for name, mark in written.items() if name not in needed})

    replaced = (name for name in choices if name in stored and stored[name] != entries.get(name))
    notes += [f"{name} in {CONFIG} was {json.dumps(stored[name], ensure_ascii=False)}." for name in replaced]
    return [*notes, *_advice(brand)]


def _advice(brand: Brand) -> Iterator[str]:
    config = brand.config
    if config.embed_origins:
        yield f"Events go to {', '.join(config.embed_origins)}. To drop one, edit {CONFIG}."
    if brand.logo and not brand.logo.picture:
        yield "iPhones and the previews of links take no SVG, so they show the game's own icon."
    if config.pages and not config.url:
        yield "sitemap.xml and canonical links need the site's public address. Give it with --url."
    if len(brand.languages) > 1 and not config.pages:
        yield f"The site's language is {brand.language}. The others count only with --pages."


def _way_to(sheet: Path, folder: Path) -> str:
    """Relative, so that it holds wherever the project is and publishes no more of a path than it must."""
    if sheet.resolve() == (folder / CUSTOM_CSS).resolve():
        return ""
    try:
        return Path(os.path.relpath(sheet.parent.resolve() / sheet.name, folder.resolve())).as_posix()
    except ValueError:  # On another drive.
        return sheet.resolve().as_posix()


def _with_first_deals(entries: dict[str, Any], rules: Rules | None) -> dict[str, Any]:
    """Easy deals for a first visit under house rules. The page has its own for the presets.

    They name their rules, so that the page ignores them once the owner has edited `rules`.
    """
    others = {name: value for name, value in entries.items() if name != "first_deals"}
    if rules is None or rules in PRESETS.values():
        return others
    if isinstance(known := entries.get("first_deals"), dict) and known.get("rules") == rules.to_json():
        return entries
    deals, first = [], _FIRST_DEALS["from"]
    for _ in range(_FIRST_DEALS["count"]):
        found = choose_deal(rules, "easy", first, _FIRST_DEALS["budget"])
        if found.difficulty != "easy":
            break
        deals.append(int(found.deal.id or 0))
        first = deals[-1] + 1
    return others | {"first_deals": {"rules": rules.to_json(), "deals": deals}}


def _all_in(listed: Mapping[str, Any]) -> dict[str, str]:
    return {name: mark for part in _LISTS for name, mark in listed[part].items()}


def remembered(folder: Path) -> Config:
    """The choices of the copy in this folder, if there is one."""
    _earlier_inventory(folder)
    return _config_in(folder, read_object(folder / CONFIG))


def _config_in(folder: Path, entries: Mapping[str, Any]) -> Config:
    try:
        return Config.of(entries)
    except MalformedError as error:
        raise MalformedError(f"{folder / CONFIG}: {error}") from None


def _merged(
    folder: Path, stored: dict[str, Any], origins: list[str], choices: dict[str, object]
) -> dict[str, Any]:
    """Origins are added, so that repeating a command does not undo an edit."""
    given = Config.of({"embed_origins": origins, **choices})
    kept = _config_in(folder, {name: value for name, value in stored.items() if name not in choices})
    entries = stored | {"embed_origins": list(dict.fromkeys(kept.embed_origins + given.embed_origins))}
    entries |= choices
    obsolete = {"api", *(name for name, value in choices.items() if value == "")}
    return {name: value for name, value in entries.items() if name not in obsolete}


def _earlier_inventory(folder: Path) -> dict[str, Any]:
    """Refuses a folder that is neither new, empty nor a copy, so that nobody's own pages are replaced."""
    if folder.resolve().is_relative_to(STATIC.resolve()):
        raise OSError(f"{folder} is where the page itself is kept; choose another folder")
    if not folder.exists() or not visible_names(folder):
        return {part: {} for part in _LISTS}
    found = read_object(folder / INVENTORY)
    if not found:
        found = read_object(_FIRST_INVENTORY)
        is_ours = (folder / _STAGING).is_dir() or b'"embed_origins"' in (_read(folder / CONFIG) or b"")
        if not is_ours and not any(
            _is_unedited(folder / name, mark) for name, mark in found["files"].items()
        ):
            raise FileExistsError(f"{folder} has other files in it; choose a new or empty folder")
    version = found.get("version")
    if isinstance(version, int) and version > INVENTORY_VERSION:
        raise MalformedError(f"{folder} was written by a newer version of pyramid; use that to update it")
    found = {part: {} for part in _LISTS if part != "files"} | found
    if not all(isinstance(found.get(part), dict) for part in _LISTS):
        raise MalformedError(f"{folder / INVENTORY} is damaged; delete it and run this again")
    # What a run that was stopped had already put in place is ours too.
    begun = read_object(folder / _STAGING / INVENTORY)
    for part in _LISTS:
        marks = begun.get(part, {}).items()
        found[part] |= {name: mark for name, mark in marks if _is_unedited(folder / name, mark)}
    return found


def _previous_version(earlier: Mapping[str, Any], served: Mapping[str, bytes]) -> dict[str, str]:
    """The files that pages which are open, or in a browser's cache, may still ask for."""
    dropped = (name for name in earlier["files"] if name.startswith(APP) and name not in served)
    return {name: earlier["files"][name] for name in dropped} or dict(earlier["previous"])


def _changes(
    folder: Path, files: Mapping[str, bytes], written: Mapping[str, str]
) -> tuple[dict[str, bytes], list[str]]:
    """What to write, backups included, and a note for each edited file. `written` has the last digests."""
    changes, notes = {}, []
    for name, content in files.items():
        present = _read(folder / name)
        if present is not None and digest(present) == digest(content):
            continue
        # The owner's entries in config.json have been merged already, and a study is never the owner's work.
        if present is not None and digest(present) != written.get(name) and name not in (CONFIG, STUDY):
            if digest(content) == written.get(name):
                notes.append(f"{name} has your edits, and stays as it is.")
                continue
            backup = _unused_name(folder, name)
            changes[backup] = present
            notes.append(f"{name} had to be replaced. Yours is now {backup}.{_better_place(name)}")
        changes[name] = content
    return changes, notes


def _read(path: Path) -> bytes | None:
    return path.read_bytes() if path.exists() else None


def _is_unedited(path: Path, mark: str) -> bool:
    return path.is_file() and digest(path.read_bytes()) == mark


def _unused_name(folder: Path, name: str) -> str:
    names = (f"{name}.{number}.bak" for number in itertools.count(1))
    return next(name for name in names if not (folder / name).exists())


def _better_place(name: str) -> str:
    for_text = name.removesuffix(".html") + ".md" if name.partition(".")[0] in ARTICLES else _HEAD
    place = {".css": CUSTOM_CSS, ".html": for_text}.get(Path(name).suffix, name)
    return "" if place == name else f" What you put in {place} lasts through updates."


def _write_all(folder: Path, files: Mapping[str, bytes], listed: bytes) -> None:
    """Nothing is replaced until everything is on the disk. Then each file appears whole, in order.

    The inventory goes last. Until then it stays in the staging folder, and tells the next run of this one.
    """
    staging = folder / _STAGING
    try:
        staging.mkdir(parents=True, exist_ok=True)
        for number, content in enumerate(files.values()):
            (staging / str(number)).write_bytes(content)
        write_whole(staging / INVENTORY, listed)
        for name in files:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
        for number, name in enumerate(files):
            move(staging / str(number), folder / name)
        move(staging / INVENTORY, folder / INVENTORY)
    except InUseError:
        raise
    except OSError as error:
        raise OSError(f"cannot write to {error.filename2 or folder}: {error.strerror}") from None
    finally:
        if not (staging / INVENTORY).exists():
            shutil.rmtree(staging, ignore_errors=True)


def _remove(folder: Path, unused: Mapping[str, str]) -> Iterator[str]:
    """Deletes those that are as they were written, and gives a note for each of the others."""
    for name, mark in unused.items():
        path = folder / name
        if not path.is_file() or not path.resolve().is_relative_to(folder.resolve()):
            continue
        if not _is_unedited(path, mark):
            yield f"{name} has your edits, so it stays, but the game no longer uses it.{_better_place(name)}"
            continue
        try:
            delete(path)
        except InUseError:
            yield f"{name} is no longer used, but is open or read-only. You can delete it."
        with contextlib.suppress(OSError):
            for parent in path.relative_to(folder).parents[:-1]:
                (folder / parent).rmdir()
