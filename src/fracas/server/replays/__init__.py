"""A match's past, as a replay file, a screening or a log."""
