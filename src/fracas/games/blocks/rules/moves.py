"""The commands of Blocks: which are open, and what each does."""

from __future__ import annotations

from typing import Final, TypeVar

from fracas.combat.scene import Context
from fracas.combat.stats import stat
from fracas.games.blocks.events import Used
from fracas.games.blocks.rules.board import Aim, Board
from fracas.games.blocks.rules.contest import Contest
from fracas.games.blocks.rules.locking import hard_drop, hold, run_to
from fracas.games.blocks.rules.stats import MIRRORED, STIFFNESS
from fracas.games.blocks.tables import MOST_PLAYERS, TICK_RATE, Power
from fracas.kernel.command import CLOCK, WAIT, Command
from fracas.kernel.errors import IllegalCommand
from fracas.kernel.fixed import ONE, to_number, whole
from fracas.kernel.native import i64

LEFT: Final = Command("left")
RIGHT: Final = Command("right")
DOWN: Final = Command("down")
DROP: Final = Command("drop")
CW: Final = Command("cw")
CCW: Final = Command("ccw")
HOLD: Final = Command("hold")

AIMS: Final = [Command("aim", aim.value) for aim in Aim if aim is not Aim.CHOSEN]
AIMS_AT: Final = [Command("aim", seat) for seat in range(MOST_PLAYERS)]

P = TypeVar("P", bound=Power)


def open_commands(contest: Contest, board: Board) -> list[Command]:
    """`clock` is open too, but not listed: it is not for bots."""
    if not board.alive:
        return []
    commands = [DROP, LEFT, RIGHT, DOWN, CW, CCW, WAIT]
    if not board.swapped:
        commands.append(HOLD)
    for skill in contest.preset.skills:
        if skill.cost <= board.charge:
            commands.append(skill.command)
    for item in contest.preset.items:
        if item in board.items:
            commands.append(item.command)
    if contest.preset.targeting and len(contest.boards) > 2:
        commands += AIMS + [AIMS_AT[other.number] for other in contest.opponents(board)]
    return commands


def perform(contest: Contest, board: Board, command: Command) -> None:
    verb = command.verb
    if verb == CLOCK and command.index >= 0:
        # A clock may be behind its board, or tick on after it is out. Neither is the player's mistake.
        board.self_paced = True
        run_to(contest, board, min(command.index, contest.tick))
    elif not board.alive:
        raise IllegalCommand("your board has topped out")
    elif command.args:
        _perform_with(contest, board, command)
    elif verb == "wait":
        return
    elif verb == "drop":
        hard_drop(contest, board)
    elif verb == "left" or verb == "right" or verb == "cw" or verb == "ccw":
        _steer(contest, board, verb == "cw" or verb == "ccw", verb == "right" or verb == "cw")
    elif verb == "down":
        board.piece.lower(board.stack)
    elif verb == "hold":
        if board.swapped:
            raise IllegalCommand("hold can be used once for each piece")
        hold(contest, board)
    else:
        raise _unknown(command)


def stiffness(contest: Contest, board: Board) -> i64:
    """In ticks."""
    return whole(min(max(stat(contest, board, STIFFNESS), 0), 60 * ONE) * TICK_RATE)


def is_mirrored(contest: Contest, board: Board) -> bool:
    return stat(contest, board, MIRRORED) > 0


def _steer(contest: Contest, board: Board, turning: bool, rightwards: bool) -> None:
    """A move that is blocked, or too soon for stiff controls, does nothing."""
    if board.tick - board.moved < stiffness(contest, board):
        return
    rightwards = rightwards != is_mirrored(contest, board)
    piece, stack = board.piece, board.stack
    if piece.rotate(stack, rightwards) if turning else piece.shift(stack, 1 if rightwards else -1):
        board.moved = board.tick


def _perform_with(contest: Contest, board: Board, command: Command) -> None:
    if command.verb == "aim":
        _aim(contest, board, command)
    elif command.verb == "skill":
        skill = _power(contest.preset.skills, command, "skill")
        if skill.cost > board.charge:
            need = f"{to_number(skill.cost)} charge, and you have {to_number(board.charge)}"
            raise IllegalCommand(f'"{skill.id}" needs {need}; clear lines first')
        board.charge -= skill.cost
        _use(contest, board, skill)
    elif command.verb == "use":
        item = _power(contest.preset.items, command, "item")
        if item not in board.items:
            raise IllegalCommand(f'you have no "{item.id}"')
        board.items.remove(item)
        _use(contest, board, item)
    else:
        raise _unknown(command)


def _aim(contest: Contest, board: Board, command: Command) -> None:
    if not contest.preset.targeting:
        raise IllegalCommand("in this preset, attacks go to a random opponent")
    if command in AIMS:
        board.aim = Aim(command.args[0])
    elif command.index in [other.number for other in contest.opponents(board)]:
        board.aim, board.target = Aim.CHOSEN, command.index
    else:
        raise IllegalCommand("aim at random, highest, lowest, split, or the seat of a rival who is playing")


def _power(powers: list[P], command: Command, noun: str) -> P:
    for power in powers:
        if power.command == command:
            return power
    known = ", ".join([power.id for power in powers]) or "none"
    raise IllegalCommand(f'"{command}" names no {noun} of this preset, which has {known}')


def _use(contest: Contest, board: Board, power: Power) -> None:
    if contest.events is not None:
        contest.events.append(Used(board.number, power.cause))
    contest.begin_action()
    power.effect.run(Context(contest, board, contest.victim(board), power.cause, None))


def _unknown(command: Command) -> IllegalCommand:
    verbs = "left, right, down, drop, cw, ccw, hold, wait, resign, aim, skill or use"
    return IllegalCommand(f'"{command}" is not a command of Blocks; send {verbs}')
