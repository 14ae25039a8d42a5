"""Matches in play, and the people in them. Nothing here knows of sockets or HTTP."""
