import pytest

from tests.release.surface import documented, pinned, surface

# A compiled function has no signature to read.
pytestmark = pytest.mark.source


def test_no_name_flag_route_or_field_that_the_docs_have_shown_has_gone():
    """Programs count on each of them. Put it back; never take it off the list."""
    listed = " ".join(pinned())
    assert sorted(pinned() - surface([listed], listed)) == []


def test_all_that_the_docs_show_is_pinned():
    """A new argument or request field must be optional. `surface.py` says how to pin it."""
    assert sorted(documented() - pinned()) == []
