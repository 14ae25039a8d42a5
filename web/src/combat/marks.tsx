// What is pinned on a card: its status chips, and its forecast.
import skull from "icon:death-skull";
import { GLYPHS, Icon } from "../shell/Icon";
import { tip } from "../shell/Tooltip";
import type { CombatCatalog } from "./catalog";
import { amount, change, percent } from "./figures";
import styles from "./marks.module.css";
import { Trait } from "./Trait";
import type { Unit } from "./units";
import type { UnitOutcome } from "./wire";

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
  const chip = (id: string, count: string, coming = false) => {
    const entry = catalog.status(id);
    return (
      <span
        key={`${id} ${coming}`}
        class={styles.chip}
        data-harmful={entry.harmful}
        data-coming={coming}
        ref={tip(() => <Trait entry={entry} catalog={catalog} aside={count} />)}
      >
        <Icon {...catalog.emblem(entry)} />
        {count}
      </span>
    );
  };
  return (
    <span class={styles.chips}>
      {shield && unit.shield > 0 && chip(shield.id, amount(unit.shield))}
      {unit.statuses
        .filter(({ status }) => !catalog.status(status).absorbs)
        .map(({ status, stacks }) => chip(status, amount(stacks)))}
      {outcome?.gains.map(({ status, chance }) =>
        chip(status, chance > 0.9999 ? "+" : percent(chance), true),
      )}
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
