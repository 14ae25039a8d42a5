// One table: its tools, the bar for the selected cell, and the grid.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { GLYPHS, IconButton } from "../../shell/Icon";
import prose from "../../shell/prose.module.css";
import type { Bench } from "../bench";
import { TOOLS } from "../glyphs";
import styles from "../studio.module.css";
import { t } from "../text";
import type { ColumnHelp, GameHelp, PackState, StudioFault, TableHelp, TableState } from "../wire";
import { CellBar } from "./CellBar";
import { useCursor } from "./cursor";
import { DeclaringTools } from "./Declaring";
import { Grid, type GridHandle } from "./Grid";
import gridStyles from "./grid.module.css";
import { findLine, linesOf, matching } from "./lines";
import { RowTools } from "./RowTools";
import { boundsOf, only, type Selection } from "./selection";

interface Props {
  bench: Bench;
  pack: PackState;
  help: GameHelp;
  /** Tests that fail, as faults of their rows. */
  failures: StudioFault[];
  table: TableHelp;
  state: TableState;
  onRow(id: string): void;
}

function useUndoKeys(bench: Bench): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      const key = event.key.toLowerCase();
      const typing =
        event.target instanceof Element &&
        event.target.closest(`dialog, [type="search"], .${gridStyles.editor}[data-open="true"]`);
      if (typing || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
      event.preventDefault();
      bench.step(key === "y" || event.shiftKey ? "redo" : "undo");
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [bench]);
}

export function TableEditor({ bench, pack, help, failures, table, state, onRow }: Props) {
  const { drafts, snag, sought } = bench.value;
  const grid = useRef<GridHandle>(null);
  const [search, setSearch] = useState("");
  // A file that is half written, or broken, keeps its last rows on screen, and so what is being typed in them.
  const readable = useRef(state);
  if (!state.problem) readable.current = state;
  const all = useMemo(() => {
    const here = (each: { table: string | null }) => each.table === table.name;
    return linesOf(
      readable.current.rows,
      drafts.filter(here).map(({ changes }) => changes),
      [...pack.faults, ...failures].filter(here),
      readable.current.images,
    );
  }, [state, drafts, pack.faults, failures]);
  const lines = useMemo(() => matching(all, search), [all, search]);
  const { selection, moves, select } = useCursor(
    `studio.${bench.key}.cursor.${table.name}`,
    lines,
    table.columns.length,
  );
  const line = lines[selection.at.row];
  const { top, bottom } = boundsOf(selection);
  useUndoKeys(bench);

  useLayoutEffect(() => {
    if (sought?.table !== table.name) return;
    if (search) return setSearch("");
    const row = findLine(lines, sought);
    const column = Math.max(
      0,
      table.columns.findIndex(({ name }) => name === sought.column),
    );
    select(only({ row, column }));
    grid.current?.focus();
    bench.patch({ sought: null });
  }, [sought, search]);
  useLayoutEffect(() => grid.current?.focus(), []);
  // Enter moves on a row, but the preview should stay with the one that has just been edited.
  // It also stays on coming back from a match, so that Play this plays the same row again.
  const lingering = useRef(bench.subject?.table === table.name);
  useLayoutEffect(() => {
    if (line && !lingering.current) onRow(line.id);
    lingering.current = false;
  }, [line?.id, moves]);
  const moveOn = (next: Selection) => {
    if (line) onRow(line.id);
    lingering.current = next.at.row !== selection.at.row;
    select(next);
  };

  return (
    <>
      <div class={styles.tools} role="toolbar" aria-label={t("tools")}>
        <IconButton
          icon={GLYPHS.undo}
          label={t("undo")}
          disabled={!pack.can_undo || !!snag}
          onClick={() => bench.step("undo")}
        />
        <IconButton
          icon={TOOLS.redo}
          label={t("redo")}
          disabled={!pack.can_redo || !!snag}
          onClick={() => bench.step("redo")}
        />
        {!state.problem && (
          <RowTools bench={bench} table={table} all={all} selected={lines.slice(top, bottom + 1)} />
        )}
        <DeclaringTools bench={bench} help={help} table={table} row={line?.id ?? null} />
        <span class={`${styles.file} ${prose.clipped}`} role="status" data-saved={drafts.length === 0}>
          {snag
            ? t("unsaved")
            : drafts.length > 0
              ? t("saving")
              : t(pack.own.includes(table.name) ? "savedIn" : "willSaveIn", { file: state.file })}
        </span>
        <input
          class={styles.input}
          type="search"
          placeholder={t("search")}
          aria-label={t("search")}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && grid.current?.focus()}
        />
      </div>
      {state.problem && (
        <div class={styles.unreadable} role="alert">
          <strong>{t("unreadable", { file: state.file || table.name })}</strong>
          <p lang="en">{state.problem}</p>
        </div>
      )}
      {!readable.current.problem && (
        <>
          <CellBar
            bench={bench}
            table={table}
            column={table.columns[selection.at.column] as ColumnHelp}
            line={line}
            onEdit={() => grid.current?.edit()}
            onChosen={() => grid.current?.focus()}
          />
          <Grid
            handle={grid}
            bench={bench}
            help={help}
            table={table}
            lines={lines}
            all={all}
            selection={selection}
            moves={moves}
            onSelect={select}
            onMoveOn={moveOn}
          />
        </>
      )}
    </>
  );
}
