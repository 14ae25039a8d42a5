"""What a fighter may do: which of its skills and its side's cards it can use, and on whom."""

from __future__ import annotations

from typing import Final, cast, final

from fracas.combat.actions import hindrance
from fracas.combat.battle.rules.battle import Asking, Battle
from fracas.combat.battle.rules.cards import Card
from fracas.combat.battle.rules.fighter import Fighter
from fracas.combat.battle.rules.stats import SILENCED, STUNNED, THREAT
from fracas.combat.battle.tables import Skill
from fracas.combat.scene import Context
from fracas.combat.stats import stat
from fracas.kernel.native import i64, mypyc_attr
from fracas.kernel.rng import Rng

READY: Final = "ready"
# In place of a skill's place among a unit's own.
A_CARD: Final = -1

WHY_NOT: Final = {
    "silenced": "can't be used while silenced",
    "cooling": "is still cooling down",
    "mp": "costs more MP than is left",
    "dormant": "can't be used while its condition fails",
    "spent": "has no uses left",
    "unaffordable": "costs more than is left",
    "partners": "needs all its casters alive, able, and yet to act this round",
    "unplayable": "has no effect, so it can't be used",
    "untimely": "can't be used at this point of the round",
    "aimless": "has nobody to be aimed at",
}


@final
@mypyc_attr(free_list_len=1, acyclic=True)
class Move:
    """It is the skill at `index` in the actor's own, or a `card`. If it isn't aimed, `target` is
    the actor.
    """

    def __init__(self, actor: Fighter, skill: Skill, index: i64, card: Card | None, target: Fighter) -> None:
        self.actor = actor
        self.skill = skill
        self.index = index
        self.card = card
        self.target = target

    def at(self, target: Fighter) -> Move:
        return Move(self.actor, self.skill, self.index, self.card, target)

    def copy_for(self, battle: Battle) -> Move:
        """The same move, in a clone of its battle."""
        fighters = battle.fighters
        return Move(
            fighters[self.actor.number], self.skill, self.index, self.card, fighters[self.target.number]
        )


def own_move(actor: Fighter, index: i64, target: Fighter) -> Move:
    return Move(actor, actor.sheet.skills[index], index, None, target)


def readiness(battle: Battle, fighter: Fighter, skill: Skill, index: i64) -> str:
    """READY, or a key of WHY_NOT. It is always that very object, so `is` tells them apart."""
    own = _own_readiness(battle, fighter, skill, index)
    if own is not READY:
        return own
    if skill.casters and len(casters_of(battle, fighter, skill)) < len(skill.casters):
        return "partners"
    if skill is battle.lineup.settings.last_resort and _has_own_skill(battle, fighter, skill):
        return "dormant"
    return "aimless" if skill.aims is not None and not candidates(battle, fighter, skill) else READY


def _own_readiness(battle: Battle, fighter: Fighter, skill: Skill, index: i64) -> str:
    if not skill.is_playable:
        return "unplayable"
    if not skill.basic and battle.has(fighter, SILENCED):
        return "silenced"
    if index != A_CARD and fighter.cooldowns.unready() & (1 << index):
        return "cooling"
    if skill.when is not None and not skill.when.value(Context(battle, fighter, fighter, skill.cause, None)):
        return "dormant"
    if skill.is_limited and (unpaid := hindrance(battle, fighter, skill)):
        return unpaid
    return "mp" if fighter.mp < skill.mp else READY


def _has_own_skill(battle: Battle, fighter: Fighter, but: Skill) -> bool:
    skills = fighter.sheet.skills
    for index in range(i64(len(skills))):
        skill = skills[index]
        is_own = not skill.basic and not skill.cuts_in and skill is not but
        if is_own and readiness(battle, fighter, skill, index) is READY:
            return True
    return False


def is_timely(battle: Battle, skill: Skill, index: i64) -> bool:
    """A skill that cuts in is not a turn's, but it is open in its user's turn and its side's phase too."""
    asking = battle.asking
    if asking is Asking.SIDE or asking is Asking.TURN:
        return True
    return is_free(skill, index) == (asking is Asking.CUT_IN)


def is_free(skill: Skill, index: i64) -> bool:
    """Whether it takes no turn."""
    return skill.cuts_in and index != A_CARD


def is_open(battle: Battle, fighter: Fighter, skill: Skill, index: i64) -> bool:
    if not is_timely(battle, skill, index) or readiness(battle, fighter, skill, index) is not READY:
        return False
    return not (skill.aimed and skill.hostile) or skill.aims is not None or _has_rival(battle, fighter)


def _has_rival(battle: Battle, fighter: Fighter) -> bool:
    for rival in battle.formation(1 - fighter.side):  # noqa: SIM110
        if rival.hp > 0:
            return True
    return False


def casters_of(battle: Battle, actor: Fighter, skill: Skill) -> list[Fighter]:
    """The actor, and for a joint skill each partner who could cast it now and still has its turn to give."""
    casters = [actor]
    if skill.casters:
        wanted = skill.casters.copy()
        if actor.sheet.kind in wanted:
            wanted.remove(actor.sheet.kind)
        for ally in battle.formation(actor.side):
            if ally is not actor and ally.sheet.kind in wanted and _can_join(battle, ally, skill):
                wanted.remove(ally.sheet.kind)
                casters.append(ally)
    return casters


