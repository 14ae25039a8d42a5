import pytest

import fracas
from fracas.conformance import CHECKS, Subject

SHIPS = list(fracas.load_pack("ships").rows("ships"))


@pytest.mark.parametrize("check", CHECKS)
@pytest.mark.parametrize(
    "options",
    [
        {"mode": "advanced", "money": 7, "bans": ["heal", "defense"]},
        {"mode": "advanced", "money": 6, "second": ["torpedo"], "bans": ["heal"]},
        {"mode": "random", "money": 9, "bans": ["heal"]},
        {"mode": "boss"},
        {"first": SHIPS[:-1:2], "second": SHIPS[1::2]},
    ],
    ids=["advanced", "one shop", "random", "boss", "every ship"],
)
def test_each_mode_conforms(options, check):
    check(Subject("ships", options))
