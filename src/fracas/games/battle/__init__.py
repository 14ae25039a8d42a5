"""The game of any folder whose rules are all rows, and the templates to start one from."""
