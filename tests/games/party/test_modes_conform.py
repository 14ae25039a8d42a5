import pytest

from fracas.conformance import CHECKS, Subject


@pytest.mark.parametrize("check", CHECKS)
@pytest.mark.parametrize(
    "options",
    [{"first": "wren cinder _ _ liora", "second": "gault@0.4 wren@0.5 _ _ _ vesper@0.4"}, {"battle": "last"}],
    ids=["skirmish", "last battle"],
)
def test_each_mode_conforms(options, check):
    check(Subject("party", options))
