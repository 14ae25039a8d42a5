"""The order of play in Party, and the state that it changes."""
