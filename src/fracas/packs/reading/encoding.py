"""Turns a text file's bytes into text."""

from fracas.packs.report import Place, Unreadable

SAVE_AS_UTF8 = 'save it as "CSV UTF-8"'
# Unicode, and what spreadsheets on Windows save in. With more to choose from, short files are guessed worse.
# Thai is left out, since a short Chinese file is often taken for it.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256"),
    *("gb18030", "big5hkscs", "cp932", "cp949"),
)


def encoding_of(data: bytes) -> str | None:
    """The name of a Python codec, or None if this is not text."""
    # An exported game reads only stock rows, and has no chardet.
    import chardet

    return chardet.detect(
        data,
        include_encodings=_ENCODINGS,
        max_bytes=len(data) + 1,
        compat_names=False,
    )["encoding"]


def decode(data: bytes, place: Place) -> tuple[str, str | None]:
    """The text, and a warning if its encoding is only a guess. Raises `Unreadable`."""
    encoding = encoding_of(data)
    if encoding is None:
        raise Unreadable(place, f"this is not a text file, or it is damaged; {SAVE_AS_UTF8}")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Unreadable(
            place, f"line {line} is damaged or in a different encoding; {SAVE_AS_UTF8}"
        ) from None
    if text.isascii() or encoding.startswith("utf"):
        return text, None
    return (
        text,
        f"this file is not UTF-8, so it was read as {encoding}; to be sure of its text, {SAVE_AS_UTF8}",
    )
