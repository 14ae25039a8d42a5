// Adding a column or a table, which is a row of `columns` or `tables`.
import { useState } from "preact/hooks";
import { Choice } from "../../shell/Choice";
import controls from "../../shell/controls.module.css";
import { Dialog } from "../../shell/Dialog";
import { IconButton } from "../../shell/Icon";
import { report } from "../../shell/Notices";
import prose from "../../shell/prose.module.css";
import { studio } from "../api";
import type { Bench, Spot } from "../bench";
import { TOOLS } from "../glyphs";
import styles from "../studio.module.css";
import { TextField } from "../TextField";
import { t } from "../text";
import type { GameHelp, TableHelp } from "../wire";
import { shownText } from "./lines";

const TYPES = ["number", "whole", "percent", "flag", "text", "formula", "effect"] as const;
const KINDS = ["rows", "grid", "gear"] as const;

interface Props {
  bench: Bench;
  help: GameHelp;
  table: TableHelp;
  /** The id of the selected row. */
  row: string | null;
  onClose(): void;
}

function problemWith(id: string, others: { name: string }[], taken: string): string | null {
  if (others.some(({ name }) => name.toLowerCase() === id.toLowerCase())) return taken;
  return /^(\p{L}[\p{L}\p{N}_]*)?$/u.test(id) ? null : t("nameLetters");
}

/** Goes to what the row made, or to the row itself if it has a fault. */
async function declare(bench: Bench, table: string, id: string, cells: Record<string, string>, made: Spot) {
  if (!(await bench.reshape({ table, changes: [{ key: id, id, cells }] }))) return;
  const fault = bench.value.pack?.faults.find(
    (each) => each.table === table && each.id === id && !each.warning,
  );
  bench.jump(fault ? { table, id, column: fault.column } : made);
}

function NewColumn({ bench, help, table, row, onClose }: Props) {
  const [id, setId] = useState("");
  const [type, setType] = useState("number");
  const [many, setMany] = useState(false);
  const { columns: declared = [], tables: own = [] } = bench.value.ids;
  const isShared = declared.includes(id);
  const ofRows = !TYPES.some((each) => each === type);
  const targets = new Set([...own, ...help.tables.filter(({ named }) => named).map(({ name }) => name)]);
  const problem = problemWith(id, table.columns, t("columnTaken"));
  const cells = async (): Promise<Record<string, string>> => {
    const twin = (await studio.table(bench.key, "columns")).rows.find((each) => each.id === id);
    if (twin) return { tables: `${shownText(twin, "tables").replace(/^\[|\]$/g, "")} ${table.name}` };
    return { tables: table.name, type, many: ofRows && many ? "yes" : "" };
  };
  const add = (event: Event) => {
    event.preventDefault();
    onClose();
    const made = { table: table.name, id: row, column: id };
    cells()
      .then((cells) => declare(bench, "columns", id, cells, made))
      .catch(report);
  };
  return (
    <Dialog title={t("addColumnTo", { table: table.name })} onClose={onClose}>
      <form class={styles.form} onSubmit={add}>
        <TextField label={t("heading")} value={id} onChange={(text) => setId(text.trim())} />
        {!isShared && (
          <label>
            <div class={controls.fieldLabel}>{t("holds")}</div>
            <select
              class={styles.input}
              value={type}
              onChange={(event) => setType(event.currentTarget.value)}
            >
              {TYPES.map((each) => (
                <option key={each} value={each}>
                  {t(`type.${each}`)}
                </option>
              ))}
              {[...targets].map((each) => (
                <option key={each} value={each}>
                  {t("type.row", { table: each })}
                </option>
              ))}
            </select>
          </label>
        )}
        {!isShared && ofRows && (
          <Choice
            label={t("howMany")}
            value={many}
            options={[
              [false, t("one")],
              [true, t("several")],
            ]}
            onChange={setMany}
          />
        )}
        <p class={problem ? prose.lost : prose.muted}>
          {problem ?? t(isShared ? "columnShared" : "columnHint")}
        </p>
        <button type="submit" class={controls.primary} disabled={!id || !!problem}>
          {t("add")}
        </button>
      </form>
    </Dialog>
  );
}

function NewTable({ bench, help, onClose }: Props) {
  const [id, setId] = useState("");
  const [kind, setKind] = useState<(typeof KINDS)[number]>("rows");
  const problem = problemWith(id, help.tables, t("tableTaken"));
  const add = (event: Event) => {
    event.preventDefault();
    onClose();
    // With a default, a grid's new row needn't be filled in before the pack can be played again.
    const cells = { kind, default: kind === "grid" ? "1" : "" };
    declare(bench, "tables", id, cells, { table: id, id: null }).catch(report);
  };
  return (
    <Dialog title={t("addTable")} onClose={onClose}>
      <form class={styles.form} onSubmit={add}>
        <TextField label={t("name")} value={id} onChange={(text) => setId(text.trim())} />
        <Choice
          label={t("form")}
          value={kind}
          options={KINDS.map((each) => [each, t(`kind.${each}`)] as const)}
          onChange={setKind}
        />
        <p class={problem ? prose.lost : prose.muted}>{problem ?? t(`kind.${kind}.blurb`)}</p>
        <button type="submit" class={controls.primary} disabled={!id || !!problem}>
          {t("add")}
        </button>
      </form>
    </Dialog>
  );
}

export function DeclaringTools(props: Omit<Props, "onClose">) {
  const [adding, setAdding] = useState<"column" | "table" | null>(null);
  const close = () => setAdding(null);
  if (!props.help.declares) return null;
  return (
    <>
      <IconButton
        icon={TOOLS.column}
        label={t("addColumn")}
        disabled={!props.table.extensible}
        onClick={() => setAdding("column")}
      />
      <IconButton icon={TOOLS.table} label={t("addTable")} onClick={() => setAdding("table")} />
      {adding === "column" && <NewColumn {...props} onClose={close} />}
      {adding === "table" && <NewTable {...props} onClose={close} />}
    </>
  );
}
