"""A pack's own cells can be swept, tuned and compared."""

from pathlib import Path

import pytest

from fracas.kernel.errors import BadOption
from fracas.kernel.registry import find_game
from fracas.lab.cells import cell_changes, find_cells, with_values
from fracas.lab.study import Setup
from fracas.lab.sweep import sweep
from fracas.lab.tune import tune
from fracas.packs.loader import load_pack
from fracas.packs.writer import write_mod
from tests.packs.tiny import fill

COOKBOOK = Path(__file__).parents[2] / "examples/cookbook"
PARTY = find_game("party")


def changes(before, after):
    return [
        (f"{each.table}.{each.id}.{each.column}", each.before, each.after)
        for each in cell_changes(before, after)
    ]


@pytest.mark.parametrize(
    ("name", "address", "now", "value"),
    [
        ("own-stats", "characters.cinder.magic", "40", "60"),
        ("own-stats", "characters.wolf.magic", "10", "20"),
        ("own-stats", "stats.magic.base", "10", "20"),
        ("own-stats", "words.spell.means#2", "80", "40"),
        ("energy", "stats.energy.max", "100", "150"),
        ("energy", "skills.finale.cost#1", "100", "20"),
        ("element-chart", "elements.fire.wood", "2", "3"),
        ("level-table", "levels.5.hp", "260", "300"),
    ],
)
def test_a_new_value_changes_play_shows_in_a_diff_and_is_written_as_a_mod(
    tmp_path, name, address, now, value
):
    pack = load_pack(COOKBOOK / name)
    (cell,) = find_cells(pack, address)
    varied = with_values(pack, {cell: value})
    assert (cell.text(pack), cell.text(varied)) == (now, value)
    assert not all(each.ok for each in PARTY.test(varied))
    assert [each[0] for each in changes(pack, varied)] == [address.partition("#")[0]]
    write_mod(PARTY, tmp_path / "tuned", varied)
    assert load_pack(tmp_path / "tuned").tables == varied.tables


def test_a_diff_shows_columns_that_only_one_pack_has_or_that_changed_type(tmp_path):
    def mod(name, kind, text):
        files = {"columns.csv": f"id,tables,type\nmark,ships,{kind}", "ships.csv": f"id,mark\nbig,{text}"}
        return load_pack(fill(tmp_path / name, {"pack.toml": 'extends = "ships"', **files}))

    worded, counted = mod("a", "text", "old"), mod("b", "whole", "3")
    assert ("ships.big.mark", "old", "3") in changes(worded, counted)
    assert ("ships.big.mark", "3", "") in changes(counted, load_pack("ships"))
    with pytest.raises(BadOption, match="a default can't be varied"):
        find_cells(counted, "columns.mark.default")


def test_a_stat_is_swept_and_tuned(tmp_path):
    files = {
        "pack.toml": 'extends = "ships"',
        "stats.csv": "id,kind,base,shown\npunch,stat,1,no",
        "passives.csv": 'id,everyone,triggers\nheavy,yes,"before(hit, amount = amount * self.punch)"',
        "text.csv": "id,en\nstats.punch,Punch\npassives.heavy,Heavy",
    }
    setup = Setup(
        load_pack(fill(tmp_path / "mod", files)), {"first": "small", "second": "big"}, ["random"], 0.1
    )
    weak, strong = sweep(setup, "ships.small.punch=1|30").points
    assert weak.sides[0].rate + 0.3 < strong.sides[0].rate
    _, tuned = tune(setup, ["ships.small.punch=1..30"], (0.45, 0.55), 6)
    assert tuned.rows("ships")["small"]["punch"] > 1
