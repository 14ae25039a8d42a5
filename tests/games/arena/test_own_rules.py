"""A pack's own rules in Arena: its recipes, `use`, limits, shared statuses, secrets and bots."""

import json
from functools import cache
from pathlib import Path

import pytest

import fracas
from fracas import Command, conformance
from fracas.kernel.errors import IllegalCommand, PackError
from fracas.kernel.records import plain
from fracas.kernel.rng import stream
from tests.games.arena.scenes import Bout, pack_with, trying
from tests.games.verdicts import verdicts

COOKBOOK = Path(__file__).parents[3] / "examples" / "cookbook"
MANA = {"id": "mana", "kind": "pool", "base": 100, "max": 100}
DUEL = [("kestrel", 0, 0)], [("dummy", 5, 0)]


@cache
def recipe(name):
    return fracas.load_pack(COOKBOOK / name)


def rehearsed(do, expect, first="kestrel", second="dummy", given="", **tables):
    test = {"id": "it", "first": first, "second": second, "given": given, "do": do, "expect": expect}
    return verdicts(pack_with(tests=[test], **tables))


def kit(*skills):
    return {"skills": skills, "heroes": [{"id": "kestrel", "skills": " ".join(s["id"] for s in skills[:4])}]}


def play(bout, seconds, bot="smart"):
    player = fracas.seat_bot(bout.match, 0, bot)
    for _ in range(round(30 * seconds)):
        bout.events += bout.match.send(0, player.choose())
        bout.tick()
    return [each.skill for each in bout.all("keyframe", unit=0)]


def test_a_failed_test_says_what_happened():
    test = {"id": "it", "first": "kestrel", "second": "dummy", "do": "play(echo); wait(1)"}
    pack = pack_with(tests=[test | {"expect": "target.hp == 1"}])
    (verdict,) = fracas.start("arena", 1, pack).game.test(pack)
    assert verdict.problem == "expected target.hp == 1, but target.hp was 282"
    assert verdict.log[0].label == "Kestrel (ally 1) casts Echo Palm" and "18 damage" in verdict.log[1].label
    assert "cooling down" in rehearsed("play(iron_breath); play(iron_breath)", "1")[0]


@pytest.mark.parametrize(
    ("name", "skill", "told"),
    [
        ("charges", "shadowstep", "Holds 2 charges, and regains one every 7 s."),
        ("walls", "rampart", "Raise a wall where you aim. It stops all heroes and missiles. Lasts 3 s."),
        (
            "channelling",
            "sunbeam",
            "Channelled for up to 3 s: it ends if you move, cast again or are stunned.",
        ),
    ],
)
def test_tooltips_tell_the_mechanics(name, skill, told):
    game = fracas.start("arena", 1).game
    (entry,) = (each for each in game.codex(recipe(name), "en").skills if each.id == skill)
    assert told in " ".join(entry.rules)


@pytest.mark.parametrize(
    ("tables", "problem"),
    [
        ({"skills": [{"id": "echo_leap", "charges": 2}]}, "comes back after the cooldown"),
        ({"effects": [{"id": "echo", "solid": "yes"}]}, "a wall stands still"),
    ],
)
def test_impossible_rows_are_refused(tables, problem):
    with pytest.raises(PackError, match=problem):
        pack_with(**tables)


def test_the_codex_has_costs_and_each_heros_own_stats():
    codex = fracas.start("arena", 1).game.codex(recipe("mana"), "en")
    assert codex.own.notes["skills.call_orb"] == ["Mana −40"]
    assert codex.heroes[0].stats == {"mana": 100, "max_mana": 100}


def test_a_key_shows_its_charges_uses_and_price():
    skills = [
        {"id": "twice", "cooldown": 2, "charges": 2, "uses": 3, "effect": "heal(1)"},
        {"id": "dear", "cost": "mana 60", "effect": "heal(1)"},
    ]
    bout = Bout(*DUEL, pack_with(stats=[MANA], **kit(*skills))).cast(1).tick()
    now, (attack, twice, _) = bout.field.time, bout.unit(0)["keys"]
    assert attack.keys() == {"skill", "ready_at", "until", "mark", "open"}
    assert (twice["charges"], twice["uses"], twice["ready_at"], twice["full_at"]) == (1, 2, now, now + 60)
    assert not bout.cast(2).tick().unit(0)["keys"][2]["open"]
    bout.cast(1).wait(2).cast(1).wait(9)
    with pytest.raises(IllegalCommand, match="no uses left"):
        bout.cast(1)


def test_a_cast_that_cannot_be_paid_for_by_its_keyframe_comes_to_nothing():
    slow = {"id": "slow", "cost": "mana 100", "cooldown": 9, "keyframe": 2, "effect": "lose(9, self)"}
    leaking = MANA | {"triggers": "on(second, drain(mana, 1, self))"}
    expect = "self.hp == 205 and self.mana == 98 and charges(slow) == 1"
    assert rehearsed("play(slow)", expect, stats=[leaking], **kit(slow)) == [""]


