"""No rule code knows a row's id."""

import re
from functools import cache

import pytest

import fracas
from fracas.kernel.records import plain
from fracas.lab.batch import plan, record
from fracas.packs.loader import restore_pack

PACK = fracas.load_pack("party")
TAGS = sorted({tag for row in PACK.tables["statuses"] for tag in row["tags"]})
TABLES = (
    "characters",
    "roles",
    "skills",
    "statuses",
    "passives",
    "battles",
    "backdrops",
    "story",
    "settings",
)
REFERENCES = {
    "role": "roles",
    "skills": "skills",
    "basics": "skills",
    "passives": "passives",
    "casters": "characters",
    "speaker": "characters",
    "battle": "battles",
    "background": "backdrops",
    "tags": "tags",
    "blocks": "tags",
} | dict.fromkeys(("enemy", "my_team", "first_formation", "second_formation"), "characters")


def new_id(table, old):
    """Numbered backwards, so that the ids also sort differently. A factor stays."""
    name, at, factor = old.partition("@")
    ids = TAGS if table == "tags" else list(PACK.rows(table))
    return name and f"{table[:2]}{999 - ids.index(name)}{at}{factor}"


def rename_in_cell(cell):
    def rename(found):
        table = "tags" if found[0] in TAGS else "statuses"
        return new_id(table, found[0]) if found[0] in TAGS or found[0] in PACK.rows(table) else found[0]

    return re.sub(r"\w+", rename, cell)


@cache
def renamed_pack():
    data = PACK.to_json()
    for table in TABLES:
        for row in data["tables"][table]:
            row["id"] = new_id(table, row["id"])
            for column, value in row.items():
                if column in REFERENCES and isinstance(value, list):
                    row[column] = [new_id(REFERENCES[column], old) for old in value]
                elif column in REFERENCES and value:
                    row[column] = new_id(REFERENCES[column], value)
                elif column in ("effect", "after", "modifiers", "triggers") and value:
                    row[column] = rename_in_cell(value)
    line = next(row for row in data["tables"]["text"] if row["id"].startswith("story."))
    data["tables"]["text"] = [line | {"id": f"story.{row['id']}"} for row in data["tables"]["story"]]
    return restore_pack(data)


def numbers(value):
    """An event without its ids."""
    if isinstance(value, dict):
        return {key: item if key == "type" else numbers(item) for key, item in value.items()}
    if isinstance(value, list):
        return [numbers(item) for item in value]
    return "id" if isinstance(value, str) else value


@pytest.mark.parametrize("bot", ["random", "smart"])
@pytest.mark.parametrize("options", [{"battle": "first"}, {"battle": "last"}, {"mode": "skirmish"}], ids=str)
def test_renaming_every_id_changes_no_result(options, bot):
    renamed = renamed_pack()
    assert not any(set(renamed.rows(table)) & set(PACK.rows(table)) for table in TABLES)
    ours, theirs = (record(plan(pack, options, [bot], 1, 0)) for pack in (PACK, renamed))
    assert theirs.ranks == ours.ranks
    assert [numbers(plain(step.events)) for step in theirs.steps] == [
        numbers(plain(step.events)) for step in ours.steps
    ]
