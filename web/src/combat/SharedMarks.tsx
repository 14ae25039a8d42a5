// The pools and statuses of a side, or the statuses of the whole field.
import type { Glossary } from "./catalog";
import { type Commons, type Members, sharedNumbers } from "./commons";
import { Gauge } from "./gauges";
import { StatusChip } from "./marks";
import styles from "./marks.module.css";
import { t } from "./text";

interface Props {
  /** Null for the whole field. */
  side: number | null;
  /** The side's name. */
  name?: string;
  commons: Commons;
  units: Members;
  catalog: Glossary;
}

/** It draws nothing while there is nothing to show. */
export function SharedMarks({ side, name, commons, units, catalog }: Props) {
  const pools = side === null ? [] : sharedNumbers(side, units, commons.changes, catalog.own);
  const statuses = commons.field.filter((held) => held.side === side);
  if (pools.length + statuses.length === 0) return null;
  return (
    <fieldset
      class={styles.shared}
      aria-label={side === null ? t("field") : name}
      data-side={side ?? undefined}
      data-shared={side ?? "field"}
    >
      {pools.map((number) => (
        <Gauge key={number.entry.id} number={number} catalog={catalog} named />
      ))}
      {statuses.map((held, index) => (
        <StatusChip key={`${held.status} ${index}`} held={held} catalog={catalog} named />
      ))}
    </fieldset>
  );
}
