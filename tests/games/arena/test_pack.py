"""Arena is its rows: ids mean nothing, new skills need no code, and faults name their cell."""

import contextlib
import re
from pathlib import Path

import pytest

import fracas
from fracas import FracasError, PackError
from fracas.games.arena.game import Arena
from fracas.kernel.playout import play_out
from fracas.kernel.records import plain
from fracas.kernel.save import resume
from fracas.packs.loader import restore_pack
from fracas.packs.text import LANGUAGES
from tests.games.arena.scenes import Bout, pack_with
from tests.games.arena.test_bots import bot_plays
from tests.kernel.damage import damaged_copies

PACK = fracas.load_pack("arena")
HEROES = [row["id"] for row in PACK.tables["heroes"] if row["playable"]]
RULE_TABLES = ("heroes", "skills", "effects", "statuses", "maps", "obstacles", "dummies")


def brawl(pack, heroes, steps):
    match = fracas.start("arena", 3, pack, {"first": heroes[:3], "second": heroes[3:]}, events=False)
    play_out(match.state, [fracas.seat_bot(match, seat, "smart") for seat in range(6)], steps)
    return match


def test_renaming_every_id_changes_no_result():
    ids = "|".join({name for table in RULE_TABLES for name in PACK.rows(table)})
    # `stunned` is also a stat.
    an_id = re.compile(rf"(?<!add\()\b({ids})\b")
    data = PACK.to_json()

    def renamed(column, value):
        if isinstance(value, list):
            return [renamed(column, each) for each in value]
        return (
            an_id.sub(r"x_\1", value) if isinstance(value, str) and column not in ("look", "icon") else value
        )

    tables = {
        name: [
            {column: renamed(column, value) for column, value in row.items()} for row in data["tables"][name]
        ]
        for name in RULE_TABLES
    }
    other = restore_pack(data | {"tables": data["tables"] | tables | {"text": []}})
    ours, theirs = brawl(PACK, HEROES, 700), brawl(other, [f"x_{name}" for name in HEROES], 700)
    assert str(theirs.save(pack=False)["state"]).replace("'x_", "'") == str(ours.save(pack=False)["state"])
    assert sum(score["deaths"] for score in ours.view()["scores"]) > 0


@pytest.fixture
def chain_pack(tmp_path):
    page = (Path(__file__).parents[3] / "docs" / "arena.md").read_text("utf-8")
    (tmp_path / "pack.toml").write_text('extends = "arena"')
    for name, rows in re.findall(r"```csv\n# (\S+)\n(.*?)```", page, re.S):
        (tmp_path / name).write_text(rows)
    return tmp_path


def test_the_manuals_bolt_chains_to_three_enemies_and_no_more(chain_pack):
    match = fracas.start("arena", 1, chain_pack, {"mode": "practice", "first": "ione"})
    events = match.send(0, fracas.Command("cast", 3)) + [each for _ in range(60) for each in match.advance()]
    hit = [(each.unit, each.lost) for each in events if each.type == "damage"]
    assert (len(set(hit)), [lost for _, lost in hit], len(match.view()["units"])) == (3, [20] * 3, 6)


def test_a_bot_plays_the_manuals_skill(chain_pack):
    bout = Bout([("ione", -3, 0)], [("dummy", 3, 0), ("dummy", 5, 1)], chain_pack, "glade")
    assert {each.unit for each in bot_plays(bout, 3).all("hit", effect="arc")} == {1, 2}


@pytest.mark.parametrize(
    ("table", "row", "message"),
    [
        ("effects", {"id": "dart", "max_hits": 0}, "-1 for no limit"),
        ("effects", {"id": "dart", "speed": 0}, "needs a speed"),
        ("effects", {"id": "dart", "interval": 1}, "go together"),
        ("effects", {"id": "flask", "on_hit": "damage(1)"}, "flies over everything"),
        ("effects", {"id": "dart", "motion": "straigth"}, '"straight"'),
        ("skills", {"id": "dart", "effect": "spawn(drat)"}, 'did you mean "dart"'),
        ("skills", {"id": "dart", "keyframe": 5}, "after the action's end"),
        ("obstacles", {"id": "glade_oak", "x": 40}, "outside"),
        ("heroes", {"id": "any", "hp": 1, "speed": 1, "attack": "dart"}, "not yet picked"),
    ],
)
def test_a_fault_names_its_cell(table, row, message):
    with pytest.raises(PackError, match=rf"{table}\.csv, [A-Z]+\d+.*{re.escape(message)}"):
        pack_with(**{table: [row]})


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_the_codex_is_all_translated(language):
    codex = plain(Arena().codex(PACK, language))
    entries = [each for kind in ("heroes", "skills", "effects", "statuses", "maps") for each in codex[kind]]
    texts = [
        text for each in entries for text in (each["name"], each.get("text", ""), *each.get("rules", ()))
    ]
    assert [text for text in texts if re.search(r"[A-Za-z{]", text)] == []


def test_a_skill_is_told_by_what_it_does_and_names_only_the_effects_that_come_after():
    rules = {skill.id: skill.rules for skill in Arena().codex(PACK, "en").skills}
    assert re.fullmatch(r"Strike in front of you\. On a hit: deal \d+ damage\.", *rules["palm"])
    assert re.search(r"apply Slowed for [\d.]+ s\.$", *rules["ground_clap"])
    lob, cloud = rules["poison_flask"]
    assert lob.startswith("Lob a shot where you aim. On landing: leave Poison Cloud")
    assert cloud.startswith("Poison Cloud — Every")


def test_a_damaged_save_is_refused_or_plays_on():
    save, opened = brawl(PACK, HEROES, 170).save(), 0
    assert save["state"]["field"]["shots"]
    for state in damaged_copies(save["state"], 400):
        with contextlib.suppress(FracasError):
            loaded = resume(save | {"state": state}, lambda data: PACK, True)
            opened += 1
            play_out(loaded.state, [fracas.seat_bot(loaded, seat, "smart") for seat in range(6)], 6)
            loaded.view(0)
    assert 0 < opened < 200


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"meets": "tar"}, "add effects here"),
        ({"whose": "owner"}, "add effects here"),
        ({"meets": "flask", "targets": "effects"}, '"flask" arcs over everything'),
    ],
)
def test_an_effect_that_could_never_hit_what_it_names_is_refused(row, message):
    with pytest.raises(PackError, match=message):
        pack_with(effects=[{"id": "palm", **row}])


def test_the_codex_says_which_effects_one_hits():
    pack = pack_with(effects=[{"id": "barrier", "meets": "tar cloud", "whose": "allies enemies"}])
    (barrier,) = [skill for skill in Arena().codex(pack, "en").skills if skill.id == "barrier"]
    assert "On meeting Tar, Poison Cloud (allies', enemies'): destroy it." in barrier.rules[0]
