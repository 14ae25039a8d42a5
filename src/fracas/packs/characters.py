"""Evens out the characters that input methods and word processors put in place of ASCII."""

import re

_ASCII = {
    **{code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)},
    **str.maketrans("。、【】〔〕“”‘’−–\u3000\u00a0\u202f\u2009", ".,[][]\"\"''--    "),
}
_INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060"
_NOT_IN_A_NAME = re.compile(r"[^\w#,;|\t]+|_")


def halfwidth(text: str) -> str:
    """Full-width punctuation, digits and letters as ASCII, one character for one, so that spans hold."""
    return text if text.isascii() else text.translate(_ASCII)


def trimmed(text: str) -> str:
    """Without the spaces and invisible marks that pasting leaves at either end."""
    return text.strip() if text.isascii() else text.strip().strip(_INVISIBLE).strip()


def folded(name: str) -> str:
    """The same for every way of writing a column's or table's name: `Max HP`, `max_hp`, `maxHp`."""
    return _NOT_IN_A_NAME.sub("", halfwidth(name).casefold())


def quoted(text: str) -> str:
    """Text for a message, cut short if it is long."""
    return f'"{text}"' if len(text) <= 40 else f'"{text[:37]}..."'
