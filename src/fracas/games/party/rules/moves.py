"""What a fighter may do on its turn."""

from __future__ import annotations

from typing import Final, final

from fracas.combat.actions import Action, hindrance
from fracas.combat.scene import Context
from fracas.combat.stats import stat
from fracas.games.party.kinds import SLOTS
from fracas.games.party.rules.battle import Battle
from fracas.games.party.rules.fighter import Fighter
from fracas.games.party.rules.stats import SILENCED, STUNNED, THREAT
from fracas.games.party.tables import MOST_SKILLS, Skill
from fracas.kernel.command import Command
from fracas.kernel.errors import IllegalCommand
from fracas.kernel.native import i64

READY: Final = "ready"

_USE: Final = [Command("use", index) for index in range(MOST_SKILLS)]
_USE_ON: Final = [[Command("use", index, unit) for unit in range(2 * SLOTS)] for index in range(MOST_SKILLS)]


@final
class Move:
    """`index` is in the actor's skills. A skill that is not aimed has the actor as its `target`."""

    def __init__(self, actor: Fighter, index: i64, target: Fighter) -> None:
        self.actor = actor
        self.index = index
        self.skill = actor.sheet.skills[index]
        self.target = target

    def command(self) -> Command:
        return _USE_ON[self.index][self.target.number] if self.skill.aimed else _USE[self.index]

    def copy_for(self, battle: Battle) -> Move:
        """The same move, in a clone of its battle."""
        return Move(battle.fighters[self.actor.number], self.index, battle.fighters[self.target.number])


def readiness(battle: Battle, fighter: Fighter, index: i64) -> str:
    """READY, or why not."""
    skill = fighter.sheet.skills[index]
    own = _own_readiness(battle, fighter, index)
    if own == READY and skill.casters and len(casters_of(battle, fighter, skill)) < len(skill.casters):
        return "partners"
    return own


def _own_readiness(battle: Battle, fighter: Fighter, index: i64) -> str:
    skill = fighter.sheet.skills[index]
    if not skill.basic and battle.has(fighter, SILENCED):
        return "silenced"
    if fighter.cooldowns.unready() & (1 << index):
        return "cooling"
    if skill.when is not None and not skill.when.value(Context(battle, fighter, fighter, skill.cause, None)):
        return "dormant"
    if skill.is_limited and (unpaid := hindrance(battle, fighter, skill)):
        return unpaid
    return "mp" if fighter.mp < skill.mp else READY


def casters_of(battle: Battle, actor: Fighter, skill: Skill) -> list[Fighter]:
    """The actor, and for a joint skill each partner who could cast it now and still has its turn to give."""
    casters = [actor]
    if skill.casters:
        wanted = skill.casters.copy()
        wanted.remove(actor.sheet.character)
        for ally in battle.formation(actor.side):
            if ally is not actor and ally.sheet.character in wanted and _can_join(battle, ally, skill):
                wanted.remove(ally.sheet.character)
                casters.append(ally)
    return casters


def _can_join(battle: Battle, ally: Fighter, skill: Skill) -> bool:
    if not ally.alive or not ally.due or battle.has(ally, STUNNED) or skill not in ally.sheet.skills:
        return False
    return _own_readiness(battle, ally, ally.sheet.skills.index(skill)) == READY


def ready_skills(battle: Battle, fighter: Fighter) -> list[int]:
    return [index for index in range(len(fighter.sheet.skills)) if readiness(battle, fighter, index) == READY]


def candidates(battle: Battle, actor: Fighter, skill: Skill) -> list[Fighter]:
    """Whom a skill may be aimed at."""
    if not skill.aimed:
        return [actor]
    living = [
        each for each in battle.formation(1 - actor.side if skill.hostile else actor.side) if each.alive
    ]
    for each in living:
        if each.modified >> THREAT & 1 and skill.hostile:
            return _most_threatening(battle, living)
    return living


def aims_of(battle: Battle, actor: Fighter, skill: Action) -> list[Fighter]:
    """As `candidates`, or nobody if the actor can't use the skill now."""
    usable = [actor.sheet.skills[index] for index in ready_skills(battle, actor)]
    return candidates(battle, actor, skill) if isinstance(skill, Skill) and skill in usable else []


def _most_threatening(battle: Battle, rivals: list[Fighter]) -> list[Fighter]:
    threats = [int(stat(battle, each, THREAT)) for each in rivals]
    return [each for at, each in enumerate(rivals) if threats[at] == max(threats)]


def area(battle: Battle, move: Move) -> list[Fighter]:
    return battle.area(move.actor, move.skill, move.target)


def moves_of(battle: Battle, actor: Fighter) -> list[Move]:
    return [
        Move(actor, index, target)
        for index in ready_skills(battle, actor)
        for target in candidates(battle, actor, actor.sheet.skills[index])
    ]


def read_move(battle: Battle, actor: Fighter, command: Command) -> Move:
    skills = actor.sheet.skills
    index = command.args[0] if command.verb == "use" and command.args else None
    if not isinstance(index, int) or not 0 <= index < len(skills):
        raise _refusal(
            actor, command, f"send use SKILL or use SKILL TARGET, with a skill from 0 to {len(skills) - 1}"
        )
    skill = skills[index]
    state = readiness(battle, actor, index)
    if state != READY:
        raise _refusal(actor, command, f"{skill.id} {_WHY_NOT[state]}")
    targets = candidates(battle, actor, skill)
    for target in targets:
        move = Move(actor, index, target)
        if move.command().args == command.args:
            return move
    open_commands = ", ".join([str(Move(actor, index, target).command()) for target in targets])
    raise _refusal(actor, command, f"for {skill.id}, choose from {open_commands}")


_WHY_NOT: Final = {
    "silenced": "can't be used while silenced",
    "cooling": "is still cooling down",
    "mp": "costs more MP than is left",
    "dormant": "can't be used while its condition fails",
    "spent": "has no uses left",
    "unaffordable": "costs more than is left",
    "partners": "needs all its casters alive, able, and yet to act this round",
}


def _refusal(actor: Fighter, command: Command, why: str) -> IllegalCommand:
    return IllegalCommand(
        f'"{command}" is refused for unit {actor.number} ({actor.sheet.character.id}): {why}'
    )
