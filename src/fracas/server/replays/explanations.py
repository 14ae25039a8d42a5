"""How a number in a log was reached. The match is played again to find out, and nothing is stored."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from fracas.kernel.errors import FracasError
from fracas.kernel.event import Event
from fracas.kernel.explaining import Explainer, Reason
from fracas.kernel.match import Match
from fracas.kernel.options import read_options
from fracas.kernel.pack import Pack
from fracas.kernel.records import Json, plain
from fracas.kernel.registry import find_game
from fracas.packs.text import check_language
from fracas.server.replays.logs import seen_by
from fracas.server.storage.history import Run
from fracas.server.wire.responses import Explanation

_CHANGED, _HIDDEN, _NO_NUMBER = (
    Explanation(None, "changed"),
    Explanation(None, "hidden"),
    Explanation(None, "no_number"),
)


@dataclass(frozen=True)
class Beginning:
    """What a match is started from. Its steps are as they are stored, or as a replay file has them."""

    pack: Pack
    options: dict[str, Json]
    seed: int

    def explain(self, steps: Iterable[Json], place: int, seat: int | None, language: str) -> Explanation:
        """The event at a place in a seat's log. The real pack plays up to its step, since it is quicker."""
        check_language(self.pack, language)
        explainer = find_game(self.pack.game).explainer(self.pack)
        if explainer is None:
            return _NO_NUMBER
        try:
            match = self._start(self.pack)
            for step in steps:
                viewer, seen = seen_by(step, seat)
                if place < len(seen):
                    told = _explained(_twin(match, explainer.pack), explainer, step, viewer, seat, language)
                    return told[place][1] if [event for event, _ in told] == seen else _CHANGED
                place -= len(seen)
                events = [event for move in _moves(match, step) for event in move()]
                if plain(match.visible(events, None)) != step["events"]:
                    return _CHANGED
        except FracasError:
            return _CHANGED
        return _NO_NUMBER

    def explain_stored(self, runs: list[Run], place: int, seat: int | None, language: str) -> Explanation:
        return self.explain((step for run in runs for step in run.steps()), place, seat, language)

    def reasons(self, steps: Iterable[Json], language: str) -> Iterator[Sequence[Reason | None]]:
        """For each step of a replay that verifies, the reason for each of its events."""
        explainer = find_game(self.pack.game).explainer(self.pack)
        if explainer is None:
            yield from ([None] * len(step["events"]) for step in steps)
            return
        match = self._start(explainer.pack)
        for step in steps:
            yield [told.reason for _, told in _explained(match, explainer, step, None, None, language)]

    def _start(self, pack: Pack) -> Match:
        game = find_game(pack.game)
        options = read_options(game.options, self.options, pack)
        return Match(game, pack, options, self.seed, game.prepare(pack, options)(self.seed), True)


def _twin(match: Match, pack: Pack) -> Match:
    state = match.game.restore(pack, match.options, plain(match.state.save()))
    twin = Match(match.game, pack, match.options, match.seed, state, True)
    return twin.with_resignations(match.resigned, match.result)


def _moves(match: Match, step: Json) -> Iterator[Callable[[], list[Event]]]:
    """Each command and tick of a step, in order."""
    if step["seat"] is not None:
        yield from (partial(match.send, step["seat"], command) for command in step["commands"])
        return
    passed = 0
    for each in step.get("inputs", []):
        yield from [match.advance] * (each["after"] - passed)
        yield partial(match.send, each["seat"], each["command"])
        passed = each["after"]
    yield from [match.advance] * (step.get("ticks", 1) - passed)


def _explained(
    match: Match, explainer: Explainer, step: Json, viewer: int | None, seat: int | None, language: str
) -> list[tuple[Json, Explanation]]:
    """Plays a step, and gives each event that the viewer saw.

    A formula can read any unit, so nothing is explained from a moment when something was kept from the seat.
    """
    told: list[tuple[Json, Explanation]] = []
    for move in _moves(match, step):
        was_hiding = match.state.hides_from(seat)
        explainer.watch(match.state)
        events = move()
        shown = [match.state.reveal(event, viewer) for event in events]
        is_secret = (
            was_hiding or match.state.hides_from(seat) or len(match.visible(events, seat)) < len(events)
        )
        for event, reason in zip(shown, explainer.reasons(events, language), strict=True):
            if event is not None:
                answer = _NO_NUMBER if reason is None else _HIDDEN if is_secret else Explanation(reason)
                told.append((plain(event), answer))
    return told
