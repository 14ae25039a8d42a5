// Edits that another program has saved over, and the offer to put them back.

import controls from "../shell/controls.module.css";
import { report } from "../shell/Notices";
import { studio } from "./api";
import styles from "./studio.module.css";
import { t } from "./text";
import type { ErasedCell, PackState } from "./wire";

const MOST_LISTED = 50;

function describe({ table, id, column, mine, theirs }: ErasedCell): string {
  if (column === "id" && !(mine && theirs))
    return `${table}, ${id}: ${t(mine ? "rowYouAdded" : "rowYouRemoved")}`;
  const texts = { mine: mine || t("blank"), theirs: theirs || t("blank") };
  return `${table}, ${id}, ${column}: ${t("mineNowTheirs", texts)}`;
}

export function Erased({ pack: { key, erased } }: { pack: PackState }) {
  if (erased.length === 0) return null;
  const rowOf = ({ table, id }: ErasedCell) => `${table}\n${id}`;
  const whole = new Set(
    erased.filter((cell) => cell.column === "id" && !(cell.mine && cell.theirs)).map(rowOf),
  );
  const lines = erased.filter((cell) => cell.column === "id" || !whole.has(rowOf(cell))).map(describe);
  const files = [...new Set(erased.map(({ file }) => file))].join(", ");
  return (
    <div class={`${styles.snag} ${styles.erased}`} role="alert">
      <div>
        <strong>{t("erased", { files })}</strong>
        <code>
          {lines.slice(0, MOST_LISTED).join("\n")}
          {lines.length > MOST_LISTED && "\n…"}
        </code>
      </div>
      <button type="button" class={controls.primary} onClick={() => studio.putBack(key).catch(report)}>
        {t("putBack")}
      </button>
      <button type="button" class={controls.button} onClick={() => studio.giveUpErased(key).catch(report)}>
        {t("keepTheirs")}
      </button>
    </div>
  );
}
