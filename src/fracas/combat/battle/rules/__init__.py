"""The order of play in the general battle, and the state that it changes."""
