"""`pyramid site`."""

from pathlib import Path
from typing import Annotated

import typer


def site(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder, or an earlier copy.")],
    embed_origin: Annotated[
        list[str] | None,
        typer.Option(metavar="ORIGIN", help="A site that gets the page's events when it embeds the copy."),
    ] = None,
) -> None:
    """Write a static copy of the game, for any web host."""
    from ..web.site import write_site

    write_site(folder, embed_origin or ())
    print(f"Wrote the game to {folder}. Serve that folder over HTTP, at any path.")
