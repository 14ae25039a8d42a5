"""Looks through a workbook's XML for what calamine doesn't tell.

Calamine gives an error cell and an uncalculated formula as blanks, gives `30%` as 0.3, and allocates
whatever a file asks for. So this pass finds those cells and enforces the limits before it runs.
"""

import posixpath
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from xml.parsers import expat
from zipfile import ZipFile

from fracas.packs import limits
from fracas.packs.report import Place, Unreadable, column_letters

_ADDRESS = re.compile(r"\$?([A-Za-z]{1,3})\$?([0-9]{1,9})")
_LITERAL = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]')
_BUILT_IN_PERCENT = ("9", "10")
# Over a range in one column, or over a column of an Excel Table.
_SUMMARY = re.compile(
    r"(?:_xlfn\.)?(?:SUM|SUBTOTAL|AGGREGATE|AVERAGE|MEDIAN|MIN|MAX|COUNTA?)\((?:[0-9]+, ?)*"
    r"(?:\$?(?P<column>[A-Z]{1,3})\$?[0-9]+:\$?(?P=column)\$?[0-9]+|[\w.]*\[[^\[\]@]+\])\)",
    re.IGNORECASE,
)


Cell = tuple[int, int]  # Row and column, from 1.


@dataclass
class Survey:
    """What one sheet holds beyond its values."""

    spoiled: dict[Cell, str] = field(default_factory=dict)
    percentages: set[Cell] = field(default_factory=set)
    merges: list[tuple[Cell, Cell]] = field(default_factory=list)
    # Formulas saved as 0 by a program that leaves it to the spreadsheet to calculate them.
    uncalculated: dict[Cell, str] = field(default_factory=dict)
    # Formulas that sum up their own column.
    summaries: list[Cell] = field(default_factory=list)


def survey_workbook(archive: ZipFile, place: Place) -> dict[str, Survey]:
    """By sheet name. Raises `Unreadable` past a limit, and the parsers' own errors for damage."""
    book = Book(archive, place)
    book.spend(sum(part.file_size for part in archive.infolist()))
    if archive.testzip() is not None:
        raise ValueError("a part of the archive is damaged")
    book.read_strings()
    book.read_styles()
    surveys = {}
    for name, part in book.sheets().items():
        sheet = _SheetScan(book, place._replace(sheet=name))
        book.walk(part, sheet.start, sheet.end, sheet.text)
        surveys[name] = sheet.survey
    return surveys


class Book:
    """The parts of a workbook's archive."""

    def __init__(self, archive: ZipFile, place: Place) -> None:
        self.archive = archive
        self.place = place
        self.parts = {name.lower().replace("\\", "/"): name for name in archive.namelist()}
        self.string_sizes: list[int] = []
        self.percent_styles: set[str] = set()
        self.recalculates = False
        self.cells = 0
        self._bytes = 0

    def spend(self, size: int) -> None:
        self._bytes += size
        if self._bytes > limits.UNPACKED_BYTES:
            most = limits.UNPACKED_BYTES // limits.MEGABYTE
            raise Unreadable(self.place, f"this workbook unpacks to more than the limit of {most} MB")

    def sheets(self) -> dict[str, str]:
        """The part that holds each worksheet, by its name."""
        links = {link["Id"]: link for link in self.elements("xl/_rels/workbook.xml.rels", "Relationship")}
        settings = self.elements("xl/workbook.xml", "calcPr")
        self.recalculates = any(
            found.get("fullCalcOnLoad") in ("1", "true") or found.get("calcOnSave") in ("0", "false")
            for found in settings
        )
        sheets = {}
        for sheet in self.elements("xl/workbook.xml", "sheet"):
            link = links[next(value for key, value in sheet.items() if key.endswith(":id"))]
            if link["Type"].endswith("/worksheet"):
                sheets[sheet["name"]] = _resolved("xl", link["Target"])
        if len(set(sheets.values())) < len(sheets):
            raise ValueError("two sheets share one part")
        return sheets

    def read_strings(self) -> None:
        def start(tag: str, attributes: dict[str, str]) -> None:
            name = local_name(tag)
            if name == "si":
                self.string_sizes.append(0)
            elif name == "sst" and int(attributes.get("uniqueCount", 0)) > limits.WORKBOOK_CELLS:
                raise ValueError("an impossible number of strings")

        def text(data: str) -> None:
            if self.string_sizes:
                self.string_sizes[-1] += len(data)

        if "xl/sharedstrings.xml" in self.parts:
            self.walk("xl/sharedstrings.xml", start, text=text)

    def read_styles(self) -> None:
        if "xl/styles.xml" not in self.parts:
            return
        percent = dict.fromkeys(_BUILT_IN_PERCENT, True)
        formats: list[str] = []
        section = ""

        def start(tag: str, attributes: dict[str, str]) -> None:
            nonlocal section
            name = local_name(tag)
            if name in ("numFmts", "cellStyleXfs", "cellXfs", "dxfs"):
                section = name
            elif (section, name) == ("numFmts", "numFmt"):
                percent[attributes["numFmtId"]] = "%" in _LITERAL.sub("", attributes["formatCode"][:255])
            elif (section, name) == ("cellXfs", "xf"):
                formats.append(attributes.get("numFmtId", "0"))

        self.walk("xl/styles.xml", start)
        self.percent_styles = {str(style) for style, format in enumerate(formats) if percent.get(format)}

    def walk(
        self,
        part: str,
        start: Callable[[str, dict[str, str]], None],
        end: Callable[[str], None] | None = None,
        text: Callable[[str], None] | None = None,
    ) -> None:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = _refuse_doctype
        parser.StartElementHandler = start
        parser.EndElementHandler = end
        parser.CharacterDataHandler = text
        parser.Parse(self.read(part), True)

    def read(self, part: str) -> bytes:
        return self.archive.read(self.parts[part.lower()])

    def linked(self, part: str, kind: str) -> list[str]:
        """The parts that this one links to, whose type ends with `kind`."""
        folder, name = posixpath.split(part)
        links = f"{folder}/_rels/{name}.rels"
        found = self.elements(links, "Relationship") if links.lower() in self.parts else []
        return [_resolved(folder, link["Target"]) for link in found if link["Type"].endswith(kind)]

    def elements(self, part: str, name: str) -> list[dict[str, str]]:
        found: list[dict[str, str]] = []
        self.walk(part, lambda tag, attributes: found.append(attributes) if local_name(tag) == name else None)
        return found


