"""For the lab: skirmishes between sides of one character each, of equal bounty."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations
from typing import cast

from fracas.combat.events import Acted
from fracas.combat.yardstick import SceneYardstick, both_sides, hp_share, keys_of
from fracas.games.party.kinds import SLOTS, occupants
from fracas.games.party.lineup import PartyLineup
from fracas.games.party.state import PartyState
from fracas.games.party.story import story_battles, yield_of
from fracas.games.party.tables import Character, PartySettings, SetBattle
from fracas.kernel.event import Event
from fracas.kernel.fixed import to_number
from fracas.kernel.options import Options
from fracas.kernel.pack import Pack
from fracas.kernel.state import State
from fracas.kernel.yardstick import Bout, Campaign, Encounter, Fight, Market, RowKey, Ware, equal_cost


class PartyYardstick(SceneYardstick):
    units = "characters"
    length = "rounds"

    def bouts(self, pack: Pack, options: Options) -> Sequence[Bout]:
        if options["mode"] == "battle" or any(
            options[name] is not None for name in ("battle", "first", "second", "xp")
        ):
            return [Bout(options)]
        bouts = []
        for pair in permutations(pack.rows("characters"), 2):
            counts = equal_cost(self.cost(pack, pair[0]), self.cost(pack, pair[1]), SLOTS)
            first, second = (",".join([f"{id}@1"] * count) for id, count in zip(pair, counts, strict=True))
            bouts.append(Bout({**options, "first": first, "second": second}, pair))
        return bouts

    def markets(self, pack: Pack, options: Options) -> Sequence[Market]:
        """The budget is the bounty of the usual first formation."""
        wares = tuple(Ware("characters", id, self.cost(pack, id)) for id in pack.rows("characters"))
        usual = occupants(self.row(pack, PartySettings).first_formation)
        market = Market(wares, sum(self.cost(pack, id) for _, id, _ in usual), SLOTS, ordered=True)
        return both_sides(market, options["mode"] == "battle" or bool(options["battle"] or options["second"]))

    def match(self, pack: Pack, options: Options, first: Sequence[str], second: Sequence[str]) -> Options:
        return {**options, "first": ",".join(first), "second": ",".join(second) or options["second"]}

    def campaign(self, pack: Pack, options: Options) -> Campaign | None:
        """Each of the story's battles is a match, in which the party has the XP that it would by then."""
        battles = self._story(pack)
        encounters = [
            Encounter((each.table, each.id), tuple(("characters", id) for _, id, _ in occupants(each.enemy)))
            for each in battles
        ]
        bouts = [Bout({**options, "battle": each.id}, (each.id,)) for each in battles]
        return Campaign(encounters, bouts) if battles else None

    def fights(self, pack: Pack, state: State, steps: Iterable[int]) -> Iterator[Fight]:
        assert isinstance(state, PartyState)
        deque(steps, maxlen=0)
        battle = cast(PartyLineup, state.battle.lineup).battle
        if state.result is not None and battle is not None:
            at, left = self._story(pack).index(battle), hp_share(state.battle.roster(0))
            yield Fight(at, state.result.winner == 0, left, state.length)

    def _story(self, pack: Pack) -> list[SetBattle]:
        return [*dict.fromkeys(story_battles(self.schema.rulebook(pack)))]

    def cost(self, pack: Pack, unit: str) -> float:
        return to_number(yield_of(self.schema.rulebook(pack), self.row(pack, Character, unit)))

    def skills(self, pack: Pack, bout: Bout) -> Sequence[RowKey]:
        level = bout.options.get("level") or self.row(pack, PartySettings).skirmish_level
        units = (unit for unit in bout.units if unit in pack.rows("characters"))
        own = (skill for unit in units for skill in self.row(pack, Character, unit).skills)
        return keys_of(skill for skill in own if skill.cells["level"] <= level)

    def used(self, event: Event) -> RowKey | None:
        return ("skills", event.ability) if isinstance(event, Acted) else None
