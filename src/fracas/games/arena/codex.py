"""The codex of Arena: what its screen is told about a pack. Lengths are in metres, and times in seconds."""

from fracas.choreography.staging import Staging, staging
from fracas.combat.codex import Codex, DescribedEntry, OwnRules, StatusEntry
from fracas.combat.language.narrator import Narrator
from fracas.combat.rulebook import Rulebook
from fracas.combat.status import Passive
from fracas.combat.view import OwnNumbers, own_numbers, show
from fracas.games.arena.rules.field import Field
from fracas.games.arena.rules.fighter import Fighter
from fracas.games.arena.rules.lineup import Lineup
from fracas.games.arena.rules.terrain import pillars_of
from fracas.games.arena.skill_roles import Indicator, Role
from fracas.games.arena.tables import Hero, Map, Motion, Pattern, Settings, Skill
from fracas.games.arena.tooltips import ArenaNarrator
from fracas.kernel.records import Record
from fracas.kernel.rng import Rng


class SkillEntry(DescribedEntry):
    """`text` is its blurb, if it has one. `rules` are written from its rows, and those that they lead to."""

    rules: list[str]
    roles: list[Role]
    cooldown: float
    charges: int
    keyframe: float
    time: float
    footwork: float
    range: float
    indicator: Indicator
    act: str | None
    look: str | None


class HeroEntry(DescribedEntry, OwnNumbers):
    """`skills` begin with the basic attack. `image` is a path in the staging's images.

    `stats` are as it starts with them.
    """

    title: str
    playable: bool
    image: str | None
    hp: float
    speed: float
    radius: float
    skills: list[str]


class EffectEntry(Record):
    """With a `length` or a `width` its hitbox is a box that much larger than its circle, along and across.

    `blast` is the radius of what it leaves where it ends. A `zone` acts on whoever is inside. `harmful` is
    whether it, or what it leaves, threatens enemies. `color` is that of the first skill to lead to it, unless
    it has one.
    """

    id: str
    name: str
    motion: Motion
    radius: float
    length: float
    width: float
    offset: float
    speed: float
    lifetime: float
    blast: float
    missile: bool
    solid: bool
    channelled: bool
    zone: bool
    harmful: bool
    look: str | None
    color: str


class ObstacleEntry(Record):
    x: float
    y: float
    radius: float
    icon: str
    color: str


class MapEntry(DescribedEntry):
    """`color` is its ground's. The ring starts to shrink `ring_delay` into a round."""

    width: float
    height: float
    ring_delay: float
    obstacles: list[ObstacleEntry]


class ArenaCodex(Record):
    """`round_time` is the longest that a round's fighting lasts. `staging` has no timelines."""

    heroes: list[HeroEntry]
    skills: list[SkillEntry]
    effects: list[EffectEntry]
    statuses: list[StatusEntry]
    passives: list[StatusEntry]
    own: OwnRules
    maps: list[MapEntry]
    round_time: float
    wins: int
    staging: Staging


class ArenaCodexWriter(Codex):
    def __init__(self, book: Rulebook, narrator: Narrator) -> None:
        self.tooltips = ArenaNarrator(book, narrator.words.language)
        self.roles = self.tooltips.roles
        super().__init__(book, self.tooltips)

    def write(self) -> ArenaCodex:
        book = self.book
        colors = {link: skill.color for skill in book.all(Skill)[::-1] for link in self.roles.chain(skill)}
        return self.entry(
            ArenaCodex,
            book.first(Settings),
            heroes=[self.hero(row) for row in book.all(Hero)],
            skills=[self.skill(row) for row in book.all(Skill)],
            effects=[self.effect(row, colors.get(row, "#ffffff")) for row in book.all(Pattern)],
            statuses=self.statuses(),
            passives=self.statuses(Passive),
            own=self.own(),
            maps=[self.map(row) for row in book.all(Map)],
            staging=staging(book.pack, {}),
        )

    def hero(self, row: Hero) -> HeroEntry:
        title = self.words.get(f"heroes.{row.id}.title") or ""
        field = Field(Lineup(self.book, self.book.first(Map), [0], [row], 1, False), Rng())
        field.fighters = [Fighter(0, 0, row, 0, 0)]
        stats = own_numbers(field, field.fighters[0])
        return self.entry(HeroEntry, row, title=title, skills=[skill.id for skill in row.keys], stats=stats)

    def skill(self, row: Skill) -> SkillEntry:
        rules, roles, indicator = (
            list(self.tooltips.rules(row)),
            self.roles.roles(row),
            self.roles.indicator(row),
        )
        time = row.cells["time"] or row.cells["keyframe"]
        return self.entry(SkillEntry, row, time=time, rules=rules, roles=roles, indicator=indicator)

    def effect(self, row: Pattern, color: str) -> EffectEntry:
        blast, harmful = self.roles.blast(row), self.roles.is_harmful(row)
        return self.entry(
            EffectEntry, row, blast=blast, zone=row.is_zone, harmful=harmful, color=row.color or color
        )

    def map(self, row: Map) -> MapEntry:
        pillars = pillars_of(self.book, row)
        return self.entry(MapEntry, row, obstacles=[show(ObstacleEntry, each) for each in pillars])
