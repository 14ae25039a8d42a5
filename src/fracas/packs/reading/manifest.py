"""Reads and writes `pack.toml`."""

import json
import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from fracas.kernel.errors import printable, unknown
from fracas.packs import limits
from fracas.packs.reading.encoding import decode
from fracas.packs.reading.files import read_bytes
from fracas.packs.reading.front import FRONT_KEYS, Front, read_front
from fracas.packs.report import Findings, Place, Unreadable
from fracas.packs.text import LANGUAGES

MANIFEST = "pack.toml"
FORMAT = 2
LONGEST_NAME = 200

_PLACE = Place(MANIFEST)
_KEYS = ("format", "name", "game", "extends", *FRONT_KEYS)


@dataclass(frozen=True)
class Manifest:
    name: str
    game: str
    extends: bool
    front: Front


def read_manifest(folder: Path, default_name: str, findings: Findings) -> Manifest:
    """Raises `Unreadable`."""
    settings = _settings(folder, findings)
    version = settings.get("format", FORMAT)
    if type(version) is not int or version < 1:
        raise Unreadable(_PLACE, f"format should be a whole number; write format = {FORMAT}")
    if version > FORMAT:
        raise Unreadable(_PLACE, f"this pack needs a newer Fracas: this one reads up to format {FORMAT}")
    for key in settings:
        if key not in _KEYS:
            findings.warn(_PLACE, unknown("setting", key, _KEYS))
    name, game, base = (_text(settings, key) for key in ("name", "game", "extends"))
    if not game and not base:
        raise Unreadable(_PLACE, 'add extends = "GAME" for a mod, or game = "GAME" for a complete pack')
    if game and base and game != base:
        raise Unreadable(_PLACE, f'a pack for "{game}" can\'t extend "{base}"; keep only game or extends')
    front = read_front(settings)
    for problem in front.problems:
        findings.warn(_PLACE, problem)
    return Manifest(printable(name or default_name)[:LONGEST_NAME], game or base, bool(base), front)


def manifest_text(
    game: str, extends: bool = False, name: str = "", languages: Sequence[str] = LANGUAGES
) -> str:
    """With no `name`, the pack takes its folder's."""
    settings: dict[str, object] = {"format": FORMAT, "extends" if extends else "game": game}
    settings |= {"name": name} if name else {}
    settings |= {"languages": list(languages)} if set(languages) - set(LANGUAGES) else {}
    return "".join(f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in settings.items())


def _settings(folder: Path, findings: Findings) -> dict[str, object]:
    text, warning = decode(read_bytes(folder / MANIFEST, folder, limits.MANIFEST_BYTES), _PLACE)
    if warning:
        findings.warn(_PLACE, warning.replace('"CSV UTF-8"', "UTF-8"))
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise Unreadable(
            _PLACE, f'this is not valid TOML: {error}; lines look like name = "My mod"'
        ) from None


def _text(settings: dict[str, object], key: str) -> str:
    value = settings.get(key, "")
    if not isinstance(value, str):
        raise Unreadable(_PLACE, f"{key} should be text in quotes")
    return value.strip()
