"""The bots of Party, its features for learning agents, and what the lab measures."""
