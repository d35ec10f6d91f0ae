"""Gets a Chromium for the browser tests, unless the machine has one."""

import os
import shutil
import subprocess
import sys

HEADLESS_SHELL = "chromium-headless-shell"


def chromium_path(preferred: str = HEADLESS_SHELL) -> str | None:
    """None leaves it to Playwright. The headless shell opens a window sooner than the whole browser."""
    found = filter(None, map(shutil.which, (preferred, HEADLESS_SHELL, "chromium")))
    return os.environ.get("PYRAMID_CHROMIUM") or next(found, None)


def succeeds(*command: str) -> bool:
    return subprocess.run(command, check=False).returncode == 0


def install_debian_chromium() -> bool:
    can_install = shutil.which("apt-get") is not None and os.geteuid() == 0
    return (
        can_install
        and succeeds("apt-get", "update", "-qq")
        and succeeds("apt-get", "install", "-y", "-qq", "--no-install-recommends", HEADLESS_SHELL)
    )


if __name__ == "__main__" and not (
    chromium_path()
    or install_debian_chromium()
    or succeeds(sys.executable, "-m", "playwright", "install", "chromium")
):
    sys.exit("No Chromium could be installed. Install one and put it on PATH, or set PYRAMID_CHROMIUM.")
