"""Ships: turn-based battles between two fleets."""