def test_a_finished_channel_runs_its_end_and_a_broken_one_does_not():
    recall = {"id": "recall", "channelled": "yes", "lifetime": 2, "on_end": "lose(5, self)"}
    tables = {"effects": [recall], **kit({"id": "rest", "effect": "spawn(recall)"})}
    assert rehearsed("play(rest); wait(3)", "self.hp == 200", **tables) == [""]
    assert rehearsed("play(rest); wait(1); walk(0); wait(2)", "self.hp == 205", **tables) == [""]


def test_start_comes_in_practice_and_after_rising():
    rule = {"id": "rule", "everyone": "yes", "triggers": "on(start, apply(mired, 1, self))"}
    match = fracas.start("arena", 1, trying("kill(enemies)", passives=[rule]), {"mode": "practice"})
    stacks = lambda: {sum(held["stacks"] for held in unit["statuses"]) for unit in match.view(0)["units"]}  # noqa: E731
    assert stacks() == {1}
    match.send(0, Command("cast", 1))
    match.advance()
    assert stacks() == {0, 1}
    for _ in range(61):
        match.advance()
    assert stacks() == {1}


def test_a_used_skill_leaves_from_its_user_and_is_the_skill_of_its_effects():
    """The dummy is hit inside Kestrel's logic, and throws its own missile back from where it stands."""
    riposte = {"id": "riposte", "triggers": "on(hurt, use(retort, attacker))"}
    tables = {
        "passives": [riposte],
        "heroes": [{"id": "dummy", "passives": "riposte"}],
        "columns": [{"id": "might", "tables": "skills", "type": "number"}],
        "skills": [{"id": "retort", "effect": "spawn(pebble)", "might": 7}, {"id": "echo", "might": 30}],
        "effects": [{"id": each, "on_hit": "damage(skill.might)"} for each in ("echo", "pebble")],
    }
    do = "play(echo); wait(0.4); expect(target.hp == 270 and self.hp == 205); wait(1)"
    assert rehearsed(do, "self.hp == 205 - 7", **tables) == [""]


def test_a_skill_that_uses_another_keeps_its_aim():
    tables = kit({"id": "again", "effect": "use(hatchet); use(hatchet)"})
    do = "place(0, 4, target); play(again); wait(1)"
    assert rehearsed(do, "target.hp == 300 - 2 * 10", **tables) == [""]


def test_shared_statuses_act_on_their_side_or_on_all_and_run_out():
    statuses = [
        {"id": "fog", "holder": "field", "fades": "second", "lasts": 2, "modifiers": "scale(speed, 50%)"},
        {"id": "cheer", "holder": "side", "fades": "second", "triggers": "on(second, lose(1, self))"},
    ]
    given = "apply(fog, 3); apply(cheer, 2.5, self)"
    do = "wait(1.9); expect(target.fog == 3 and target.speed == 1.25); wait(5)"
    expect = "target.fog == 0 and ally(2).hp == 208 and self.hp == 203 and target.hp == 300"
    assert rehearsed(do, expect, "kestrel pim", given=given, statuses=statuses) == [""]


def secrets():
    guard = "before(ally.hurt, redirect(self))"
    sneak = "gain(rage, 7); drain(stock, 1, self); apply(plot, 1, self); apply(fog)"
    return pack_with(
        stats=[{"id": "rage", "kind": "pool"}, {"id": "stock", "kind": "pool", "holder": "side", "base": 9}],
        statuses=[{"id": "plot", "holder": "side"}, {"id": "fog", "holder": "field", "max": 1}],
        passives=[{"id": "ghost", "modifiers": "if(now > 3.5, add(hidden, 1))", "triggers": guard}],
        skills=[{"id": "sneak", "effect": sneak}],
        heroes=[{"id": "vesper", "passives": "ghost", "skills": "sneak"}],
    )


def told(bout, seat):
    return json.dumps([bout.match.view(seat), plain(bout.match.visible(bout.events, seat))])


def test_a_hidden_heros_pools_and_side_statuses_are_secret():
    bout = Bout([("vesper", 0, 0)], [("kestrel", 9, 0)], secrets()).wait(1).cast(1).tick(2)
    assert all(word in told(bout, 0) for word in ('"pool": "rage"', '"pool": "stock"', "plot", "fog"))
    for seat in (1, None):
        assert "fog" in told(bout, seat)
        assert not any(word in told(bout, seat) for word in ('"pool"', "plot"))


def test_a_hidden_ally_is_not_given_away_by_a_shared_pool_or_by_covering():
    bout = Bout([("vesper", 0, 9), ("pim", 0, 0)], [("kestrel", 1, 0)], secrets()).wait(1)
    bout.cast(1).cast(0, 0, 0, seat=2).wait(1)
    assert bout.unit(1)["stats"]["stock"] == 8 and "intercept" in told(bout, 0)
    assert "stock" not in bout.match.view(2)["units"][0]["stats"] and "intercept" not in told(bout, 2)
    guessed = bout.match.clone()
    guessed.state.redraw(2, stream(1, "guess"))
    assert guessed.view(2) == bout.match.view(2) and guessed.view(1)["units"][1]["stats"]["stock"] == 9