def _can_join(battle: Battle, ally: Fighter, skill: Skill) -> bool:
    if not ally.alive or not ally.due or battle.has(ally, STUNNED) or skill not in ally.sheet.skills:
        return False
    return _own_readiness(battle, ally, skill, ally.sheet.skills.index(skill)) is READY


def open_uses(battle: Battle, fighter: Fighter) -> list[Move]:
    """Its own skills and then the cards in hand, each once and not yet aimed."""
    uses: list[Move] = []
    skills = fighter.sheet.skills
    for index in range(i64(len(skills))):
        if is_open(battle, fighter, skills[index], index):
            uses.append(Move(fighter, skills[index], index, None, fighter))
    for hand in battle.lineup.hands:
        for card in battle.pile(fighter.side, hand):
            if not _has_use(uses, card.skill) and is_open(battle, fighter, card.skill, A_CARD):
                uses.append(Move(fighter, card.skill, A_CARD, card, fighter))
    return uses


def first_use(battle: Battle, fighter: Fighter) -> Move | None:
    """The first of `open_uses`."""
    skills = fighter.sheet.skills
    for index in range(i64(len(skills))):
        if is_open(battle, fighter, skills[index], index):
            return Move(fighter, skills[index], index, None, fighter)
    for hand in battle.lineup.hands:
        for card in battle.pile(fighter.side, hand):
            if is_open(battle, fighter, card.skill, A_CARD):
                return Move(fighter, card.skill, A_CARD, card, fighter)
    return None


def _has_use(uses: list[Move], skill: Skill) -> bool:
    for use in uses:  # noqa: SIM110
        if use.skill is skill:
            return True
    return False


def can_act(battle: Battle, fighter: Fighter) -> bool:
    skills = fighter.sheet.skills
    for index in range(i64(len(skills))):
        if is_open(battle, fighter, skills[index], index):
            return True
    return holds_cards(battle, fighter.side) and battle.asking is not Asking.CUT_IN


def holds_cards(battle: Battle, side: i64) -> bool:
    """Whether it has any in hand. To go by whether it could play one would give its hand away."""
    for hand in battle.lineup.hands:  # noqa: SIM110
        if battle.pile(side, hand):
            return True
    return False


def use_of(battle: Battle, fighter: Fighter, id: str) -> Move | None:
    """One of its own skills, or else the first such card in hand, whether or not it can be used now."""
    own: Move | None = None
    skills = fighter.sheet.skills
    for index in range(i64(len(skills))):
        if skills[index].id == id:
            own = Move(fighter, skills[index], index, None, fighter)
            if not battle.lineup.hands or is_open(battle, fighter, own.skill, index):
                return own
    for hand in battle.lineup.hands:
        for card in battle.pile(fighter.side, hand):
            if card.skill.id == id:
                return Move(fighter, card.skill, A_CARD, card, fighter)
    return own


def candidates(battle: Battle, actor: Fighter, skill: Skill) -> list[Fighter]:
    """Whom a skill may be aimed at. The list must not be changed."""
    if not skill.aimed:
        return [actor]
    if skill.aims is not None:
        return cast("list[Fighter]", skill.aims.units(Context(battle, actor, actor, skill.cause, None)))
    living = battle.living(1 - actor.side if skill.hostile else actor.side)
    modified: i64 = 0
    for each in living:
        modified |= each.modified
    return _most_threatening(battle, living) if modified >> THREAT & 1 and skill.hostile else living


def _most_threatening(battle: Battle, rivals: list[Fighter]) -> list[Fighter]:
    threats = [int(stat(battle, each, THREAT)) for each in rivals]
    return [each for at, each in enumerate(rivals) if threats[at] == max(threats)]


def area(battle: Battle, move: Move) -> list[Fighter]:
    return battle.area(move.actor, move.skill, move.target)


def moves_of(battle: Battle, actor: Fighter) -> list[Move]:
    moves: list[Move] = []
    for use in open_uses(battle, actor):
        if use.skill.aimed:
            for target in candidates(battle, actor, use.skill):
                moves.append(use.at(target))
        else:
            moves.append(use)
    return moves


def any_move(battle: Battle, fighter: Fighter, rng: Rng) -> Move | None:
    """One of `moves_of`, evenly. Without cards, only that one is made."""
    if battle.lineup.hands:
        moves = moves_of(battle, fighter)
        return moves[rng.pick(len(moves))] if moves else None
    skills = fighter.sheet.skills
    open_skills: i64 = 0
    count: i64 = 0
    for index in range(i64(len(skills))):
        if is_open(battle, fighter, skills[index], index):
            open_skills |= 1 << index
            count += _count_aims(battle, fighter, skills[index])
    lot = rng.pick(count)
    for index in range(i64(len(skills))):
        if open_skills >> index & 1:
            skill = skills[index]
            aims = _count_aims(battle, fighter, skill)
            if lot < aims:
                target = candidates(battle, fighter, skill)[lot] if skill.aimed else fighter
                return Move(fighter, skill, index, None, target)
            lot -= aims
    return None


def _count_aims(battle: Battle, fighter: Fighter, skill: Skill) -> i64:
    if skill.aimed:
        return len(candidates(battle, fighter, skill))
    return 1
