"""What is refused on loading, and what is stopped and reported in play."""

import pytest

from fracas.kernel.errors import BadOption
from tests.games.battle.games import faults, match, of, send, told

CARDS = "id|holds\nhand|cards"


@pytest.mark.parametrize(
    ("tables", "where", "what"),
    [
        (
            {"skills": "id|effect\nx|move(self, feild)"},
            "(x, effect)",
            'unknown zone "feild"; did you mean "field"?',
        ),
        (
            {"skills": "id|effect\nx|move(self, hand)", "zones": CARDS},
            "(x, effect)",
            "hand holds cards, and these are units",
        ),
        (
            {"skills": "id|effect\nx|move(poke, field)"},
            "(x, effect)",
            "field holds units, and these are cards",
        ),
        ({"skills": "id|effect\nx|shuffle(field)"}, "(x, effect)", "only cards are shuffled"),
        ({"phases": "!id|turns"}, "settings.csv", "nobody can act, because a round has no phases"),
        ({"phases": "id|turns\nactions|none"}, "settings.csv", "nobody can act in any phase; give a phase"),
        (
            {"settings": "id|basics\nstandard|"},
            "settings.csv",
            "nobody can act in any phase; give a unit a skill",
        ),
        ({"skills": "id|effect\npoke|heal(1)"}, "settings.csv", "nobody can win"),
        ({"settings": "id|first\nstandard|_"}, "(standard, first)", "a side needs a unit on the field"),
        (
            {"teams": "id|units\nmob|" + "rat " * 9},
            "(mob, units)",
            "9 units, and a side has room for 8 in field",
        ),
        ({"units": "id|triggers\nrat|on(death, summon(rat))"}, "(rat, triggers)", "no end: rat → rat"),
        (
            {"units": "id|hp|triggers\nbat|1|on(start, later(summon(cat)))\ncat|1|on(death, summon(bat))"},
            "(bat, triggers)",
            "no end: bat → cat → bat",
        ),
        ({"units": "id|cards\nhero|2 poke"}, "(hero, cards)", "these cards have nowhere to go"),
        ({"units": "id|cards\nhero|2 pok", "zones": CARDS}, "(hero, cards)", 'did you mean "poke"?'),
        (
            {"zones": "id|holds|overflow\na|cards|b\nb|cards|a"},
            "(a, overflow)",
            "leads back to the zone itself",
        ),
        ({"zones": "id|holds\nallies|units"}, "(allies, id)", "is a word of the cell language"),
        ({"zones": "id|holds|seen\nbench|units|owner"}, "(bench, seen)", "only cards can be hidden"),
        ({"phases": "id|turns\nhurt|none"}, "(hurt, id)", "is a trigger or a moment already"),
        ({"phases": "id|turns\nactions|side"}, "(actions, side)", "say whose phase this is"),
        ({"phases": "id|turns\nagain|replace"}, "(again, turns)", "nowhere for a replacement to come from"),
    ],
)
def test_a_fault_names_its_cell(tables, where, what):
    first = faults(**tables)[0]
    assert where in first
    assert what in first


@pytest.mark.parametrize(
    ("names", "what"),
    [
        ("", "a side needs a unit"),
        ("_,_", "a side needs a unit"),
        ("rta", 'did you mean "rat"?'),
        ("rat," * 9, "room for 8"),
    ],
)
def test_a_side_that_cannot_be_fielded_is_refused(names, what):
    with pytest.raises(BadOption, match="option second") as refusal:
        match(options={"second": names})
    assert what in str(refusal.value)


def test_a_move_to_a_full_zone_is_reported_unless_the_zone_may_fill():
    def warnings(may_fill):
        duel = match(
            zones=f"id|size|may_fill\nfield|1|{may_fill}", skills="id|effect\npoke|damage(1); summon(rat)"
        )
        assert told(send(duel, "use 0 poke 1"), "full", "zone") == ["field"]
        assert len(of(duel, "hp")) == 2
        return duel.state.warnings()

    assert warnings("yes") == []
    assert warnings("no")[0].startswith("skills.poke and zones.field met a zone that was full")


def test_summoning_that_only_play_shows_to_be_endless_is_stopped():
    duel = match(
        zones="id|closes\nfield|yes",
        units="id|triggers\nrat|on(death, if(now, summon(rat))); on(summoned, kill(self))",
        skills="id|effect\npoke|damage(10)",
    )
    assert told(send(duel, "use 0 poke 1"), "halted", "limit") == ["units"]
    assert "units.rat would bring a battle past 200 units" in duel.state.warnings()[0]
    assert duel.result.winner == 0


def test_endless_extra_turns_are_stopped():
    duel = match(
        settings="id|rounds\nstandard|1",
        units="id|modifiers|triggers\nhero|add(stunned, 1)|on(turn, extra_turn)",
    )
    assert duel.result is not None
    assert "phases.actions went on for more than 1000 turns" in duel.state.warnings()[0]


def test_a_match_in_which_nobody_could_act_says_so():
    duel = match(settings="id|basics\nstandard|", units="id|hp|skills\nelf|1|poke")
    assert duel.result.winner is None
    assert "with nobody able to act" in duel.state.warnings()[0]
