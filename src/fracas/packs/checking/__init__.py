"""Turns rows of text into a pack, and finds what is wrong with them."""
