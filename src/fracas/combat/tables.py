"""The `statuses` and `passives` tables, which every game on the combat layer has."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from fracas.combat.language.cells import Cell, tags_of
from fracas.combat.language.narrator import Narrator
from fracas.combat.language.syntax import KEYWORDS
from fracas.combat.language.terms import Meanings
from fracas.combat.language.vocabulary import Sort, Vocabulary
from fracas.combat.status import Status
from fracas.kernel.errors import unknown
from fracas.kernel.fixed import LIMIT, from_number
from fracas.kernel.pack import Pack, Row
from fracas.kernel.schema import Column, Table
from fracas.packs.icons import Icon
from fracas.packs.kinds import Color, Flag, ListOf, Number, OneOf, Word

MOST_TAGS = 60

COLOR = Column("color", Color(), "The icon's tint, as #rrggbb.", default="#9fd8d8")


def icon(default: str) -> Column:
    return Column("icon", Icon(), "The name of an icon from game-icons.net, like galleon.", default=default)


@dataclass(frozen=True)
class StatusEntry:
    """A status or a passive. `absorbs` marks a shield."""

    id: str
    name: str
    icon: str
    color: str
    harmful: bool
    absorbs: bool
    text: str


class StatusTables:
    """The schema of both tables, and how their rows compile and read.

    `fades` maps each word of that column to its description. The words are numbered from 1.
    """

    def __init__(self, vocabulary: Vocabulary, fades: Mapping[str, str]) -> None:
        self.vocabulary = vocabulary
        self.fades = {word: number for number, word in enumerate(fades, 1)}
        self.cells = {
            table: {
                "modifiers": Cell(vocabulary, Sort.MODIFIERS, steady=True, in_status=table == "statuses"),
                "triggers": Cell(vocabulary, Sort.TRIGGERS, in_status=table == "statuses"),
            }
            for table in ("statuses", "passives")
        }
        moments = " ".join(f"{word}: {description}" for word, description in fades.items())
        counting = (
            Column("tags", ListOf(Word()), "Words of your choice, for `blocks` and `cleanse`.", default=[]),
            Column("harmful", Flag(), "Shown as a threat, and avoided by bots.", default=False),
            Column("fades", OneOf(*fades), f"When it loses a stack; blank for never. {moments}"),
            Column("max", Number(0.0001, 1e9), "The most stacks; blank for no limit."),
            Column(
                "separate", Flag(), "Each application is its own copy, and stacks don't add.", default=False
            ),
            Column("absorbs", Flag(), "A shield: its stacks take damage in place of HP.", default=False),
        )
        self.statuses = self._table("statuses", "status", "What a unit can gain and lose.", counting)
        self.passives = self._table("passives", "passive", "What a unit always has.", ())

    def _table(self, name: str, noun: str, description: str, own: tuple[Column, ...]) -> Table:
        columns = (
            *own,
            Column("blocks", ListOf(Word()), "Tags of statuses that can't be applied meanwhile.", default=[]),
            Column("modifiers", self.cells[name]["modifiers"], "Changes to stats."),
            Column("triggers", self.cells[name]["triggers"], "Effects that run at certain moments."),
            icon("sparkles"),
            COLOR,
        )
        return Table(name, noun, description, columns, required=False, named=True, check=self._check)

    def _check(self, row: Row, pack: Pack) -> Iterator[tuple[str, str]]:
        tags = pack.derive(tags_of)
        for tag in row["blocks"]:
            if tag not in tags:
                yield "blocks", unknown("tag", tag, tags)
        if "tags" not in row:
            return
        if any(tags[tag] >= MOST_TAGS for tag in row["tags"]):
            yield "tags", f"a pack has at most {MOST_TAGS} different tags; reuse one"
        if row["id"] in (*KEYWORDS, *(fact.name for fact in self.vocabulary.facts)):
            yield "id", f'"{row["id"]}" is a word of the cell language; pick another id'

    def compile(
        self, pack: Pack, own: Meanings | None = None
    ) -> tuple[dict[str, Status], dict[str, Status], Meanings]:
        """The statuses and the passives by id, and the meanings that the game's own cells compile with.

        `own` has the meanings of the game's own names.
        """
        tags = pack.derive(tags_of)
        made = {
            table: {row_id: Status(table, row_id, index) for index, row_id in enumerate(pack.rows(table))}
            for table in self.cells
        }
        meanings: Meanings = {
            **(own or {}),
            Sort.STATUS: made["statuses"],
            Sort.TAG: tags,
            Sort.STAT: {name: number for number, name in enumerate(self.vocabulary.stats)},
            Sort.TRIGGER: {name: number for number, name in enumerate(self.vocabulary.triggers)},
        }
        for table, cells in self.cells.items():
            for row_id, row in pack.rows(table).items():
                status = made[table][row_id]
                status.blocks = sum({1 << tags[tag] for tag in row["blocks"]})
                status.behave(
                    *(cell.compile(row[name], pack, meanings) or [] for name, cell in cells.items())
                )
        for row_id, row in pack.rows("statuses").items():
            status = made["statuses"][row_id]
            status.tags = sum({1 << tags[tag] for tag in row["tags"]})
            status.harmful, status.separate, status.absorbs = row["harmful"], row["separate"], row["absorbs"]
            status.fades = self.fades.get(row["fades"], 0)
            status.most = LIMIT if row["max"] is None else from_number(row["max"])
        return made["statuses"], made["passives"], meanings

    def entries(self, table: str, pack: Pack, narrator: Narrator) -> list[StatusEntry]:
        """A codex entry for each row of `statuses` or `passives`."""
        return [
            StatusEntry(
                id=row["id"],
                name=narrator.words.name(table, row["id"]),
                icon=row["icon"],
                color=row["color"],
                harmful=row.get("harmful", False),
                absorbs=row.get("absorbs", False),
                text=self._describe(table, row, pack, narrator),
            )
            for row in pack.tables[table]
        ]

    def _describe(self, table: str, row: Row, pack: Pack, narrator: Narrator) -> str:
        words = narrator.words
        sentences = [words.say("status.absorbs")] if row.get("absorbs") else []
        for name, cell in self.cells[table].items():
            if row[name] is not None:
                sentences += narrator.sentences(cell.term(row[name], pack))
        if row["blocks"]:
            tags = narrator.listed([narrator.tag(tag) for tag in row["blocks"]])
            sentences.append(words.say("status.blocks", tags=tags))
        if row.get("fades"):
            sentences.append(words.say(f"status.fades.{row['fades']}"))
        if row.get("max") == 1 and (single := words.get("status.single")):
            sentences.append(single)
        elif row.get("max"):
            sentences.append(words.say("status.max", stacks=str(row["max"])))
        if row.get("separate"):
            sentences.append(words.say("status.separate"))
        return narrator.paragraph(sentences)
