"""A game whose true win rates are cells, for checking the lab's statistics."""

from itertools import permutations

from fracas import Game, Result, State
from fracas.kernel.fixed import from_number
from fracas.kernel.options import Option
from fracas.kernel.pack import Pack
from fracas.kernel.rng import stream
from fracas.kernel.schema import Column, Table
from fracas.kernel.yardstick import Bout, Yardstick
from fracas.packs.kinds import Share


class Coins(Game):
    """The first coin beats the second as often as a half, plus the difference of their weights."""

    name = "coins"
    tables = (Table("coins", "coin", "", (Column("weight", Share(), "", required=True),)),)
    options = (Option("pair", "word", "", many=True, table="coins"),)

    class Pairs(Yardstick):
        units = "coins"

        def bouts(self, pack, options):
            pairs = [tuple(options["pair"])] if options["pair"] else permutations(pack.rows("coins"), 2)
            return [Bout({"pair": list(pair)}, pair) for pair in pairs]

    yardstick = Pairs()

    def prepare(self, pack, options):
        first, second = (pack.rows("coins")[id]["weight"] for id in options["pair"])
        chance = from_number(round(0.5 + first - second, 4))

        def toss(seed):
            state = State()
            state.result = Result.win(0 if stream(seed, pack.name).chance(chance) else 1)
            return state

        return toss


def coins(name="coins", **weights):
    """Packs with different names have different luck."""
    return Pack("coins", name, {"coins": [{"id": id, "weight": weight} for id, weight in weights.items()]})
