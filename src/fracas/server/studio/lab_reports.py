"""Keeps a pack's lab reports and its lab form in the data folder. Each report is one zip file."""

import io
import json
import logging
import secrets
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from fracas.kernel.errors import BadFile
from fracas.kernel.pack import Pack
from fracas.kernel.records import Json, parse, plain
from fracas.lab.reports.formats import FORMATS, examples_of
from fracas.lab.results import Balance, Example, Result
from fracas.lab.text import joined, said_in
from fracas.packs.loader import restore_pack
from fracas.packs.text import LANGUAGES
from fracas.server.errors import StorageError
from fracas.server.studio.errors import NoReport

MOST_KEPT = 30

_DAMAGE = (OSError, BadZipFile, zlib.error, KeyError, ValueError, EOFError, BadFile)

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Question:
    """What was asked. `digests` are those of the packs that were played, by name, this one's first."""

    serial: int
    tool: str
    options: dict[str, str]
    bots: list[str]
    digests: dict[str, str]


@dataclass(frozen=True)
class KeptMatchUp:
    names: dict[str, str]
    games: int
    first_seed: str
    longest_seed: str


@dataclass(frozen=True)
class About:
    """`finished` is in Unix seconds, and `summaries` are by language."""

    question: Question
    finished: float
    games: int
    summaries: dict[str, list[str]]
    match_ups: list[KeptMatchUp]
    tuned: str | None


def archive(question: Question, pack: Pack, result: Result, finished: float, tuned: str | None) -> bytes:
    """It holds every format in every language, so that a later Fracas needn't read the result itself."""
    summaries = {language: [said_in(language, each) for each in result.summary] for language in LANGUAGES}
    about = About(question, finished, result.run.games, summaries, [*_match_ups(result)], tuned)
    written = io.BytesIO()
    with ZipFile(written, "w", ZIP_DEFLATED) as files:
        files.writestr("about.json", json.dumps(plain(about)))
        files.writestr("pack.json", pack.dumps())
        files.writestr("examples.json", json.dumps(plain([*examples_of(result)])))
        for language in LANGUAGES:
            for suffix, write in FORMATS.items():
                files.writestr(f"{language}.{suffix}", write(result, language))
    return written.getvalue()


def _match_ups(result: Result) -> Iterator[KeptMatchUp]:
    if isinstance(result, Balance):
        units = {unit.id: unit.name for unit in result.units}
        for each in result.match_ups:
            name = joined((units[id] for id in each.units), " / ")
            yield KeptMatchUp(dict(name.versions), each.games, each.first_seed, each.longest_seed)


class Report:
    """An archive, in a file or in memory. Its methods raise `NoReport` if it is gone or damaged."""

    def __init__(self, source: Path | bytes) -> None:
        self._source = source

    def file(self, name: str) -> bytes:
        try:
            with ZipFile(
                self._source if isinstance(self._source, Path) else io.BytesIO(self._source)
            ) as files:
                return files.read(name)
        except _DAMAGE:
            raise NoReport("that report is no longer kept; run the lab again") from None

    def _json(self, name: str) -> Json:
        try:
            return json.loads(self.file(name))
        except ValueError:
            raise NoReport("that report is no longer kept; run the lab again") from None

    def about(self) -> About:
        return parse(About, self._json("about.json"), "report")

    def pack(self) -> Pack:
        return restore_pack(self._json("pack.json"))

    def examples(self) -> list[Example]:
        return parse(list[Example], self._json("examples.json"), "examples")


class LabFolder:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def serials(self) -> list[int]:
        """Newest first."""
        stems = (file.stem for file in self._folder.glob("*.zip"))
        return sorted((int(stem) for stem in stems if stem.isascii() and stem.isdigit()), reverse=True)

    def report(self, serial: int) -> Report:
        return Report(self._folder / f"{serial}.zip")

    def abouts(self) -> Iterator[About]:
        """Newest first, and without any that are damaged."""
        for serial in self.serials():
            try:
                yield self.report(serial).about()
            except (NoReport, BadFile):
                _log.warning("report %s in %s is damaged, so it is left out", serial, self._folder)

    def keep(self, serial: int, report: bytes) -> None:
        self._write(f"{serial}.zip", report)
        for old in self.serials()[MOST_KEPT:]:
            self.discard(old)

    def discard(self, serial: int) -> None:
        try:
            (self._folder / f"{serial}.zip").unlink(missing_ok=True)
        except OSError as error:
            raise StorageError(str(error)) from None

    def form(self) -> dict[str, str]:
        with suppress(*_DAMAGE):
            return parse(dict[str, str], json.loads((self._folder / "form.json").read_bytes()), "form")
        return {}

    def keep_form(self, fields: dict[str, str]) -> None:
        self._write("form.json", json.dumps(fields).encode())

    def _write(self, name: str, data: bytes) -> None:
        staged = self._folder / f".{secrets.token_hex(8)}.tmp"
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            staged.write_bytes(data)
            staged.replace(self._folder / name)
        except OSError as error:
            with suppress(OSError):
                staged.unlink()
            raise StorageError(str(error)) from None
