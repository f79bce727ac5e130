"""Rebuilds the two bundled models; see ../README.md."""
