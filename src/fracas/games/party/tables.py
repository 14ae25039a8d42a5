"""The tables of a Party pack."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, Final

from fracas.choreography import schema as choreography
from fracas.combat.battle import backdrops
from fracas.combat.battle.tables import SKILL, Kind, Phase, Settings, Skill
from fracas.combat.columns import (
    EFFECT,
    FORMULA,
    Code,
    column,
    fixed,
    needed,
    table,
)
from fracas.combat.language.vocabulary import Sort
from fracas.combat.nodes import Effect, Number
from fracas.combat.own.stats import Stat
from fracas.combat.row import Row
from fracas.combat.status import Passive, Status
from fracas.games.party.kinds import SLOTS, Formation
from fracas.kernel.native import i64
from fracas.kernel.pack import Row as Cells
from fracas.kernel.schema import Column
from fracas.packs.kinds import Flag, ListOf, Ref, Share, Text, Whole

_LEVEL: Final = Whole(1, 99)
_BACKDROP: Final = Ref("backdrops", "backdrop")
_CHARACTER: Final = Ref("characters", "character")


def _growth(stat: str) -> Any:
    return column(Share(0, 10), f"The share of its level-1 {stat} that each level adds.", default=0)


def _stat(stat: str, least: int = 0) -> Any:
    return needed(Whole(least), f"Its {stat} at level 1.", convert=fixed)


@table("stats", "stat", required=False, named=True, mark="kind")
class PartyStat(Stat):
    """The pack's own numbers about a character. Each row makes a column of its name on `characters`."""

    grows: bool = column(
        Flag(),
        "It gets a column on `roles`. If it is a plain number, it grows with levels and a "
        "formation's factor.",
        default=False,
    )


def growth_columns(stat: Cells) -> list[tuple[str, Column]]:
    if not stat["grows"]:
        return []
    return [("roles", replace(_growth(stat["id"]).column, name=stat["id"]))]


@table("roles", "role", named=True)
class Role(Row):
    """How characters grow."""

    hp: i64 = _growth("hp")
    mp: i64 = _growth("mp")
    speed: i64 = _growth("speed")


@table(
    "characters",
    "character",
    without=("cards", "modifiers", "triggers", "offered", "loot", "price"),
    leading=("role",),
    named=True,
)
class Character(Kind):
    """Everyone who can stand in a slot, on either side."""

    role: Role = needed(Ref("roles", "role"), "How it grows.")
    hp: i64 = _stat("hp", least=1)
    mp: i64 = _stat("mp")
    speed: i64 = _stat("speed")
    fixed_level: i64 = column(_LEVEL, "Its level in every battle, whatever its XP.", blank=0)


@table(
    "skills",
    "skill",
    without=("aims", "priority", "delay", "cuts_in", "goes", "loot", "price"),
    leading=("mp", "cooldown", "cost", "uses", "when", "targets", "effect", "after", "physical", "level"),
    named=True,
)
class PartySkill(Skill):
    """Every action, the basic ones included."""

    effect: Effect = needed(EFFECT, "Runs once on each unit covered.")
    level: i64 = column(_LEVEL, "The level at which it is learned.", default=1)
    casters: list[Kind] = column(
        ListOf(_CHARACTER, most=SLOTS),
        "For a joint skill: the characters who cast it together, each giving its turn.",
    )


@table("phases", "phase", without=("actions", "settles"), required=False, named=True, mark="turns")
class PartyPhase(Phase):
    """The steps of each round after the reckoning. A phase's id is a trigger, and a moment for
    statuses to fade.
    """


@table("backdrops", "backdrop")
class Backdrop(backdrops.Backdrop):
    """Where battles and scenes take place."""


@table("battles", "battle", id_alias="name")
class SetBattle(Row):
    """Set battles. In a formation, slots 1 to 4 are the front row and 5 to 8 the back."""

    title: str | None = column(Text(), "Shown if the text table has no row battles.ID.")
    background: Backdrop = needed(_BACKDROP, "Its backdrop.")
    enemy: list[str] = needed(Formation(), "Eight slots between commas: name, name@factor, or _.")
    my_team: list[str] = needed(Formation(), "The party, likewise. The player may rearrange it.")
    level: i64 = column(
        _LEVEL, "The enemies' level; also the party's, if the story never leads here.", default=1
    )


@table("story", "line", required=False)
class Line(Row):
    """The campaign, line by line. A line's words are the text row story.ID."""

    speaker: Character | None = column(_CHARACTER, "Who speaks; blank for the narrator.")
    battle: SetBattle | None = column(Ref("battles", "battle"), "Makes the line a battle.")
    background: Backdrop | None = column(_BACKDROP, "The backdrop from this line on. A battle has its own.")


@table(
    "settings",
    "settings row",
    without=(
        "first",
        "second",
        "last_resort",
        "order",
        "ties",
        "hooks",
        "first_wins",
        "second_wins",
        "both_win",
    ),
    leading=("basics", "damage", "xp_yield", "xp_to_level", "max_level"),
    single=True,
)
class PartySettings(Settings):
    """The formulas and numbers of the game, in one row."""

    basics: list[Skill] = needed(ListOf(SKILL, most=4), "Everyone's actions, even silenced.")
    damage: Number = needed(Code(Sort.NUMBER, dialect="damage"), "What `strike(power)` deals.")
    xp_yield: Number = needed(FORMULA, "The XP that an enemy, `self`, yields before its factor.")
    xp_to_level: Number = needed(
        Code(Sort.NUMBER, steady=True, dialect="xp"), "The XP from `level` to the next."
    )
    max_level: i64 = needed(_LEVEL, "The highest level.")
    rounds: i64 = needed(Whole(1, 10_000), "After this many rounds the battle is a draw.")
    skirmish_level: i64 = needed(_LEVEL, "Everyone's level in a skirmish, unless chosen.")
    first_formation: list[str] = needed(Formation(), "A skirmish's first side, unless chosen.")
    second_formation: list[str] = needed(Formation(), "Its second side.")


TABLES: Final = (
    Character,
    Role,
    PartySkill,
    Status,
    Passive,
    SetBattle,
    Backdrop,
    Line,
    PartySettings,
    PartyPhase,
    PartyStat,
    *choreography.TABLES,
)
