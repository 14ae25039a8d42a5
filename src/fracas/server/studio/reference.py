"""Writes a reference page for each installed game, from its schemas.

python -m fracas.server.studio.reference docs/reference
"""

import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

from fracas.kernel.game import Game
from fracas.kernel.registry import find_game, game_names
from fracas.server.studio.help import game_help
from fracas.server.studio.wire import ColumnHelp, TableHelp

# Each heading, with the origin and the roles of its words.
_SECTIONS = {
    "Verbs": ("game", ["verb"]),
    "Facts, which follow a dot": ("game", ["fact"]),
    "Stats": ("game", ["stat"]),
    "Triggers": ("game", ["trigger", "listener"]),
    "Stock rows of `words`": ("row", ["verb", "fact"]),
    "Stock rows of `stats`": ("row", ["stat", "pool"]),
    "Words that only tests have": ("test", ["verb"]),
}


def page(game: Game) -> str:
    help = game_help(game)
    lines = [
        "<!-- Generated from the schemas by `make types`. Don't edit. -->",
        f"# Reference: {game.name}",
        "[Packs](../packs.md) covers the files and the types, and [cells](../cells.md) the language.",
        " · ".join(f"[{table.name}](#{table.name.lower()})" for table in help.tables),
        "## Options",
        _table(("Option", "Meaning"), ((f"`{each.name}`", each.description) for each in game.options)),
        "## Tables",
        *map(_section, help.tables),
    ]
    for title, (origin, roles) in _SECTIONS.items():
        words = {
            (f".{word.word}" if word.role == "fact" else word.usage, word.description): 0
            for words in help.languages
            for word in words
            if word.origin == origin and word.role in roles
        }
        if words:
            lines += [
                f"## {title}",
                _table(("Word", "Meaning"), ((f"`{usage}`", text) for usage, text in words)),
            ]
    return "\n\n".join(lines) + "\n"


def _section(table: TableHelp) -> str:
    rows = ((f"`{each.name}`", each.type, _blank(each), each.description) for each in table.columns[1:])
    header = ("Column", "Type", "If blank", "Meaning")
    return f"### {table.name}\n\n{table.description}\n\n{_table(header, rows)}"


def _blank(column: ColumnHelp) -> str:
    return "required" if column.required else column.default and f"`{column.default}`"


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |" for line in lines)


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    for name in game_names():
        (folder / f"{name}.md").write_text(page(find_game(name)), encoding="utf-8")
