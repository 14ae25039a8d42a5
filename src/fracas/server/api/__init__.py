"""The Socket.IO events and HTTP routes that clients use."""
