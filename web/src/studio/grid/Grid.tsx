// A table's cells, worked as in a spreadsheet: by mouse, touch, keys and the clipboard.
import type { RefObject } from "preact";
import { useImperativeHandle, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Refusal } from "../../net/refusal";
import { report } from "../../shell/Notices";
import { clamp } from "../../stage/geometry";
import { useSize } from "../../stage/size";
import { studio } from "../api";
import type { Bench } from "../bench";
import { t } from "../text";
import type { ColumnHelp, GameHelp, TableHelp } from "../wire";
import { pasted, pastedFile, readBlock, writeBlock } from "./clipboard";
import { wordsOf } from "./completion";
import { Editor } from "./Editor";
import styles from "./grid.module.css";
import { type Change, changeTo, type Line, ownText, shownText } from "./lines";
import { isMissing, pictureOf } from "./pictures";
import { RenameDialog } from "./RenameDialog";
import { afterKey, boundsOf, type Cell, only, type Selection } from "./selection";
import { Sheet } from "./sheet";

export interface GridHandle {
  focus(): void;
  edit(): void;
}

interface Props {
  handle: RefObject<GridHandle | null>;
  bench: Bench;
  help: GameHelp;
  table: TableHelp;
  lines: Line[];
  /** With those that a search hides. */
  all: Line[];
  selection: Selection;
  /** Changes when the selection should be scrolled to. */
  moves: number;
  onSelect(selection: Selection): void;
  /** In place of `onSelect`, when it is an edit that moves the selection. */
  onMoveOn(selection: Selection): void;
}

/** `line` is as it was when typing began. */
interface Typing {
  line: Line;
  column: ColumnHelp;
  text: string;
  touched: boolean;
}

/** Lays the text box over its cell, and opens its help towards the roomier side. */
function place(frame: HTMLElement, cell: HTMLElement, roomy: boolean): void {
  const [outer, inner] = [frame.getBoundingClientRect(), cell.getBoundingClientRect()];
  const width = Math.min(outer.width, Math.max(inner.width, roomy ? 420 : 120));
  const left = clamp(inner.left - outer.left, 0, outer.width - width);
  frame.style.setProperty("--left", `${left}px`);
  frame.style.setProperty("--top", `${clamp(inner.top - outer.top, 0, outer.height - inner.height)}px`);
  frame.style.setProperty("--wide", `${width}px`);
  frame.dataset.upward = String(inner.top > innerHeight * 0.56);
  frame.dataset.leftward = String(left > outer.width - 300 && left + width > 300);
}

