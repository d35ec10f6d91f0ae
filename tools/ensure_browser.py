"""Gets a Chromium for the browser tests, unless the machine has one."""

import os
import shutil
import subprocess
import sys


def succeeds(*command: str) -> bool:
    return subprocess.run(command, check=False).returncode == 0


def install_debian_chromium() -> bool:
    can_install = shutil.which("apt-get") is not None and os.geteuid() == 0
    return (
        can_install
        and succeeds("apt-get", "update", "-qq")
        and succeeds("apt-get", "install", "-y", "-qq", "--no-install-recommends", "chromium")
    )


if __name__ == "__main__" and not (
    os.environ.get("PYRAMID_CHROMIUM")
    or shutil.which("chromium")
    or install_debian_chromium()
    or succeeds(sys.executable, "-m", "playwright", "install", "chromium")
):
    sys.exit("No Chromium could be installed. Install one and put it on PATH, or set PYRAMID_CHROMIUM.")
