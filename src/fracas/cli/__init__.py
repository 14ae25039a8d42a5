"""The `fracas` command."""
