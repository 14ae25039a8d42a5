"""The bots of Dungeon, its features for learning agents, and what the lab measures."""
