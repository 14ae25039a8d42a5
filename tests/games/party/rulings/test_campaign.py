"""The story moving on and back, and what the party carries from battle to battle."""

import contextlib
import copy
import json
from functools import cache

import pytest

import fracas
from fracas import FracasError
from fracas.kernel.career import Summary
from fracas.kernel.command import Command
from fracas.kernel.errors import BadFile, IllegalCommand
from fracas.kernel.records import plain
from fracas.kernel.registry import find_game
from tests.games.mods import mod
from tests.games.party.scenes import Scene, arena, battle_row
from tests.kernel.damage import damaged_copies

BUILT_IN = fracas.load_pack("party")
BATTLES = [
    battle_row("one", "hero friend@2", "snail@6 snail@6"),
    battle_row("two", "hero _ extra", "snail@3"),
    battle_row("three", "hero friend extra", "snail"),
    battle_row("twins", "hero@2 hero", "snail"),
]


@cache
def story(lines="dawn road one rest two dusk three end", xp_yield="self.bounty"):
    """A line that is named after a battle is that battle. The skill `test` kills every rival."""
    battles = {row["id"] for row in BATTLES}
    rows = [{"id": row["id"], "remove": "yes"} for row in BUILT_IN.tables["story"]]
    rows += [{"id": line, "battle": line * (line in battles)} for line in lines.split()]
    text = [{"id": f"story.{line}", "en": line} for line in lines.split()]
    tables = {"battles": BATTLES, "story": rows, "text": text}
    return arena("kill", targets="all", mp=5, cooldown=9, settings={"xp_yield": xp_yield}, tables=tables)


class Player:
    """The profile goes through JSON at every step, and no step may change the one that it is given."""

    def __init__(self, pack, profile=None):
        self.pack = pack
        self.career = find_game("party").career(pack)
        self.profile = self.career.begin() if profile is None else profile

    @property
    def view(self):
        return plain(self.career.view(self.profile))

    @property
    def line(self):
        return self.view["line"]

    def party(self, field):
        return [member[field] for member in self.view["encounter"]["party"]]

    def send(self, *command):
        return self._step(self.career.amend, Command(*command))

    def start(self):
        return fracas.start("party", seed=0, pack=self.pack, options=self.career.options(self.profile))

    def win(self):
        return self.finish(Scene(self.start(), []).use("test").match)

    def lose(self):
        duel = Scene(self.start(), [])
        while duel.match.waiting == [0]:
            duel.wait()
        return self.finish(duel.use("test").match)

    def finish(self, match):
        return self._step(self.career.progress, Summary(match.options, match.result, match.view()))

    def _step(self, change, argument):
        before = copy.deepcopy(self.profile)
        after = change(self.profile, argument)
        assert self.profile == before
        self.profile = json.loads(json.dumps(after))
        return self


def at_first_battle(*lines):
    return Player(story(*lines)).send("skip")


def test_a_scene_is_read_line_by_line_or_skipped_to_the_battle():
    player = Player(story())
    assert [player.line, player.send("next").line, player.send("next").line] == ["dawn", "road", "one"]
    assert (at_first_battle().line, player.view["stage"]) == ("one", "battle")


@pytest.mark.parametrize("verb", ["next", "skip"])
def test_a_battle_cannot_be_skipped(verb):
    with pytest.raises(IllegalCommand):
        at_first_battle().send(verb)


def test_no_battle_starts_during_a_scene():
    with pytest.raises(IllegalCommand):
        Player(story()).start()


def test_victory_moves_the_story_one_line_on():
    assert at_first_battle().win().line == "rest"


def test_a_win_worth_0_xp_moves_the_story_on():
    assert Player(story(xp_yield="0")).send("skip").win().line == "rest"


def test_defeat_moves_the_story_one_line_back_and_gives_no_xp():
    player = at_first_battle().lose()
    assert (player.line, player.party("xp"), player.view["defeats"]) == ("road", [0, 0], 1)


def test_defeat_on_the_first_line_stays_there():
    assert Player(story("one rest")).lose().line == "one"


def test_defeat_straight_after_a_victory_goes_back_to_that_battle():
    assert Player(story("one two")).win().lose().line == "one"


@pytest.mark.parametrize("lines", ["one", "one rest"])
def test_the_story_ends(lines):
    player = Player(story(lines)).win()
    if "rest" in lines:
        player.send("next")
    assert (player.view["stage"], player.view["encounter"]) == ("finished", None)
    for command in (["next"], ["skip"], ["swap", 0, 1]):
        with pytest.raises(IllegalCommand):
            player.send(*command)


