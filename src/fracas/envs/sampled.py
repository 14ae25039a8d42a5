"""An encoding for a game that has none, found by playing it at random."""

from collections.abc import Callable, Iterator, Sequence

from fracas.kernel.command import Command
from fracas.kernel.encoding import Encoding
from fracas.kernel.errors import FracasError
from fracas.kernel.records import Json, plain
from fracas.kernel.rng import stream
from fracas.kernel.state import State

_MATCHES = 200
_MOST_STEPS = 20_000


class SampledEncoding(Encoding):
    """An action for each command seen, and a feature for each number and each word in a view, by its path."""

    def __init__(self, begin: Callable[[int], State]) -> None:
        commands: set[Command] = set()
        features: set[str] = set()
        for state, seat in _positions(begin):
            commands.update(state.choices(seat) if state.result is None else ())
            features.update(self.observe(plain(state.view(seat)), seat))
        self.actions = [str(command) for command in sorted(commands, key=_order)]
        self.features = sorted(features)

    def observe(self, view: Json, seat: int) -> dict[str, float]:
        return {f"seat={seat}": 1, **dict(_leaves(view, "view"))}

    def legal(self, view: Json, seat: int, choices: Sequence[Command]) -> dict[str, Command]:
        legal = super().legal(view, seat, choices)
        if unseen := legal.keys() - set(self.actions):
            raise FracasError(
                f'"{min(unseen)}" never came up in sample matches, so it has no action; '
                "list this game's actions in Game.encoding"
            )
        return legal


def _positions(begin: Callable[[int], State]) -> Iterator[tuple[State, int]]:
    rng, steps = stream(0, "sample"), 0
    for seed in range(_MATCHES):
        state = begin(seed)
        while steps < _MOST_STEPS:
            steps += 1
            for seat in range(len(state.sides)):
                yield state, seat
            if state.result is not None:
                break
            waiting = state.waiting()
            for seat in waiting[:1] or range(len(state.sides)):
                if state.result is None and (choices := state.choices(seat)):
                    state.apply(seat, choices[rng.pick(len(choices))])
            if not waiting and state.result is None:
                state.tick()


def _leaves(data: Json, path: str) -> Iterator[tuple[str, float]]:
    if isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _leaves(value, f"{path}.{key}")
    elif isinstance(data, int | float):
        yield path, data
    else:
        yield f"{path}={data}", 1


def _order(command: Command) -> tuple[str, list[tuple[bool, int | str]]]:
    return command.verb, [(isinstance(arg, str), arg) for arg in command.args]
