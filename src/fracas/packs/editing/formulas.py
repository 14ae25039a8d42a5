"""Which cells a workbook's formulas read. Changing one would leave a saved value that is no longer true."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence

from fracas.packs.editing.sheet_xml import Area, Formula, area_at
from fracas.packs.reading.workbook_xml import Book, cell_at, local_name

_LAST = (1_048_576, 16_384)
_EVERYWHERE: Area = ((1, 1), _LAST)

_STRING = re.compile(r'"(?:[^"]|"")*+"')
_COLUMN, _ROW = r"\$?[A-Za-z]{1,3}", r"\$?[0-9]{1,7}"
_TERM = re.compile(
    r"(?:\[(?P<book>[^\[\]]++)\]!?)?(?:(?:'(?P<quoted>(?:[^']|'')++)'|(?P<sheet>[\w.]++(?::[\w.]++)?))!)?"
    rf"(?:(?P<area>{_COLUMN}{_ROW}(?::{_COLUMN}{_ROW})?|{_COLUMN}:{_COLUMN}|{_ROW}:{_ROW})(?![\w.(\[])"
    r"|(?P<name>[\w.\\]++)(?P<call>\()?(?P<columns>\[(?:[^\[\]]|\[[^\]]*+\])*+\])?)"
)
_QUOTED_BOOK = re.compile(r"[^\[]*\[([^\]]+)\](.*)")
_CORNER = re.compile(r"(\$?)([A-Za-z]*)(\$?)([0-9]*)")


class Inputs:
    """With no `book`, of a CSV file, whose one sheet has no name."""

    def __init__(self, book: Book | None) -> None:
        self._sheets = list(book.sheets()) if book else [""]
        self._names = _defined_names(book) if book else {}
        self._tables = {table[0]: table[1:] for table in _tables(book)} if book else {}

    def terms_in(self, books: Collection[str], text: str, with_sheets: bool) -> str:
        """What a formula reads in another file, as a formula in that file. `books` are its names here."""
        texts, followed, found = [text], set(), []
        for each in texts:
            for term in _TERM.finditer(_STRING.sub('""', each)):
                quoted = _QUOTED_BOOK.fullmatch(term["quoted"] or "")
                book, sheet = quoted.groups() if quoted else (term["book"], term["sheet"])
                name = term["name"] or ""
                if book and book.casefold() in books:
                    where = f"'{sheet}'!" if sheet and with_sheets else ""
                    found.append(where + (term["area"] or name + (term["columns"] or "")))
                elif term["call"]:
                    names_it = any(f"[{key}]" in each.casefold() for key in books)
                    if name.upper() == "OFFSET" or (name.upper() == "INDIRECT" and names_it):
                        found.append(f"{name}()")
                elif not book and name.casefold() not in followed:
                    followed.add(name.casefold())
                    texts += self._names.get(name.casefold(), ())
        return "+".join(found)

    def of(self, sheet: str, formula: Formula) -> Iterator[tuple[str, Area]]:
        """The areas that a formula on `sheet` may read, each with its sheet's name."""
        (top, left), (bottom, right) = formula.area
        reach = (bottom - top, right - left) if formula.shared else (0, 0)
        return self._read_by(formula.text, sheet, reach, set())

    def _read_by(
        self, text: str, home: str, reach: tuple[int, int], followed: set[str]
    ) -> Iterator[tuple[str, Area]]:
        terms = [term for term in _TERM.finditer(_STRING.sub('""', text)) if not term["book"]]
        calls = {term["name"].upper() for term in terms if term["call"]}
        if "INDIRECT" in calls:
            yield from ((sheet, _EVERYWHERE) for sheet in self._sheets)
        for term in terms:
            name = (term["name"] or "").casefold()
            if term["area"]:
                area = _EVERYWHERE if "OFFSET" in calls else _area(term["area"], reach)
                named = term["sheet"] or (term["quoted"] or "").replace("''", "'") or home
                yield from ((sheet, area) for sheet in self._spanned(named))
            elif name in self._tables:
                sheet, area, headings = self._tables[name]
                yield sheet, _table_area(area, headings, term["columns"] or "")
            elif name not in followed and not term["call"]:
                followed.add(name)
                for meaning in self._names.get(name, ()):
                    yield from self._read_by(meaning, home, (0, 0), followed)

    def _spanned(self, named: str) -> list[str]:
        """One sheet, or those from `first:last`."""
        ends = named.casefold().split(":")
        found = [at for at, sheet in enumerate(self._sheets) if sheet.casefold() in ends]
        return self._sheets[found[0] : found[-1] + 1] if found else []


def _area(reference: str, reach: tuple[int, int]) -> Area:
    """`reach` is how far down and across the formula is copied."""
    rows, columns = [], []
    for corner in reference.split(":"):
        parts = _CORNER.fullmatch(corner)
        assert parts, "`_TERM` has matched it"
        first_fixed, letters, second_fixed, digits = parts.groups()
        if digits:
            rows += [
                int(digits),
                int(digits) + (0 if (second_fixed if letters else first_fixed) else reach[0]),
            ]
        if letters:
            column = cell_at(f"{letters}1")[1]
            columns += [column, column + (0 if first_fixed else reach[1])]
    rows, columns = rows or [1, _LAST[0]], columns or [1, _LAST[1]]
    return (min(rows), min(columns)), (max(rows), max(columns))


def _table_area(area: Area, headings: Sequence[str], specifier: str) -> Area:
    """The columns that `Table[...]` names, or else the whole table."""
    named = {name.lstrip("@").casefold() for name in re.findall(r"\[([^\[\]]*)\]", specifier)}
    (top, left), (bottom, _) = area
    found = [column for column, heading in enumerate(headings, left) if heading.casefold() in named]
    return ((top, found[0]), (bottom, found[-1])) if found else area


def _defined_names(book: Book) -> Mapping[str, list[str]]:
    """A name may mean something else on each sheet."""
    names: dict[str, list[str]] = {}
    current: list[list[str]] = []

    def start(tag: str, attributes: dict[str, str]) -> None:
        if local_name(tag) == "definedName":
            current.append(names.setdefault(attributes.get("name", "").casefold(), []))
            current[-1].append("")

    def text(data: str) -> None:
        if current:
            current[-1][-1] += data

    book.walk("xl/workbook.xml", start, lambda tag: current.clear(), text)
    return names


def _tables(book: Book) -> Iterator[tuple[str, str, Area, list[str]]]:
    """Each range that was formatted as a table: its name, sheet, area and headings."""
    for sheet, part in book.sheets().items():
        for table in book.linked(part, "/table"):
            for found in book.elements(table, "table"):
                headings = [column.get("name", "") for column in book.elements(table, "tableColumn")]
                yield found.get("displayName", "").casefold(), sheet, area_at(found["ref"]), headings
