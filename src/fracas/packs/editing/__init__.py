"""Changes cells in a pack's files, and leaves the rest of each file as its owner saved it."""
