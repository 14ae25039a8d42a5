"""Whether one player can hold up the others. Every module here but `harness` is a group of scenarios."""
