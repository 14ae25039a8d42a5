"""What a match's options decide."""

from __future__ import annotations

from typing import final

from fracas.combat.rulebook import Rulebook
from fracas.games.arena.rules.terrain import Terrain, pillars_of
from fracas.games.arena.tables import Dummy, Hero, Map, Settings
from fracas.kernel.native import i64


@final
class Lineup:
    """`heroes` has each seat's, or None for one that it will pick."""

    def __init__(
        self, book: Rulebook, map: Map, sides: list[i64], heroes: list[Hero | None], wins: i64, practice: bool
    ) -> None:
        self.book = book
        self.settings = book.first(Settings)
        self.terrain = Terrain(map, pillars_of(book, map), [])
        self.sides = sides
        self.heroes = heroes
        self.wins = wins
        self.practice = practice
        self.dummies = book.naming(Dummy, map) if practice else []
