"""Seedable random streams (the xoshiro128** generator), the same on every platform."""

from typing import Final

from fracas.kernel.errors import BadFile
from fracas.kernel.fixed import ONE
from fracas.kernel.native import i64, mypyc_attr

_MASK: Final = 0xFFFFFFFF


@mypyc_attr(allow_interpreted_subclasses=True)
class Rng:
    """Every roll goes through `below` or `odds`; a subclass that overrides both controls all luck."""

    def __init__(self, a: i64 = 1, b: i64 = 2, c: i64 = 3, d: i64 = 4) -> None:
        self.a = a
        self.b = b
        self.c = c
        self.d = d

    def below(self, count: i64) -> i64:
        """One of 0 to `count - 1`, evenly. `count` is under 2**31."""
        return (_next(self) * count) >> 32

    def odds(self, hits: i64, total: i64) -> bool:
        """True `hits` times in `total`."""
        return (_next(self) * total) >> 32 < hits

    def chance(self, probability: i64) -> bool:
        """Takes a fixed-point probability. A certain outcome uses no roll."""
        if probability <= 0:
            return False
        return probability >= ONE or self.odds(probability, ONE)

    def pick(self, count: i64) -> i64:
        """As `below`, but a choice of one uses no roll."""
        # As one conditional expression, this would be compiled to make a Python object of the roll.
        if count > 1:
            return self.below(count)
        return 0

    def between(self, low: i64, high: i64) -> i64:
        """A whole number from `low` to `high`, evenly."""
        return low + self.pick(high - low + 1)

    def clone(self) -> "Rng":
        return Rng(self.a, self.b, self.c, self.d)

    def save(self) -> list[int]:
        return [self.a, self.b, self.c, self.d]

    def __deepcopy__(self, memo: object) -> "Rng":
        return self.clone()


def stream(seed: int, name: str) -> Rng:
    """The stream `name` of a seed. Drawing from one stream never moves another."""
    key: i64 = 0x811C9DC5
    for byte in name.encode():
        key = ((key ^ byte) * 0x01000193) & _MASK
    low: i64 = seed & _MASK
    high: i64 = (seed >> 32) & _MASK
    a = _mix(low ^ key)
    b = _mix(high ^ _mix(a + 1))
    c = _mix(key ^ _mix(b + 2))
    d = _mix(a ^ _mix(c + 3))
    return Rng(_mix(a ^ d), b, c, d | 1)


def restore_rng(words: list[int]) -> Rng:
    if len(words) != 4 or not any(words) or not all(0 <= word <= _MASK for word in words):
        raise BadFile("the random state should be four 32-bit numbers")
    return Rng(words[0], words[1], words[2], words[3])


def _next(rng: Rng) -> i64:
    a, b = rng.a, rng.b
    scaled = (b * 5) & _MASK
    c = rng.c ^ a
    d = rng.d ^ b
    rng.a = a ^ d
    rng.b = b ^ c
    rng.c = c ^ ((b << 9) & _MASK)
    rng.d = ((d << 11) | (d >> 21)) & _MASK
    return ((((scaled << 7) | (scaled >> 25)) & _MASK) * 9) & _MASK


def _mix(word: i64) -> i64:
    # Both multipliers are under 2**31, so that no product overflows a machine integer.
    word &= _MASK
    word = ((word ^ (word >> 16)) * 0x21F0AAAD) & _MASK
    word = ((word ^ (word >> 15)) * 0x735A2D97) & _MASK
    return word ^ (word >> 15)
