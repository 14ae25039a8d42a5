"""A folder or a template, wherever a command takes a game. These run in this process, which is quicker."""

import csv
import json
import shlex
import shutil
import tomllib
from pathlib import Path

import pytest
from python_calamine import CalamineWorkbook
from typer.testing import CliRunner

import fracas
from fracas.cli.main import app
from fracas.conformance import Subject, replays
from fracas.kernel.registry import find_game
from fracas.packs.loader import inspect

GAME = find_game("battle")
QUICK = "--bots random --games 1 --jobs 1 --json"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(line, status=0):
    done = CliRunner().invoke(app, shlex.split(line), catch_exceptions=False)
    assert done.exit_code == status, done.output
    return done


def printed(line, status=0):
    return json.loads(run(line, status).stdout)


def headers(folder):
    found = {
        file.stem: CalamineWorkbook.from_path(file).get_sheet_by_index(0).to_python()[0]
        for file in Path(folder).glob("*.xlsx")
    }
    for file in Path(folder).glob("*.csv"):
        found[file.stem] = next(csv.reader(file.read_text("utf-8-sig").splitlines()))
    return found


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
@pytest.mark.parametrize("name", [*GAME.templates, "battle"])
def test_a_copy_of_a_template_has_its_rows_and_only_its_columns(name, suffix):
    run(f"new mine --from {name} {'--xlsx' * (suffix == 'xlsx')}")
    copy, template = inspect("mine"), inspect(name)
    assert copy.pack.tables == template.pack.tables
    assert [fault.message for fault in copy.faults] == [fault.message for fault in template.faults]
    assert headers("mine") == headers(GAME.templates.get(name, GAME.pack_folder))
    assert {file.suffix for file in Path("mine").glob("units.*")} == {f".{suffix}"}
    assert tomllib.loads(Path("mine/pack.toml").read_text())["name"] == "mine"


def test_a_template_is_not_extended():
    assert "a template is copied" in run("new mine --from deck --mod", status=2).stderr


def test_sim_plays_a_fight_of_a_folder_as_of_its_template():
    run("new mine --from line")
    flags = "--set first=champion,pupil --set second=keg --bots reference,reference --games 2 --json"
    ours, theirs = (printed(f"sim {name} {flags}") | {"seconds": 0} for name in ("mine", "line"))
    assert ours == theirs
    assert (ours["game"], ours["wins"]) == ("battle", [2, 0])
    # The keg leaves the champion 8 - 3 - 2, and the pupil 4 - 2.
    assert ours["hp_left"] == [{"mean": 5, "sd": 0}, {"mean": 0, "sd": 0}]


def test_a_games_name_wins_over_a_folder_except_where_a_pack_is_asked_for():
    run("new ships --from battle")
    done = run(f"sim ships {QUICK}")
    assert json.loads(done.stdout)["game"] == fracas.start("ships").game.name == "ships"
    assert "For the folder, write ./ships" in done.stderr
    assert printed(f"sim ./ships {QUICK}")["game"] == printed("dump ships --json")["game"] == "battle"
    assert fracas.start(Path("ships")).pack.source == "./ships"


def test_a_folder_wins_over_a_template():
    run("new deck --from battle")
    assert "knight" in fracas.start("deck").pack.rows("units")


def test_python_takes_a_folder_that_is_a_mod():
    run("new mine --from ships --mod")
    match = fracas.start("mine")
    assert (match.game.name, match.pack.name) == ("ships", "mine")
    replays(Subject("mine"))
    with pytest.raises(fracas.UnknownName, match='did you mean "monsters"'):
        fracas.start("monster")
    with pytest.raises(fracas.UnknownName, match="my/mine: no such folder"):
        fracas.start("my/mine")
    with pytest.raises(fracas.PackError, match='for the game "ships", not "battle"'):
        fracas.start("deck", pack="mine")


def test_a_failed_game_is_played_again_by_its_folder():
    run("new 'my game' --from battle")
    Path("bad.py").write_text("import fracas\nclass Bad(fracas.Bot):\n    def choose(self): return 1 / 0\n")
    with pytest.raises(fracas.FracasError, match=r"fracas sim 'my game' .*--bots") as first:
        run("sim 'my game' --bots bad.py:Bad --seed 3")
    with pytest.raises(fracas.FracasError) as again:
        run(str(first.value).partition(": fracas ")[2])
    assert str(again.value) == str(first.value)


def test_sweep_tune_and_diff_take_a_folder():
    run("new mine --from line")
    duel = "--set first=pupil --set second=martyr --games 30 --jobs 1 --json"
    points = printed(f"sweep mine units.pupil.hp=2,9 {duel}")["points"]
    assert [point["sides"][0]["rate"] for point in points] == [0.5, 1]
    assert printed(f"tune mine units.pupil.hp=2..9 --target 90..100 --trials 4 {duel}")["met"]
    assert tomllib.loads(Path("tuned/pack.toml").read_text())["game"] == "battle"
    (cell,) = printed(f"diff line tuned {duel}", status=3)["cells"]
    assert (cell["id"], cell["column"]) == ("pupil", "hp")


def test_balance_compares_heroes_with_heroes_and_teams_with_teams():
    shutil.copytree(GAME.pack_folder, "mine")
    Path("mine/pack.toml").write_text('game = "battle"')
    Path("mine/units.csv").write_text(
        "id,hp,speed,might,offered\nknight,90,5,20,first\nsquire,80,5,20,first\ngoblin,5,1,1,no\n"
    )
    Path("mine/teams.csv").write_text("id,units,offered\ncamp,goblin goblin,second\npost,goblin,second\n")
    with Path("mine/text.csv").open("a", encoding="utf-8") as text:
        text.write("units.squire,Squire,,\nteams.camp,War camp,,\nteams.post,Outpost,,\n")
    found = printed("balance mine --bots random --games 10 --jobs 1 --json")
    assert [(unit["name"], unit["wins"]["rate"], unit["verdict"]) for unit in found["units"]] == [
        *((name, 1, "fair") for name in ("Knight", "Squire")),
        *((name, 0, "fair") for name in ("War camp", "Outpost")),
    ]
    page = Path("reports/balance-mine.html").read_text("utf-8")
    assert "40 games of mine" in page
    assert "fracas sim mine FLAGS --only" in page


def test_the_lab_plays_whole_runs_and_says_where_they_are_lost():
    run("new mine --from battle --mod")
    Path("mine/settings.csv").write_text("id,company\nstandard,knight\n")
    Path("mine/units.csv").write_text("id,hp,speed,might\nogre,900,9,90\n")
    Path("mine/run.csv").write_text("id,kind,enemies\ngate,fight,goblin\nlair,fight,ogre\n")
    Path("mine/text.csv").write_text("id,en\nrun.gate,Gate\nrun.lair,The lair\nunits.ogre,Ogre\n")
    runs = "--set mode=run --bots smart --games 8 --jobs 1"
    assert "lost 8 100.0%" in " ".join(run(f"sim mine {runs}").stdout.split())
    report = run(f"balance mine {runs}").stdout
    assert "Where runs are lost: most often The lair, in 100%" in report
    assert "What ends runs: most often Ogre" in report
    swept = run(f"sweep mine units.ogre.might=0,90 {runs}").stdout
    assert "the player" in report and "the player" in swept
    assert "side 0" not in report + swept
