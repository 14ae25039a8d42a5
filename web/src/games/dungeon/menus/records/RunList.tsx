// Every run, newest first, a page at a time.
import { useState } from "preact/hooks";
import controls from "../../../../shell/controls.module.css";
import { dateText } from "../../../../shell/dates";
import layout from "../../../../shell/layout.module.css";
import prose from "../../../../shell/prose.module.css";
import { t as shell } from "../../../../shell/text";
import type { Catalog } from "../../catalog";
import { Picture } from "../../Picture";
import type { RunRecord } from "../../wire";
import { t } from "../text";
import { clock, depthText, killerOf, say } from "../wording";
import styles from "./records.module.css";

const PAGE = 10;

function Run({ run, catalog }: { run: RunRecord; catalog: Catalog }) {
  const character = catalog.character(run.character);
  const { ending, totals } = run;
  return (
    <tr>
      <th scope="row">
        <Picture face={character} catalog={catalog} /> {character.name}
      </th>
      <td>
        <b class={ending.won ? prose.won : prose.lost}>{shell(ending.won ? "victory" : "defeat")}</b>
        {!ending.won && ` · ${killerOf(catalog, ending).name}`}
      </td>
      <td>{depthText(catalog, run)}</td>
      <td>{clock(run.seconds)}</td>
      <td>{totals.kills}</td>
      <td>{totals.xp}</td>
      <td>{totals.currency}</td>
      <td>
        <code>{run.seed}</code> {run.seeded && <small class={prose.muted}>{t("typedSeed")}</small>}
      </td>
      <td class={prose.muted}>{dateText(run.finished)}</td>
    </tr>
  );
}

export function RunList({ runs, catalog }: { runs: RunRecord[]; catalog: Catalog }) {
  const [first, setFirst] = useState(0);
  const last = Math.min(runs.length, first + PAGE);
  const columns = [
    "character",
    "result",
    "reached",
    "time",
    "kills",
    "xpGained",
    "currencyGained",
    "seed",
    "when",
  ] as const;
  return (
    <section class={`${layout.panel} ${styles.runList}`}>
      <header>
        <h2>{t("history")}</h2>
        {runs.length > PAGE && (
          <div class={layout.row}>
            <span class={prose.muted} role="status">
              {t("page", { first: first + 1, last, count: runs.length })}
            </span>
            <button
              type="button"
              class={controls.button}
              disabled={first === 0}
              onClick={() => setFirst(first - PAGE)}
            >
              {t("newer")}
            </button>
            <button
              type="button"
              class={controls.button}
              disabled={last === runs.length}
              onClick={() => setFirst(last)}
            >
              {t("older")}
            </button>
          </div>
        )}
      </header>
      <div class={styles.sideways}>
        <table aria-label={t("history")}>
          <thead>
            <tr>
              {columns.map((key) => (
                <th key={key} scope="col">
                  {say(catalog, key)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {runs.slice(first, last).map((run, index) => (
              <Run key={first + index} run={run} catalog={catalog} />
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
