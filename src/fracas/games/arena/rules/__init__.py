"""The order of play in Arena, and the state that it changes."""