@pytest.mark.parametrize("bot", ["easy", "normal", "smart"])
def test_bots_follow_the_ai_table(bot):
    rows = [{"id": "early", "when": "self.hp == self.max_hp", "skill": "iron_breath"}]
    far = [("kestrel", -25, 0)], [("dummy", 25, 0)]
    assert play(Bout(*far), 1, bot) == []
    assert play(Bout(*far, pack_with(ai=rows)), 1, bot) == ["iron_breath"]


def test_an_ai_row_aims_at_its_target():
    rows = [{"id": "far", "skill": "echo", "target": "highest(enemies, it.hp)"}]
    bout = Bout([("kestrel", 0, 0)], [("ione", 4, 0), ("dummy", -8, 0)], pack_with(ai=rows))
    assert play(bout, 0.8)[0] == "echo" and bout.all("hit", effect="echo")[0].unit == 2


def test_an_ai_row_cannot_see_a_hidden_rival():
    rows = [{"id": "wary", "when": "count(near(9, enemies)) > 0", "skill": "iron_breath"}]
    for hidden, cast in ((0, ["iron_breath"]), (1, [])):
        ghost = {"id": "ghost", "modifiers": f"add(hidden, {hidden})"}
        tables = {"ai": rows, "passives": [ghost], "heroes": [{"id": "dummy", "passives": "ghost"}]}
        assert play(Bout([("kestrel", 0, 0)], [("dummy", 8, 0)], pack_with(**tables)).tick(), 0.2) == cast
        assert rehearsed("", f"count(choice) == {1 - hidden}", **tables) == [""]


@pytest.mark.parametrize(
    ("start", "role", "casts"), [(20, "offense", 2), (100, "offense", 0), (20, "burden", 0)]
)
def test_smart_fills_a_pool_only_while_that_helps(start, role, casts):
    tables = kit({"id": "focus", "cooldown": 0.2, "effect": "gain(mana, 40)"})
    pack = pack_with(stats=[MANA | {"base": start, "role": role}], **tables)
    assert play(Bout(*DUEL, pack), 2).count("focus") == casts


@pytest.mark.parametrize(("change", "casts"), [(5, 1), (-5, 0)])
def test_smart_raises_its_own_stat_and_does_not_lower_it(change, casts):
    pack = pack_with(
        stats=[{"id": "might", "kind": "stat", "base": 10}],
        statuses=[{"id": "stance", "max": 1, "modifiers": f"add(might, {change})"}],
        **kit({"id": "pose", "cooldown": 0.2, "effect": "apply(stance, 1, self)"}),
    )
    assert play(Bout(*DUEL, pack), 2).count("pose") == casts


def in_recipe(name, first, second):
    return Bout([first], [second], recipe(name), "glade")


def test_smart_stands_still_for_a_whole_channel():
    bout = in_recipe("channelling", ("ione", 0, -2), ("dummy", 6, -2))
    play(bout, 5)
    assert len([each for each in bout.all("damage") if each.cause.id == "sunbeam"]) == 6


def test_smart_raises_a_wall_against_a_missile():
    pack = pack_with(
        effects=[{"id": "wall", "start": "aim", "width": 4, "solid": "yes"}],
        **kit({"id": "raise", "cooldown": 9, "effect": "spawn(wall)"}),
    )
    bout = Bout([("kestrel", 0, 0)], [("dummy", 11, 0)], pack).cast(0, 0, 0, seat=1).wait(0.4)
    assert "raise" in play(bout, 1) and bout.all("gone", effect="pebble", why="blocked")


@cache
def everything():
    beam = {"motion": "attached", "offset": 3, "length": 6, "interval": 0.3, "on_interval": "damage(9)"}
    return pack_with(
        settings=[{"id": "rules", "ready_time": 0.1, "round_time": 1.2, "aftermath_time": 0, "wins": 1}],
        stats=[MANA | {"triggers": "on(second, gain(mana, 5))"}, MANA | {"id": "stock", "holder": "side"}],
        statuses=[{"id": "plot", "holder": "side", "fades": "second", "lasts": 1}],
        effects=[
            {"id": "wall", "start": "aim", "width": 3, "solid": "yes", "lifetime": 0.7},
            {"id": "beam", "channelled": "yes", **beam},
        ],
        skills=[
            {"id": "wall", "cooldown": 1, "charges": 2, "cost": "mana 10", "effect": "spawn(wall)"},
            {"id": "beam", "uses": 3, "effect": "spawn(beam)"},
            {"id": "echoes", "cost": "stock 9", "effect": "use(knife); apply(plot, 1, self)"},
        ],
        heroes=[{"id": "vesper", "skills": "wall beam echoes shroud"}],
        ai=[{"id": "rule", "skill": "echoes", "repeats": 1}],
    )


@pytest.mark.parametrize("check", conformance.CHECKS)
def test_a_pack_with_all_of_it_conforms(check):
    options = {"first": ["vesper"], "second": ["vesper", "vesper"], "map": "open"}
    check(conformance.Subject("arena", options, everything()))
