import pytest

import fracas
from fracas.lab.batch import plan, play


@pytest.mark.parametrize("factors", [(0.01, 20), (0.01, 3), (1, 1000)])
def test_smart_finishes_off_a_far_weaker_rival_at_once(factors):
    options = {"first": f"wren@{factors[0]}", "second": f"vesper@{factors[1]}", "level": 1}
    tally = play(plan(fracas.load_pack("party"), options, ["smart"], 3, 0))
    assert (tally.wins, tally.mean_length) == ([0, 3], 1)
