"""The tables of a run."""

from __future__ import annotations

from typing import Literal, get_args

from fracas.combat.battle.backdrops import Backdrop
from fracas.combat.battle.tables import LOOT, MOST_SLOTS, PRICE, Kind, Settings
from fracas.combat.columns import COLOR, EFFECT, IMAGE, column, icon, needed, table
from fracas.combat.nodes import Effect
from fracas.combat.row import Row
from fracas.packs.kinds import Flag, Id, ListOf, OneOf, Ref, RefToAny, Share, Whole

MOST_OFFERS = 12
# What can carry over, beside the pack's own stats and pools.
CARRIED = ("hp", "mp", "max_hp", "uses", "statuses")
# The tables whose rows can be offered.
GOODS = ("units", "skills", "boons")

StageKind = Literal["fight", "scene", "choice", "shop", "rest"]

_GROUPS = ListOf(RefToAny(("teams", "units"), "team or unit"), most=12)
_STAGE = Ref("run", "stage")
_GOLD = Whole(0, 1_000_000)


@table("run", "stage", required=False, named=True, mark="kind")
class Stage(Row):
    """The stages of a run, from the first row on. A stage's words are the text row run.ID.text."""

    kind: StageKind = needed(OneOf(*get_args(StageKind)), "What happens there.")
    enemies: list[str] = column(_GROUPS, "For a fight, the team or unit. Of several, one is drawn.")
    waves: list[str] = column(_GROUPS, "Those that follow in the same fight, each when the last has fallen.")
    enemies_get: Effect | None = column(EFFECT, "Runs for each enemy that begins the fight, before any hook.")
    wits: int = column(
        Share(), "How often the enemy moves as `smart` would, and not by its `ai` rows.", default=0
    )
    offers: list[str] = column(
        ListOf(Id(), most=50),
        "For a choice or a shop: units, cards and boons, by id or by a word of their `loot`.",
    )
    count: int = column(Whole(1, MOST_OFFERS), "How many different ones are drawn from those.", default=3)
    picks: int = column(Whole(1, MOST_OFFERS), "For a choice, how many are taken.", default=1)
    optional: bool = column(Flag(), "A choice can be left without taking anything.", default=False)
    reroll: int = column(
        Whole(1, 1_000_000), "What a shop asks for new offers; blank if it has none.", blank=0
    )
    gold: int = column(_GOLD, "Given on arriving, or for a fight on winning.", default=0)
    effect: Effect | None = column(
        EFFECT, "Runs at the same time, for each of the company. What it does lasts."
    )
    next: list[Stage] = column(
        ListOf(_STAGE, most=4), "What follows; blank for the next row. Of several, one is chosen."
    )
    if_lost: Stage | None = column(_STAGE, "What follows a defeat that leaves a life, if not the same.")
    ends: bool = column(Flag(), "Getting past it wins the run, as with the last row.", default=False)
    speaker: Kind | None = column(Ref("units", "unit"), "Who says its words; blank for the narrator.")
    backdrop: Backdrop | None = column(
        Ref("backdrops", "backdrop"), "Where it takes place; blank for the same as the stage before."
    )
    icon: str = icon("crossed-swords")
    color: str = COLOR


@table("boons", "boon", required=False, named=True, mark="effect")
class Boon(Row):
    """What a run offers beside units and cards, such as food, training or a relic."""

    loot: list[str] = LOOT
    price: int = PRICE
    aimed: bool = column(
        Flag(), "It is for one of the company, whom the player picks, and not for each.", default=False
    )
    effect: Effect = needed(EFFECT, "What it does, which lasts for the rest of the run.")
    icon: str = icon("present")
    color: str = COLOR
    image: str | None = IMAGE


@table("settings", "settings row", single=True)
class RunSettings(Settings):
    """What holds for the whole game, in one row."""

    company: list[str] = column(
        ListOf(RefToAny(("units", "teams"), "unit or team"), most=MOST_SLOTS),
        "The units that begin a run, unless the option `first` chooses others. Blank is none.",
    )
    lives: int = column(Whole(1, 99), "A run is lost with this many defeats.", default=1)
    carries: list[str] = column(
        ListOf(Id(), most=60),
        f"What lasts from a won fight to the next: {', '.join(CARRIED)}, or the pack's own stats and pools.",
    )
    refund: int = column(Share(), "The share of its price that a shop pays for a unit.", default=0.5)
    draws_pass: bool = column(Flag(), "In a run, a draw costs no life.", default=False)
    versus: bool = column(Flag(), "Two can go through the run at once, and fight each other.", default=False)
