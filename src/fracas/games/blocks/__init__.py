"""Blocks: falling blocks for one to eight, with garbage attacks."""
