// Rows of the codex, written out: used in tooltips, the shop and the codex itself.
import heart from "icon:hearts";
import coins from "icon:two-coins";
import { OwnFacts } from "../../../combat/facts";
import { Trait } from "../../../combat/Trait";
import { Icon } from "../../../shell/Icon";
import type { Catalog } from "../catalog";
import { t } from "../text";
import type { AbilityEntry, ShipEntry } from "../wire";
import styles from "./entries.module.css";

interface Props<E> {
  entry: E;
  catalog: Catalog;
  aside?: string;
}

/** An ability, followed by what the statuses that it mentions do, unless they are already `explained`. */
export function Ability({ explained = [], ...props }: Props<AbilityEntry> & { explained?: string[] }) {
  const { entry, catalog } = props;
  return (
    <div class={styles.ability}>
      <Trait {...props} notes={[t(`phase.${entry.phase}`), ...entry.notes]} />
      {entry.statuses
        .filter((id) => !explained.includes(id))
        .map((id) => (
          <Trait key={id} entry={catalog.status(id)} catalog={catalog} />
        ))}
    </div>
  );
}

export function Vitals({ entry }: { entry: ShipEntry }) {
  return (
    <span class={styles.vitals}>
      <span role="img" aria-label={`${t("hp")} ${entry.hp}`}>
        <Icon path={heart} color="#ff8a80" />
        {entry.hp}
      </span>
      <span role="img" aria-label={`${t("cost")} ${entry.cost}`}>
        <Icon path={coins} color="#ffcf6e" />
        {entry.cost}
      </span>
    </span>
  );
}

export function ShipSheet({ entry, catalog }: Props<ShipEntry>) {
  const copies = (id: string) => entry.abilities.filter((other) => other === id).length;
  const abilities = [...new Set(entry.abilities)].map(catalog.ability);
  return (
    <article class={styles.shipSheet} style={{ "--tint": entry.color }}>
      <header>
        <Icon {...catalog.emblem(entry)} />
        <div>
          <h3>{entry.name}</h3>
          <Vitals entry={entry} />
          {entry.slots > 1 && <p>{t("slots", { slots: entry.slots })}</p>}
          {entry.start && <p>{t("atStart", { effect: entry.start })}</p>}
        </div>
      </header>
      <OwnFacts row={`ships.${entry.id}`} catalog={catalog} />
      {entry.passives.map((id) => (
        <Trait key={id} entry={catalog.passive(id)} catalog={catalog} />
      ))}
      {abilities.map((ability, index) => (
        <Ability
          key={ability.id}
          entry={ability}
          catalog={catalog}
          aside={copies(ability.id) > 1 ? `×${copies(ability.id)}` : undefined}
          explained={abilities.slice(0, index).flatMap(({ statuses }) => statuses)}
        />
      ))}
    </article>
  );
}