class _SheetScan:
    def __init__(self, book: Book, place: Place) -> None:
        self.book = book
        self.place = place
        self.survey = Survey()
        self.row = self.column = 0
        self.height = self.width = 0
        self.attributes: dict[str, str] = {}
        self.in_formula = self.in_value = False
        self.formula: str | None = None
        # The number under which this cell's formula is shared, and those of the summaries.
        self.share: str | None = None
        self.shared_summaries: set[str] = set()
        self.value: str | None = None

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        name = local_name(tag)
        if name == "c":
            self.row, self.column = (
                cell_at(attributes["r"]) if "r" in attributes else (self.row, self.column + 1)
            )
            self.attributes, self.formula, self.value = attributes, None, None
        elif name in ("v", "is"):
            self.in_value, self.value = True, ""
        elif name == "f":
            self.in_formula, self.formula, self.share = True, "", attributes.get("si")
        elif name == "row":
            self.row, self.column = int(attributes.get("r", self.row + 1)), 0
        elif name == "mergeCell":
            first, _, last = attributes["ref"].partition(":")
            self.survey.merges.append((cell_at(first), cell_at(last or first)))

    def text(self, data: str) -> None:
        if self.in_value:
            self.value = (self.value or "") + data
        elif self.in_formula:
            self.formula = (self.formula or "") + data

    def end(self, tag: str) -> None:
        name = local_name(tag)
        if name in ("v", "is", "f"):
            self.in_value = self.in_formula = False
        elif name == "c" and (self.formula is not None or self.value is not None):
            self._extend()
            self._classify((self.row, self.column))
            if self.formula is not None and self._is_summary(self.formula):
                self.survey.summaries.append((self.row, self.column))

    def _is_summary(self, formula: str) -> bool:
        """A formula that was filled across has its text only in the first cell."""
        if not formula:
            return self.share in self.shared_summaries
        found = _SUMMARY.fullmatch(formula.strip())
        if found is None or (found["column"] and _column(found["column"].upper()) != self.column):
            return False
        if self.share is not None:
            self.shared_summaries.add(self.share)
        return True

    def _classify(self, cell: Cell) -> None:
        kind = self.attributes.get("t", "n")
        if kind == "e":
            problem = f"this cell holds the spreadsheet error {(self.value or '')[:20]}"
            self.survey.spoiled[cell] = f"{problem}; fix its formula or type the value"
        elif self.formula is not None and (self.value is None or (not self.value and kind != "str")):
            advice = "open the workbook in a spreadsheet and save it again, or type the value"
            self.survey.spoiled[cell] = f"this formula has no saved value; {advice}"
        elif kind == "s" and self.value:
            # One long string, shared by many cells, is copied for each of them.
            self.book.spend(self.book.string_sizes[int(self.value)])
        elif kind == "n":
            if self.attributes.get("s") in self.book.percent_styles:
                self.survey.percentages.add(cell)
            if self.formula is not None and self.value in ("0", "0.0") and self.book.recalculates:
                self.survey.uncalculated[cell] = self.formula

    def _extend(self) -> None:
        if self.row < 1:
            raise ValueError("a row number below 1")
        if self.row <= self.height and self.column <= self.width:
            return
        height, width = max(self.height, self.row), max(self.width, self.column)
        self.book.cells += height * width - self.height * self.width
        self.height, self.width = height, width
        if height > limits.ROWS or width > limits.COLUMNS or self.book.cells > limits.WORKBOOK_CELLS:
            raise Unreadable(
                self.place._replace(row=self.row, column=min(self.column, 16_384)),
                f"this cell is too far out: a sheet may have {limits.ROWS:,} rows and {limits.COLUMNS} "
                f"columns, and a workbook {limits.WORKBOOK_CELLS:,} cells",
            )


def _resolved(folder: str, target: str) -> str:
    return posixpath.normpath(posixpath.join(f"/{folder}", target)).lstrip("/")


def local_name(tag: str) -> str:
    return tag.rpartition(":")[2] if ":" in tag else tag


def address(cell: Cell) -> str:
    return f"{column_letters(cell[1])}{cell[0]}"


def cell_at(written: str) -> Cell:
    found = _ADDRESS.fullmatch(written)
    if found is None:
        raise ValueError("not a cell's address")
    return int(found[2]), _column(found[1].upper())


@cache
def _column(letters: str) -> int:
    return sum((ord(letter) - ord("A") + 1) * 26**at for at, letter in enumerate(reversed(letters)))


def _refuse_doctype(*declaration: object) -> None:
    raise ValueError("no spreadsheet writes a DOCTYPE, and its entities could expand without end")
