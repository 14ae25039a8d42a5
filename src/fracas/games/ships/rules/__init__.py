"""The order of play in Ships, and the state that it changes."""
