"""Rooms, sockets, HTTP and storage."""
