// All about the selected cell: its whole text, its column's help, its fault, and the rows that it names.

import prose from "../../shell/prose.module.css";
import type { Bench } from "../bench";
import { Underlined } from "../Faults";
import { t } from "../text";
import type { ColumnHelp, TableHelp } from "../wire";
import { references } from "./completion";
import styles from "./grid.module.css";
import { addition, changeTo, faultAt, inheritedText, type Line, originOf, shownText } from "./lines";
import { ChoosePicture } from "./pictures";

interface Props {
  bench: Bench;
  table: TableHelp;
  column: ColumnHelp;
  line: Line | undefined;
  onEdit(): void;
  onChosen(): void;
}

/** The table that holds every row's name, under `TABLE.ID`. */
const TEXT = "text";

function Links({ bench, table, column, line, onChosen }: Props & { line: Line }) {
  const { ids } = bench.value;
  const name = `${table.name}.${line.id}`;
  const named = ids[TEXT]?.includes(name);
  const nameable = column.name === "id" && ids[TEXT]?.some((id) => id.startsWith(`${table.name}.`));
  const toName = () => {
    if (!named) bench.edit({ table: TEXT, changes: [addition(name, [["en", line.id]])] });
    bench.jump({ table: TEXT, id: name, column: "en" });
  };
  const revert = () => bench.edit({ table: table.name, changes: changeTo(line, [[column.name, ""]]) });
  return (
    <div class={styles.chips}>
      {column.file && !line.removed && (
        <ChoosePicture bench={bench} table={table.name} column={column} line={line} onChosen={onChosen} />
      )}
      {originOf(line, column.name) === "changed" && (
        <button type="button" data-revert onClick={revert}>
          ↺ {t("revert", { text: inheritedText(line, column.name) || t("blank") })}
        </button>
      )}
      {nameable && (
        <button type="button" onClick={toName}>
          → {t(named ? "itsName" : "giveName")}
        </button>
      )}
      {references(shownText(line, column.name), column, ids).map((spot) => (
        <button
          key={`${spot.table} ${spot.id}`}
          type="button"
          aria-description={t("goTo", spot)}
          onClick={() => bench.jump(spot)}
        >
          → <span>{spot.table}</span> {spot.id}
        </button>
      ))}
    </div>
  );
}

export function CellBar(props: Props) {
  const { table, column, line, onEdit } = props;
  const fault = line && faultAt(line, column.name);
  const text = line ? shownText(line, column.name) : "";
  const facts = [
    column.type,
    column.required ? t("required") : column.default && t("byDefault", { text: column.default }),
    column.file && t(column.file === "image" ? "dropImage" : "dropSound"),
    line?.formulas.includes(column.name) && t("formula"),
    line?.inherited && text && originOf(line, column.name) === "inherited" && t("inherited"),
  ];
  return (
    <section class={styles.cellBar} aria-label={t("cell")}>
      <div>
        <b>{column.name}</b>
        <button
          type="button"
          class={`${styles.cellText} ${prose.clipped}`}
          aria-label={`${t("editCell")}: ${text}`}
          onClick={onEdit}
        >
          <Underlined text={text} span={fault?.source === text ? fault.span : null} />
        </button>
        {line && <Links {...props} line={line} />}
      </div>
      {fault ? (
        <p data-fault={fault.warning ? "warning" : "error"}>{fault.message}</p>
      ) : column.name === "id" ? (
        <p>{table.description}</p>
      ) : (
        <p>
          {column.description} <i>{facts.filter(Boolean).join(" · ")}</i>
        </p>
      )}
    </section>
  );
}
