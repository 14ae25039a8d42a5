"""The tables of a Ships pack."""

import re
from collections.abc import Iterator
from pathlib import Path

from fracas.choreography import schema as choreography
from fracas.combat.cooldowns import MOST_SLOTS
from fracas.combat.language.cells import Cell
from fracas.combat.language.narrator import PHRASES
from fracas.combat.language.vocabulary import Sort
from fracas.combat.tables import COLOR, StatusTables, icon
from fracas.games.ships.rows import Phase
from fracas.games.ships.verbs import VOCABULARY
from fracas.kernel.errors import CellError
from fracas.kernel.pack import Pack, Row
from fracas.kernel.records import Json
from fracas.kernel.schema import Column, Kind, Table
from fracas.packs.kinds import Flag, ListOf, Number, OneOf, Ref, Share, Whole, halfwidth
from fracas.packs.text import text_table

MOST_TARGETS = 10
MOST_SHIPS = 1000
FADES = {
    "own": "in its carrier's upkeep.",
    "rival": "in the other side's upkeep, so that it covers that side's next attack.",
}

EFFECT = Cell(VOCABULARY, Sort.EFFECT)
CONDITION = Cell(VOCABULARY, Sort.NUMBER, steady=True)
STATUSES = StatusTables(VOCABULARY, FADES)

_TURNS = Whole(0, 1000)
_FLEET = ListOf(Ref("ships", "ship"), most=MOST_SHIPS)


class Cooldown(Kind):
    label = "turns, or once"

    def parse(self, text: str) -> Json:
        if text.casefold() == "once":
            return "once"
        try:
            return _TURNS.parse(text)
        except CellError as error:
            raise CellError(f'{error}; or write "once" for an ability that works once a match') from None


class Targets(Kind):
    label = "none, enemy, ally, 2 enemies, ..."

    def parse(self, text: str) -> Json:
        words = halfwidth(text).casefold()
        if words in ("none", "self"):
            return "none"
        found = re.fullmatch(r"([0-9]{0,3})\s*(enemy|enemies|ally|allies)", words)
        if found is None or (not found[1] and found[2].endswith("s")):
            hint = "write enemy, ally, a count such as 3 enemies, or none"
            raise CellError(f"{hint}; to affect a whole side, write none and use `enemies` in the effect")
        count, hostile = int(found[1] or 1), found[2].startswith("e")
        if not 1 <= count <= MOST_TARGETS:
            raise CellError(f"an ability names 1 to {MOST_TARGETS} targets")
        if count == 1:
            return "enemy" if hostile else "ally"
        return f"{count} {'enemies' if hostile else 'allies'}"


def aim(targets: str) -> tuple[int, bool]:
    """How many targets a `targets` value names, and whether they are enemies."""
    count = 0 if targets == "none" else int(targets.split()[0]) if " " in targets else 1
    return count, "enem" in targets


def _check_ship(row: Row, pack: Pack) -> Iterator[tuple[str, str]]:
    if row["hp_up_to"] is not None and row["hp_up_to"] < row["hp"]:
        yield "hp_up_to", f"this is below hp ({row['hp']}); raise it, or leave it blank for fixed HP"


def _check_settings(row: Row, pack: Pack) -> Iterator[tuple[str, str]]:
    if not row["min_money"] <= row["money"] <= row["max_money"]:
        yield (
            "money",
            f"this must lie between min_money and max_money ({row['min_money']} to {row['max_money']})",
        )
    for column in ("first_fleet", "second_fleet"):
        if not row[column]:
            yield column, "a fleet needs a ship"


SHIPS = Table(
    "ships",
    "ship",
    "Every ship, bosses included.",
    (
        Column("hp", Number(0.0001, 1e9), "HP at the start, which is also the most.", required=True),
        Column(
            "hp_up_to", Number(0.0001, 1e9), "If given, HP is rolled between hp and this, in whole steps."
        ),
        Column("cost", Whole(1, 1000), "The price. A boss's sets its challenger's money.", required=True),
        Column("slots", Whole(1, 10), "Actions each round.", default=1),
        Column(
            "abilities",
            ListOf(Ref("abilities", "ability"), most=MOST_SLOTS),
            "Its weapons and skills. Name one twice for two copies.",
            default=[],
        ),
        Column("passives", ListOf(Ref("passives", "passive"), most=MOST_SLOTS), "Its passives.", default=[]),
        Column("start", EFFECT, "Runs when the battle begins."),
        Column("boss", Flag(), "A boss is never sold or drawn.", default=False),
        icon("sailboat"),
        COLOR,
    ),
    named=True,
    check=_check_ship,
)

ABILITIES = Table(
    "abilities",
    "ability",
    "Weapons and skills.",
    (
        Column(
            "phase",
            OneOf(*(phase.value for phase in Phase)),
            "When it resolves: cannons, then attack skills, then (after upkeep) support skills.",
            default="cannon",
        ),
        Column("cooldown", Cooldown(), "Turns without it after each use, or once.", default=0),
        Column(
            "targets", Targets(), "What the player names. The effect runs once for each.", default="enemy"
        ),
        Column("effect", EFFECT, "What it does.", required=True),
        Column("needs_hp", Number(0, 1e9), "It is disabled for good once HP falls below this.", default=0),
        Column("initial_cooldown", _TURNS, "Turns without it at the start.", default=0),
        Column("when", CONDITION, "It can be picked, and recovers, only while this holds."),
        Column("undodgeable", Flag(), "Its targets can't dodge.", default=False),
        Column(
            "no_crit",
            Flag(),
            "It doesn't set off `attack` triggers. Nor do support skills, or abilities with no damage.",
            default=False,
        ),
        Column("aftermath", EFFECT, "Runs for each target at the very end of the round."),
        choreography.SHOW,
        icon("cannon"),
        COLOR,
    ),
    named=True,
)

SETTINGS = Table(
    "settings",
    "settings row",
    "The numbers of the modes, in one row.",
    (
        Column("rounds", Whole(1, 10_000), "After this many rounds the game is a draw.", required=True),
        Column("first_fleet", _FLEET, "The first side's ships in battle mode.", required=True),
        Column("second_fleet", _FLEET, "The second side's ships in battle mode.", required=True),
        Column("money", Whole(1, 2000), "The second side's money, unless the players choose.", required=True),
        Column("min_money", Whole(1, 2000), "The least that they may choose.", required=True),
        Column("max_money", Whole(1, 2000), "The most that they may choose.", required=True),
        Column("first_share", Share(0.01, 2), "The first side's money, against the second's.", required=True),
        Column(
            "first_computer",
            Number(0.5, 2),
            "In random mode, multiplies that share if the first side is a computer.",
            required=True,
        ),
        Column(
            "second_computer",
            Number(0.5, 2),
            "In random mode, divides that share if the second side is a computer.",
            required=True,
        ),
        Column(
            "boss_share", Share(0.01, 2), "The challenger's money, against the boss's cost.", required=True
        ),
    ),
    single=True,
    check=_check_settings,
)

TEXT = text_table(PHRASES, Path(__file__).with_name("phrases.csv"))

TABLES = (SHIPS, ABILITIES, STATUSES.statuses, STATUSES.passives, SETTINGS, *choreography.TABLES, TEXT)


def settings_of(pack: Pack) -> Row:
    return pack.tables["settings"][0]
