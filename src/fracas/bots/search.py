"""`mcts`: a Monte Carlo search for any turn-based game.

The choices race by successive halving, each round on the same imagined luck and secrets. The game's own
best bot, the guide, plays out the rest. Where there is none, a tree of upper confidence bounds does.
"""

from math import ceil, inf, log2, sqrt

from fracas.bots.tree import Node
from fracas.bots.uniform import UniformBot
from fracas.kernel.bot import Bot, BotMaker
from fracas.kernel.command import Command
from fracas.kernel.game import Game
from fracas.kernel.rng import Rng, stream
from fracas.kernel.state import Sight, State

# The guide's choice stands unless another leads it by this many standard errors.
_DOUBT = 1.0
# After a fair trial, one that trails it by this many is dropped, which leaves work for closer decisions.
_HOPE = 1.5
_FAIR_TRIAL = 6
_FEWEST_SAMPLES = 2
_MOST_SAMPLES = 400
_LONGEST_PLAYOUT = 10_000


class _Candidate:
    def __init__(self, command: Command, seat: int) -> None:
        self.command = command
        self.values: list[float] = []
        self.tree = Node(seat)

    def lead(self, other: "_Candidate", errors: float) -> float:
        """Its mean lead over another on the same samples, plus so many standard errors."""
        leads = [ours - theirs for ours, theirs in zip(self.values, other.values, strict=True)]
        mean = sum(leads) / len(leads)
        return mean + errors * sqrt(sum((lead - mean) ** 2 for lead in leads) / (len(leads) - 1) / len(leads))


class SearchBot(Bot):
    """`budget` is the work of a whole turn, shared among its decisions.

    A step of a playout counts as the choices that it had, since a guide takes longer over more.
    Counting work rather than time makes it play the same on every machine.
    """

    def __init__(self, sight: Sight, rng: Rng, game: Game, guide: BotMaker, budget: int) -> None:
        super().__init__(sight, rng)
        self._game = game
        self._guide = guide
        self._guided = guide is not UniformBot
        self._adviser = (game.search_adviser or guide)(sight, rng)
        self._budget = self._left = budget
        self._focus = sight

    def choose(self) -> Command:
        choices, seed = self.sight.choices(), self.rng.below(1 << 30)
        command = self._adviser.choose()
        if (focus := self._game.search_focus(self.sight)) is None:
            return command
        self._focus = focus
        if len(choices) > 1 and self._left > 0:
            command = self._race(command, choices, seed)
        if self._ends_turn(self._focus.imagine(stream(seed, "luck")), command):
            self._left = self._budget
        return command

    def _race(self, advice: Command, choices: list[Command], seed: int) -> Command:
        share = self._left // self._decisions_left(seed)
        floor = self._left - share
        advised = _Candidate(advice, self.sight.seat)
        rivals = [_Candidate(command, self.sight.seat) for command in choices if command != advice]
        before = self._left
        self._sample(advised, seed, min(share // (2 * _FEWEST_SAMPLES), _LONGEST_PLAYOUT))
        # With too little to try them all, it tries those that the game lists first, or none.
        del rivals[max(share // (_FEWEST_SAMPLES * (before - self._left)) - 1, 0) :]
        for rounds in range(ceil(log2(len(rivals) or 1)) + 1, 0, -1):
            rivals = self._run(advised, rivals, seed, self._left - (self._left - floor) // rounds)
            rivals.sort(key=lambda rival: -sum(rival.values))
            del rivals[(len(rivals) + 1) // 2 :]
        if rivals and rivals[0].lead(advised, -_DOUBT if self._guided else 0) > 0:
            return rivals[0].command
        return advice

    def _run(self, advised: _Candidate, rivals: list[_Candidate], seed: int, until: int) -> list[_Candidate]:
        """Samples all equally often, until the work left is down to `until`. Gives those still in hope."""
        for _ in range(_MOST_SAMPLES):
            if not rivals or (len(rivals[0].values) >= _FEWEST_SAMPLES and self._left <= until):
                break
            count = len(rivals[0].values) + 1
            for candidate in (advised, *rivals):
                if len(candidate.values) < count:
                    self._sample(candidate, seed)
            if self._guided and count >= _FAIR_TRIAL:
                rivals = [rival for rival in rivals if rival.lead(advised, _HOPE) > 0]
        return rivals

    def _sample(self, candidate: _Candidate, seed: int, most: int = _LONGEST_PLAYOUT) -> None:
        """One playout. Every candidate's nth has the same luck, so that luck cancels out between them."""
        seat, seed = self.sight.seat, seed << 32 | len(candidate.values)
        state, rng = self._focus.imagine(stream(seed, "luck")), stream(seed, "guide")
        start = state.length
        state.apply(seat, candidate.command)
        path = [] if self._guided else self._descend(state, candidate.tree, rng)
        self._left -= 1 + self._play_on(state, rng, seed, start, most)
        for node in path:
            node.visits += 1
            node.total += self._value(state, node.seat)
        candidate.values.append(self._value(state, seat))

    def _descend(self, state: State, node: Node, rng: Rng) -> list[Node]:
        """Plays down the tree, as far as a node that is new."""
        path: list[Node] = []
        while state.result is None and (not path or node.visits):
            seat = state.waiting()[0]
            choices = state.choices(seat)
            self._left -= len(choices)
            command, node = node.descend(seat, choices, rng)
            state.apply(seat, command)
            path.append(node)
        return path

    def _play_on(self, state: State, rng: Rng, seed: int, length: int, most: int) -> int:
        """Gives the work that it took."""
        horizon = length + self._game.lookahead if self._game.lookahead else inf
        bots = [
            (self._game.playout_bot or self._guide)(state.sight(seat), rng)
            for seat in range(len(state.sides))
        ]
        work = 0
        while work < most and state.result is None and int(state.length) < horizon:
            # Different moves use different numbers of rolls, so the luck is brought back into step.
            if state.length != length:
                length = state.length
                state.redraw(self.sight.seat, stream(seed, f"luck {length}"))
            seat = state.waiting()[0]
            work += len(state.choices(seat)) or 1
            state.apply(seat, bots[seat].choose())
        return work

    def _value(self, state: State, seat: int) -> float:
        side = state.sides[seat]
        # The match goes on after a contest inside it, so a win there is worth only what is left.
        if state.result is None or (self._focus is not self.sight and state.result.winner == side):
            return self._game.standing(state, side)
        return state.result.value(side)

    def _decisions_left(self, seed: int) -> int:
        """In this turn, as the guide would play it."""
        state = self._focus.imagine(stream(seed, "luck"))
        guide, count = self._guide(state.sight(self.sight.seat), stream(seed, "guide")), 1
        while count < self._left and not self._ends_turn(state, guide.choose()):
            count += 1
        self._left -= count
        return count

    def _ends_turn(self, state: State, command: Command) -> bool:
        """Plays a command. A turn is over when something happens, or the seat is no longer asked."""
        state.events = []
        state.apply(self.sight.seat, command)
        return bool(state.events) or state.result is not None or self.sight.seat not in state.waiting()
