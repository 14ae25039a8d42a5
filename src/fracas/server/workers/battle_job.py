"""One request to `POST /api/battles`, as a job for a worker process."""

import json
from collections import deque
from collections.abc import Sequence
from functools import lru_cache

from fracas.bots.roster import seat_bot
from fracas.kernel.command import Command
from fracas.kernel.errors import BadOption, FracasError, IllegalCommand
from fracas.kernel.event import Event
from fracas.kernel.match import Match
from fracas.kernel.options import read_options
from fracas.kernel.pack import Pack
from fracas.kernel.playout import play_out
from fracas.kernel.registry import find_game
from fracas.kernel.seeds import typed_seed
from fracas.lab.playing import prepared
from fracas.packs.checking.added_rows import with_rows
from fracas.server.errors import BadRequest, TooLarge
from fracas.server.json_text import to_json
from fracas.server.wire.messages import ranking
from fracas.server.wire.requests import BattleCommand, BattleRequest, wire_commands
from fracas.server.wire.responses import BattleOutcome

MOST_STEPS = 500_000
MOST_EVENTS = 200_000


def play_battle(request: BattleRequest, bots: Sequence[str | None], pack: Pack) -> bytes | FracasError:
    """`bots` are as `load_bot` takes them. A refusal is returned, since it is no failure of the worker."""
    try:
        if request.units:
            pack = _with_units(pack, json.dumps(request.units))
        return to_json(_Battle(request, bots, pack).play()).encode()
    except FracasError as error:
        return error


@lru_cache(maxsize=32)
def _with_units(pack: Pack, units: str) -> Pack:
    table = find_game(pack.game).yardstick.units
    if not table:
        raise BadRequest(f"{pack.game} has no table of units; leave units out")
    return with_rows(pack, table, json.loads(units), "units")


class _Battle:
    def __init__(self, request: BattleRequest, specs: Sequence[str | None], pack: Pack) -> None:
        self.request = request
        game, options = find_game(pack.game), request.options
        if len(specs) == 1 and specs[0] is not None:
            specs = [*specs] * len(_start(request, pack, options).sides)
        if specs:
            computers = [seat for seat, spec in enumerate(specs) if spec]
            options = dict(game.with_players(game.with_computers(options, computers), len(specs)))
        self.match = match = _start(request, pack, options)
        if specs and len(specs) != len(match.sides):
            raise BadOption(f"{game.name} has {len(match.sides)} seats here, not {len(specs)}")
        if request.seat is not None:
            match.choices(request.seat)
        self.bots = {seat: seat_bot(match, seat, spec) for seat, spec in enumerate(specs) if spec}
        self.people = [seat for seat in range(len(match.sides)) if seat not in self.bots]
        self.commands = deque(enumerate(request.commands))
        # Which of these the answer is for may depend on who is waiting at the end.
        viewers: list[int | None] = [request.seat] if request.seat is not None else [*self.people] or [None]
        self.seen: dict[int | None, list[Event]] = {seat: [] for seat in viewers}

    def play(self) -> BattleOutcome:
        match, request = self.match, self.request
        if self.people or request.events or request.commands or request.ticks is not None:
            for _ in range(MOST_STEPS):
                if match.result is not None or not self._step():
                    break
        else:
            play_out(match.state, list(self.bots.values()), MOST_STEPS)
        if self.commands and (match.result is not None or request.ticks is None):
            number, _ = self.commands[0]
            if not self.people:
                raise IllegalCommand(
                    "every seat is a bot's; put null in bots for the seat that commands play"
                )
            raise IllegalCommand(f"commands[{number}] comes after the end of the match; leave it out")
        seat = next((seat for seat in match.waiting if seat in self.seen), next(iter(self.seen)))
        choices = [] if seat is None else wire_commands(match.choices(seat))
        return BattleOutcome(ranking(match.result), match.length, self.seen[seat], match.view(seat), choices)

    def _step(self) -> bool:
        """Whether there was anything to do. Where seats choose at once, bots go first."""
        match = self.match
        if waiting := match.waiting:
            if (seat := next((seat for seat in waiting if seat in self.bots), None)) is not None:
                self._note(match.send(seat, self.bots[seat].choose()))
            elif self.commands:
                self._send(*self.commands.popleft())
            else:
                return False
        elif self.commands and (self.commands[0][1].tick or 0) <= match.length:
            self._send(*self.commands.popleft())
        elif match.length == self.request.ticks:
            return False
        else:
            for seat, bot in self.bots.items():
                if match.choices(seat):
                    self._note(match.send(seat, bot.choose()))
            self._note(match.advance())
        return True

    def _send(self, number: int, given: BattleCommand) -> None:
        seat = given.seat if given.seat is not None else next(iter([*self.match.waiting, *self.people]), 0)
        try:
            if seat in self.bots:
                raise IllegalCommand(f"seat {seat} is a bot's; put null in its place in bots")
            self._note(self.match.send(seat, Command(given.verb, *given.args)))
        except IllegalCommand as error:
            raise IllegalCommand(f"commands[{number}] is illegal: {error}") from None

    def _note(self, events: list[Event]) -> None:
        for seat, seen in self.seen.items() if events else ():
            seen += self.match.visible(events, seat)
            if len(seen) > MOST_EVENTS:
                raise TooLarge(
                    f"this battle has over {MOST_EVENTS} events; set events to false, or give ticks"
                )


def _start(request: BattleRequest, pack: Pack, given: dict[str, object]) -> Match:
    game = find_game(pack.game)
    options = read_options(game.options, given, pack)
    seed = (typed_seed(request.seed) or 0) if isinstance(request.seed, str) else request.seed
    return Match(game, pack, options, seed, prepared(pack, json.dumps(options))(seed), request.events)
