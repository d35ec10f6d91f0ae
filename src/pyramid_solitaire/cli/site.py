"""`pyramid site`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from ..output import printable
from .options import RuleFlags, with_rule_flags
from .progress import progress_bar


@with_rule_flags
def site(
    flags: RuleFlags,
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder, or an earlier copy.")],
    title: Annotated[str | None, typer.Option(metavar="TEXT", help="Your name for the game.")] = None,
    description: Annotated[
        str | None, typer.Option(metavar="TEXT", help="For search results and the previews of links.")
    ] = None,
    logo: Annotated[
        Path | None, typer.Option(metavar="FILE", help="PNG, JPEG, WebP, GIF or SVG. Also makes the icons.")
    ] = None,
    css: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Extra styles, with the pictures and fonts they name.")
    ] = None,
    url: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="Where the copy will be public, for previews and search."),
    ] = None,
    lang: Annotated[
        list[str] | None,
        typer.Option(metavar="TAG", help="The site's language, such as de. Repeat it for more text pages."),
    ] = None,
    pages: Annotated[
        bool | None,
        typer.Option(help="Also write how to play, strategy, how many deals can be won, and a sitemap."),
    ] = None,
    rules_name: Annotated[str | None, typer.Option(metavar="TEXT", help="Your name for your rules.")] = None,
    daily_rules: Annotated[bool | None, typer.Option(help="The daily deal follows your rules.")] = None,
    embed_origin: Annotated[
        list[str] | None,
        typer.Option(metavar="ORIGIN", help="A site that gets the page's events when it embeds the copy."),
    ] = None,
) -> None:
    """Write or update a static copy of the game, for any web host.

    The copy remembers every option. The rules are those that a new player starts with.
    """
    from ..web.site import remembered, write_site

    rules = None if flags == RuleFlags() else flags.rules(remembered(folder).rules or "standard").to_json()
    choices = {
        "title": title,
        "description": description,
        "url": url,
        "lang": lang[0] if lang and len(lang) == 1 else lang,
        "pages": pages,
        "rules": rules,
        "rules_name": rules_name,
        "daily_rules": daily_rules,
    }
    given = {name: value for name, value in choices.items() if value is not None}
    begun: set[str] = set()
    with progress_bar("deals") as show:

        def progress(what: str, done: int, total: int) -> None:
            if what not in begun:  # A log has no bar, so it gets these lines alone.
                begun.add(what)
                print(f"Studying {total:,} deals {what}...", file=sys.stderr)
            show(done, total)

        notes = write_site(folder, embed_origin or (), logo=logo, css=css, progress=progress, **given)
    for line in (f"Wrote the game to {folder}. Serve that folder over HTTP, at any path.", *notes):
        print(printable(line))
