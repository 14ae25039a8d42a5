import json
from dataclasses import replace

import pytest

from fracas.kernel.errors import BadFile, PackError
from fracas.packs.checking.checks import is_restored
from fracas.packs.loader import load_pack, restore_pack
from tests.packs.tiny import WEAPONS


@pytest.fixture
def data(game):
    return json.loads(json.dumps(load_pack("tiny").to_json()))


def test_a_pack_comes_back_with_the_same_digest(mod):
    pack = load_pack(mod(weapons="id,note\nsword,'-\nlance,''=1"))
    assert restore_pack(pack.to_json()).digest == pack.digest


def test_the_same_content_is_checked_once(data):
    assert restore_pack(data) is restore_pack(json.loads(json.dumps(data)))


def test_an_older_file_gets_the_defaults_of_newer_tables_and_columns(data):
    del data["tables"]["text"], data["tables"]["weapons"][0]["hit"]
    pack = restore_pack(data)
    assert (pack.tables["text"], pack.rows("weapons")["sword"]["hit"]) == ([], 1)


@pytest.mark.parametrize(
    ("column", "value"),
    [
        ("hp", 0),
        ("hp", "9"),
        ("hp", None),
        ("mounted", "no"),
        ("weapons", ["axe"]),
        ("weapons", 3),
        ("id", 1),
    ],
)
def test_a_value_that_no_file_could_hold_is_refused(data, column, value):
    data["tables"]["knights"][0][column] = value
    with pytest.raises(PackError, match=rf"pack.tables.knights, row 1 \((kay, )?{column}\)"):
        restore_pack(data)


@pytest.mark.parametrize(
    "change",
    [
        {"game": "gone"},
        {"game": None},
        {"name": "\ud800"},
        {"tables": []},
        {"tables": {"spells": []}},
        {"tables": {"weapons": [{"id": "axe", "range": 1}]}},
        {"tables": {"weapons": [{"id": "axe", "damage": float("nan")}]}},
    ],
)
def test_the_wrong_shape_is_a_bad_file(data, change):
    with pytest.raises(BadFile):
        restore_pack(data | change)


def test_a_check_that_is_newer_than_a_save_does_not_refuse_it(game, data, copy):
    def no_lances(row, pack):
        if row["id"] == "lance" and not is_restored(pack):
            yield "id", "lances are banned"

    game.tables = (replace(WEAPONS, check=no_lances), *game.tables[1:])
    assert restore_pack(data).to_json() == data
    with pytest.raises(PackError, match="banned"):
        restore_pack(data, strict=True)
    with pytest.raises(PackError, match="banned"):
        load_pack(copy())
