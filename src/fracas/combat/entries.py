"""What every row in a real-time game's codex has."""

from dataclasses import dataclass
from typing import Any

from fracas.kernel.pack import Row
from fracas.packs.text import Words


@dataclass(frozen=True)
class Entry:
    id: str
    name: str
    icon: str
    color: str
    text: str


def entry_fields(words: Words, table: str, row: Row, text: str | None = None) -> dict[str, Any]:
    """The fields of an `Entry`. With no `text`, that is the row's lore."""
    if text is None:
        text = words.get(f"{table}.{row['id']}.lore") or ""
    name = words.name(table, row["id"])
    return {"id": row["id"], "name": name, "icon": row["icon"], "color": row["color"], "text": text}
