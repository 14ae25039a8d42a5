"""What the socket events and the HTTP routes do, whatever carries them."""
