"""Trains the two networks that read pictures. docs/pictures.md says how to run it."""