export function Grid({
  handle,
  bench,
  help,
  table,
  lines,
  all,
  selection,
  moves,
  onSelect,
  onMoveOn,
}: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const host = useRef<HTMLDivElement>(null);
  const box = useRef<HTMLTextAreaElement>(null);
  const sheet = useRef<Sheet | null>(null);
  const dragging = useRef(false);
  const tappedAgain = useRef(false);
  const [typing, setTyping] = useState<Typing | null>(null);
  const [renaming, setRenaming] = useState<{ line: Line; id: string } | null>(null);
  // An inherited row moves to the end as its new id is saved, and the view must follow.
  const [renames, setRenames] = useState(0);
  const names = table.columns.map(({ name }) => name);
  // A pack's own rows can change its columns, and the sheet is then drawn afresh.
  const headings = JSON.stringify(table.columns);
  const line = lines[selection.at.row];
  const column = typing?.column ?? (table.columns[selection.at.column] as ColumnHelp);
  const { top, bottom, left, right } = boundsOf(selection);

  const follow = useRef(() => {});
  follow.current = () => {
    const cell = sheet.current?.elementAt(selection.at);
    if (frame.current && cell) place(frame.current, cell, column.language !== null);
  };
  useLayoutEffect(() => {
    const made = new Sheet(
      host.current as HTMLElement,
      table.columns,
      all,
      () => follow.current(),
      (path, version) => pictureOf(bench, path, version),
    );
    sheet.current = made;
    return () => made.destroy();
  }, [headings]);
  useLayoutEffect(() => sheet.current?.show(lines), [lines, headings]);
  useLayoutEffect(() => sheet.current?.select(selection));
  useLayoutEffect(() => sheet.current?.reveal(selection.to), [moves, renames, headings]);
  // The list of faults, or a phone's keyboard, mustn't cover a cell that was in view.
  const { height } = useSize(frame);
  const lastHeight = useRef(0);
  useLayoutEffect(() => {
    const cell = sheet.current?.elementAt(selection.at)?.getBoundingClientRect();
    const depth = cell && frame.current ? cell.top - frame.current.getBoundingClientRect().top : -1;
    if (depth > 0 && depth < lastHeight.current) sheet.current?.reveal(selection.at);
    lastHeight.current = height;
  }, [height]);

  const save = (changes: Change[], contested = false) =>
    bench.edit({ table: table.name, changes, contested });
  const focus = () => box.current?.focus({ preventScroll: true });
  const begin = (text?: string) => {
    if (typing) return;
    if (!line || line.removed) {
      if (box.current) box.current.value = "";
      return;
    }
    sheet.current?.reveal(selection.at);
    setTyping({ line, column, text: text ?? shownText(line, column.name), touched: text !== undefined });
    if (text === undefined && box.current?.inputMode === "none") {
      // A phone shows its keyboard only when the focus arrives.
      box.current.blur();
      box.current.inputMode = "text";
    }
    focus();
  };
  const commit = (text: string, down: number, across: number) => {
    if (!typing) return;
    const { name } = typing.column;
    const now = all.find(({ key }) => key === typing.line.key);
    const contested = !now || ownText(now, name) !== ownText(typing.line, name);
    const [edited, wanted] = [now ?? typing.line, text.trim()];
    const differs = wanted !== shownText(typing.line, name);
    const renamed = name === "id" && differs && !!wanted;
    if (renamed && edited.inherited) setRenaming({ line: edited, id: wanted });
    else if (differs) save(changeTo(edited, [[name, wanted]]), contested);
    setTyping(null);
    // The cell's bar offers the file that is missing, so the selection stays for it.
    if (isMissing(typing.column, wanted, bench.value.tables[table.name]?.images ?? {})) return;
    if ((down && !renamed) || across)
      onMoveOn(only({ row: selection.at.row + down, column: selection.at.column + across }));
  };
  const rename = async ({ key, id }: Line, to: string) => {
    const saved = save([{ key, id, cells: { id: to } }]);
    bench.jump({ table: table.name, id: to });
    await saved;
    setRenames((count) => count + 1);
  };
  /** An image or a sound that lands on another cell of a row goes to the row's cell for one. */
  const addImage = (at: Cell, file: File) => {
    const [row, aimed] = [lines[at.row], table.columns[at.column]];
    const medium = file.type.startsWith("audio/") ? "sound" : "image";
    const into = aimed?.file ? aimed : table.columns.find((each) => each.file === medium);
    if (!row || row.removed || !into) return report(new Refusal("no_image_here"));
    const text = shownText(row, into.name);
    const missing = isMissing(into, text, bench.value.tables[table.name]?.images ?? {});
    bench.addImage({ table: table.name, id: row.id, column: into.name }, file, missing ? text : file.name);
    setTyping(null);
    onSelect(only({ row: at.row, column: table.columns.indexOf(into) }));
    focus();
  };
  const onDrag = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    // Otherwise the browser leaves the page to show the file.
    event.preventDefault();
    const over = sheet.current?.cellOf(event.target);
    const file = event.dataTransfer.files[0];
    if (event.type === "drop" && file)
      addImage(over ?? (typing ? selection.at : { row: -1, column: 0 }), file);
    else if (over && !typing && (over.row !== selection.at.row || over.column !== selection.at.column))
      onSelect(only(over));
  };
  useImperativeHandle(handle, () => ({ focus, edit: () => begin() }));

  const block = { lines: lines.slice(top, bottom + 1), names: names.slice(left, right + 1) };
  const clear = () =>
    save(
      block.lines.flatMap((each) =>
        changeTo(
          each,
          block.names.map((name) => [name, ""]),
        ),
      ),
    );
  const onIdleKey = (event: KeyboardEvent) => {
    const moved = afterKey(selection, event);
    const across = selection.at.column + (event.shiftKey ? -1 : 1);
    if (moved) onSelect(moved);
    else if (event.key === "Enter" || event.key === "F2") begin();
    else if (event.key === "Delete" || event.key === "Backspace") clear();
    else if (event.key === "Tab" && across >= 0 && across < names.length)
      onSelect(only({ ...selection.at, column: across }));
    else if (event.key === "a" && (event.ctrlKey || event.metaKey))
      onSelect({ at: { row: lines.length, column: names.length }, to: { row: 0, column: 0 } });
    else return;
    event.preventDefault();
  };
  const onClipboard = (event: ClipboardEvent) => {
    if (!event.clipboardData) return;
    const file = event.type === "paste" && pastedFile(event.clipboardData);
    if (file && (!typing || column.file)) {
      event.preventDefault();
      return addImage(selection.at, file);
    }
    if (typing) return;
    event.preventDefault();
    if (event.type === "paste") {
      const text = event.clipboardData.getData("text/plain");
      if (text) save(pasted(readBlock(text), selection, names, table.renamed, lines, all));
      return;
    }
    const texts = block.lines.map((each) => block.names.map((name) => shownText(each, name)));
    event.clipboardData.setData("text/plain", writeBlock(texts));
    if (event.type === "cut") clear();
  };

  const onMouseDown = (event: MouseEvent) => {
    const cell = sheet.current?.cellOf(event.target);
    if (!cell) return;
    event.preventDefault();
    if (typing) commit(typing.text, 0, 0);
    dragging.current = true;
    addEventListener("mouseup", () => (dragging.current = false), { once: true });
    onSelect(event.shiftKey ? { at: selection.at, to: cell } : only(cell));
    focus();
  };
  const onMouseMove = ({ target }: MouseEvent) => {
    const to = dragging.current ? sheet.current?.cellOf(target) : null;
    if (to && (to.row !== selection.to.row || to.column !== selection.to.column))
      onSelect({ at: selection.at, to });
  };
  const onPointerDown = ({ pointerType, target }: PointerEvent) => {
    tappedAgain.current =
      pointerType === "touch" && target instanceof Element && !!target.closest("[data-cursor]");
  };

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the cell's bar has a button that does what a drop does
    <div
      class={styles.grid}
      ref={frame}
      data-mod={bench.value.pack?.extends}
      onCopy={onClipboard}
      onCut={onClipboard}
      onPaste={onClipboard}
      onDragOver={onDrag}
      onDrop={onDrag}
    >
      {/* biome-ignore lint/a11y: keys go to the text box, and Tabulator gives the cells their roles */}
      <div
        class={styles.sheet}
        onPointerDown={onPointerDown}
        onMouseDown={onMouseDown}
        onMouseMove={onMouseMove}
        onClick={() => tappedAgain.current && begin()}
        onDblClick={({ target }) => sheet.current?.cellOf(target) && begin()}
        onFocusIn={focus}
      >
        <div key={headings} ref={host} />
      </div>
      {lines.length === 0 && <p class={styles.empty}>{t(all.length ? "noMatches" : "noRows")}</p>}
      <Editor
        box={box}
        label={line ? `${line.id}, ${column.name}: ${shownText(line, column.name)}` : table.name}
        text={typing?.text ?? null}
        touched={!!typing?.touched}
        column={column}
        words={wordsOf(help, column)}
        ids={bench.value.ids}
        judge={(text) => studio.trial(bench.key, table.name, { column: column.name, text })}
        onText={(text) => (typing ? setTyping({ ...typing, text, touched: true }) : begin(text))}
        onCommit={commit}
        onCancel={() => setTyping(null)}
        onIdleKey={onIdleKey}
      />
      {renaming && (
        <RenameDialog
          from={renaming.line.id}
          to={renaming.id}
          onRename={() => rename(renaming.line, renaming.id)}
          onClose={() => setRenaming(null)}
        />
      )}
    </div>
  );
}
