// An edit that couldn't be saved. It stays in the grid until its author says what to do.

import controls from "../shell/controls.module.css";
import { ProblemText } from "../shell/Notices";
import { type Bench, isNewerFile } from "./bench";
import styles from "./studio.module.css";
import { t } from "./text";

export function Snag({ bench }: { bench: Bench }) {
  const { snag, drafts, tables } = bench.value;
  const [draft] = drafts;
  if (!snag || !draft) return null;
  const newer = isNewerFile(snag);
  const typed = draft.changes.flatMap(({ id, cells = {} }) =>
    Object.entries(cells).map(([column, text]) => `${id}, ${column}: ${text}`),
  );
  return (
    <div class={styles.snag} role="alert">
      <div>
        {newer ? (
          <strong>{t("newerFile", { file: tables[draft.table]?.file ?? draft.table })}</strong>
        ) : (
          <ProblemText error={snag} />
        )}
        <code>
          {typed.slice(0, 3).join(" · ")}
          {typed.length > 3 && " …"}
        </code>
      </div>
      <button type="button" class={controls.primary} onClick={() => bench.settle(true)}>
        {t(newer ? "keepMine" : "saveAgain")}
      </button>
      <button type="button" class={controls.button} onClick={() => bench.settle(false)}>
        {t(newer ? "keepTheirs" : "discard")}
      </button>
    </div>
  );
}
