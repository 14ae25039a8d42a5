"""Any text is a term or a clear error, and any cell that checks can be played and read out."""

from functools import cache

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from fracas.combat.language.cells import Cell
from fracas.combat.language.core import OPERATORS
from fracas.combat.language.vocabulary import SAME, Sort
from fracas.games.ships.game import Ships
from fracas.kernel.errors import CellError
from fracas.packs.loader import restore_pack
from tests.combat.probe import rigged
from tests.games.rolls import NO_LUCK
from tests.games.ships.scenes import scene

VOCABULARY = Ships.schema.vocabulary
SEEDED = settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))
OWN = {
    "stats": [
        {"id": "rage", "kind": "pool", "base": "3", "max": "5 + self.luck"},
        {"id": "stock", "kind": "pool", "holder": "side"},
        {"id": "luck", "kind": "stat", "base": "count(where(allies, it.hp > 3))"},
    ],
    "statuses": [{"id": "fog", "holder": "field", "fades": "own", "lasts": 2, "modifiers": "add(luck, 1)"}],
}
PACK = rigged(more=OWN)
TABLES = Ships.schema.layout(PACK).by_name
NAMES = {
    Sort.STATUS: ["mark", "burn", "shield", "stunned", "immune", "fury", "lock", "fog"],
    Sort.TAG: ["ailment", "stun"],
    Sort.STAT: [*VOCABULARY.stats, "luck", "max_rage"],
    Sort.POOL: ["rage", "stock"],
    Sort.TRIGGER: ["upkeep", "hurt", "afflicted"],
    Sort.NAME: ["cannon1"],
}
FACTS = [
    *(fact.name for fact in VOCABULARY.facts if not fact.picks),
    "mark",
    "rage",
    "max_rage",
    "luck",
    "armor",
    "just_sunk",
]
HEARD = ("", "ally.", "enemy.", "any.")
BINARY = [mark for mark, verb in OPERATORS.items() if len(verb.params) == 2]
TOKENS = [
    *(verb.name for verb in VOCABULARY.verbs),
    *FACTS,
    *OPERATORS,
    *"((()));;,,.=%x1２（；",
    "0.5",
    "30%",
]
LEAVES = {
    Sort.NUMBER: ["0", "1", "2.5", "0.0001", "(-3)", "40%", "self.hp"],
    Sort.EFFECT: ["damage(1)", "heal(1)", "gain(rage, 1)", "apply(mark)", "damage(1000000000 * 1000000000)"],
    Sort.UNITS: ["self", "target", "enemies"],
    Sort.MODIFIERS: ["add(armor, 1)", "scale(resist, 1000000000)"],
}


