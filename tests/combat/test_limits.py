"""A pack can't loop for ever, overflow or exhaust the stack, and no limit cuts a result in silence."""

import pytest

import fracas
from fracas.kernel.errors import BadOption, PackError
from tests.combat.probe import rigged, run, value
from tests.games.arena.scenes import Bout, trying
from tests.games.blocks.scenes import Table
from tests.games.dungeon.scenes import BOMB, befall, dungeon
from tests.games.dungeon.scenes import scene as dungeon_scene
from tests.games.mods import mod
from tests.games.party.scenes import arena as party_pack
from tests.games.rolls import NO_LUCK
from tests.games.ships.scenes import Scene, scene

BILLION = 1_000_000_000


def halts(played):
    return [
        (each.limit, each.most, [f"{row.table}.{row.id}" for row in each.rows])
        for each in played
        if each.type == "halted"
    ]


def test_a_status_that_triggers_itself_is_stopped_and_named():
    duel = run("apply(mark)", status={"triggers": "on(gain, apply(mark))"})
    assert halts(duel.events) == [("steps", 20_000, ["statuses.mark"])]
    assert duel.seconds[1].mark == 1103


def test_a_loop_names_each_of_its_rows_but_not_the_one_that_began_it():
    status, passive = {"triggers": "on(gain, heal(1))"}, {"triggers": "on(healed, apply(mark))"}
    duel = run("heal(1, self)", status=status, passive=passive)
    assert halts(duel.events) == [("steps", 20_000, ["passives.trait", "statuses.mark"])]


def test_a_trigger_that_fans_out_ends():
    duel = run("apply(mark)", status={"triggers": f"on(gain, repeat({BILLION}, apply(mark)))"})
    assert (duel.round, halts(duel.events)) == (2, [("steps", 20_000, ["statuses.mark"])])


def test_a_long_chain_that_has_an_end_reaches_it():
    duel = run("apply(mark); damage(1)", status={"triggers": "on(hurt, if(self.alive, damage(0.1, self)))"})
    assert (duel.seconds[1].hp, len(duel.happened("damage")), halts(duel.events)) == (0, 141, [])


def test_a_chain_of_a_thousand_deaths_runs_to_its_end():
    pack = rigged("kill", passive={"triggers": "on(death, kill(weakest(allies)))"})
    duel = scene("probe", "probe " * 1000, pack=pack).fire("test")
    assert (len(duel.happened("death")), halts(duel.events)) == (1000, [])


def test_a_huge_repeat_stops_at_20000_turns_and_says_so():
    duel = run(f"repeat({BILLION}, apply(up, 1, self))")
    assert (duel.first.up, halts(duel.events)) == (20_000, [("steps", 20_000, ["abilities.test"])])


def test_a_repeat_that_just_fits_says_nothing():
    duel = run("repeat(20000, apply(up, 1, self))")
    assert (duel.first.up, halts(duel.events)) == (20_000, [])


def test_nested_loops_share_one_allowance():
    assert run("each(enemies, " * 25 + "apply(up, 1, self)" + ")" * 25).first.up <= 20_000


def test_a_unit_holds_at_most_50_statuses_and_says_so_once():
    duel = run("repeat(150, apply(mark))", status={"separate": "yes"})
    assert (len(duel.seconds[1].held), halts(duel.events)) == (50, [("statuses", 50, ["statuses.mark"])])


def test_a_cut_made_while_the_fleets_are_launched_is_in_the_first_rounds_events():
    pack = mod("ships", ships=[{"id": "big", "start": f"repeat({BILLION}, heal(0))"}])
    duel = Scene(fracas.start("ships", 1, pack, {"first": "big", "second": "small"}).clone(), ())
    assert halts(duel.rest().events) == [("steps", 20_000, ["ships.big"])]
    assert halts(duel.rest().events) == []


def test_arena_reports_an_endless_loop():
    bout = Bout([("kestrel", 0, 0)], [("kestrel", 5, 0)], trying(f"repeat({BILLION}, heal(0))"))
    assert halts(bout.cast(1).tick(2).events) == [("steps", 20_000, ["skills.trial"])]


def test_blocks_reports_an_attack_of_more_rows_than_it_can_send():
    table = Table(pack=mod("blocks", presets=[{"id": "classic", "base_attack": "5000"}]))
    assert table.clear(1).attack == 999
    assert halts(table.events)[0] == ("amount", 999, ["presets.classic"])


def test_dungeon_reports_finds_that_cannot_wait_and_dice_that_cannot_be_rolled():
    assert halts(befall(f"repeat(10, find({BOMB}))").events) == [("amount", 8, [f"consumables.{BOMB}"])]
    pack = dungeon(statuses=[{"id": "mark", "modifiers": "add(dice, 20)"}])
    rolled = dungeon_scene("brawl", pack, statuses=["mark"]).roll(*[2] * 12)
    assert halts(rolled.events) == [("amount", 12, ["characters.hero"])]


def test_party_refuses_a_character_with_more_skills_than_fit():
    joint = [{"id": f"duet{n}", "effect": "damage(1)", "casters": "hero friend"} for n in range(22)]
    with pytest.raises(BadOption, match="hero has more than 24 skills, so duet21 doesn't fit"):
        fracas.start(
            "party", 1, party_pack(tables={"skills": joint}), {"first": "hero, friend", "second": "extra"}
        )


def test_a_crit_of_0_is_a_crit():
    assert run("crit(0); crit(2); damage(2)").seconds[1].hp == 15


def test_huge_amounts_stop_at_a_billion():
    effect = f"x = {BILLION}; crit(x); repeat(3, apply(mark, x), apply(mark, x, self)); "
    effect += "damage(roll(-x, x) + x + x)"
    modifiers = "add(lifesteal, stacks); scale(lifesteal, stacks); add(resist, -stacks); add(armor, -stacks)"
    duel = run(effect, NO_LUCK, status={"modifiers": modifiers})
    assert (duel.first.mark, duel.first.hp, duel.seconds[1].alive) == (BILLION, 100, False)


def test_a_long_run_of_steps_is_fine():
    assert run("lose(0.01);" * 350).seconds[1].hp == 11.5


def test_moderate_nesting_is_fine():
    assert value("(" * 20 + "+".join("1" * 20) + ")" * 20) == 20


@pytest.mark.parametrize(
    "effect",
    [
        "damage(" + "(" * 1900 + "1" + ")" * 1900 + ")",
        "(" * 3999,
        "damage(" + "-" * 3900 + "1)",
        "damage(" + "not " * 900 + "1)",
        "damage(1" + "+1" * 1900 + ")",
        "if(1," * 600 + "kill" + ")" * 600,
    ],
    ids=["brackets", "unclosed", "minus", "not", "chain", "calls"],
)
def test_deep_nesting_and_long_chains_are_refused(effect):
    with pytest.raises(PackError, match="nested more than 32 deep"):
        rigged(effect)


@pytest.mark.parametrize(
    ("effect", "message"),
    [
        ("damage(self" + ".hp" * 1300 + ")", "nested more than 32 deep"),
        ("damage(" + "9" * 3900 + ")", "at most a billion"),
        ("kill;" * 801, "at most 4000 characters"),
    ],
    ids=["facts", "digits", "length"],
)
def test_other_outsize_cells_are_refused(effect, message):
    with pytest.raises(PackError, match=message):
        rigged(effect)
