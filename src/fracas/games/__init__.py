"""The built-in games. Each registers through the `fracas.games` entry point."""
