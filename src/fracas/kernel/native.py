"""The two names that mypyc understands, with stand-ins so that rules need only the standard library.

`i64` is a machine integer when compiled and `int` otherwise. The two agree only while nothing
overflows, which is why `fixed` bounds every rule number.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mypy_extensions import i64, mypyc_attr
else:
    i64 = int

    def mypyc_attr(*flags, **settings):
        return lambda decorated: decorated


__all__ = ["i64", "mypyc_attr"]
