"""Measurements. docs/benchmarks.md has the latest, and says what each means."""
