"""Exports a game as a static web site."""
