// Draws lines with Tabulator. It reads a string as HTML, so it is only ever given elements.
import {
  type CellComponent,
  type ColumnDefinition,
  FormatModule,
  FrozenColumnsModule,
  ResizeColumnsModule,
  ResizeTableModule,
  type RowComponent,
  Tabulator,
} from "tabulator-tables";
import "tabulator-tables/dist/css/tabulator.css";
import { tip } from "../../shell/Tooltip";
import { clamp } from "../../stage/geometry";
import type { ColumnHelp } from "../wire";
import styles from "./grid.module.css";
import { faultAt, type Line, originOf, shownText } from "./lines";
import { boundsOf, type Cell, type Selection } from "./selection";

Tabulator.registerModule([FormatModule, FrozenColumnsModule, ResizeColumnsModule, ResizeTableModule]);

const ROW_HEIGHT = 28;
const LETTER_WIDTH = 7.6;
/** Widths are judged from this many rows. */
const SAMPLE = 200;

const span = (text: string) => Object.assign(document.createElement("span"), { textContent: text });

function widthOf({ name, file }: ColumnHelp, lines: Line[]): number {
  const letters = (text: string) => text.replace(/[\u2e80-\uffff]/g, "mm").length;
  const longest = Math.max(
    name.length,
    ...lines.slice(0, SAMPLE).map((line) => letters(shownText(line, name))),
  );
  return clamp(
    Math.ceil(longest * LETTER_WIDTH) + (file ? 56 : 30),
    name === "id" ? 96 : file ? 150 : 56,
    Math.min(name === "id" ? 220 : 340, innerWidth * 0.4),
  );
}

export class Sheet {
  private table: Tabulator;
  private lines: Line[] = [];
  private selection: Selection | null = null;
  private work: Promise<unknown>;
  private gone = false;

  constructor(
    private element: HTMLElement,
    private columns: ColumnHelp[],
    lines: Line[],
    /** Called whenever cells may have moved on the screen. */
    private moved: () => void,
    private picture: (path: string, version: string) => Promise<string | null>,
  ) {
    this.table = new Tabulator(element, {
      height: "100%",
      rowHeight: ROW_HEIGHT,
      index: "index",
      data: [],
      columns: columns.map((column, index) => this.define(column, index, widthOf(column, lines))),
      rowFormatter: (row) => this.markRow(row),
    });
    this.work = new Promise<void>((resolve) => this.table.on("tableBuilt", resolve));
    this.table.on("tableBuilt", () => {
      // Tabulator's scroller takes the focus but has no role, which a grid's child must.
      this.element.querySelector(".tabulator-tableholder")?.setAttribute("role", "rowgroup");
      this.element.querySelector(".tabulator-table")?.removeAttribute("role");
      this.element.removeAttribute("aria-owns");
    });
    for (const event of ["renderComplete", "scrollVertical", "scrollHorizontal", "columnResized"] as const)
      this.table.on(event, () => this.paint());
  }

  destroy(): void {
    this.inTurn(() => {
      this.gone = true;
      this.table.destroy();
    });
  }

  /** Keeps the scroll, and redraws only the lines that differ if their number is the same. */
  show(lines: Line[]): void {
    this.inTurn(async () => {
      const before = this.lines;
      this.lines = lines;
      if (before.length !== lines.length) await this.table.replaceData(lines.map((_, index) => ({ index })));
      else
        for (const [index, row] of this.table.getRows().entries())
          if (JSON.stringify(before[index]) !== JSON.stringify(lines[index])) row.reformat();
      this.paint();
    });
  }

  select(selection: Selection): void {
    this.selection = selection;
    this.paint();
  }

