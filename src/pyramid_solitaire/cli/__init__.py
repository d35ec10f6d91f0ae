"""The `pyramid` command: one file a command, parsing and printing only."""
