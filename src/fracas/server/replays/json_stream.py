"""Reads a JSON file a value at a time, so that a long one needn't fit in memory."""

import json
import re
from collections.abc import Iterator
from typing import TextIO

from fracas.kernel.records import Json
from fracas.server.errors import TooLarge

MOST_VALUE_CHARACTERS = 64_000_000
_LEAST_READ = 1_000_000
# A number or a word this near the end of what has been read may go on.
_MARGIN = 400
_SPACE = re.compile(r"[ \t\n\r]*")


class JsonStream:
    """Raises `ValueError` for what isn't JSON, and `TooLarge`."""

    def __init__(self, file: TextIO, decoder: json.JSONDecoder) -> None:
        self._file = file
        self._decoder = decoder
        self._text = ""
        self._at = 0

    def peek(self) -> str:
        """The next character that isn't a space, or nothing at the end."""
        while True:
            space = _SPACE.match(self._text, self._at)
            self._at = space.end() if space else self._at
            if self._at < len(self._text) or not self._read_more():
                return self._text[self._at : self._at + 1]

    def value(self) -> Json:
        self.peek()
        while True:
            try:
                value, end = self._decoder.raw_decode(self._text, self._at)
            except json.JSONDecodeError as error:
                # A string that isn't closed yet is reported at its start.
                cut_short = error.pos + _MARGIN > len(self._text) or self._text[error.pos] == '"'
                if not (cut_short and self._read_more()):
                    raise
            else:
                if end + _MARGIN <= len(self._text) or not self._read_more():
                    self._at = end
                    return value

    def items(self) -> Iterator[Json]:
        """Those of the list that comes next."""
        return (self.value() for _ in self._members("[", "]"))

    def keys(self) -> Iterator[str]:
        """Those of the object that comes next. After each, read its value."""
        for _ in self._members("{", "}"):
            if self.peek() != '"':
                raise ValueError("a key is missing")
            key = self.value()
            self._pass(":")
            yield key

    def _members(self, opening: str, closing: str) -> Iterator[None]:
        self._pass(opening)
        if self.peek() != closing:
            yield
            while self.peek() == ",":
                self._pass(",")
                yield
        self._pass(closing)

    def _pass(self, mark: str) -> None:
        if self.peek() != mark:
            raise ValueError(f"{mark} is missing")
        self._at += 1

    def _read_more(self) -> bool:
        held = len(self._text) - self._at
        if held >= MOST_VALUE_CHARACTERS:
            raise TooLarge(
                f"one part of this file is over {MOST_VALUE_CHARACTERS // 1_000_000} MB, or damaged"
            )
        if more := self._file.read(min(max(held, _LEAST_READ), MOST_VALUE_CHARACTERS - held)):
            self._text, self._at = self._text[self._at :] + more, 0
        return bool(more)
