"""What the server keeps in its data folder, and how it is kept safe."""