@cache
def cells(
    sort: Sort, depth: int, steady: bool = False, in_status: bool = False, offers: frozenset = frozenset()
):
    """Well-formed text of a sort, built from the vocabulary so that a new verb is covered at once."""

    def inner(part: Sort, more=()):
        return cells(part, depth - 1, steady, in_status, offers.union(more))

    def argument(param):
        if param.among:
            return st.sampled_from(NAMES[Sort.NAME])
        return inner(Sort.UNITS if param.sort is Sort.ITEMS else param.sort, ["it"] * param.each)

    def call(verb):
        parts = [argument(param) for param in (*verb.params, *verb.more)]
        return st.tuples(*parts).map(lambda args: f"{verb.name}({', '.join(args)})")

    def hook(verb, trigger):
        offered = {"event", *VOCABULARY.events.get(trigger, ())}
        effect = inner(Sort.EFFECT, offered | {"before"} if verb == "before" else offered - {"redirect"})
        whose = st.sampled_from([""] if trigger in ("gain", "expire") else HEARD)
        return st.builds(f"{verb}({{}}{trigger}, {{}})".format, whose, effect)

    if sort is Sort.TRIGGERS:
        hooks = [hook("on", each) for each in VOCABULARY.triggers] + [
            hook("before", each) for each, offers in VOCABULARY.events.items() if "only_after" not in offers
        ]
        return st.lists(st.one_of(hooks), min_size=1, max_size=3).map("; ".join)
    if sort in NAMES:
        return st.sampled_from(NAMES[sort])
    if sort is Sort.CHANCE:
        return inner(Sort.NUMBER).map("({}) / 2".format)
    if depth <= 0 and sort in LEAVES:
        return st.sampled_from(LEAVES[sort])
    ways = [
        call(verb)
        for verb in VOCABULARY.verbs
        if verb.gives is sort and not (verb.rolls and steady) and (in_status or not verb.in_status)
        if not verb.only and verb.needs in ("", *offers) and verb.picks in ("", SAME)
    ]
    if sort is Sort.NUMBER:
        ways.append(st.builds("({} {} {})".format, inner(sort), st.sampled_from(BINARY), inner(sort)))
        ways.append(st.builds("({} {})".format, st.sampled_from(["-", "not"]), inner(sort)))
        ways.append(st.builds("{}.{}".format, inner(Sort.UNITS), st.sampled_from(FACTS)))
    elif sort is Sort.EFFECT:
        ways.append(st.builds("x = {}; {}; heal(x)".format, inner(Sort.NUMBER), inner(sort)))
        if {"before", "amount"} <= offers:
            ways.append(st.builds("amount = {}".format, inner(Sort.NUMBER)))
    return st.one_of(ways)


@settings(SEEDED, max_examples=600)
@given(st.text() | st.lists(st.sampled_from(TOKENS)).map(" ".join) | cells(Sort.EFFECT, 2), st.data())
def test_any_text_gives_a_term_or_a_cell_error(text, data):
    cut = data.draw(st.integers(0, len(text)))
    text = text[:cut] + data.draw(st.sampled_from(["", *TOKENS])) + text[cut + 1 :]
    for sort in (Sort.EFFECT, Sort.NUMBER, Sort.MODIFIERS, Sort.TRIGGERS):
        try:
            assert Cell(VOCABULARY, sort, tables=lambda: TABLES).term(text, PACK) is not None
        except CellError as error:
            assert error.span is None or 0 <= error.span[0] < error.span[1] <= len(text) + 1


@settings(SEEDED, max_examples=80)
@given(
    effect=cells(Sort.EFFECT, 3),
    after=cells(Sort.EFFECT, 1),
    when=cells(Sort.NUMBER, 2, steady=True),
    modifiers=cells(Sort.MODIFIERS, 2, steady=True, in_status=True),
    triggers=cells(Sort.TRIGGERS, 3, in_status=True),
)
def test_any_cell_that_checks_can_be_played_and_narrated(effect, after, when, modifiers, triggers):
    # As in a save, so that slips such as a division by 0 are played too.
    saved = PACK.to_json()
    saved["tables"]["statuses"][list(PACK.rows("statuses")).index("mark")] |= {
        "modifiers": modifiers,
        "triggers": triggers,
    }
    saved["tables"]["skills"][list(PACK.rows("skills")).index("test")] |= {
        "effect": f"apply(mark, 2, self); apply(mark); {effect}",
        "after": after,
        "when": f"({when}) or 1",
    }
    pack = restore_pack(saved)
    duel = scene("probe small", "big wizard", pack=pack).fire("test", rolls=NO_LUCK)
    for _ in range(12):
        if duel.match.result is None:
            seat = duel.match.waiting[0]
            duel.match.send(seat, duel.match.choices(seat)[0])
    assert all(
        0 <= ship.hp <= ship.max_hp and ship.alive == (ship.hp > 0) for ship in duel.firsts + duel.seconds
    )
    for language in ("en", "zh-Hans", "zh-Hant"):
        codex = duel.match.game.codex(pack, language)
        for entry in (*codex.abilities, *codex.statuses):
            assert "{" not in entry.text and "phrase." not in entry.text
