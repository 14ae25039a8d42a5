"""Writes the codex: every row of a pack in words, from the same cells that the rules run."""

from pathlib import Path
from typing import Any

from fracas.combat.entries import entry_fields
from fracas.combat.language.narrator import Narrator
from fracas.combat.language.terms import Call, Literal, Name, Term, calls
from fracas.games.blocks.compiling import compile_rulebook
from fracas.games.blocks.entries import (
    BlocksCodex,
    Face,
    Handling,
    Physics,
    PieceEntry,
    PresetEntry,
    SkillEntry,
)
from fracas.games.blocks.rows import ROW
from fracas.games.blocks.rules import count
from fracas.games.blocks.schema import EFFECT, FORMULA, STATUSES
from fracas.games.blocks.state import begin
from fracas.kernel.fixed import ONE
from fracas.kernel.pack import Pack, Row

OWN_PHRASES = Path(__file__).with_name("phrases.csv")

_COMBOS_SHOWN = 8


def physics(pack: Pack) -> Physics:
    book = pack.derive(compile_rulebook)
    pieces = [
        PieceEntry(
            row["id"],
            row["color"],
            shape.x,
            shape.y,
            [[list(cell) for cell in pose.cells] for pose in shape.poses],
            [[list(offset) for offset in tries] for tries in shape.kicks],
        )
        for row, shape in zip(pack.tables["pieces"], book.shapes, strict=True)
    ]
    sizes = book.columns, book.rows, book.ceiling - book.rows
    return Physics(*sizes, book.lock_delay, book.renewals, book.lines_per_level, book.gravity, ROW, pieces)


def _only_becomes(term: Term) -> bool:
    """Whether all that it does is give its user one stack of a status."""
    if not (isinstance(term, Call) and term.verb.name == "apply"):
        return False
    status, stacks, to = term.args
    once = isinstance(status, Name) and isinstance(stacks, Literal) and stacks.value == ONE
    return once and isinstance(to, Call) and to.verb.name == "self"


class CodexWriter:
    def __init__(self, pack: Pack, language: str) -> None:
        self.pack = pack
        self.narrator = Narrator(pack, language, OWN_PHRASES)
        self.words = self.narrator.words
        self.statuses = {each.id: each for each in STATUSES.entries("statuses", pack, self.narrator)}

    def write(self) -> BlocksCodex:
        tables, settings = self.pack.tables, self.pack.tables["settings"][0]
        return BlocksCodex(
            physics=physics(self.pack),
            handling=Handling(settings["repeat_delay"], settings["repeat_rate"], settings["soft_drop"]),
            presets=[self.preset(row) for row in tables["presets"]],
            skills=[SkillEntry(**self.power("skills", row), cost=row["cost"]) for row in tables["skills"]],
            items=[Face(**self.power("items", row)) for row in tables["items"]],
            achievements=[self.achievement(row) for row in tables["achievements"]],
            statuses=list(self.statuses.values()),
        )

    def power(self, table: str, row: Row) -> dict[str, Any]:
        """Its effect, then what each status that it applies means."""
        term = EFFECT.term(row["effect"], self.pack)
        applied = (call.args[0] for call in calls(term) if call.verb.name == "apply")
        statuses = [
            self.statuses[name] for name in dict.fromkeys(n.id for n in applied if isinstance(n, Name))
        ]
        if _only_becomes(term):
            return entry_fields(self.words, table, row, statuses[0].text)
        meanings = [self.words.say("power.status", name=each.name, text=each.text) for each in statuses]
        return entry_fields(
            self.words, table, row, self.narrator.paragraph([self.narrator.text(term), *meanings])
        )

    def formula(self, source: str) -> str:
        return self.narrator.phrase(FORMULA.term(source, self.pack))

    def achievement(self, row: Row) -> Face:
        key = "achievement.streak" if row["streak"] > 1 else "achievement.once"
        text = self.words.say(key, when=self.formula(row["when"]), pieces=row["streak"])
        return Face(**entry_fields(self.words, "achievements", row, text))

    def preset(self, row: Row) -> PresetEntry:
        preset = self.pack.derive(compile_rulebook).presets[row["id"]]
        return PresetEntry(
            **entry_fields(self.words, "presets", row),
            facts=self.facts(row),
            attacks=self.attacks(row),
            combo_ticks=preset.combo_ticks,
            queues=preset.queues,
            targeting=preset.targeting,
            skills=[skill.id for skill in preset.skills],
            max_charge=row["max_charge"],
            items=[item.id for item in preset.items],
            item_lines=preset.item_lines,
            bag=preset.bag,
        )

    def facts(self, row: Row) -> list[str]:
        say = self.words.say
        facts = [
            say("preset.score", formula=self.formula(row["score"])),
            say("preset.level_bonus", formula=self.formula(row["level_bonus"])),
            say("preset.combo", seconds=f"{row['combo_window'] / 1000:g}"),
            say("preset.holes" if row["holes"] else "preset.solid", holes=row["holes"]),
            say("preset.at_once")
            if row["queue_delay"] is None
            else say("preset.queue", seconds=f"{row['queue_delay'] / 1000:g}", rows=row["most_rising"]),
            say("preset.targeting" if row["targeting"] else "preset.random"),
        ]
        if row["skills"]:
            facts.append(say("preset.charge", formula=self.formula(row["charge"])))
        return [*facts, say("preset.items", lines=row["item_lines"])] if row["items"] else facts

    def attacks(self, row: Row) -> list[list[int]]:
        book = self.pack.derive(compile_rulebook)
        preset = book.presets[row["id"]]
        contest = begin(book, preset, 2, 0).contest

        def attack(lines: int, combo: int) -> int:
            contest.lines, contest.combo = lines, combo
            parts = preset.base, preset.level_bonus, preset.combo_bonus
            return sum(count(contest, contest.boards[0], part) for part in parts)

        tallest = max(pose.height for shape in book.shapes for pose in shape.poses)
        return [[attack(lines + 1, combo + 1) for combo in range(_COMBOS_SHOWN)] for lines in range(tallest)]
