"""The order of play in Blocks, and the state that it changes."""
