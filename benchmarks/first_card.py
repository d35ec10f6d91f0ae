"""How soon a new player sees a card, on a slow link over HTTP/1.1. Needs the `dev` extra and Chromium.

PYRAMID_OTHER may name the Python of another installation, which is then measured beside this one.
"""

import asyncio
import gzip
import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.async_api import Browser, async_playwright

from tools.ensure_browser import chromium_path

_BYTES_A_SECOND = 1_600_000 / 8
_ROUND_TRIP = 0.150
_PACKET = 1460
_VISITS = 5
# Opening a window keeps the browser busy for a while, which is not the page's doing.
_WINDOW_SECONDS = 2
_WATCH = """window.firstCard = new Promise((shown) => {
  const look = () => document.querySelector("[data-card]")?.checkVisibility({ opacityProperty: true })
    ? shown([performance.now() / 1000, performance.getEntriesByType("resource").length + 1])
    : requestAnimationFrame(look);
  look();
})"""


class SlowLink:
    """A TCP proxy. All connections share its rate, and each costs a round trip to open."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._free_at = 0.0

    async def connect(self, asking: asyncio.StreamReader, answering: asyncio.StreamWriter) -> None:
        with suppress(OSError, asyncio.CancelledError):
            await asyncio.sleep(_ROUND_TRIP)
            answers, questions = await asyncio.open_connection("127.0.0.1", self._port)
            await asyncio.gather(self._upload(asking, questions), self._download(answers, answering))

    async def _upload(self, source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
        while request := await source.read(65536):
            await asyncio.sleep(_ROUND_TRIP)
            sink.write(request)
        sink.close()

    async def _download(self, source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
        while (packets := await source.read(4 * _PACKET)) and not sink.is_closing():
            self._free_at = max(self._free_at, time.monotonic()) + len(packets) / _BYTES_A_SECOND
            await asyncio.sleep(self._free_at - time.monotonic())
            sink.write(packets)
        sink.close()


@contextmanager
def serving(python: str, *arguments: str) -> Iterator[int]:
    """Gives the port that the program says it is on."""
    command = [python, "-u", "-m", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        try:
            assert process.stdout
            yield int(re.findall(r"127\.0\.0\.1:(\d+)", process.stdout.readline())[0])
        finally:
            process.terminate()


async def _measure(browser: Browser, label: str, port: int) -> None:
    visits = []
    for _ in range(_VISITS):
        proxy = await asyncio.start_server(SlowLink(port).connect, "127.0.0.1", 0)
        async with await browser.new_context(viewport={"width": 390, "height": 844}) as context:
            page = await context.new_page()
            await page.add_init_script(_WATCH)
            await asyncio.sleep(_WINDOW_SECONDS)
            await page.goto(f"http://127.0.0.1:{proxy.sockets[0].getsockname()[1]}/", wait_until="commit")
            visits.append(await page.evaluate("firstCard"))
        proxy.close()
    seconds, requests = zip(*visits, strict=True)
    print(f"{label}: median {median(seconds):.2f} s, slowest {max(seconds):.2f} s, {max(requests)} requests")


async def _measure_installation(browser: Browser, python: str) -> None:
    with TemporaryDirectory() as copy:
        subprocess.run([python, "-m", "pyramid_solitaire", "site", copy], check=True, capture_output=True)
        size = sum(len(gzip.compress(path.read_bytes())) for path in Path(copy).rglob("*") if path.is_file())
        print(f"{python}\nthe whole static copy, each file gzipped: {size / 1000:.0f} KB")
        with serving(python, "http.server", "0", "-b", "127.0.0.1", "-d", copy, "-p", "HTTP/1.1") as port:
            await _measure(browser, "a file server that does not compress", port)
    with serving(python, "pyramid_solitaire", "play", "--no-browser", "--port", "0") as port:
        await _measure(browser, "pyramid play", port)


async def _run() -> None:
    async with async_playwright() as playwright:
        path = chromium_path("chromium")
        # Headless, the GPU would be emulated, at more cost than the page itself.
        browser = await playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])
        for python in filter(None, (sys.executable, os.environ.get("PYRAMID_OTHER"))):
            await _measure_installation(browser, python)


def main() -> None:
    asyncio.run(_run())
