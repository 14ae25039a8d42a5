"""Blocks is its rows: ids mean nothing, mods need no code, and faults name their cell."""

import contextlib
import re
import shutil
from pathlib import Path

import pytest

import fracas
from fracas import FracasError, PackError
from fracas.games.blocks.game import Blocks
from fracas.kernel.playout import play_out
from fracas.kernel.records import plain
from fracas.kernel.save import resume
from fracas.packs.text import LANGUAGES
from tests.games.blocks.scenes import Table
from tests.games.mods import mod
from tests.kernel.damage import damaged_copies

PACK = fracas.load_pack("blocks")


def played(pack, preset, ticks):
    match = fracas.start("blocks", 3, pack, {"preset": preset, "players": 3}, events=False)
    play_out(match.state, [fracas.seat_bot(match, seat, "smart") for seat in range(3)], ticks)
    return match


def test_renaming_every_id_changes_no_result(tmp_path):
    folder = Path(shutil.copytree(Blocks.pack_folder, tmp_path / "pack"))
    ids = "|".join(name for table in PACK.tables if table != "text" for name in PACK.rows(table))
    # `spread` is also a stat.
    an_id = re.compile(rf"(?<!add\()(?<![\w#])({ids})(?!\w)")
    for file in folder.glob("*.csv"):
        header, rows = file.read_text("utf-8").split("\n", 1)
        file.write_text(header + "\n" + an_id.sub(r"x_\1", rows), "utf-8")
    ours, theirs = played(PACK, "mayhem", 1200), played(folder, "x_mayhem", 1200)
    assert str(theirs.view()).replace("x_", "") == str(ours.view())
    assert sum(board["lines"] for board in ours.view()["boards"]) > 30


def test_the_manuals_item_needs_no_code(tmp_path):
    page = (Path(__file__).parents[3] / "docs" / "blocks.md").read_text("utf-8")
    (tmp_path / "pack.toml").write_text('extends = "blocks"')
    for name, rows in re.findall(r"```csv\n# (\S+)\n(.*?)```", page, re.S):
        (tmp_path / name).write_text(rows)
    table = Table("mayhem", 3, pack=tmp_path).stack(*["a........."] * 9, seat=2)
    table.boards[0].items = [table.contest.preset.items[-1]]
    table.send("use quake")
    assert (table.queued(1), table.queued(2)) == (0, 2)


def test_a_pack_sets_the_board_and_the_pieces():
    pieces = [{"id": name, "shape": "x", "column": 1} for name in "IOTSZJL"]
    table = Table(players=1, pack=mod("blocks", settings=[{"id": "rules", "columns": 5}], pieces=pieces))
    for column in range(5):
        table.send(*["right"] * column, "drop")
    assert table.view()["lines"] == 1


@pytest.mark.parametrize(
    ("table", "row", "message"),
    [
        ("pieces", {"id": "T", "shape": "xxx .x."}, "as wide as it is tall"),
        ("pieces", {"id": "T", "shape": "x. .x"}, "must join"),
        ("pieces", {"id": "T", "shape": "oo oo"}, "x for each block"),
        ("pieces", {"id": "I", "column": 8}, "sticks out"),
        ("pieces", {"id": "I", "kicks": "lnog"}, 'did you mean "long"'),
        ("kicks", {"id": "long_1", "tries": "1,0 2"}, "offsets like"),
        ("kicks", {"id": "long_2", "turns": "0R"}, "already has 0R"),
        ("gravity", {"id": "from_0", "level": 16}, "begins at level 0"),
        ("presets", {"id": "easy", "holes": 10}, "at least one block"),
        ("presets", {"id": "mayhem", "max_charge": 5}, "could never be used"),
        ("presets", {"id": "easy", "score": "100 * line"}, 'did you mean "lines"'),
        ("items", {"id": "bomb", "effect": "damage(3)"}, "damage"),
        ("statuses", {"id": "frozen", "triggers": "on(hurt, spend())"}, "hurt"),
    ],
)
def test_a_fault_names_its_cell(table, row, message):
    with pytest.raises(PackError, match=rf"{table}\.csv, [A-Z]\d+.*{re.escape(message)}"):
        mod("blocks", **{table: [row]})


def test_cells_that_feed_each_other_stop():
    pack = mod(
        "blocks",
        statuses=[{"id": "shielded", "triggers": "on(attacked, repeat(9999, garbage(1)))"}],
        skills=[{"id": "shield", "effect": "apply(shielded, 1, self); apply(shielded); garbage(1)"}],
    )
    table = Table("mayhem", pack=pack)
    table.boards[0].charge = table.contest.preset.max_charge
    assert 100 < len(table.send("skill shield").all("attack")) <= 20_000


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_the_codex_is_all_translated(language):
    codex = plain(Blocks().codex(PACK, language))
    entries = [
        each for kind in ("presets", "skills", "items", "achievements", "statuses") for each in codex[kind]
    ]
    texts = [text for each in entries for text in (each["name"], each["text"], *each.get("facts", ()))]
    assert [text for text in texts if not text or re.search(r"[A-Za-z{]", text)] == []


def test_a_damaged_save_is_refused_or_plays_on():
    match = played(PACK, "mayhem", 400)
    save, opened = match.save(), 0
    for state in damaged_copies(save["state"], 400):
        with contextlib.suppress(FracasError):
            loaded = resume(save | {"state": state}, lambda data: PACK, True)
            opened += 1
            play_out(loaded.state, [fracas.seat_bot(loaded, seat, "random") for seat in range(3)], 30)
            loaded.view()
    assert 0 < opened < 200
