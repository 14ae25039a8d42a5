"""No rule code knows a row's id."""

import re

import pytest

import fracas
from fracas.kernel.records import plain
from fracas.lab.batch import plan, record
from fracas.packs.loader import restore_pack

PACK = fracas.load_pack("ships")
SHIPS = list(PACK.rows("ships"))
TAGS = {tag for row in PACK.tables["statuses"] for tag in row["tags"]}


def new_id(table, old):
    """Numbered backwards, so that the ids also sort differently."""
    ids = sorted(TAGS) if table == "tags" else list(PACK.rows(table))
    return f"{table[0]}{999 - ids.index(old)}"


def rename_in_cell(cell):
    """Statuses and tags are named as a verb's argument or after a dot. Verbs, stats and triggers stay."""

    def rename(found):
        before, word = found.groups()
        table = "tags" if word in TAGS else "statuses"
        known = word in TAGS or word in PACK.rows("statuses")
        return before + new_id(table, word) if known and before != "add(" else found[0]

    return re.sub(r"(add\(|\(|, |\.)(\w+)\b(?![(.])", rename, cell)


def renamed_pack():
    data = PACK.to_json()
    lists = {"skills": "skills", "passives": "passives", "tags": "tags", "blocks": "tags"}
    lists |= {"first_fleet": "ships", "second_fleet": "ships"}
    data["tables"]["text"] = []
    for table in ("ships", "skills", "statuses", "passives", "settings"):
        for row in data["tables"][table]:
            row["id"] = new_id(table, row["id"])
            for column, value in row.items():
                if column in lists:
                    row[column] = [new_id(lists[column], old) for old in value]
                elif column in ("effect", "when", "after", "start", "modifiers", "triggers") and value:
                    row[column] = rename_in_cell(value)
    return restore_pack(data)


def numbers(value):
    """An event without its ids."""
    if isinstance(value, dict):
        return {key: item if key == "type" else numbers(item) for key, item in value.items()}
    if isinstance(value, list):
        return [numbers(item) for item in value]
    return "id" if isinstance(value, str) else value


@pytest.mark.parametrize("bot", ["random", "smart"])
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"mode": "advanced"},
        {"mode": "random"},
        {"mode": "boss"},
        {"first": SHIPS[::2], "second": SHIPS[1::2]},
    ],
    ids=["battle", "advanced", "random", "boss", "every ship"],
)
def test_renaming_every_id_changes_no_result(options, bot):
    renamed = renamed_pack()
    for table in ("ships", "skills", "statuses", "passives", "settings"):
        assert not set(renamed.rows(table)) & set(PACK.rows(table))
    renamed_options = {
        name: [new_id("ships", old) for old in value] if isinstance(value, list) else value
        for name, value in options.items()
    }
    for seed in range(2):
        ours = record(plan(PACK, options, [bot], 1, seed))
        theirs = record(plan(renamed, renamed_options, [bot], 1, seed))
        assert theirs.ranks == ours.ranks
        assert [numbers(plain(step.events)) for step in theirs.steps] == [
            numbers(s.events) for s in ours.steps
        ]


def test_every_row_has_its_text_in_every_language():
    keys = {
        f"{table}.{row}" for table in ("ships", "skills", "statuses", "passives") for row in PACK.rows(table)
    }
    assert keys == {key for key in PACK.rows("text") if not key.startswith("tags.")}
    assert all(all(row.values()) for row in PACK.tables["text"])


def test_a_tooltip_knows_which_statuses_to_explain():
    entries = {entry.id: entry for entry in fracas.start("ships").game.codex(PACK, "en").abilities}
    named = [entries[name].statuses for name in ("cannon1", "blow", "hide")]
    assert named == [[], ["burn"], ["specter", "hide"]]


def test_a_tooltip_follows_its_cell(tmp_path):
    (tmp_path / "pack.toml").write_text('extends = "ships"')
    (tmp_path / "skills.csv").write_text('id,effect\ntorpedo,"chance(45%, damage(9), apply(burn, 1))"\n')
    match = fracas.start("ships", pack=tmp_path)
    texts = [
        next(
            entry.text for entry in match.game.codex(match.pack, language).abilities if entry.id == "torpedo"
        )
        for language in ("en", "zh-Hans", "zh-Hant")
    ]
    assert texts == [
        "45% chance to deal 9 damage and apply Burn (1).",
        "45%概率造成9点伤害并施加燃烧（1）。",
        "45%機率造成9點傷害並施加燃燒（1）。",
    ]
