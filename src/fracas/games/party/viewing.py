"""Builds a seat's view of a battle."""

from typing import cast

from fracas.games.party.battle import Battle
from fracas.games.party.fighter import Fighter
from fracas.games.party.lineup import Lineup
from fracas.games.party.moves import Move, area, casters_of, moves_of, readiness
from fracas.games.party.rows import HELPLESS, Rulebook
from fracas.games.party.sheets import Recruit, Sheet, sheets_of
from fracas.games.party.views import (
    Aim,
    FighterView,
    Growth,
    Member,
    PartyView,
    Readiness,
    Reward,
    SkillView,
    Stats,
)
from fracas.kernel.fixed import to_number
from fracas.kernel.result import Result


def view(
    lineup: Lineup, battle: Battle, actor: Fighter | None, result: Result | None, seat: int | None
) -> PartyView:
    won = lineup.battle_id is not None and result is not None and result.winner == 0
    return PartyView(
        battle=lineup.battle_id,
        backdrop=lineup.backdrop,
        round=battle.round,
        last_round=battle.rulebook.last_round,
        fighters=[_fighter(battle, fighter) for fighter in battle.fighters],
        order=[number for number in battle.order if battle.fighters[number].alive],
        actor=None if actor is None else actor.number,
        aims=[_aim(battle, move) for move in moves_of(battle, actor)] if actor and actor.side == seat else [],
        reward=_reward(lineup) if won else None,
    )


def member(rulebook: Rulebook, sheet: Sheet) -> Member:
    recruit = sheet.recruit
    reached, *ahead = rulebook.thresholds[sheet.level - 1 : sheet.level + 1]
    return Member(
        slot=sheet.slot,
        character=sheet.character.id,
        factor=to_number(recruit.factor),
        level=sheet.level,
        xp=recruit.xp,
        level_xp=recruit.xp - reached if ahead else 0,
        level_span=ahead[0] - reached if ahead else 0,
        stats=Stats(*map(to_number, sheet.stats)),
        skills=[skill.id for skill in sheet.skills],
    )


def _fighter(battle: Battle, fighter: Fighter) -> FighterView:
    sheet = fighter.sheet
    return FighterView(
        unit=fighter.number,
        side=fighter.side,
        slot=sheet.slot,
        character=sheet.character.id,
        factor=to_number(sheet.recruit.factor),
        level=sheet.level,
        hp=to_number(fighter.hp),
        max_hp=to_number(fighter.max_hp),
        mp=to_number(fighter.mp),
        max_mp=to_number(fighter.max_mp),
        shield=to_number(fighter.shield()),
        alive=fighter.alive,
        due=fighter.due and fighter.alive,
        helpless=battle.has(fighter, HELPLESS),
        covered=battle.is_covered(fighter),
        base=Stats(*map(to_number, sheet.stats)),
        real=Stats(*(to_number(battle.real(fighter, which)) for which in range(len(sheet.stats)))),
        statuses=fighter.holdings(),
        skills=[
            SkillView(skill.id, cast(Readiness, readiness(battle, fighter, at)), fighter.cooldowns.waits[at])
            for at, skill in enumerate(sheet.skills)
        ],
    )


def _aim(battle: Battle, move: Move) -> Aim:
    partners = [each.number for each in casters_of(battle, move.actor, move.skill)[1:]]
    covered = [each.number for each in area(battle, move)]
    return Aim(move.index, move.target.number if move.skill.aimed else None, covered, partners)


def _reward(lineup: Lineup) -> Reward:
    rulebook = lineup.opening.rulebook
    before = [fighter.sheet for fighter in lineup.opening.first]
    grown = [
        Recruit(each.character, each.slot, each.recruit.factor, each.recruit.xp + lineup.xp)
        for each in before
    ]
    pairs = zip(before, sheets_of(rulebook, grown), strict=True)
    return Reward(lineup.xp, [Growth(member(rulebook, old), member(rulebook, new)) for old, new in pairs])
