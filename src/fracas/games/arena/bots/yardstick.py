"""For the lab: each hero against each other."""

from collections.abc import Sequence
from itertools import permutations

from fracas.combat.yardstick import SceneYardstick, both_sides, keys_of
from fracas.games.arena.checks import ANY
from fracas.games.arena.events import Began, Secret
from fracas.games.arena.tables import MOST_A_SIDE, Hero, Settings
from fracas.kernel.event import Event
from fracas.kernel.options import PLAYERS, Options
from fracas.kernel.pack import Pack
from fracas.kernel.yardstick import Bout, Market, RowKey, Ware


class ArenaYardstick(SceneYardstick):
    units = "heroes"
    length = "ticks"

    def bouts(self, pack: Pack, options: Options) -> Sequence[Bout]:
        if options["first"] or options["second"] or options["mode"] != "match":
            return [Bout(options)]
        players = options[PLAYERS] or 2
        heroes = [hero.id for hero in self.row(pack, Settings).playable]
        return [
            Bout(
                {**options, "first": [one] * ((players + 1) // 2), "second": [other] * (players // 2)},
                (one, other),
            )
            for one, other in permutations(heroes, 2)
        ]

    def markets(self, pack: Pack, options: Options) -> Sequence[Market]:
        wares = tuple(Ware(*key) for key in keys_of(self.row(pack, Settings).playable))
        size = len(options["second"] or ()) or (options[PLAYERS] or 2) // 2
        return both_sides(Market(wares, size, MOST_A_SIDE), bool(options["second"]))

    def match(self, pack: Pack, options: Options, first: Sequence[str], second: Sequence[str]) -> Options:
        return {**options, "first": [*first], "second": [*second] or options["second"], PLAYERS: None}

    def skills(self, pack: Pack, bout: Bout) -> Sequence[RowKey]:
        named = (id for side in ("first", "second") for id in bout.options[side] or ())
        return keys_of(skill for id in named if id != ANY for skill in self.row(pack, Hero, id).keys)

    def used(self, event: Event) -> RowKey | None:
        told = event.event if isinstance(event, Secret) else event
        return ("skills", told.skill) if isinstance(told, Began) else None
