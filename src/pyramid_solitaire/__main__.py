"""``python -m pyramid_solitaire`` is the `pyramid` command."""

from .cli.main import main

if __name__ == "__main__":
    main()
