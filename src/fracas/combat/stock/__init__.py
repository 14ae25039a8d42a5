"""A battle between two teams that needs only its order of play, and gets the stock battle screen."""
