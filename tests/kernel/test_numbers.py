from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given, seed
from hypothesis import strategies as st

from fracas.kernel.fixed import LIMIT, ONE, divide, multiply, to_number, whole
from fracas.kernel.rng import Rng, stream

numbers = st.integers(-LIMIT, LIMIT) | st.integers(-100 * ONE, 100 * ONE)


def exactly(value):
    size = min(int(abs(value) + Fraction(1, 2)), LIMIT)
    return size if value >= 0 else -size


@seed(1)
@given(numbers, numbers)
def test_arithmetic_rounds_half_away_from_zero_and_stops_at_the_limit(left, right):
    assert multiply(left, right) == exactly(Fraction(left * right, ONE))
    assert divide(left, right) == (exactly(Fraction(left * ONE, right)) if right else 0)


@pytest.mark.parametrize(("value", "expected"), [(25_000, 3), (-25_000, -3), (24_999, 2), (0, 0)])
def test_whole(value, expected):
    assert whole(value) == expected


def test_numbers_leave_the_rules_as_they_were_written():
    assert [repr(to_number(value)) for value in (30_000, 1, 88_000, -5_000)] == ["3", "0.0001", "8.8", "-0.5"]


def test_the_generator_is_xoshiro128_star_star():
    """The published outputs for the state 1, 2, 3, 4. `below(2**30)` gives a word's top 30 bits."""
    rng = Rng(1, 2, 3, 4)
    words = [11520, 0, 5927040, 70819200, 2031721883, 1637235492, 1287239034, 3734860849]
    assert [rng.below(2**30) for _ in words] == [word >> 2 for word in words]


def test_streams_differ_by_name_and_by_every_part_of_the_seed():
    seeds = [0, 1, -1, 2**31, 2**32, 2**52]
    states = {tuple(stream(each, name).save()) for each in seeds for name in ("battle", "bot 0", "bot 1")}
    assert len(states) == 18


def test_neighbouring_seeds_give_even_first_rolls():
    counts = Counter((stream(n, "a").below(4), stream(n, "b").below(4)) for n in range(16_000))
    assert (
        sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 44
    )  # chi-squared, 15 degrees, p = 0.0001


def test_a_certain_outcome_uses_no_roll():
    rng = stream(1, "a")
    before = rng.save()
    assert (rng.chance(0), rng.chance(ONE), rng.pick(1)) == (False, True, 0)
    assert rng.save() == before
