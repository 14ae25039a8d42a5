import json

import pytest

from fracas.combat.view import OwnNumbers
from fracas.kernel.command import Command
from fracas.kernel.records import plain
from fracas.server.json_text import to_json
from fracas.server.wire.messages import Problem


@pytest.mark.parametrize(
    "value", ["中文", (1, 2), Command("use", 1), 2**81, {3: "a"}, "caf\udce9"], ids=ascii
)
def test_all_that_a_plugin_may_save_is_written_as_the_standard_library_would(value):
    record = [Problem("code", "message"), value]
    assert json.loads(to_json(record).encode()) == json.loads(json.dumps(plain(record)))


def test_a_sparse_field_is_left_out_while_it_is_none():
    assert to_json([OwnNumbers(), OwnNumbers(stats={})]) == '[{},{"stats":{}}]'
