"""The screens' text for an export, in each of its languages. A pack's own file wins over Fracas's."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from fracas.kernel.errors import BadFile, unknown
from fracas.kernel.records import Json, parse
from fracas.kernel.registry import game_names
from fracas.packs import limits
from fracas.packs.reading.encoding import decode
from fracas.packs.reading.files import read_bytes
from fracas.packs.reading.front import LOCALES
from fracas.packs.report import Place, Unreadable
from fracas.server.api.icons import STATIC

_Sections: TypeAlias = dict[str, dict[str, str]]

_NEVER_SHOWN = ("studio", "lab", "sandbox", "rooms")
_REFUSALS = "refusals"
_BLANK = re.compile(r"\{(\w+)\}|\[(\d)\]")


@dataclass(frozen=True)
class Locale:
    """`name` is blank if no file gives one. `untranslated` counts the texts that are left in English."""

    name: str
    file: bytes
    untranslated: int


def locale_for(tag: str, game: str, folder: Path | None) -> Locale:
    """Raises `BadFile` for a mistake in the pack's file."""
    _, english = _shipped("en")
    name, shipped = _shipped(tag)
    own_name, own = _own(tag, folder, english) if folder else ("", {})
    others = {*game_names(), *_NEVER_SHOWN} - {game}
    shown = {section: texts for section, texts in english.items() if section.partition(".")[0] not in others}
    sections = {each: texts | shipped.get(each, {}) | own.get(each, {}) for each, texts in shown.items()}
    left = [
        key
        for each in shown.keys() - shipped.keys() - {_REFUSALS}
        for key in shown[each]
        if key not in own.get(each, {})
    ]
    text = json.dumps({"name": own_name or name} | sections, ensure_ascii=False, indent=1)
    return Locale(own_name or name, text.encode(errors="replace"), len(left))


def _shipped(tag: str) -> tuple[str, _Sections]:
    file = STATIC / LOCALES / f"{tag}.json"
    sections: Json = json.loads(file.read_bytes()) if file.is_file() else {}
    return sections.pop("name", ""), sections


def _own(tag: str, folder: Path, english: _Sections) -> tuple[str, _Sections]:
    """A text that is blank, or is the English one, counts as not translated."""
    where = f"{LOCALES}/{tag}.json"
    if not (folder / where).exists():
        return "", {}
    try:
        data = json.loads(decode(read_bytes(folder / where, folder, limits.FILE_BYTES), Place(where))[0])
    except Unreadable as problem:
        raise BadFile(f"{where}: {problem}") from None
    except (ValueError, RecursionError) as error:
        raise BadFile(f"{where}: this is not valid JSON: {error}") from None
    name = parse(str, parse(dict[str, Json], data, where).pop("name", ""), f"{where}: name")
    sections = parse(_Sections, {key: value for key, value in data.items() if key != "name"}, where)
    own: _Sections = {}
    for section, texts in sections.items():
        if section not in english:
            raise BadFile(f"{where}: {unknown('section', section, english)}")
        # A key that Fracas no longer has is passed over, so that an upgrade doesn't stop an export.
        own[section] = {
            key: text for key, text in texts.items() if text not in ("", english[section].get(key, text))
        }
        for key, text in own[section].items():
            used, wanted = _blanks(text), _blanks(english[section][key])
            if used - wanted or (wanted - used and section != _REFUSALS):
                blanks = " ".join(sorted(wanted)) or "no blanks"
                raise BadFile(f'{where}: "{key}" in "{section}" should have {blanks}')
    return name, own


def _blanks(text: str) -> set[str]:
    return {f"{{{name or number}}}" for name, number in _BLANK.findall(text)}
