"""The bots of the general battle, its features for learning agents, and what the lab measures."""
