"""What carries events and requests on a server: Socket.IO, HTTP and their checks."""
