"""The lab on the real games."""

import csv
import tracemalloc
from dataclasses import replace

import pytest

import fracas
from fracas import BadOption
from fracas.kernel.registry import find_game, game_names
from fracas.kernel.yardstick import equal_cost
from fracas.lab.balance import balance
from fracas.lab.batch import plan, play
from fracas.lab.cells import find_cells, read_values, with_values
from fracas.lab.crew import Crew
from fracas.lab.diff import diff
from fracas.lab.reports.formats import as_csv, as_html
from fracas.lab.study import Setup
from fracas.lab.sweep import sweep
from fracas.lab.tune import tune
from fracas.packs.writer import write_mod
from tests.lab.coins import coins
from tests.packs.tiny import fill

SHIPS = fracas.load_pack("ships")
FEW = {"bans": [id for id in SHIPS.rows("ships") if id not in ("crit", "swift", "torpedo", "development")]}
QUICK = Setup(SHIPS, FEW, ["random"], precision=0.08)


def changed(pack, **cells):
    return with_values(pack, {find_cells(pack, name)[0]: text for name, text in cells.items()})


@pytest.mark.parametrize(
    ("costs", "counts"), [((3, 3), (1, 1)), ((4, 6), (3, 2)), ((5, 4), (4, 5)), ((37, 41), (10, 9))]
)
def test_fleets_cost_the_same_or_as_nearly_as_they_can(costs, counts):
    assert equal_cost(*costs, 12) == counts


def test_a_planted_overpowered_ship_is_flagged():
    verdicts = [
        {unit.id: unit.verdict for unit in balance(replace(QUICK, pack=pack)).units}["torpedo"]
        for pack in (SHIPS, changed(SHIPS, **{"ships.torpedo.hp": "90"}))
    ]
    assert verdicts[0] != "strong" == verdicts[1]


def test_a_skill_that_can_never_be_used_is_named():
    found = balance(replace(QUICK, pack=changed(SHIPS, **{"skills.torpedo.needs_hp": "99"})))
    assert [skill.id for skill in found.skills if not skill.uses] == ["torpedo"]
    assert any(sentence.startswith("Never used") and "Torpedo" in sentence for sentence in found.summary)


def test_every_lost_run_is_counted_where_it_died():
    found = balance(Setup(fracas.load_pack("dungeon"), bots=["random"], games=20))
    floors = [ending for ending in found.endings if ending.question == "Where runs die"]
    assert floors[0].answer == "floor 1"
    assert sum(ending.share.rate for ending in floors) == pytest.approx(found.sides[1].rate)


@pytest.mark.parametrize("game", game_names())
def test_every_game_has_match_ups_that_start_and_skills_that_exist(game):
    setup = Setup(fracas.load_pack(game), bots=["random"])
    for number, bout in enumerate(setup.bouts()):
        assert setup.batch(bout, number).seed == number
        assert all(
            id in setup.pack.rows(table) for table, id in find_game(game).yardstick.skills(setup.pack, bout)
        )


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("party", {"battle": "first"}),
        ("arena", {"first": "pim", "second": "ione", "wins": 1}),
        ("dungeon", {"character": "seer"}),
    ],
)
def test_the_skills_that_are_used_are_counted(game, options):
    found = balance(Setup(fracas.load_pack(game), options, games=1))
    assert found.watched == 1 and found.skills[-1].uses > 0


def test_identical_packs_show_no_difference_at_all():
    found = diff(QUICK, changed(SHIPS, **{"ships.crit.color": "#000000"}))
    assert not found.different
    assert all((shift.before, shift.p) == (shift.after, 1) for shift in found.shifts)


def test_a_diff_says_that_a_new_unit_was_not_played(tmp_path):
    files = {"pack.toml": 'extends = "ships"', "ships.csv": "id,hp,cost,skills\nraft,1,1,cannon1"}
    found = diff(replace(QUICK, games=1), fracas.load_pack(fill(tmp_path, files)))
    assert "not played: raft" in found.summary[-1]


@pytest.mark.usefixtures("tosses")
def test_a_side_that_is_surely_a_little_ahead_is_not_called_even():
    found = balance(Setup(coins(a=0.04, b=0), {"pair": "a b"}, games=5000))
    assert any(sentence.startswith("Side 0 has an edge") for sentence in found.summary)


def test_the_result_is_the_same_for_any_number_of_jobs():
    with Crew(3) as crew:
        assert balance(QUICK, crew) == balance(QUICK)


def test_a_stopped_run_reports_what_had_finished():
    crew = Crew(progress=lambda games: crew.played > 30 and crew.stop())
    found = balance(replace(QUICK, precision=0.001), crew)
    assert (found.run.complete, found.run.games) == (False, crew.played)
    assert "stopped early" in found.summary[0]


@pytest.mark.usefixtures("tosses")
def test_memory_does_not_grow_with_the_games(monkeypatch):
    monkeypatch.setattr("fracas.lab.crew._MOST_IN_A_PIECE", 100)

    def peak(games):
        tracemalloc.reset_peak()
        assert play(plan(coins(a=0, b=0), {"pair": "a b"}, [], games, 0)).games == games
        return tracemalloc.get_traced_memory()[1]

    # Python's own free lists fill during the first run. After it, even a pointer a game would show.
    tracemalloc.start()
    try:
        few, many = peak(3000), peak(9000)
    finally:
        tracemalloc.stop()
    assert many - few < 6000 * 8


