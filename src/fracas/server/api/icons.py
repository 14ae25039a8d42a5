"""The icon set that the client's build leaves beside it. A codex carries only the icons that it uses."""

import json
from functools import cache
from pathlib import Path

from fracas.kernel.pack import Pack
from fracas.server.wire.responses import Icon

STATIC = Path(__file__).parents[1] / "static"
_ICON_COLUMNS = ("icon", "portrait")


def icons_of(pack: Pack) -> list[Icon]:
    cells = (row.get(column) for rows in pack.tables.values() for row in rows for column in _ICON_COLUMNS)
    names = {cell for cell in cells if isinstance(cell, str)}
    return [Icon(name, path) for name, path in icon_set().items() if name in names]


@cache
def icon_set() -> dict[str, str]:
    file = STATIC / "icons.json"
    return dict(json.loads(file.read_text(encoding="utf-8"))) if file.exists() else {}
