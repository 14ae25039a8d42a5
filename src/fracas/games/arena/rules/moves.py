"""The commands of Arena: which are open, and what each does."""

from __future__ import annotations

from typing import Final

from fracas.games.arena.rules.casting import REFUSALS, objection, press
from fracas.games.arena.rules.field import Field, Phase
from fracas.games.arena.rules.fighter import STANDING, Fighter
from fracas.games.arena.rules.practice import reset
from fracas.games.arena.rules.rounds import pick
from fracas.games.arena.tables import MOST_KEYS
from fracas.kernel.command import WAIT, Command
from fracas.kernel.errors import IllegalCommand, unknown
from fracas.kernel.fixed import ONE
from fracas.kernel.native import i64

CENTIMETRE: Final = ONE // 100
STOP: Final = Command("stop")
MOVES: Final = [Command("move", degrees) for degrees in range(360)]
CASTS: Final = [Command("cast", key) for key in range(MOST_KEYS)]

_FOOTWORK: Final = [WAIT, STOP, *MOVES[::45]]
_FARTHEST: Final = 100_000


def open_commands(field: Field, seat: i64) -> list[Command]:
    """Eight ways to move, and casts at the nearest enemy. Any other heading or aim may be sent too."""
    if field.phase is Phase.PICK:
        return [hero.pick for hero in field.settings.playable] if field.tallies[seat].hero is None else []
    fighter = field.fighters[seat]
    if not fighter.alive:
        return []
    return _FOOTWORK + [
        CASTS[key] for key in range(len(fighter.stages)) if not objection(field, fighter, key)
    ]


def perform(field: Field, seat: i64, command: Command) -> None:
    verb, plain = command.verb, not command.args
    if verb == "wait" and plain:
        return
    if verb == "cast":
        _cast(field, _fighter(field, seat), command)
    elif verb == "move":
        if not 0 <= command.index < 360:
            raise IllegalCommand("move takes whole degrees from 0 to 359: 0 is right, and 90 is down")
        _fighter(field, seat).heading = command.index
    elif verb == "stop" and plain:
        _fighter(field, seat).heading = STANDING
    elif verb == "pick" and len(command.args) == 1:
        _pick(field, seat, command)
    elif verb == "reset" and plain and field.lineup.practice:
        reset(field)
    elif verb == "slow" and 0 <= command.index <= 1 and field.lineup.practice:
        field.pace = field.settings.slow_motion if command.index else 1
    else:
        verbs = "pick, move, stop, cast, wait or resign; or in practice, reset or slow"
        raise IllegalCommand(f'"{command}" is not a command here; send {verbs}')


def _fighter(field: Field, seat: i64) -> Fighter:
    if field.phase is Phase.PICK:
        raise IllegalCommand("heroes are still being picked")
    return field.fighters[seat]


def _pick(field: Field, seat: i64, command: Command) -> None:
    if field.tallies[seat].hero is not None and not field.lineup.practice:
        raise IllegalCommand("you have your hero for this match")
    for hero in field.settings.playable:
        if hero.pick == command:
            pick(field, seat, hero)
            return
    raise IllegalCommand(unknown("hero", _loose(command)[0], [hero.id for hero in field.settings.playable]))


def _cast(field: Field, fighter: Fighter, command: Command) -> None:
    numbers = [each for each in _loose(command) if type(each) is int]
    if len(numbers) != len(command.args) or len(numbers) not in (1, 3):
        raise IllegalCommand("cast takes a key, and may take an x and a y, all as finite whole numbers")
    if not 0 <= numbers[0] < len(fighter.stages):
        raise IllegalCommand(f"your keys run from 0 to {len(fighter.stages) - 1}")
    key: i64 = numbers[0]
    if reason := objection(field, fighter, key):
        raise IllegalCommand(f'"{fighter.skill_on(key).id}" is refused: {REFUSALS[reason]}')
    x, y = _place(numbers[1], numbers[2]) if len(numbers) == 3 else _obvious_aim(field, fighter)
    press(field, fighter, key, x, y)


def _loose(command: Command) -> list[object]:
    """A caller in Python can put anything in a command, and compiled code must not trust the annotation."""
    arguments: object = command.args
    return list(arguments) if isinstance(arguments, tuple) else []


def _place(x: int, y: int) -> tuple[i64, i64]:
    """A point absurdly far away keeps its direction."""
    size = max(abs(x), abs(y), _FARTHEST)
    return x * _FARTHEST // size * CENTIMETRE, y * _FARTHEST // size * CENTIMETRE


def _obvious_aim(field: Field, fighter: Fighter) -> tuple[i64, i64]:
    rival = field.nearest_rival(fighter.side, fighter.x, fighter.y, 0)
    return (
        (fighter.x + 100 * fighter.dx, fighter.y + 100 * fighter.dy) if rival is None else (rival.x, rival.y)
    )
