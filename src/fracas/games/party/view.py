"""What a seat sees of a Party match.

Units are numbered across both formations in slot order. Slots 0 to 3 are a side's front row.
"""

from collections.abc import Callable
from dataclasses import fields
from functools import lru_cache, partial

from fracas.combat.battle.rules.battle import Battle
from fracas.combat.battle.rules.fighter import Fighter
from fracas.combat.battle.rules.moves import Move
from fracas.combat.battle.rules.stats import MAX_HP, MAX_MP, SPEED, STUNNED
from fracas.combat.battle.view import SkillView, skill_views, use_view
from fracas.combat.own.stats import Stat, plain_value_of, value_of
from fracas.combat.rulebook import Rulebook
from fracas.combat.view import SceneView, UnitView, own_numbers, show
from fracas.games.party.lineup import PartyLineup, PartySheet
from fracas.games.party.story import recruit, thresholds, xp_yielded
from fracas.kernel.fixed import to_number
from fracas.kernel.records import Record
from fracas.kernel.result import Result


class Stats(Record):
    hp: float
    mp: float
    attack: float
    defense: float
    speed: float


_ON_THE_SHEET = [each.name for each in fields(Stats)]
_MAIN = MAX_HP, MAX_MP, SPEED


class FighterView(UnitView):
    """`real` is `base` with every buff. `due` is true until it has had this round's turn."""

    unit: int
    slot: int
    character: str
    factor: float
    level: int
    mp: float
    max_mp: float
    alive: bool
    due: bool
    helpless: bool
    covered: bool
    base: Stats
    real: Stats
    skills: list[SkillView]


class Aim(Record):
    """A move open to the actor: the command `use SKILL TARGET`, or with no target `use SKILL`."""

    skill: int
    target: int | None
    area: list[int]
    partners: list[int]


class Member(Record):
    """A character outside a battle. Of the `level_span` XP to its next level it has `level_xp`.

    `level_span` is 0 at the highest level.
    """

    slot: int
    character: str
    factor: float
    level: int
    xp: int
    level_xp: int
    level_span: int
    stats: Stats
    skills: list[str]


class Growth(Record):
    before: Member
    after: Member


class Reward(Record):
    """What a won battle gives each of the party, the fallen included. It may be 0 XP."""

    xp: int
    party: list[Growth]


class PartyView(SceneView):
    """`battle` is None in a skirmish. `order` leaves out the fallen. `aims` are the seat's own."""

    battle: str | None
    backdrop: str
    round: int
    last_round: int
    fighters: list[FighterView]
    order: list[int]
    actor: int | None
    aims: list[Aim]
    reward: Reward | None


def view(
    battle: Battle, lineup: PartyLineup, actor: Fighter | None, moves: list[Move], result: Result | None
) -> PartyView:
    won = lineup.battle is not None and result is not None and result.winner == 0
    return PartyView(
        field=battle.field(),
        battle=lineup.battle.id if lineup.battle else None,
        backdrop=lineup.backdrop.id,
        round=battle.round,
        last_round=lineup.settings.rounds,
        fighters=[_fighter(battle, fighter, lineup.members[fighter.number]) for fighter in battle.fighters],
        order=[number for number in battle.order if battle.fighters[number].alive],
        actor=None if actor is None else actor.number,
        aims=[_aim(battle, move) for move in moves],
        reward=_reward(lineup) if won else None,
    )


def member(book: Rulebook, sheet: PartySheet) -> Member:
    reached, *ahead = thresholds(book)[sheet.level - 1 : sheet.level + 1]
    level_xp, level_span = (sheet.xp - reached, ahead[0] - reached) if ahead else (0, 0)
    return show(Member, sheet, level_xp=level_xp, level_span=level_span, stats=stats_of(sheet))


def stats_of(sheet: PartySheet, own: Callable[[Stat], int] | None = None, *main: int) -> Stats:
    """The record's other fields are the pack's stats of those names, and 0 if it has none."""
    values = dict(zip(("hp", "mp", "speed"), main or [sheet.stats[each] for each in _MAIN], strict=True))
    for stat in sheet.character.own_stats:
        if stat.id in _ON_THE_SHEET:
            values[stat.id] = own(stat) if own else max(sheet.stats[stat.number], 0)
    return Stats(*(to_number(values.get(name, 0)) for name in _ON_THE_SHEET))


def _fighter(battle: Battle, fighter: Fighter, sheet: PartySheet) -> FighterView:
    return show(
        FighterView,
        fighter,
        unit=fighter.number,
        slot=sheet.slot,
        character=sheet.character.id,
        factor=to_number(sheet.factor),
        level=sheet.level,
        due=fighter.due and fighter.alive,
        helpless=battle.has(fighter, STUNNED),
        covered=battle.is_covered(fighter),
        stats=own_numbers(battle, fighter, _ON_THE_SHEET),
        base=stats_of(sheet, partial(plain_value_of, battle, fighter)),
        real=stats_of(
            sheet, partial(value_of, battle, fighter), *(battle.real(fighter, each) for each in _MAIN)
        ),
        skills=skill_views(battle, fighter),
    )


def _aim(battle: Battle, move: Move) -> Aim:
    use = use_view(battle, move)
    return Aim(move.index, use.target, use.area, use.partners)


@lru_cache(maxsize=8)
def _reward(lineup: PartyLineup) -> Reward:
    """It is the same for every seed, and takes longer to work out than the battle does."""
    book, xp, before = lineup.book, xp_yielded(lineup), lineup.members[: lineup.first_count]
    grown = [recruit(book, old.character, old.slot, old.factor, old.xp + xp) for old in before]
    after = (PartySheet(book, each, 0, grown) for each in grown)
    return Reward(
        xp, [Growth(member(book, old), member(book, new)) for old, new in zip(before, after, strict=True)]
    )
