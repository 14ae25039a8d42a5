"""Processes for slow work, which would hold up every room if it ran in a thread."""
