"""The codex of Blocks: a pack's rows in words, and all that its screen needs to move a piece."""

from fracas.combat.codex import Codex, DescribedEntry, OwnRules, StatusEntry
from fracas.combat.columns import distinct
from fracas.combat.language.terms import Call, Literal, Name, Term, calls
from fracas.combat.status import Status
from fracas.combat.view import show
from fracas.games.blocks.options import Lineup
from fracas.games.blocks.rules.locking import count
from fracas.games.blocks.state import begin
from fracas.games.blocks.tables import ROW, Achievement, Item, Power, Preset, Settings, Skill, ticks
from fracas.kernel.fixed import ONE
from fracas.kernel.records import Record, plain

_COMBOS_SHOWN = 8


class PieceEntry(Record):
    """`cells[turn]` are [x, y] in its box. It spawns at `x`, `y`.

    `kicks[2 * turn]` are the [x, y] to try for a clockwise turn from `turn`, and `kicks[2 * turn + 1]` for
    the other way.
    """

    id: str
    color: str
    x: int
    y: int
    cells: list[list[list[int]]]
    kicks: list[list[list[int]]]


class Physics(Record):
    """All that moving a piece depends on. `lock_delay` is in ticks.

    Each tick adds `gravity[level]`, or the last, to a piece's `fall`, and `row` of that is one row.
    """

    columns: int
    rows: int
    buffer: int
    lock_delay: int
    renewals: int
    lines_per_level: int
    gravity: list[int]
    row: int
    pieces: list[PieceEntry]


class Handling(Record):
    """The default key repeat, in ms, and how many times faster a soft drop is."""

    delay: int
    rate: int
    soft_drop: int


class SkillEntry(DescribedEntry):
    cost: float


class PresetEntry(DescribedEntry):
    """`facts` are its rules in sentences. `attacks[lines - 1][combo - 1]` is an attack at level 0."""

    facts: list[str]
    attacks: list[list[int]]
    combo_ticks: int
    queues: bool
    targeting: bool
    skills: list[str]
    max_charge: float
    items: list[str]
    item_lines: int
    bag: int


class BlocksCodex(Record):
    physics: Physics
    handling: Handling
    presets: list[PresetEntry]
    skills: list[SkillEntry]
    items: list[DescribedEntry]
    achievements: list[DescribedEntry]
    statuses: list[StatusEntry]
    own: OwnRules


def physics(settings: Settings) -> Physics:
    pieces = [
        show(PieceEntry, shape, cells=plain([pose.cells for pose in shape.poses]), kicks=plain(shape.tries))
        for shape in settings.shapes
    ]
    return show(Physics, settings, row=ROW, pieces=pieces)


def _only_becomes(term: Term | None) -> bool:
    """Whether all that it does is give its user one stack of a status."""
    if not (isinstance(term, Call) and term.verb.name == "apply"):
        return False
    status, stacks, to, _ = term.args
    once = isinstance(status, Name) and isinstance(stacks, Literal) and stacks.value == ONE
    return once and isinstance(to, Call) and to.verb.name == "self"


class BlocksCodexWriter(Codex):
    def write(self) -> BlocksCodex:
        book, settings = self.book, self.book.first(Settings)
        return BlocksCodex(
            physics=physics(settings),
            handling=Handling(settings.repeat_delay, settings.repeat_rate, settings.soft_drop),
            presets=[self.preset(row, settings) for row in book.all(Preset)],
            skills=[self.entry(SkillEntry, row, text=self.power(row)) for row in book.all(Skill)],
            items=[self.entry(DescribedEntry, row, text=self.power(row)) for row in book.all(Item)],
            achievements=[self.achievement(row) for row in settings.achievements],
            statuses=self.statuses(),
            own=self.own(),
        )

    def power(self, row: Power) -> str:
        """Its effect, then what each status that it applies means."""
        term = self.book.term(row.effect)
        applied = (call.args[0] for call in calls(term) if call.verb.name == "apply")
        statuses = distinct(self.book.get(Status, name.id) for name in applied if isinstance(name, Name))
        if _only_becomes(term):
            return self.status_text(statuses[0])
        meanings = [
            self.say("power.status", name=self.name(each), text=self.status_text(each)) for each in statuses
        ]
        return self.narrator.paragraph([self.told(row.effect), *meanings])

    def achievement(self, row: Achievement) -> DescribedEntry:
        key = "achievement.streak" if row.streak > 1 else "achievement.once"
        return self.entry(
            DescribedEntry, row, text=self.say(key, when=self.phrase(row.when), pieces=row.streak)
        )

    def preset(self, row: Preset, settings: Settings) -> PresetEntry:
        return self.entry(
            PresetEntry,
            row,
            facts=self.facts(row),
            attacks=_attacks(row, settings),
            combo_ticks=ticks(row.combo_window),
            queues=row.queue_delay is not None,
            skills=[skill.id for skill in row.skills],
            items=[item.id for item in row.items],
        )

    def facts(self, row: Preset) -> list[str]:
        say = self.say
        facts = [
            say("preset.score", formula=self.phrase(row.score)),
            say("preset.level_bonus", formula=self.phrase(row.level_bonus)),
            say("preset.combo", seconds=f"{row.combo_window / 1000:g}"),
            say("preset.holes" if row.holes else "preset.solid", holes=row.holes),
            say("preset.at_once")
            if row.queue_delay is None
            else say("preset.queue", seconds=f"{row.queue_delay / 1000:g}", rows=row.most_rising),
            say("preset.targeting" if row.targeting else "preset.random"),
        ]
        if row.skills:
            facts.append(say("preset.charge", formula=self.phrase(row.charge)))
        return [*facts, say("preset.items", lines=row.item_lines)] if row.items else facts


def _attacks(preset: Preset, settings: Settings) -> list[list[int]]:
    contest = begin(Lineup(settings, preset, 2), 0).contest

    def attack(lines: int, combo: int) -> int:
        contest.lines, contest.combo = lines, combo
        parts = preset.base_attack, preset.level_bonus, preset.combo_bonus
        return sum(count(contest, contest.boards[0], part) for part in parts)

    tallest = max(pose.height for shape in settings.shapes for pose in shape.poses)
    return [[attack(lines + 1, combo + 1) for combo in range(_COMBOS_SHOWN)] for lines in range(tallest)]
