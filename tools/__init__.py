"""Scripts for building and testing."""
