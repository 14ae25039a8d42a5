"""The bots of Blocks, its features for learning agents, and what the lab measures."""
