"""A bad declaration is refused on loading, with its cell."""

import pytest

from tests.combat.own.rows import faults


def word(id, means, takes=""):
    return {"id": id, "takes": takes, "means": means}


def stat(id, kind="stat", **cells):
    return {"id": id, "kind": kind, **cells}


def effect(cell):
    return {"skills": [{"id": "attack", "effect": cell}]}


def triggers(cell):
    return {"passives": [{"id": "keen_eye", "triggers": cell}]}


GRID = [{"id": "chart", "kind": "grid"}]
CHART = [{"id": "fire", "fire": 1, "ice": 2}, {"id": "ice", "fire": 2, "ice": 1}]
DOUBLING = [
    word("w0", "1 + 1 + 1"),
    *(word(f"w{at}", f"w{at - 1} + w{at - 1} + w{at - 1}") for at in range(1, 5)),
]

CASES = [
    (
        {"statuses": [{"id": "silence", "modifiers": "add(silenced, skill == maul)"}]},
        "statuses.csv, B2",
        "inside forbid",
    ),
    (effect("if(skill.targets == rwo, heal(1))"), "skills.csv, B2", 'did you mean "row"?'),
    (
        {"words": [word("loop", "damage(1); loop")]},
        "words.csv, C2",
        "a word can't call itself, and this one does: loop → loop",
    ),
    ({"words": [word("a", "b + 1"), word("b", "a")], **effect("damage(a)")}, "words.csv, C2", "a → b → a"),
    ({"words": DOUBLING}, "words.csv, C6", "w4 expands to 605 parts, and a word may have at most 500"),
    (
        {"words": [word("q", "x * x * x * x", "x")], **effect(f"damage({'q(' * 8}1{')' * 8})")},
        "skills.csv, B2",
        "at most",
    ),
    ({"words": [word("zap", "damge(1)")]}, "words.csv, C2", 'unknown word "damge"; did you mean "damage"?'),
    ({"words": [word("damage", "1")]}, "words.csv, A2", '"damage" is a word of the cell language'),
    ({"words": [word("zap", "damage(n)", "n n")]}, "words.csv, B2", "with commas between names"),
    ({"words": [word("zap", "damage(n)", "n")], **effect("zap")}, "skills.csv, B2", "write zap(n)"),
    (
        {"words": [word("three", "3")], **effect("three")},
        "skills.csv, B2",
        "in the word three: here should be an effect",
    ),
    ({"stats": [stat("hp")]}, "stats.csv, A2", '"hp" is a word of the cell language'),
    ({"stats": [stat("damage")]}, "stats.csv, A2", '"damage" is a word of the cell language'),
    ({"stats": [stat("amount", "pool")]}, "stats.csv, A2", '"amount" is a word of the cell language'),
    ({"stats": [stat("burn")]}, "stats.csv, A2", '"burn" is also a status'),
    ({"stats": [stat("icon")]}, "stats.csv, A2", 'the characters table has a column "icon" already'),
    (
        {"stats": [stat("rage", "pool", max="self.rage + 1")]},
        "stats.csv, C2",
        "the max of rage → the max of rage",
    ),
    ({"stats": [stat("rage", "pool", max="self.max_rage")]}, "stats.csv, C2", "this depends on itself"),
    (
        {"stats": [stat("a", max="self.b"), stat("b", base="w")], "words": [word("w", "self.a")]},
        "stats.csv, C2",
        "the base of b",
    ),
    ({"stats": [stat(f"s{at}") for at in range(46)]}, "stats.csv, A47", "at most 48 stats"),
    (
        {"stats": [stat("rage", "pool")], "statuses": [{"id": "haste", "modifiers": "add(rage, 1)"}]},
        "statuses.csv, B2",
        "modify max_rage",
    ),
    ({"skills": [{"id": "fireball", "cost": "rage 3"}]}, "skills.csv, B2", 'unknown pool "rage"'),
    ({"skills": [{"id": "fireball", "cost": "30"}]}, "skills.csv, B2", "as in rage 30"),
    ({"tables": GRID, "chart": [CHART[0], {**CHART[1], "fire": ""}]}, "chart.csv, B3", "needs a value here"),
    (
        {"tables": GRID, "chart": [{"id": "fire", "fire": 1}, {"id": "ice", "fire": 2}]},
        "chart.csv, row 1",
        'the column "ice" is missing',
    ),
    ({"tables": [{**GRID[0], "down": "roles"}]}, "tables.csv, C2", 'the grid chart has no row for "striker"'),
    (
        {"tables": GRID, "chart": CHART, **effect("damage(chart(fire, ise))")},
        "skills.csv, B2",
        'did you mean "ice"?',
    ),
    (
        {"tables": GRID, "chart": CHART, **effect("damage(chart(fire, target))")},
        "skills.csv, B2",
        "a row of chart",
    ),
    ({"tables": [{"id": "skills", "kind": "rows"}]}, "tables.csv, A2", 'there is a table "skills" already'),
    (
        {"columns": [{"id": "x", "tables": "skils", "type": "flag"}]},
        "columns.csv, B2",
        'did you mean "skills"?',
    ),
    (
        {"columns": [{"id": "x", "tables": "skills", "type": "numbr"}]},
        "columns.csv, C2",
        'did you mean "number"?',
    ),
    (
        {"columns": [{"id": "mp", "tables": "skills", "type": "flag"}]},
        "columns.csv, A2",
        'has a column "mp" already',
    ),
    (
        {"columns": [{"id": "x", "tables": "skills", "type": "roles", "default": "nope"}]},
        "columns.csv, D2",
        'unknown role "nope"',
    ),
    (effect("damage(skill.elemnt)"), "skills.csv, B2", 'unknown column of skills "elemnt"'),
    (effect("damage(self.role)"), "skills.csv, B2", "compare it with one, as in ... == striker"),
    (effect("damage(1, skill)"), "skills.csv, B2", "these are rows of skills"),
    (effect("damage(amount)"), "skills.csv, B2", 'there is no "amount" here'),
    (effect("damage(it.hp)"), "skills.csv, B2", 'there is no "it" here'),
    (triggers("on(turn, heal(amount))"), "passives.csv, B2", 'there is no "amount" here'),
    (triggers("on(death, heal(amount))"), "passives.csv, B2", 'there is no "amount" here'),
    (triggers("on(hurt, amount = 0)"), "passives.csv, B2", "only in a before hook"),
    (triggers("on(hurt, amount = amount / 2; heal(1))"), "passives.csv, B2", "only in a before hook"),
    (triggers("on(hurt, cancel)"), "passives.csv, B2", "only in a before hook"),
    (triggers("before(death, redirect(self))"), "passives.csv, B2", 'there is no "redirect" here'),
    (triggers("before(turn, cancel)"), "passives.csv, B2", "write on(turn, ...)"),
    (triggers("on(friend.hurt, heal(1))"), "passives.csv, B2", 'unknown listener "friend"'),
    ({"statuses": [{"id": "guard", "lasts": 2}]}, "statuses.csv, B2", "nothing would count this down"),
]


@pytest.mark.parametrize(("tables", "place", "message"), CASES, ids=[case[2] for case in CASES])
def test_it_is_refused_with_its_cell(tables, place, message):
    found = faults(**tables)
    assert [each for each in found if each[0].startswith(place) and message in each[1]], found
    assert {each[0].partition(",")[0] for each in found} == {place.partition(",")[0]}


def test_a_fault_in_a_words_argument_is_underlined_where_it_is_written():
    ((_, message, underlined),) = faults(**effect("strike(self.atack)"))
    assert (message, underlined) == ('unknown fact or status "atack"; did you mean "attack"?', "atack")


def test_a_fault_inside_a_word_is_underlined_at_its_use():
    tables = {"words": [word("leech", "heal(amount, self)")], **effect("strike(100%); leech")}
    ((_, message, underlined),) = faults(**tables)
    assert message.startswith('in the word leech: there is no "amount" here') and underlined == "leech"
