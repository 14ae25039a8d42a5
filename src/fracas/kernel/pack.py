"""A pack as loaded: every table resolved to rows of plain values."""

import json
from base64 import b64encode
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from hashlib import sha256
from operator import call
from typing import Any, TypeAlias, TypeVar, cast

from fracas.kernel.records import Json

Row: TypeAlias = Mapping[str, Json]

T = TypeVar("T")


class Pack:
    """Never changed once made, so a match can keep the pack it began with by holding on to it."""

    def __init__(
        self,
        game: str,
        name: str,
        tables: Mapping[str, Sequence[Row]],
        media: Mapping[str, bytes] | None = None,
    ) -> None:
        self.game = game
        self.name = name
        self.tables = tables
        # The images and sounds that cells name, by their paths in the pack's folder.
        self.media = media or {}
        # The folder or the template that it was read from, as a command takes it in place of a game's name.
        self.source = ""
        self._derived: dict[Callable[[Pack], Any], Any] = {}
        self._by_id: dict[str, dict[str, Row]] = {}

    def rows(self, table: str) -> Mapping[str, Row]:
        """A table's rows by id, in order."""
        if table not in self._by_id:
            self._by_id[table] = {row["id"]: row for row in self.tables.get(table, ())}
        return self._by_id[table]

    def derive(self, build: Callable[["Pack"], T]) -> T:
        """`build(self)`, worked out once. Games compile their rows this way."""
        if build not in self._derived:
            self._derived[build] = build(self)
        return cast(T, self._derived[build])

    @cached_property
    def digest(self) -> str:
        """A hash of the content, under which a server stores the pack once."""
        return _hashed(self.dumps(sort_keys=True))

    def dumps(self, **style: Any) -> str:
        """`to_json` as text. The encoder calls back for each row, so a large pack never hogs the GIL."""
        tables = {name: [partial(_as_dict, row) for row in rows] for name, rows in self.tables.items()}
        bare = Pack(self.game, self.name, {}, self.media).to_json()
        return json.dumps(bare | {"tables": tables}, default=call, **style)

    def to_json(self) -> Json:
        tables = {
            name: [
                {key: list(cell) if isinstance(cell, list) else cell for key, cell in row.items()}
                for row in rows
            ]
            for name, rows in self.tables.items()
        }
        media = {name: b64encode(data).decode() for name, data in self.media.items()}
        return {"game": self.game, "name": self.name, "tables": tables} | ({"images": media} if media else {})

    def __deepcopy__(self, memo: object) -> "Pack":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        # Worker processes get the rows and compile them again.
        return Pack, (self.game, self.name, self.tables, self.media), {"source": self.source}


class RestoredPack(Pack):
    """What the checks see of a pack from a save or a replay."""


def is_restored(pack: Pack) -> bool:
    """For a `Kind.check` or `Table.check`: whether the pack comes from a save or a replay.

    Those must open even if an earlier release let a mistake through, so a check then refuses only what
    the rules can't run.
    """
    return isinstance(pack, RestoredPack)


def digest_of(data: Json) -> str:
    return _hashed(json.dumps(data, sort_keys=True))


def _hashed(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:24]


def _as_dict(row: Row) -> Json:
    return dict(row)
