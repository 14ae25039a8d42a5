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

/** The dialog stays until the row is saved. The grid then shows what it `made`, or its fault if it has one. */
function useDeclaring({ bench, onClose }: Props, table: string, id: string, made: Spot) {
  const [busy, setBusy] = useState(false);
  const declare = async (cells: Promise<Record<string, string>>) => {
    if (!(await bench.reshape({ table, changes: [{ key: id, id, cells: await cells }] }))) return;
    const faults = bench.value.pack?.faults ?? [];
    const fault = faults.find((each) => each.table === table && each.id === id && !each.warning);
    onClose();
    bench.jump(fault ? { table, id, column: fault.column } : made);
  };
  const submit = (cells: () => Promise<Record<string, string>>) => (event: Event) => {
    event.preventDefault();
    setBusy(true);
    declare(cells()).catch(report).finally(onClose);
  };
  return { busy, submit };
}

function NewColumn(props: Props) {
  const { bench, help, table, row, onClose } = props;
  const [id, setId] = useState("");
  const [type, setType] = useState("number");
  const [many, setMany] = useState(false);
  const { columns: declared = [], tables: own = [] } = bench.value.ids;
  const isShared = declared.includes(id);
  const ofRows = !TYPES.some((each) => each === type);
  const targets = new Set([...own, ...help.tables.filter(({ named }) => named).map(({ name }) => name)]);
  const { busy, submit } = useDeclaring(props, "columns", id, { table: table.name, id: row, column: id });
  const problem = busy ? null : problemWith(id, table.columns, t("columnTaken"));
  const cells = async (): Promise<Record<string, string>> => {
    const twin = (await studio.table(bench.key, "columns")).rows.find((each) => each.id === id);
    if (twin) return { tables: `${shownText(twin, "tables").replace(/^\[|\]$/g, "")} ${table.name}` };
    return { tables: table.name, type, many: ofRows && many ? "yes" : "" };
  };
  return (
    <Dialog title={t("addColumnTo", { table: table.name })} onClose={onClose}>
      <form class={styles.form} onSubmit={submit(cells)}>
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
        <button type="submit" class={controls.primary} disabled={busy || !id || !!problem}>
          {t("add")}
        </button>
      </form>
    </Dialog>
  );
}

function NewTable(props: Props) {
  const { help, onClose } = props;
  const [id, setId] = useState("");
  const [kind, setKind] = useState<(typeof KINDS)[number]>("rows");
  const { busy, submit } = useDeclaring(props, "tables", id, { table: id, id: null });
  const problem = busy ? null : problemWith(id, help.tables, t("tableTaken"));
  // With a default, a grid's new row needn't be filled in before the pack can be played again.
  const cells = async () => ({ kind, default: kind === "grid" ? "1" : "" });
  return (
    <Dialog title={t("addTable")} onClose={onClose}>
      <form class={styles.form} onSubmit={submit(cells)}>
        <TextField label={t("name")} value={id} onChange={(text) => setId(text.trim())} />
        <Choice
          label={t("form")}
          value={kind}
          options={KINDS.map((each) => [each, t(`kind.${each}`)] as const)}
          onChange={setKind}
        />
        <p class={problem ? prose.lost : prose.muted}>{problem ?? t(`kind.${kind}.blurb`)}</p>
        <button type="submit" class={controls.primary} disabled={busy || !id || !!problem}>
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
