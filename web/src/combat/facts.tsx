// What a pack declares, written out for tooltips and the codex.
import type { Entry, Glossary } from "./catalog";
import { amount } from "./figures";
import { numberText, type OwnNumber, ownNumbers, type Stats, shapeOf } from "./numbers";
import { Trait } from "./Trait";
import { t } from "./text";
import styles from "./trait.module.css";
import type { Holding } from "./wire";

const MOST_DESCRIBED = 3;

/** A status's stacks, and how long it lasts if that is counted apart. */
export const heldText = ({ stacks, lasts }: Holding): string =>
  lasts == null ? amount(stacks) : t("lasts", { stacks: amount(stacks), lasts: amount(lasts) });

export function HeldStatuses({ statuses, catalog }: { statuses: Holding[]; catalog: Glossary }) {
  return (
    <>
      {statuses.map((held, index) => (
        <Trait key={index} entry={catalog.status(held.status)} catalog={catalog} aside={heldText(held)} />
      ))}
    </>
  );
}

interface Props {
  /** The unit's row, as TABLE.ID. */
  row: string;
  fighting?: boolean;
  stats?: Stats;
  catalog: Glossary & { passive?(id: string): Entry & { text: string } };
}

/** A unit's cells in the pack's own columns, its numbers and its gear. In battle, also the passives that everyone has. */
export function OwnFacts({ row, fighting, stats, catalog }: Props) {
  const notes = catalog.own.notes[row];
  const numbers = ownNumbers(stats, catalog).filter((each) => shapeOf(each) !== "none");
  // A tooltip can't scroll, so with many it leaves the rules of each bar and chip to that one's own tooltip.
  const isBrief = (each: OwnNumber) => numbers.length > MOST_DESCRIBED && shapeOf(each) !== "tooltip";
  return (
    <>
      {notes && <p class={styles.ownNotes}>{notes.join(" · ")}</p>}
      {numbers.map((each) => (
        <Trait
          key={each.entry.id}
          entry={isBrief(each) ? { ...each.entry, text: "" } : each.entry}
          catalog={catalog}
          aside={numberText(each)}
        />
      ))}
      {catalog.own.gear[row]?.map((entry, index) => (
        <Trait key={index} entry={entry} catalog={catalog} />
      ))}
      {fighting &&
        catalog.own.rules
          .flatMap((id) => catalog.passive?.(id) ?? [])
          .map((entry) => <Trait key={entry.id} entry={entry} catalog={catalog} aside={t("everyone")} />)}
    </>
  );
}
