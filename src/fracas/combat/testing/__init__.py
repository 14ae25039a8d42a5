"""Tests as rows, and the sandbox: a scene that is set by hand, with forced luck."""
