"""Turns a checked pack into the rulebook that runs are played by."""

from typing import get_args

from fracas.combat.events import Cause
from fracas.combat.formulas import Constant
from fracas.combat.language.cells import Cell
from fracas.combat.language.terms import Meanings
from fracas.combat.nodes import Effect
from fracas.combat.status import Held
from fracas.games.dungeon import rows
from fracas.games.dungeon.entries import EventType
from fracas.games.dungeon.floors import drawn_on, on_floor
from fracas.games.dungeon.rows import Card, Character, Deal, Enemy, Floor, Item, Outcome, Rulebook, Skill
from fracas.games.dungeon.schema import COST, EFFECT, SKILL_EFFECT, STATUSES
from fracas.games.dungeon.words import Gain, Pay
from fracas.kernel.fixed import ONE, from_number
from fracas.kernel.pack import Pack, Row

WHOLE_SETTINGS = (
    *(
        "misses_to",
        "passes_from",
        "crits_from",
        "enemy_misses_to",
        "enemy_pierces_from",
        "feat_xp",
        "feat_hp",
    ),
    *("upkeep", "hunger", "shortfall", "bag", "max_armor", "max_supply"),
)


def compile_rulebook(pack: Pack) -> Rulebook:
    return _Compiler(pack).rulebook()


class _Compiler:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.items = {name: Item(name, row["timing"]) for name, row in pack.rows("consumables").items()}
        self.meanings: Meanings
        self.statuses, self.passives, self.meanings = STATUSES.compile(pack, {"consumables": self.items})

    def rulebook(self) -> Rulebook:
        pack, settings = self.pack, self.pack.tables["settings"][0]
        book = Rulebook(self.statuses, self.items)
        for name, row in pack.rows("consumables").items():
            self.items[name].effect = self.effect(row["effect"])
        dice = {name: list(row["faces"]) for name, row in pack.rows("dice").items()}
        book.status_dice = [dice.get(row["die"], []) for row in pack.tables["statuses"]]
        book.character_die, book.event_die = dice[settings["character_die"]], dice[settings["event_die"]]
        book.level_xp = [row["xp"] for row in pack.tables["levels"]]
        book.level_dice = [row["dice"] for row in pack.tables["levels"]]
        for name in WHOLE_SETTINGS:
            setattr(book, name, settings[name])
        book.overflow = from_number(settings["overflow"])
        book.cards = self.cards()
        book.floors = [
            Floor(
                row["areas"],
                book.cards[row["boss"]],
                [book.cards[each["id"]] for each in drawn_on(row, pack)],
            )
            for row in pack.tables["floors"]
        ]
        book.characters = {name: self.character(row) for name, row in pack.rows("characters").items()}
        return book

    def effect(self, source: str | None, cell: Cell = EFFECT) -> Effect:
        return cell.compile(source, self.pack, self.meanings) or rows.NOTHING

    def held(self, passives: list[str]) -> list[Held]:
        return [Held(self.passives[name], ONE) for name in passives]

    def cards(self) -> dict[str, Card]:
        pack = self.pack
        enemies = {name: self.enemy(row) for name, row in pack.rows("enemies").items()}
        offers = {
            name: Deal(Cause("offers", name), self.effect(row["cost"], COST), self.effect(row["effect"]))
            for name, row in pack.rows("offers").items()
        }
        purchases = {name: self.purchase(row) for name, row in pack.rows("wares").items()}
        sales = {name: self.sale(row) for name, row in pack.rows("wares").items() if row["surrender"]}
        cards = {}
        for name, row in pack.rows("events").items():
            card = cards[name] = Card(name, get_args(EventType).index(row["type"]), row["weight"])
            card.price = rows.NOT_SOLD if row["price"] is None else row["price"]
            card.enemies = [enemies[each] for each in row["enemies"]]
            card.offers = [offers[each] for each in dict.fromkeys(row["offers"])]
            card.purchases = [purchases[each] for each in dict.fromkeys(row["wares"])]
            card.sales = [sales[each] for each in dict.fromkeys(row["wares"]) if each in sales]
        for name, row in pack.rows("outcomes").items():
            card = cards[row["event"]]
            table = card.failed if row["check"] == "failed" else card.passed
            table.update(dict.fromkeys(row["faces"], Outcome(name, self.effect(row["effect"]))))
        return cards

    def purchase(self, row: Row) -> Deal:
        price = Pay("currency", Constant(row["price"] * ONE))
        return Deal(Cause("wares", row["id"]), price, self.effect(row["effect"]))

    def sale(self, row: Row) -> Deal:
        takings = Gain("currency", Constant(row["resale"] * ONE))
        return Deal(Cause("wares", row["id"]), self.effect(row["surrender"], COST), takings)

    def enemy(self, row: Row) -> Enemy:
        enemy = Enemy(row["id"], self.held(row["abilities"]), self.effect(row["spoils"]))
        enemy.hp, enemy.damage, enemy.xp, enemy.currency = (
            [on_floor(row, column, floor, self.pack) for floor in range(len(self.pack.tables["floors"]))]
            for column in ("hp", "damage", "xp", "currency")
        )
        return enemy

    def skill(self, row: Row) -> Skill:
        picks = [self.items[name] for name in dict.fromkeys(row["picks"])]
        slot = rows.SKILL_KINDS.index(row["kind"])
        return Skill(row["id"], slot, self.effect(row["effect"], SKILL_EFFECT), picks)

    def character(self, row: Row) -> Character:
        skills = [self.skill(self.pack.rows("skills")[row[f"{kind}_skill"]]) for kind in rows.SKILL_KINDS]
        bag = [self.items[name] for name in row["bag"]]
        character = Character(row["id"], skills, self.held(row["passives"]), bag)
        character.hp, character.max_hp, character.armor = row["hp"], row["max_hp"], row["armor"]
        character.supply, character.currency = row["supply"], row["currency"]
        return character
