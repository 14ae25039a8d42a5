"""A broken cell says what is wrong and underlines where. «» marks the span expected."""

import pytest

from fracas.packs.loader import inspect
from tests.games.mods import write_mod

EFFECTS = [
    ("«damge»(2)", 'unknown word "damge"; did you mean "damage"?'),
    ("damage(2, «enemys»)", 'did you mean "enemies"?'),
    ("damage(target.«hpp»)", 'unknown fact or status "hpp"; did you mean "hp"?'),
    ("cleanse(«ailments»)", 'unknown tag "ailments"; did you mean "ailment"?'),
    ("blast = 1; damage(«blats»)", 'did you mean "blast"?'),
    ("if(1, x = 1; damage(x)); damage(«x»)", 'unknown word "x"'),
    ("damage(«burn»)", "say whose: self.burn or target.burn"),
    ("damage(«hp»)", "say whose: self.hp or target.hp"),
    ("damage(«self»)", '"self" doesn\'t fit; here should be a number'),
    ("damage(1, «2»)", "here should be units"),
    ("«1 + 2»", "here should be an effect"),
    ("apply(«1 + 2»)", "here should be a status"),
    ("«damage»()", "wrong number of arguments; write damage(amount, [to])"),
    ("damage(1, self, «3»)", "wrong number of arguments"),
    ("«chance»(30%)", "write chance(chance, effect, ...)"),
    ("«pick»(30%, kill, 20%)", "wrong number of arguments"),
    ("chance(«30», kill)", "a chance is at most 100%; did you mean 30%?"),
    ("chance(«101%», kill)", "a chance is at most 100%"),
    ("«pick»(60%, kill, 41%, kill)", "add up to more than 100%"),
    ("damage(«1000000001»)", "at most a billion"),
    ("damage(«0.00001»)", "at most four decimals"),
    ("damage(«1.234%»)", "a percentage two"),
    ("«x» = 1", 'follow it with ";" and an effect that uses x'),
    ("«target» = 1; kill", '"target" is a word of the language'),
    ("if(self.hp «=» 1, kill)", 'write "==" to compare'),
    ("if(«x» = 1, kill)", 'write "==" to compare'),
    ("if(1 < 2 «<» 3, kill)", 'join two comparisons with "and"'),
    ("«spend»(1)", "only in the cells of a status"),
    ("damage«(»2", "never closed"),
    ("damage(2)«)»", "no opening bracket"),
    ("damage(2) «heal»(1)", 'put ";" between steps'),
    ("damage(2 «self»)", 'a "," or ")" is missing'),
    ("damage(2 +«)»", 'there is ")" where a number'),
    ("damage(2 +«»", "the cell ends where a number"),
    ("damage(self.«)»", 'after "." comes a fact'),
    ("chance（３０％，apply（«燃烧»，３））", 'unknown status "燃烧"'),
]
OTHERS = [
    ("skills", "hide", "when", "«roll»(1, 2) == 1", "must be steady"),
    ("statuses", "burn", "modifiers", "add(armor, «any»(allies).hp)", "must be steady"),
    ("statuses", "burn", "modifiers", "add(«armour», 1)", 'unknown stat "armour"; did you mean "armor"?'),
    ("statuses", "burn", "modifiers", "«damage»(1)", "here should be a modifier"),
    ("statuses", "burn", "triggers", "on(«upkep», kill)", 'unknown trigger "upkep"; did you mean "upkeep"?'),
    ("statuses", "burn", "triggers", "«damage»(1)", "here should be a trigger"),
    ("passives", "nimble", "modifiers", "add(armor, «stacks»)", "only in the cells of a status"),
]


def errors(folder, **tables):
    report = inspect(write_mod(folder, "ships", **tables))
    assert report.pack is None
    return [fault for fault in report.faults if not fault.warning]


@pytest.mark.parametrize(
    ("table", "row", "column", "marked", "message"),
    [*(("skills", "torpedo", "effect", *each) for each in EFFECTS), *OTHERS],
)
def test_each_mistake_has_its_message_and_span(tmp_path, table, row, column, marked, message):
    [fault] = errors(tmp_path, **{table: [{"id": row, column: marked.replace("«", "").replace("»", "")}]})
    start, end = fault.span
    assert message in fault.message
    assert f"{fault.source[:start]}«{fault.source[start:end]}»{fault.source[end:]}" == marked


def test_a_fault_says_where_what_and_what_to_do(tmp_path):
    [fault] = errors(tmp_path, skills=[{"id": "torpedo", "effect": "chance(30%, damage(8), apply(brun, 3))"}])
    assert str(fault).splitlines() == [
        'skills.csv, B2 (torpedo, effect): unknown status "brun"; did you mean "burn"?',
        "    chance(30%, damage(8), apply(brun, 3))",
        "                                 ^^^^",
    ]


def test_the_underline_allows_for_wide_characters(tmp_path):
    [fault] = errors(tmp_path, skills=[{"id": "torpedo", "effect": "apply（燃烧）"}])
    assert str(fault).splitlines()[-1] == "    " + " " * 7 + "^^^^"


@pytest.mark.parametrize("name", ["hp", "and"])
def test_a_status_cannot_take_a_word_of_the_language(tmp_path, name):
    [fault] = errors(tmp_path, statuses=[{"id": name}])
    assert "is a word of the cell language" in fault.message
