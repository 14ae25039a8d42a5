"""One process among many that share a PostgreSQL database."""
