"""XP and levels: what a battle yields, and what the party has on reaching each battle of the story."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from itertools import accumulate

from fracas.combat.battle.rules.rounds import muster
from fracas.combat.rulebook import Rulebook, derived
from fracas.combat.scene import Context, Variables
from fracas.games.party.kinds import SLOTS, occupants
from fracas.games.party.lineup import PartyLineup, Recruit
from fracas.games.party.tables import Backdrop, Character, Line, PartySettings, SetBattle
from fracas.games.party.verbs import GIVEN
from fracas.kernel.fixed import ONE, from_number, multiply, whole
from fracas.kernel.rng import Rng


@derived
def thresholds(book: Rulebook) -> list[int]:
    """The total XP at which each level begins, from level 1. A level takes at least 1 XP."""
    # A cell needs someone to be `self`, so the first character stands in.
    context, settings = _alone(book, book.first(Character)), book.first(PartySettings)
    steps = []
    for level in range(1, settings.max_level):
        context.variables = Variables(GIVEN, level * ONE)
        steps.append(max(whole(settings.xp_to_level.value(context)), 1))
    return [0, *accumulate(steps)]


def yield_of(book: Rulebook, character: Character) -> int:
    """The XP that it yields at level 1, as a fixed-point number."""
    return book.first(PartySettings).xp_yield.value(_alone(book, character))


def _alone(book: Rulebook, character: Character) -> Context:
    side = [Recruit(character, 0, ONE, 0, 1)]
    battle = muster(PartyLineup(book, side, side, None, book.first(Backdrop)), Rng())
    return Context(battle, battle.first[0], battle.first[0], character.cause, None)


def level_at(book: Rulebook, xp: int) -> int:
    return bisect_right(thresholds(book), xp)


def xp_at(book: Rulebook, level: int) -> int:
    return thresholds(book)[:level][-1]


def xp_yielded(lineup: PartyLineup) -> int:
    """What winning a set battle gives each of the party."""
    battle, xp = muster(lineup, Rng()), 0
    formula = lineup.book.first(PartySettings).xp_yield
    for enemy in battle.second:
        context = Context(battle, enemy, enemy, enemy.sheet.kind.cause, None)
        xp += max(whole(multiply(formula.value(context), lineup.members[enemy.number].factor)), 0)
    return xp


def story_battles(book: Rulebook) -> list[SetBattle]:
    return [line.battle for line in book.all(Line) if line.battle]


def recruits(book: Rulebook, formation: Sequence[str], xp: Sequence[int]) -> list[Recruit]:
    """`xp` has a number for each slot."""
    return [
        recruit(book, book.get(Character, name), slot, from_number(factor), xp[slot])
        for slot, name, factor in occupants(formation)
    ]


def recruit(book: Rulebook, character: Character, slot: int, factor: int, xp: int) -> Recruit:
    xp = xp_at(book, character.fixed_level) if character.fixed_level else xp
    return Recruit(character, slot, factor, xp, level_at(book, xp))


def set_battle(book: Rulebook, battle: SetBattle, party: Sequence[str], xp: Sequence[int]) -> PartyLineup:
    enemy = recruits(book, battle.enemy, [xp_at(book, battle.level)] * SLOTS)
    return PartyLineup(book, recruits(book, party, xp), enemy, battle, battle.background)


def slot_xp(party: Sequence[str], earned: Mapping[str, int]) -> list[int]:
    """A newcomer joins with as much XP as the most seasoned has."""
    most = max(earned.values(), default=0)
    return [earned.get(slot.partition("@")[0], most) if slot else 0 for slot in party]


@derived
def expected_xp(book: Rulebook) -> dict[SetBattle, dict[str, int]]:
    """For each of the story's battles, everyone's XP on first reaching it."""
    expected: dict[SetBattle, dict[str, int]] = {}
    earned: dict[str, int] = {}
    for battle in story_battles(book):
        expected.setdefault(battle, earned)
        xp = slot_xp(battle.my_team, earned)
        won = xp_yielded(set_battle(book, battle, battle.my_team, xp))
        earned = earned | {name: xp[slot] + won for slot, name, _ in occupants(battle.my_team)}
    return expected
