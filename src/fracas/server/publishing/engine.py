"""The Python that an exported game runs: the engine, one game's rules, and its pack."""

import json
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

import fracas
from fracas.kernel.errors import BadFile
from fracas.kernel.pack import Pack
from fracas.kernel.registry import find_game
from fracas.server.api.icons import icons_of
from fracas.server.publishing.output import zipped

# Those that the engine imports in a browser. They are plain Python.
LIBRARIES = ("annotated_types", "filetype")

_PACKAGE = Path(fracas.__file__).parent
_FOLDERS = (
    *("kernel", "choreography", "combat", "bots", "packs/checking", "packs/reading"),
    *(f"server/{name}" for name in ("api", "replays", "rooms", "storage", "wire", "workers")),
)
# Of these, only the files that are directly in them.
_TOPS = ("", "games", "packs", "server")
_ENDINGS = (".py", ".csv", ".txt", ".gz")
# A game's own pack, and its templates.
_OTHER_PACKS = {"pack", "templates"}


def engine_zip(pack: Pack) -> bytes:
    rules = type(find_game(pack.game))
    package, _, name = rules.__module__.rpartition(".")[0].rpartition(".")
    if package != "fracas.games":
        raise BadFile(f"{pack.game} is a plugin, and only the games that come with Fracas can be exported")
    own = _PACKAGE / "games" / name
    files = [
        *(file for top in _TOPS for file in (_PACKAGE / top).iterdir()),
        *(file for folder in _FOLDERS for file in (_PACKAGE / folder).rglob("*")),
        *(file for file in own.rglob("*") if file.relative_to(own).parts[0] not in _OTHER_PACKS),
    ]
    game = {"rules": f"{rules.__module__}:{rules.__name__}", "pack": pack.to_json()}
    icons = {icon.name: icon.path for icon in icons_of(pack)}
    return zipped(
        {
            **dict(_contents(files, _PACKAGE.parent)),
            **{name: data for library in LIBRARIES for name, data in _library(library)},
            "fracas/server/static/icons.json": json.dumps(icons).encode(),
            "game.json": json.dumps(game).encode(),
        }
    )


def _library(name: str) -> Iterator[tuple[str, bytes]]:
    spec = find_spec(name)
    assert spec is not None and spec.origin is not None
    folder = Path(spec.origin).parent
    return _contents(list(folder.rglob("*.py")), folder.parent)


def _contents(files: list[Path], root: Path) -> Iterator[tuple[str, bytes]]:
    for file in sorted(files):
        if file.suffix in _ENDINGS:
            yield file.relative_to(root).as_posix(), file.read_bytes()
