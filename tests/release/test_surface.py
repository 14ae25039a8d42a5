from pathlib import Path

import pytest

from tests.release.surface import surface

# A compiled function has no signature to read.
pytestmark = pytest.mark.source

PINNED = set(Path(__file__).with_name("surface.txt").read_text(encoding="utf-8").splitlines())


def test_no_name_flag_route_or_field_has_gone():
    """Programs count on each of them. Put it back; never take it off the list."""
    assert sorted(PINNED - surface()) == []


def test_each_new_one_is_pinned():
    """A new argument or request field must be optional. `surface.py` says how to pin it."""
    assert sorted(surface() - PINNED) == []
