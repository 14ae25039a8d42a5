"""The formulas whose saved values an edit makes untrue. Fracas can't calculate them again.

If a table holds one, the edit is refused. Any other loses its saved value, so that a spreadsheet calculates
it on opening the file, and so that the reader would refuse it if it ever became part of a table.
"""

from collections.abc import Callable, Collection, Iterator
from xml.sax.saxutils import escape

from fracas.packs.editing.errors import CannotEdit
from fracas.packs.editing.formulas import Inputs
from fracas.packs.editing.sheet_xml import Formula, Layout, Splice, covers, lay_out, opening
from fracas.packs.reading.workbook_xml import Book, Cell, address

_ADVICE = "change it in your spreadsheet, which will calculate it again"


def refuse_formula_cells(book: Book, layout: Layout, cells: Collection[Cell]) -> None:
    for formula in layout.formulas:
        for cell in cells:
            if covers(formula.area, cell):
                raise CannotEdit(f"{book.place}, {address(cell)} holds a formula; {_ADVICE}")


def forget_stale_values(
    book: Book, edited: str, cells: Collection[Cell], is_read: Callable[[str, Cell], bool]
) -> Iterator[tuple[str, Splice]]:
    """Splices, each with its part. `is_read` says whether a sheet's cell is part of a table."""
    inputs, parts = Inputs(book), book.sheets()
    layouts = {sheet: lay_out(book.read(part)) for sheet, part in parts.items()}
    waiting = [
        (sheet, formula, areas)
        for sheet, layout in layouts.items()
        for formula in layout.formulas
        if (areas := list(inputs.of(sheet, formula)))
    ]
    # Each cell that has changed, with the edited one that it follows from.
    changed = {(edited, cell): cell for cell in cells}
    stale: set[tuple[str, Cell]] = set()
    while changed:
        latest, changed, untouched = changed, {}, []
        for sheet, formula, areas in waiting:
            causes = (
                cause
                for name, area in areas
                for (home, cell), cause in latest.items()
                if name == home and covers(area, cell)
            )
            if (cause := next(causes, None)) is None:
                untouched.append((sheet, formula, areas))
                continue
            for cell in _filled(layouts[sheet], formula):
                if is_read(sheet, cell):
                    reader = f"the formula in {sheet}!{address(cell)}, which is part of a table"
                    raise CannotEdit(f"{book.place}, {address(cause)} is read by {reader}; {_ADVICE}")
                changed[sheet, cell] = cause
        waiting = untouched
        stale.update(changed)
    for sheet, layout in layouts.items():
        formulas = {formula.cell: formula for formula in layout.formulas}
        for row, column in (cell for home, cell in stale if home == sheet):
            element = layout.cells[row][column]
            kept = {name: value for name, value in element.attributes.items() if name not in ("t", "vm")}
            inside = _to_calculate(formulas[row, column]) if (row, column) in formulas else ""
            yield (
                parts[sheet],
                (element.start, element.end, f"{opening(element, kept)}{inside}</{element.tag}>"),
            )


def _filled(layout: Layout, formula: Formula) -> list[Cell]:
    """A shared formula's area may have cells that have since been typed over."""
    if formula.shared:
        return [each.cell for each in layout.formulas if covers(formula.area, each.cell)]
    (top, _), (bottom, _) = formula.area
    rows = [top] if top == bottom else layout.cells
    return [(row, at) for row in rows for at in layout.cells.get(row, ()) if covers(formula.area, (row, at))]


def _to_calculate(formula: Formula) -> str:
    element = formula.element
    return f"{opening(element, element.attributes | {'ca': '1'})}{escape(formula.text)}</{element.tag}>"
