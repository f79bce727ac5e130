"""Rebuilds the bundled models; see ../README.md."""
