// A pack's faults and warnings, each of which leads to its cell.
import { useState } from "preact/hooks";
import type { Bench } from "./bench";
import styles from "./studio.module.css";
import { t } from "./text";
import type { PackState, StudioFault } from "./wire";

export function Underlined({ text, span }: { text: string; span: number[] | null }) {
  if (!span) return <code>{text}</code>;
  const letters = [...text];
  const [from, to] = span;
  return (
    <code>
      {letters.slice(0, from).join("")}
      <mark>{letters.slice(from, to).join("") || " "}</mark>
      {letters.slice(to).join("")}
    </code>
  );
}

/** Errors and warnings differ in shape as well as colour. */
export function FaultCounts({ faults }: { faults: StudioFault[] }) {
  const warnings = faults.filter(({ warning }) => warning).length;
  const errors = faults.length - warnings;
  return (
    <>
      {errors > 0 && (
        <span class={styles.count} data-fault="error" role="img" aria-label={t("errors", { count: errors })}>
          ✕ {errors}
        </span>
      )}
      {warnings > 0 && (
        <span
          class={styles.count}
          data-fault="warning"
          role="img"
          aria-label={t("warnings", { count: warnings })}
        >
          ▲ {warnings}
        </span>
      )}
    </>
  );
}

export const healthOf = ({ current, digest }: PackState) =>
  current ? "live" : digest ? "broken" : "neverGood";

export function Faults({ bench, pack }: { bench: Bench; pack: PackState }) {
  const [wanted, setWanted] = useState<boolean | null>(null);
  const faults = pack.faults.toSorted((a, b) => Number(a.warning) - Number(b.warning));
  const open = (wanted ?? !pack.current) && faults.length > 0;
  const health = bench.value.snag && pack.current ? "unsaved" : healthOf(pack);
  return (
    <section class={styles.faults} aria-label={t("faults")} data-health={health}>
      <button
        type="button"
        aria-expanded={open}
        disabled={faults.length === 0}
        onClick={() => setWanted(!open)}
      >
        <span role="status">
          {health === "live" && "✓ "}
          {t(health)}
        </span>
        <FaultCounts faults={faults} />
        {faults.length > 0 && (open ? "▾" : "▴")}
      </button>
      {open && (
        <ul lang="en">
          {faults.map(({ table, ...fault }, index) => (
            <li key={index}>
              <button
                type="button"
                disabled={table === null}
                onClick={() => table && bench.jump({ ...fault, table })}
              >
                <b data-fault={fault.warning ? "warning" : "error"}>
                  {fault.warning ? "▲" : "✕"} {fault.place}
                </b>{" "}
                {fault.message}
              </button>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
