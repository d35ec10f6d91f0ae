"""Starts the `pyramid` command, as does ``python -m pyramid_solitaire``."""

import os
import signal


def _quit(*_: object) -> None:
    os.write(2, b"pyramid: interrupted\n")
    os._exit(128 + signal.SIGINT)


def main() -> None:
    # Raised within an import, KeyboardInterrupt would come out as a traceback, or as some other error.
    usual = signal.getsignal(signal.SIGINT)
    if usual is signal.default_int_handler:
        signal.signal(signal.SIGINT, _quit)
    from .cli.main import main as run

    signal.signal(signal.SIGINT, usual)
    run()


if __name__ == "__main__":
    main()
