"""A match of Party: the general battle, with Party's commands and its view."""

from __future__ import annotations

from typing import Final, cast, final

from fracas.combat.battle.rules.fighter import Fighter
from fracas.combat.battle.rules.moves import READY, WHY_NOT, Move, candidates, own_move, readiness
from fracas.combat.battle.rules.rounds import muster
from fracas.combat.battle.state import BattleState
from fracas.combat.battle.tables import MOST_SKILLS
from fracas.games.party.kinds import SLOTS
from fracas.games.party.lineup import PartyLineup
from fracas.games.party.view import view
from fracas.kernel.command import Command
from fracas.kernel.errors import IllegalCommand
from fracas.kernel.native import i64
from fracas.kernel.parts import stateful
from fracas.kernel.rng import stream

_USE: Final = [Command("use", index) for index in range(MOST_SKILLS)]
_USE_ON: Final = [[Command("use", index, unit) for unit in range(2 * SLOTS)] for index in range(MOST_SKILLS)]


@stateful
@final
class PartyState(BattleState):
    """A turn is `use SKILL` or `use SKILL TARGET`, with the skill's place among the actor's."""

    def actor(self) -> Fighter:
        """Whose turn it is, until the battle is over."""
        return self.battle.fighters[self.battle.asked[0]]

    def command(self, move: Move) -> Command:
        return _USE_ON[move.index][move.target.number] if move.skill.aimed else _USE[move.index]

    def read_move(self, seat: i64, command: Command) -> Move:
        battle, actor = self.battle, self.actor()
        skills = actor.sheet.skills
        index = command.args[0] if command.verb == "use" and command.args else None
        if not isinstance(index, int) or not 0 <= index < len(skills):
            advice = f"send use SKILL or use SKILL TARGET, with a skill from 0 to {len(skills) - 1}"
            raise _refusal(actor, command, advice)
        skill = skills[index]
        state = readiness(battle, actor, skill, index)
        if state is not READY:
            raise _refusal(actor, command, f"{skill.id} {WHY_NOT[state]}")
        move, targets = own_move(actor, index, actor), candidates(battle, actor, skill)
        for target in targets:
            move.target = target
            if self.command(move).args == command.args:
                return move
        open_commands = ", ".join([str(self.command(move.at(target))) for target in targets])
        raise _refusal(actor, command, f"for {skill.id}, choose from {open_commands}")

    def view(self, seat: int | None) -> object:
        actor = self.actor() if self.result is None else None
        moves = [] if seat is None else self.moves(seat)
        return view(self.battle, cast(PartyLineup, self.battle.lineup), actor, moves, self.result)


def _refusal(actor: Fighter, command: Command, why: str) -> IllegalCommand:
    return IllegalCommand(f'"{command}" is refused for unit {actor.number} ({actor.sheet.kind.id}): {why}')


def begin(lineup: PartyLineup, seed: int) -> PartyState:
    state = PartyState(muster(lineup, stream(seed, "battle")))
    state.play_on()
    return state