@pytest.mark.parametrize("won", [True, False])
def test_everyone_is_restored_after_a_battle_either_way(won):
    player = Player(story("one rest three"))
    duel = Scene(player.start(), []).wait(2).use("hit", 0)
    assert not duel.first.alive
    duel.wait(1 if won else 2).use("test")
    assert duel.match.result.winner == (0 if won else 1)
    player.finish(duel.match)
    for unit in Scene((player.send("skip") if won else player).start(), []).units:
        assert (unit.hp, unit.mp, unit.held) == (unit.max_hp, unit.max_mp, {})
        assert unit.states["test"] == "ready"


def test_xp_and_levels_carry_into_the_next_battle():
    hero = Scene(at_first_battle().win().send("skip").start(), []).first
    assert (hero.level, hero.max_hp) == (2, 110)


def test_a_newcomer_joins_with_the_most_xp_and_the_absent_earn_none():
    player = at_first_battle().win()
    assert player.party("xp") == [120, 120]
    assert player.send("skip").win().party("xp") == [150, 120, 150]


def test_a_character_in_two_slots_earns_the_xp_once():
    assert Player(story("twins two")).win().party("xp")[0] == 10


def test_the_player_arranges_the_formation_and_factors_move_with_their_characters():
    duel = Scene(at_first_battle().send("swap", 0, 1).send("swap", 0, 7).start(), [])
    assert [(unit.character, unit.slot, unit.factor) for unit in duel.units[:2]] == [
        ("hero", 1, 1),
        ("friend", 7, 2),
    ]


def test_the_arrangement_lasts_and_a_displaced_newcomer_finds_a_slot():
    player = at_first_battle().send("swap", 0, 2).win()
    slots = dict(zip(player.party("character"), player.party("slot"), strict=True))
    assert (slots["hero"], slots.keys()) == (2, {"hero", "extra"})


@pytest.mark.parametrize(
    "command", [("swap", 0), ("swap", 0, 8), ("swap", -1, 0), ("swap", "a", 1), ("go",)], ids=str
)
def test_a_bad_campaign_command_is_refused(command):
    with pytest.raises(IllegalCommand):
        at_first_battle().send(*command)


@pytest.mark.parametrize(
    ("edited", "line"),
    [
        ("prologue dawn road one rest two", "rest"),
        ("one rest two", "rest"),
        ("dawn road one two", "two"),
        ("dawn", None),
    ],
)
def test_a_campaign_survives_an_edited_story(edited, line):
    assert Player(story(edited), at_first_battle().win().profile).line == line


def test_a_campaign_from_a_newer_version_is_refused():
    with pytest.raises(BadFile, match="newer"):
        Player(story(), Player(story()).profile | {"version": 99}).send("next")


def test_one_battle_is_played_at_the_levels_of_a_campaign_won_straight_through():
    """Only the basic actions differ from the built-in pack: the party finishes, and the enemy idles."""
    pack = mod(
        "party",
        settings=[{"id": "standard", "basics": "finish idle"}],
        skills=[{"id": "finish", "targets": "all", "effect": "kill"}, {"id": "idle", "effect": "heal(0)"}],
    )
    player, fought = Player(pack), 0
    while player.view["encounter"]:
        if player.view["stage"] == "scene":
            player.send("skip")
        match = player.start()
        alone = fracas.start("party", options={"battle": match.options["battle"]})
        assert standing(alone) == standing(match)
        while match.result is None:
            seat = match.waiting[0]
            match.send(seat, match.choices(seat)[0 if seat == 0 else 1])
        assert match.result.winner == 0
        player.finish(match)
        fought += 1
    assert fought >= 8


def standing(match):
    return [
        (each["character"], each["slot"], each["level"], each["base"]) for each in match.view()["fighters"]
    ]


@pytest.mark.parametrize(("other", "placed"), [(1, [(0, 1), (1, 2)]), (7, [(1, 1), (7, 2)])])
def test_two_copies_of_a_character_are_arranged_separately(other, placed):
    player = Player(story("twins")).send("swap", 0, other)
    assert list(zip(player.party("slot"), player.party("factor"), strict=True)) == placed


def test_a_finished_campaign_stays_finished_when_earlier_lines_are_added():
    assert Player(story("dawn one"), Player(story("one")).win().profile).view["stage"] == "finished"


def test_a_damaged_campaign_is_refused_or_plays_on():
    for profile in damaged_copies(at_first_battle().send("swap", 0, 5).win().send("skip").profile, 300):
        player = Player(story(), profile)
        with contextlib.suppress(FracasError):
            assert player.view["stage"]
            player.send("swap", 0, 1).win()


def test_a_finished_campaign_goes_on_when_later_lines_are_added():
    assert Player(story("one dawn"), Player(story("one")).win().profile).view["line"] == "dawn"
