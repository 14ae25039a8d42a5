"""Works out how a text file is encoded."""

import codecs
import re

from fracas.packs.report import Place, Unreadable

_SAMPLE = 100_000
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LEGACY = {"cp1252": "Western European (Windows-1252)", "gb18030": "GBK", "cp950": "Big5"}
# Where each Chinese encoding keeps its punctuation and its everyday characters.
_EVERYDAY = {
    "gb18030": re.compile(rb"[\xa1-\xa3\xb0-\xd7][\xa1-\xfe]"),
    "cp950": re.compile(rb"[\xa1-\xc6].", re.DOTALL),
}
_WESTERN = re.compile(r"(?<=[A-Za-z])[À-ÿŒœ]|[À-ÿŒœ](?=[a-z]{2})|(?<![^ -~])[à€‘’“”–—…«»°×\xa0](?![^\0-~])")
_SAVE = 'save it as "CSV UTF-8"'


def decode(data: bytes, place: Place) -> tuple[str, str | None]:
    """The text, and a warning if the encoding had to be guessed. Raises `Unreadable`."""
    declared = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if declared:
        return _strictly(data, declared, place), None
    if b"\0" in data:
        wide = "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
        if data.count(0) * 8 < len(data):
            raise Unreadable(place, f"this is not a text file, or it is damaged; {_SAVE}")
        return _strictly(data, wide, place), _guessed("UTF-16")
    if _is_mostly_utf8(data):
        return _strictly(data, "utf-8", place), None
    readings = {}
    for name in _LEGACY:
        try:
            readings[name] = data.decode(name)
        except UnicodeDecodeError:
            continue
    if not readings:
        raise Unreadable(place, f"this file's text encoding is not one that Fracas knows; {_SAVE}")
    best = max(readings, key=lambda name: _plausibility(readings[name], name))
    return readings[best], _guessed(_LEGACY[best])


def _strictly(data: bytes, encoding: str, place: Place) -> str:
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Unreadable(place, f"line {line} is damaged or in a different encoding; {_SAVE}") from None
    if "\0" in text:
        raise Unreadable(place, f"this is not a text file, or it is damaged; {_SAVE}")
    return text


def _is_mostly_utf8(data: bytes) -> bool:
    """True also of UTF-8 with a few bad bytes, which another encoding would turn into nonsense."""
    text = data.decode("utf-8", "ignore")
    bad = len(data) - len(text.encode())
    good = len(text) - len(text.encode("ascii", "ignore"))
    return bad == 0 or good > 2 * bad


def _plausibility(text: str, encoding: str) -> float:
    """The share of the characters beyond ASCII that are ordinary in this encoding's languages."""
    beyond = re.findall(r"[^\0-\x7f]", text)
    if encoding not in _EVERYDAY:
        return len(_WESTERN.findall(text)) / len(beyond)
    sample = beyond[:_SAMPLE]
    everyday = sum(bool(_EVERYDAY[encoding].fullmatch(char.encode(encoding, "replace"))) for char in sample)
    return everyday / len(sample)


def _guessed(name: str) -> str:
    return f"this file is not UTF-8, so it was read as {name}; to be sure of its text, {_SAVE}"
