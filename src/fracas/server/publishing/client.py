"""The part of the built client that one game needs, and the licences of all that an export bundles."""

import json
import re
from importlib.metadata import distribution

from fracas.kernel.errors import BadFile
from fracas.server.api.icons import STATIC
from fracas.server.publishing.engine import LIBRARIES

PAGE = "index.html"

# The client's sources that an export never loads. It has its screens' text in files of its own.
_UNUSED = re.compile(r"src/(studio|rooms|shell/plain)/|.*text:")
_OF_A_GAME = re.compile(r"src/games/(\w+)/")


def client_files(game: str) -> dict[str, bytes]:
    """Found by following the page's imports in Vite's manifest."""
    if not (STATIC / "manifest.json").is_file():
        raise BadFile("the browser client is not built; in the Fracas folder, run: make client")
    manifest = json.loads((STATIC / "manifest.json").read_bytes())
    names, seen, waiting = {PAGE}, set(), [PAGE]
    while waiting:
        if (key := waiting.pop()) not in seen:
            seen.add(key)
            chunk = manifest[key]
            names |= {chunk["file"], *chunk.get("css", ()), *chunk.get("assets", ())}
            waiting += chunk.get("imports", ())
            waiting += (each for each in chunk.get("dynamicImports", ()) if _is_needed(each, game))
    return {name: (STATIC / name).read_bytes() for name in sorted(names)}


def runtime_files() -> dict[str, bytes]:
    """Python, and the workers that run it."""
    return {file.name: file.read_bytes() for file in sorted((STATIC / "runtime").iterdir())}


def _is_needed(source: str, game: str) -> bool:
    owner = _OF_A_GAME.match(source)
    return not _UNUSED.match(source) and (owner is None or (owner[1] == game and "/preview." not in source))


def licences() -> bytes:
    texts = [_licence_of(name) for name in ("fracas", *LIBRARIES)]
    texts += [file.read_text(encoding="utf-8") for file in sorted((STATIC / "licenses").iterdir())]
    return "\n\n".join(
        ["This game is built with the following, each under its own licence.", *texts]
    ).encode()


def _licence_of(name: str) -> str:
    package = distribution(name)
    files = [
        file for file in package.files or () if file.name.startswith("LICEN") and "dist-info" in str(file)
    ]
    return "\n\n".join([f"## {package.name} {package.version}", *(file.read_text() for file in files)])
