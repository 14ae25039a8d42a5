"""The Studio's side of the server: pack folders that are watched, edited and offered for play."""
