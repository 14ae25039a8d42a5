"""Eight slots a side, `name@factor`, and what is refused."""

import pytest

import fracas
from fracas.kernel.errors import BadOption
from fracas.kernel.records import plain
from fracas.packs.loader import inspect
from tests.games.mods import write_mod
from tests.games.party.scenes import arena, character, plain_arena, scene, set_battle

SOURCE_ENEMY = """[undefined, "独孤雁", "独孤博@0.3", "叶泠泠@1.5",
        undefined, "赵无极@0.3", "比比东@0.3", undefined]"""
SOURCE_TEAM = """["小舞", "马红俊", "戴沐白@1.5", "朱竹清",
        undefined, "宁荣荣", "奥斯卡", "唐三"]"""
SOURCE_CAST = ["小舞", "马红俊", "戴沐白", "朱竹清", "宁荣荣", "奥斯卡", "唐三"]
SOURCE_CAST += ["独孤雁", "独孤博", "叶泠泠", "赵无极", "比比东"]
# The side, slot and factor of each of them.
SOURCE_SHAPE = [(0, 0, 1), (0, 1, 1), (0, 2, 1.5), (0, 3, 1), (0, 5, 1), (0, 6, 1), (0, 7, 1)]
SOURCE_SHAPE += [(1, 1, 1), (1, 2, 0.3), (1, 3, 1.5), (1, 5, 0.3), (1, 6, 0.3)]

BAD = [
    ("wren, wran", 'unknown character "wran"'),
    ("wren@0", "above 0"),
    ("wren@0.0", "above 0"),
    ("wren@-1", "above 0"),
    ("wren@0.00001", "factor"),
    ("wren@lots", "must be a number"),
    ("wren@", "must be a number"),
    ("wren@nan", "must be a number"),
    ("wren@inf", "must be a number"),
    ("wren@1@2", "must be a number"),
    ("wren@99999999999999999999", "factor"),
    ("@2", "missing"),
    ("undefined@2", "unknown character"),
    (", ".join(["wren"] * 9), "ninth"),
    (" ".join(["wren"] * 9), "ninth"),
    ("wren" + ", undefined" * 8, "ninth"),
    ("_, _, _", "empty"),
    ("[undefined, undefined]", "empty"),
    ("[]", "empty"),
]


def shape(match):
    return [(each["side"], each["slot"], each["factor"]) for each in match.view()["fighters"]]


def test_a_side_has_eight_slots_and_any_may_be_empty():
    duel = scene("_ hero _ _ _ _ _ extra", " ".join(["extra"] * 8))
    assert [unit.slot for unit in duel.units] == [1, 7, *range(8)]


@pytest.mark.parametrize(
    "written",
    [
        "hero _ extra@0.5",
        "hero,,extra@0.5,",
        "hero; -; extra @ 0.50",
        "['hero', null, 'extra@.5']",
        "hero，undefined，extra＠０．５",
    ],
)
def test_a_formation_may_be_spelled_in_several_ways(written):
    assert shape(scene(written, "extra").match) == [(0, 0, 1), (0, 2, 0.5), (1, 0, 1)]


def test_a_factor_scales_hp_mp_attack_and_defence_but_not_speed():
    weak = scene("hero@0.3", "extra").first
    assert weak.real == {"hp": 30, "mp": 15, "attack": 6, "defense": 3, "speed": 30}
    assert (weak.hp, weak.max_hp, weak.mp, weak.max_mp) == (30, 30, 15, 15)


def test_a_factor_scales_the_stats_that_a_level_gives():
    strong = scene("hero@2", "extra", level=2).first
    assert strong.real == {"hp": 220, "mp": 120, "attack": 60, "defense": 26, "speed": 60}


def test_a_factor_scales_the_xp_yielded():
    duel = set_battle("hero@5", "extra@0.3 extra@1.5 extra", effect="kill", targets="all").use("test")
    assert duel.match.view()["reward"]["xp"] == 3 + 15 + 10


def test_the_least_factor_still_fields_someone_alive():
    tiny = scene("hero", "extra@0.0001").second
    assert (tiny.alive, tiny.hp) == (True, 1)


def test_each_slot_is_its_own_copy():
    duel = scene("hero hero@2", "hero@0.5 hero", pack=arena("damage(7); apply(mark)", mp=5, cooldown=2))
    assert [(unit.hp, unit.mp, unit.held, unit.states["test"]) for unit in duel.use("test", 0).units] == [
        (100, 45, {}, "cooling"),
        (200, 100, {}, "ready"),
        (43, 25, {"mark": 1}, "ready"),
        (100, 50, {}, "ready"),
    ]


def test_the_sources_battle_loads_as_the_source_spells_it():
    row = {"Name": "Battle0001", "Title": "史莱克学院赵无极", "Background": "室内场景"}
    tables = {
        "battles": [row | {"Enemy": SOURCE_ENEMY, "MyTeam": SOURCE_TEAM}],
        "characters": [character(name) for name in SOURCE_CAST],
        "backdrops": [{"id": "室内场景"}],
    }
    match = fracas.start("party", pack=arena(tables=tables), options={"battle": "Battle0001"})
    assert shape(match) == SOURCE_SHAPE
    assert [each["character"] for each in match.view()["fighters"]] == SOURCE_CAST
    assert match.view()["backdrop"] == "室内场景"
    assert fracas.load(match.save()).view() == match.view()
    assert "史莱克学院赵无极" in plain(match.game.codex(match.pack, "zh-Hans").battles[-1]).values()


def test_the_first_battle_has_the_sources_shape_and_factors():
    assert shape(fracas.start("party", options={"battle": "first"})) == SOURCE_SHAPE


@pytest.mark.parametrize(("written", "message"), BAD)
def test_a_bad_formation_is_refused_naming_the_cell(tmp_path, written, message):
    rows = [
        {"id": "one", "background": "academy", "enemy": written, "my_team": "wren"},
        {"id": "two", "background": "academy", "enemy": "wren", "my_team": written},
    ]
    report = inspect(write_mod(tmp_path, "party", battles=rows))
    faults = [fault for fault in report.faults if not fault.warning]
    assert report.pack is None
    assert [fault.place for fault in faults] == [
        "battles.csv, C2 (one, enemy)",
        "battles.csv, D3 (two, my_team)",
    ]
    assert all(message in fault.message for fault in faults)


def test_a_blank_side_is_refused_naming_the_cell(tmp_path):
    row = {"id": "one", "background": "academy", "enemy": "", "my_team": "wren"}
    faults = inspect(write_mod(tmp_path, "party", battles=[row])).faults
    assert [fault.place for fault in faults if not fault.warning] == ["battles.csv, C2 (one, enemy)"]


@pytest.mark.parametrize("side", ["first", "second"])
@pytest.mark.parametrize(("written", "message"), [*BAD, ("", "empty"), ("  ", "empty")])
def test_a_bad_formation_is_refused_as_an_option(side, written, message):
    with pytest.raises(BadOption, match=f"option {side}: .*{message}"):
        fracas.start("party", options={side: written})


@pytest.mark.parametrize(
    "options",
    [
        {"battle": "nowhere"},
        {"battle": "first", "second": "hero"},
        {"mode": "skirmish", "battle": "first"},
        {"level": 0},
        {"level": 11},
        {"level": 1.5},
        {"xp": [0] * 7},
        {"xp": [-1] * 8},
    ],
    ids=str,
)
def test_an_option_that_makes_no_sense_is_refused(options):
    with pytest.raises(BadOption):
        fracas.start("party", pack=plain_arena(), options=options)
