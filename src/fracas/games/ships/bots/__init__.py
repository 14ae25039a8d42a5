"""The bots of Ships, its features for learning agents, and what the lab measures."""
