// What is pinned on a card: its status chips, and its forecast.
import skull from "icon:death-skull";
import hourglass from "icon:hourglass";
import { GLYPHS, Icon } from "../shell/Icon";
import { tip } from "../shell/Tooltip";
import type { CombatCatalog, Glossary } from "./catalog";
import { heldText } from "./facts";
import { amount, change, percent } from "./figures";
import styles from "./marks.module.css";
import { Trait } from "./Trait";
import type { Unit } from "./units";
import type { Holding, UnitOutcome } from "./wire";

interface ChipProps {
  held: Holding;
  catalog: Glossary;
  /** Where there is room for its name. */
  named?: boolean;
  /** In place of the stacks: the odds of a status that is only forecast. */
  odds?: string;
}

export function StatusChip({ held, catalog, named, odds }: ChipProps) {
  const { status, stacks, lasts } = held;
  const entry = catalog.status(status);
  return (
    <span
      class={styles.chip}
      data-harmful={entry.harmful}
      data-coming={!!odds}
      ref={tip(() => <Trait entry={entry} catalog={catalog} aside={odds ?? heldText(held)} />)}
    >
      <Icon {...catalog.emblem(entry)} />
      {named && `${entry.name} `}
      {odds ?? ((!named || stacks !== 1) && amount(stacks))}
      {lasts != null && (
        <small class={styles.lasts}>
          <Icon path={hourglass} />
          {Math.ceil(lasts)}
        </small>
      )}
    </span>
  );
}

export function Chips({
  unit,
  outcome,
  catalog,
}: {
  unit: Unit;
  outcome?: UnitOutcome;
  catalog: CombatCatalog;
}) {
  const shield = catalog.entries.statuses.find(({ absorbs }) => absorbs);
  const held = unit.statuses.filter(({ status }) => !catalog.status(status).absorbs);
  return (
    <span class={styles.chips}>
      {shield && unit.shield > 0 && (
        <StatusChip held={{ status: shield.id, stacks: unit.shield }} catalog={catalog} />
      )}
      {held.map((each, index) => (
        // A status that stacks apart is held more than once.
        <StatusChip
          key={`${each.status} ${index - held.findIndex(({ status }) => status === each.status)}`}
          held={each}
          catalog={catalog}
        />
      ))}
      {outcome?.gains.map(({ status, chance }) => (
        <StatusChip
          key={status}
          held={{ status, stacks: 1 }}
          catalog={catalog}
          odds={chance > 0.9999 ? "+" : percent(chance)}
        />
      ))}
    </span>
  );
}

export function Omen({ unit, outcome: { hp, shield, dies } }: { unit: Unit; outcome: UnitOutcome }) {
  return (
    <span class={styles.omen}>
      {dies > 0 && (
        <b class={styles.dies}>
          <Icon path={skull} />
          {percent(dies)}
        </b>
      )}
      {dies < 0.9999 && (hp.low !== unit.hp || hp.high !== unit.hp) && (
        <b class={hp.mean < unit.hp ? styles.harm : styles.help}>{change(unit.hp, hp.low, hp.high)}</b>
      )}
      {shield.low < unit.shield && (
        <b class={styles.shielded}>
          <Icon path={GLYPHS.shield} />
          {change(unit.shield, shield.low, shield.high)}
        </b>
      )}
    </span>
  );
}