def test_a_sweep_of_an_option_of_words_needs_no_values():
    found = sweep(Setup(fracas.load_pack("dungeon"), bots=["random"], games=2), "character")
    assert [point.value for point in found.points] == list(fracas.load_pack("dungeon").rows("characters"))


@pytest.mark.parametrize(
    ("text", "now", "values"),
    [
        ("1..3", "", "1 2 3"),
        ("10..100", "", "10 20 30 40 50 60 70 80 90 100"),
        ("0.5..1:0.25", "", "0.5 0.75 1"),
        ("x0.5..x1.5", "5", "3 4 5 6 7"),
        ("10%..30%:10%", "", "10% 20% 30%"),
        ("once, 2", "", "once 2"),
        ("apply(a,1)|apply(b,2)", "", "apply(a,1) apply(b,2)"),
    ],
)
def test_ranges(text, now, values):
    assert read_values(text, now) == values.split()


def test_values_are_split_at_commas_outside_brackets():
    assert read_values("5，15,a(1, b(2, 3)), [x,y]") == ["5", "15", "a(1, b(2, 3))", "[x,y]"]


def test_a_star_leaves_out_rows_that_lack_the_number():
    duel = Setup(SHIPS, {"first": "small", "second": "small"}, ["random"], games=1)
    _, tuned = tune(duel, ["skills.*.cooldown=2..3"], trials=1)
    assert tuned.rows("skills")["blow"] == SHIPS.rows("skills")["blow"]
    assert tuned.rows("skills")["cannon1"] != SHIPS.rows("skills")["cannon1"]


def test_a_tuning_aims_at_the_tuned_ship_and_leads_with_what_it_did():
    pack = changed(SHIPS, **{"ships.crit.hp": "60", "text.ships.crit.en": "Pequod"})
    found, tuned = tune(replace(QUICK, pack=pack, games=6), ["ships.pequod.hp=4..30"], (0.3, 0.7), trials=8)
    (aim,), hp = found.aims, tuned.rows("ships")["crit"]["hp"]
    assert (aim.id, aim.name, found.met) == ("crit", "Pequod", True)
    assert found.summary[0] == f"Pequod: 100% to {aim.after.rate:.0%}, hp 60 to {hp}."


def test_a_unit_is_followed_by_its_name_in_any_language():
    name = SHIPS.rows("text")["ships.swift"]["zh-Hant"]
    assert list(sweep(replace(QUICK, games=1), "ships.crit.hp=9", units=[name]).points[0].units) == ["swift"]


def test_one_number_in_a_cell_is_changed():
    pack = changed(SHIPS, **{"skills.cannon2.effect#1": "5%", "skills.cannon2.effect#2": "10"})
    assert pack.rows("skills")["cannon2"]["effect"] == "chance(5%, apply(stunned)); damage(10)"


@pytest.mark.parametrize(
    ("varied", "words"),
    [
        ("ship.big.hp=1..2", 'did you mean "ships"'),
        ("ships.bgi.hp=1..2", 'did you mean "big"'),
        ("ships.big.hpp=1..2", 'did you mean "hp"'),
        ("ships.big=1..2", "is not a cell"),
        ("ships.big.hp=9..2", "is empty"),
        ("ships.big.hp=1..2:0", "is empty"),
        ("ships.big.hp=", "is empty"),
        ("ships.big.hp=1..1000000000:1", "over 200 values"),
        ("ships.big.hp=a..b", "not a number"),
        ("ships.big.hp=-2..2", "ships.big.hp: -2 is out of range"),
        ("ships.random.hp=99", "gives a pack with faults"),
        ("skills.cannon1.effect#2=1..2", "has 1 numbers"),
        ("ships.big.hp=50%..200%", r"write x0\.5\.\.x2$"),
        ("skills.cannon2.effect#1=0%..100%:50", "step as a percentage"),
        ("mony=1..2", 'did you mean "money"'),
    ],
)
def test_a_bad_sweep_is_refused_before_a_game_is_played(varied, words):
    crew = Crew()
    with pytest.raises(BadOption, match=words):
        sweep(Setup(SHIPS), varied, crew)
    assert crew.played == 0


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        ("skills.cannon1.effect=1..3", "add #1"),
        ("ships.big.hp=5..5", "nothing to tune"),
        ("ships.big.hp", "not a range"),
    ],
)
def test_a_bad_tuning_is_refused(cells, words):
    with pytest.raises(BadOption, match=words):
        tune(Setup(SHIPS), [cells])


def test_a_mod_is_written_with_only_what_differs(tmp_path):
    tables = {"ships.csv": "id,hp,icon,cost,skills,remove\nbig,21,-,,,\nbomb,,,,,yes\nraft,1,,1,cannon1,\n"}
    pack = fracas.load_pack(fill(tmp_path / "one", {"pack.toml": 'extends = "ships"', **tables}))
    write_mod(find_game("ships"), tmp_path / "two", pack)
    assert fracas.load_pack(tmp_path / "two").tables == pack.tables
    assert sorted(file.name for file in (tmp_path / "two").iterdir()) == ["pack.toml", "ships.csv"]


def test_names_stay_text_in_the_page_and_the_spreadsheet():
    name = "=<script>alert(1)</script>"
    found = balance(replace(QUICK, pack=changed(SHIPS, **{"text.ships.crit.en": name}), games=1))
    page = as_html(found).decode()
    assert "&lt;script&gt;" in page and "<script" not in page
    assert "http" not in page.replace("http-equiv", "")
    assert f"'{name}" in [
        row["name"] for row in csv.DictReader(as_csv(found).decode("utf-8-sig").splitlines())
    ]
