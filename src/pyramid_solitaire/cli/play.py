"""`pyramid play`."""

from typing import Annotated
from urllib.parse import urlencode

import typer

from ..notation import rules_query
from .options import RuleFlags, with_rule_flags


@with_rule_flags
def play(
    flags: RuleFlags,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8013,
    host: Annotated[str, typer.Option(help="0.0.0.0 lets other machines in.")] = "127.0.0.1",
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
    embed_origin: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ORIGIN", help="A site, such as https://example.com, that may talk to the embedded page."
        ),
    ] = None,
    allow_host: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            help="On loopback, answer only to this host name, localhost and reverse proxies. Repeatable.",
        ),
    ] = None,
) -> None:
    """Play in your browser. Also serves the solver page and the HTTP API."""
    import threading
    import webbrowser

    from ..web.app import create_app
    from ..web.headers import checked_hosts
    from ..web.server import address_of, listen, network_addresses, serve

    app = create_app(embed_origin or ())
    allowed_hosts = [host.lower(), *checked_hosts(allow_host)] if allow_host else []
    with listen(host, port) as listener:
        query = "" if flags == RuleFlags() else "?" + urlencode(rules_query(flags.rules()))
        url = address_of(listener) + query
        print(f"Pyramid Solitaire is at {url} (Ctrl-C stops it)", flush=True)
        if (addresses := network_addresses(listener)) is not None:
            print(_for_phones([address + query for address in addresses]), flush=True)
        if browser:
            # Opening a text-mode browser blocks until it quits.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        serve(app, listener, allowed_hosts)


def _for_phones(urls: list[str]) -> str:
    if not urls:
        return "This machine is on no network, so no other device can reach it yet."
    return (
        f"On a phone on the same network, open {' or '.join(urls)}\n"
        "Installing it there, for play offline, needs HTTPS: put `pyramid site` on a web host."
    )
