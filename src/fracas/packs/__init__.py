"""Packs on disk: files in, typed rows out, with errors that name the cell."""
