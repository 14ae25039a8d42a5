"""Dungeon: a dice roguelike for one."""
