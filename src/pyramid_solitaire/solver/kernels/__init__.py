"""The compiled searches. docs/solver.md explains the method and fixes the words."""
