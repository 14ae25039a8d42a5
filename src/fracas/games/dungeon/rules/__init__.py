"""The order of play in Dungeon, and the state that it changes."""
