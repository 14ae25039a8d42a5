"""A pack's rows as the rules use them. They never change, so every run shares them."""

from __future__ import annotations

from typing import Final, final

from fracas.combat.events import Cause
from fracas.combat.flow import Steps
from fracas.combat.nodes import Effect
from fracas.combat.status import FIRST_GAME_TRIGGER, Held, Status
from fracas.kernel.native import i64

# Stats, triggers and fading moments, numbered as the vocabulary and the statuses table list them.
ARMOR: Final = 0
ATTACK: Final = 1
DICE: Final = 2
PIERCE: Final = 3
STUNNED: Final = 4
BLIND: Final = 5
SURE: Final = 6

ON_ROLL: Final = FIRST_GAME_TRIGGER
ON_TURN: Final = FIRST_GAME_TRIGGER + 1
ON_HIT: Final = FIRST_GAME_TRIGGER + 2

AFTER_ROUND: Final = 1
AFTER_FIGHT: Final = 2
AFTER_CHECK: Final = 3
AFTER_AREA: Final = 4

# Event types, in the order of `EventType`.
COMBAT: Final = 0
BOSS: Final = 1
CHECK_REWARD: Final = 2
CHECK_RISK: Final = 3
RANDOM: Final = 4
CONVERT: Final = 5
SHOP: Final = 6
REST: Final = 7

RESOURCES: Final = ("hp", "max_hp", "armor", "xp", "supply", "currency")
SKILL_KINDS: Final = ("combat", "explore")
COMBAT_SKILL: Final = 0
EXPLORE_SKILL: Final = 1

NOT_SOLD: Final = -1
NOTHING: Final = Steps([])


@final
class Item:
    """A consumable. Its effect is set after every item exists, because cells name each other's rows."""

    def __init__(self, row_id: str, timing: str) -> None:
        self.id = row_id
        self.cause = Cause("consumables", row_id)
        self.in_combat = timing == "combat"
        self.before_check = timing == "check"
        self.effect: Effect = NOTHING


@final
class Skill:
    def __init__(self, row_id: str, slot: i64, effect: Effect, picks: list[Item]) -> None:
        self.id = row_id
        self.cause = Cause("skills", row_id)
        self.slot = slot
        self.effect = effect
        self.picks = picks


@final
class Deal:
    """An offer, or the buying or selling of a ware: a cost that must be met in full, then an effect."""

    def __init__(self, cause: Cause, cost: Effect, effect: Effect) -> None:
        self.cause = cause
        self.cost = cost
        self.effect = effect


@final
class Outcome:
    def __init__(self, row_id: str, effect: Effect) -> None:
        self.id = row_id
        self.effect = effect


@final
class Enemy:
    """Its values are by floor, with the floor's difficulty applied."""

    def __init__(self, row_id: str, abilities: list[Held], spoils: Effect) -> None:
        self.id = row_id
        self.cause = Cause("enemies", row_id)
        self.abilities = abilities
        self.spoils = spoils
        self.hp: list[int] = []
        self.damage: list[int] = []
        self.xp: list[int] = []
        self.currency: list[int] = []


@final
class Card:
    """A row of `events`. `passed` is the outcome table of a random event, too."""

    def __init__(self, row_id: str, kind: i64, weight: i64) -> None:
        self.id = row_id
        self.cause = Cause("events", row_id)
        self.kind = kind
        self.weight = weight
        self.is_check = kind in (CHECK_REWARD, CHECK_RISK)
        self.price: i64 = NOT_SOLD
        self.enemies: list[Enemy] = []
        self.offers: list[Deal] = []
        self.purchases: list[Deal] = []
        self.sales: list[Deal] = []
        self.passed: dict[int, Outcome] = {}
        self.failed: dict[int, Outcome] = {}


@final
class Floor:
    def __init__(self, areas: i64, boss: Card, deck: list[Card]) -> None:
        self.areas = areas
        self.boss = boss
        self.deck = deck


@final
class Character:
    """`skills` are by slot: the combat skill, then the exploration skill."""

    def __init__(self, row_id: str, skills: list[Skill], passives: list[Held], bag: list[Item]) -> None:
        self.id = row_id
        self.cause = Cause("characters", row_id)
        self.skills = skills
        self.passives = passives
        self.bag = bag
        self.hp: i64 = 1
        self.max_hp: i64 = 1
        self.armor: i64 = 0
        self.supply: i64 = 0
        self.currency: i64 = 0


@final
class Rulebook:
    """The settings keep their columns' names. `status_dice` are by a status's index; most are empty."""

    def __init__(self, statuses: dict[str, Status], items: dict[str, Item]) -> None:
        self.statuses = statuses
        self.items = items
        self.status_dice: list[list[int]] = []
        self.cards: dict[str, Card] = {}
        self.floors: list[Floor] = []
        self.characters: dict[str, Character] = {}
        self.level_xp: list[int] = []
        self.level_dice: list[int] = []
        self.character_die: list[int] = []
        self.event_die: list[int] = []
        self.misses_to: i64 = 0
        self.passes_from: i64 = 0
        self.crits_from: i64 = 0
        self.enemy_misses_to: i64 = 0
        self.enemy_pierces_from: i64 = 0
        self.feat_xp: i64 = 0
        self.feat_hp: i64 = 0
        self.upkeep: i64 = 0
        self.hunger: i64 = 0
        self.shortfall: i64 = 0
        self.bag: i64 = 0
        self.max_armor: i64 = 0
        self.max_supply: i64 = 0
        self.overflow: i64 = 0

    def level_at(self, xp: i64) -> i64:
        """Counted from 0."""
        level: i64 = 0
        while level + 1 < len(self.level_xp) and xp >= self.level_xp[level + 1]:
            level += 1
        return level
