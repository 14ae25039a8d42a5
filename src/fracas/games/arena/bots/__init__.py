"""The bots of Arena, its features for learning agents, and what the lab measures."""
