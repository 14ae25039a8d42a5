"""How each number of a match was reached. It costs nothing unless a match is run again to be explained."""