  /** Scrolls as little as brings a cell out from under the edges and the frozen column. */
  reveal(cell: Cell): void {
    this.inTurn(async () => {
      // Rows far from the view aren't drawn, and the scroll bar's place for them is only an estimate.
      if (!this.elementAt(cell) && this.lines[cell.row])
        await this.table.scrollToRow(cell.row, "center", true);
      const holder = this.element.querySelector(".tabulator-tableholder") as HTMLElement;
      const view = holder.getBoundingClientRect();
      const box = this.elementAt(cell)?.getBoundingClientRect();
      const frozen = this.elementAt({ ...cell, column: 0 })?.getBoundingClientRect();
      if (!box || !frozen) return;
      holder.scrollTop += Math.min(
        box.top - view.top,
        Math.max(0, box.bottom - view.top - holder.clientHeight),
      );
      if (cell.column > 0)
        holder.scrollLeft += Math.min(
          box.left - frozen.right,
          Math.max(0, box.right - view.left - holder.clientWidth),
        );
      this.paint();
    });
  }

  elementAt({ row, column }: Cell): HTMLElement | null {
    return this.element.querySelector(`[data-row="${row}"] > [data-index="${column}"]`);
  }

  cellOf(target: EventTarget | null): Cell | null {
    const cell = target instanceof Element ? target.closest<HTMLElement>("[data-index]") : null;
    return cell && { row: Number(cell.parentElement?.dataset.row), column: Number(cell.dataset.index) };
  }

  private inTurn(act: () => unknown): void {
    this.work = this.work.then(() => this.gone || act()).catch(reportError);
  }

  private define(column: ColumnHelp, index: number, width: number): ColumnDefinition {
    const titleFormatter = () => {
      const title = span(column.name);
      title.dataset.required = String(column.required);
      tip(() => column.description)(title);
      return title;
    };
    const formatter = (cell: CellComponent) => this.format(cell, column, index);
    return { title: "", field: `c${index}`, width, frozen: index === 0, titleFormatter, formatter };
  }

  private format(cell: CellComponent, { name, numeric, file }: ColumnHelp, index: number): HTMLElement {
    const line = this.lines[cell.getData().index];
    if (!line) return span("");
    const fault = faultAt(line, name);
    const element = cell.getElement();
    Object.assign(element.dataset, {
      index,
      column: name,
      numeric,
      origin: originOf(line, name),
      formula: line.formulas.includes(name),
      fault: fault ? (fault.warning ? "warning" : "error") : "none",
    });
    element.ariaInvalid = String(!!fault && !fault.warning);
    const text = span(shownText(line, name));
    if (/^#[0-9a-f]{6}$/i.test(text.textContent)) {
      text.className = styles.swatch ?? "";
      text.style.setProperty("--swatch", text.textContent);
    }
    const version = file === "image" && line.pictures[name];
    if (version)
      void this.picture(text.textContent, version).then(
        (src) => src && text.prepend(Object.assign(document.createElement("img"), { src, alt: "" })),
      );
    return text;
  }

  private markRow(row: RowComponent): void {
    const { index } = row.getData();
    const line = this.lines[index];
    if (!line) return;
    const changed = this.columns.some(({ name }) => originOf(line, name) === "changed");
    const faults = line.faults.some(({ warning }) => !warning);
    const state = line.removed ? "removed" : !line.inherited ? "own" : changed ? "changed" : "inherited";
    Object.assign(row.getElement().dataset, { row: index, id: line.id, state, faults });
  }

  private paint(): void {
    if (!this.selection) return;
    const { at } = this.selection;
    const { top, bottom, left, right } = boundsOf(this.selection);
    for (const element of this.element.querySelectorAll<HTMLElement>("[data-index]")) {
      const { row, column } = this.cellOf(element) as Cell;
      const selected = String(row >= top && row <= bottom && column >= left && column <= right);
      if (element.ariaSelected !== selected) element.ariaSelected = selected;
      element.toggleAttribute("data-cursor", row === at.row && column === at.column);
      element.toggleAttribute("data-current", row === at.row);
    }
    this.moved();
  }
}
