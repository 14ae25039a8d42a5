"""Grows a sheet's Excel Table and its filter over new rows and columns, as typing beside them would."""

import re
from collections.abc import Iterator, Mapping
from xml.sax.saxutils import quoteattr

from fracas.packs.editing.errors import CannotEdit
from fracas.packs.editing.sheet_xml import Area, Element, Layout, Splice, area_at, covers, lay_out, opening
from fracas.packs.reading.grid import Grid
from fracas.packs.reading.workbook_xml import Book, Cell, address

_WORKBOOK = "xl/workbook.xml"


def grow_ranges(
    book: Book, layout: Layout, grid: Grid, key: Cell, texts: Mapping[Cell, str]
) -> Iterator[tuple[str, Splice]]:
    """Splices, each with its part. Only ranges that hold `key`, the `id` heading, are the table's."""
    sheets = book.sheets()
    sheet, last = sheets[grid.place.sheet], grid.lines[-1].number
    bottom = max((row for (row, _), text in texts.items() if text and row > last), default=0)
    headings = {column: text for (row, column), text in texts.items() if row == key[0]}

    def grown(element: Element) -> Area:
        first, (row, column) = area_at(element.attributes["ref"])
        while column + 1 in headings:
            column += 1
        return first, (max(row, bottom), column)

    tables = {part: lay_out(book.read(part)) for part in book.linked(sheet, "/table")}
    for part, table in tables.items():
        root = table.sections["table"]
        was, area = area_at(root.attributes["ref"]), grown(root)
        totals = int(root.attributes.get("totalsRowCount", 0))
        if any(covers(was, (key[0], column)) for column in headings):
            raise CannotEdit(f"{grid.place}: an Excel Table has this heading; change it there first")
        if not covers(was, key) or (area == was and bottom <= was[1][0] - totals):
            continue
        others = [
            area_at(each.sections["table"].attributes["ref"]) for each in tables.values() if each is not table
        ]
        if (totals and bottom >= was[1][0]) or any(
            _overlap(area, other) for other in (*others, *(merge for merge, _ in layout.merges))
        ):
            problem = "its totals row, another table or a merged cell is in the way"
            name = root.attributes.get("displayName", "")
            raise CannotEdit(
                f"{grid.place}: the Excel Table {name} can't grow, as {problem}; add this in your spreadsheet"
            )
        yield part, _moved(root, area)
        if found := table.sections.get("autoFilter"):
            yield part, _moved(found, (area[0], (area[1][0] - totals, area[1][1])))
        names = [headings[column] for column in range(was[1][1] + 1, area[1][1] + 1)]
        yield from ((part, splice) for splice in _columns(book, part, table.sections["tableColumns"], names))

    found = layout.sections.get("autoFilter")
    if found and covers(was := area_at(found.attributes["ref"]), key) and (area := grown(found)) != was:
        yield sheet, _moved(found, area)
        yield from ((_WORKBOOK, splice) for splice in _filter_name(book, grid.place.sheet, area))


def _overlap(one: Area, other: Area) -> bool:
    return all(one[0][axis] <= other[1][axis] and other[0][axis] <= one[1][axis] for axis in (0, 1))


def _moved(element: Element, area: Area) -> Splice:
    attributes = element.attributes | {"ref": ":".join(map(address, area))}
    return element.start, element.inside, opening(element, attributes, "/>" if element.empty else ">")


def _columns(book: Book, part: str, section: Element, names: list[str]) -> Iterator[Splice]:
    if names:
        ids = [int(column["id"]) for column in book.elements(part, "tableColumn")]
        tag = section.tag.removesuffix("s")
        added = (f'<{tag} id="{id}" name={quoteattr(name)}/>' for id, name in enumerate(names, max(ids) + 1))
        yield section.start, section.inside, opening(section, {"count": str(len(ids) + len(names))})
        yield section.closing, section.closing, "".join(added)


def _filter_name(book: Book, sheet: str, area: Area) -> Iterator[Splice]:
    """A workbook also keeps each sheet's filter as a hidden name."""
    xml = book.read(_WORKBOOK)
    index = [each["name"] for each in book.elements(_WORKBOOK, "sheet")].index(sheet)
    fixed = ":".join(re.sub(r"([A-Z]+)", r"$\1$", address(cell)) for cell in area)
    for name in lay_out(xml).names:
        own = name.attributes.get("localSheetId") == str(index)
        mark = xml.rfind(b"!$", name.inside, name.closing)
        if own and name.attributes.get("name") == "_xlnm._FilterDatabase" and mark >= 0:
            yield mark + 1, name.closing, fixed
