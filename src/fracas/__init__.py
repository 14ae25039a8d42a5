"""Fracas."""
