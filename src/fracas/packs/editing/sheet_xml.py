"""Finds where each row and cell lies in a worksheet's XML, so that one can be replaced and no other byte."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from xml.parsers import expat
from xml.sax.saxutils import quoteattr

from fracas.packs.reading.workbook_xml import Cell, cell_at, local_name

Area = tuple[Cell, Cell]
# The offsets between which the XML is replaced, and with what.
Splice = tuple[int, int, str]

_TAG = re.compile(rb"""<(?:[^>"']++|"[^"]*+"|'[^']*+')*+>""")


@dataclass(slots=True)
class Element:
    """Offsets of its opening tag, of what is inside, of its closing tag, and of what follows."""

    tag: str
    attributes: dict[str, str]
    start: int
    inside: int = 0
    closing: int = 0
    end: int = 0

    @property
    def empty(self) -> bool:
        """Written as `<tag/>`."""
        return self.closing == self.end


@dataclass(slots=True)
class Formula:
    """`area` is the cells that it fills. A `shared` one is copied over them, with its references moved."""

    cell: Cell
    area: Area
    shared: bool
    element: Element
    text: str = ""


@dataclass
class Layout:
    rows: dict[int, Element] = field(default_factory=dict)
    cells: dict[int, dict[int, Element]] = field(default_factory=dict)
    formulas: list[Formula] = field(default_factory=list)
    merges: list[tuple[Area, Element]] = field(default_factory=list)
    columns: list[Element] = field(default_factory=list)
    names: list[Element] = field(default_factory=list)
    # Such as `dimension`, `sheetData` and `mergeCells`.
    sections: dict[str, Element] = field(default_factory=dict)


def area_at(reference: str) -> Area:
    first, _, last = reference.partition(":")
    return cell_at(first), cell_at(last or first)


def covers(area: Area, cell: Cell) -> bool:
    (top, left), (bottom, right) = area
    return top <= cell[0] <= bottom and left <= cell[1] <= right


def opening(element: Element, attributes: Mapping[str, str], end: str = ">") -> str:
    return (
        f"<{element.tag}{''.join(f' {name}={quoteattr(value)}' for name, value in attributes.items())}{end}"
    )


def lay_out(xml: bytes) -> Layout:
    """Of a worksheet, an Excel Table or the list of names. The workbook has passed `survey_workbook`."""
    return _Scan(xml).layout


class _Scan:
    def __init__(self, xml: bytes) -> None:
        self.xml = xml
        self.layout = Layout()
        self.open: list[Element] = []
        self.row = self.column = 0
        self.formula: Formula | None = None
        self.parser = expat.ParserCreate()
        self.parser.StartElementHandler = self.start
        self.parser.EndElementHandler = self.end
        self.parser.CharacterDataHandler = self.text
        self.parser.Parse(xml, True)

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        element = Element(tag, attributes, self.parser.CurrentByteIndex)
        within = local_name(self.open[-1].tag) if self.open else ""
        self.open.append(element)
        match within, local_name(tag):
            case "sheetData", "row":
                self.row, self.column = int(attributes.get("r", self.row + 1)), 0
                self.layout.rows[self.row] = element
            case "row", "c":
                self.column = cell_at(attributes["r"])[1] if "r" in attributes else self.column + 1
                self.layout.cells.setdefault(self.row, {})[self.column] = element
            case "c", "f":
                cell = self.row, self.column
                area = area_at(attributes["ref"]) if "ref" in attributes else (cell, cell)
                self.formula = Formula(cell, area, attributes.get("t") == "shared", element)
                self.layout.formulas.append(self.formula)
            case "mergeCells", "mergeCell":
                self.layout.merges.append((area_at(attributes["ref"]), element))
            case "cols", "col":
                self.layout.columns.append(element)
            case "definedNames", "definedName":
                self.layout.names.append(element)
            case "" | "worksheet" | "table", name:
                self.layout.sections[name] = element

    def text(self, data: str) -> None:
        if self.formula:
            self.formula.text += data

    def end(self, tag: str) -> None:
        element, self.formula = self.open.pop(), None
        element.inside = self._after_tag(element.start)
        if self.xml[element.inside - 2 : element.inside] == b"/>":
            element.closing = element.end = element.inside
        else:
            element.closing = self.parser.CurrentByteIndex
            element.end = self._after_tag(element.closing)

    def _after_tag(self, start: int) -> int:
        found = _TAG.match(self.xml, start)
        assert found, "expat has read this tag"
        return found.end()
