// A unit or a skill in words, for tooltips and the codex.
import { HeldStatuses, OwnFacts } from "../combat/facts";
import { amount } from "../combat/figures";
import { ownNumbers } from "../combat/numbers";
import { Trait } from "../combat/Trait";
import type { BattleUnit } from "../combat/wire";
import { Icon } from "../shell/Icon";
import prose from "../shell/prose.module.css";
import type { BattleCatalog, Catalog } from "./catalog";
import { notable } from "./numbers";
import styles from "./sheets.module.css";
import { t } from "./text";

export function SkillSheet({ id, catalog, aside }: { id: string; catalog: BattleCatalog; aside?: string }) {
  const entry = catalog.ability(id);
  return (
    <div class={styles.sheet}>
      <Trait entry={entry} catalog={catalog} notes={entry.notes} />
      {entry.statuses.map((status) => (
        <Trait key={status} entry={catalog.status(status)} catalog={catalog} />
      ))}
      {aside && <p class={prose.lost}>{aside}</p>}
    </div>
  );
}

/** Skills by name alone, where a tooltip has no room for their rules. */
export function Known({
  skills,
  catalog,
}: {
  skills: [id: string, count?: number][];
  catalog: BattleCatalog;
}) {
  if (skills.length === 0) return null;
  return (
    <p class={styles.known}>
      {skills.map(([id, count = 1]) => (
        <span key={id}>
          <Icon {...catalog.emblem(catalog.ability(id))} />
          {catalog.ability(id).name}
          {count > 1 && ` ×${count}`}
        </span>
      ))}
    </p>
  );
}

/** With a `unit`, it is as that one is now. */
export function UnitSheet({ id, unit, catalog }: { id: string; unit?: BattleUnit; catalog: Catalog }) {
  const entry = catalog.kind(id);
  const numbers = ownNumbers(notable(unit?.stats ?? entry.stats, catalog), catalog);
  const plain = numbers.filter((each) => !each.entry.pool && !each.entry.text);
  const told = numbers.filter((each) => !plain.includes(each) && (!unit || each.entry.shown !== "tooltip"));
  const main: [string, number][] = [
    [t("hp"), unit?.max_hp ?? entry.hp],
    [t("mp"), unit?.max_mp ?? entry.mp],
    [t("speed"), unit?.speed ?? entry.speed],
  ];
  const figures = numbers.filter((each) => !told.includes(each));
  const stats = Object.entries(unit?.stats ?? entry.stats).filter(([id]) =>
    told.some(({ entry }) => id === entry.id || id === `max_${entry.id}`),
  );
  return (
    <div class={styles.sheet}>
      <header>
        <Icon {...catalog.emblem(entry)} />
        <h3>{entry.name}</h3>
      </header>
      <dl class={styles.stats}>
        {[
          ...main.filter(([, value]) => value > 0),
          ...figures.map(({ entry, value }): [string, number] => [entry.name, value]),
        ].map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{amount(value)}</dd>
          </div>
        ))}
      </dl>
      {entry.text && <p>{entry.text}</p>}
      {entry.notes.length > 0 && <p class={prose.muted}>{entry.notes.join(" · ")}</p>}
      <Known skills={entry.skills.map((id) => [id])} catalog={catalog} />
      {!unit && <Known skills={Object.entries(entry.cards)} catalog={catalog} />}
      <OwnFacts row={`units.${id}`} fighting={!!unit} stats={Object.fromEntries(stats)} catalog={catalog} />
      {entry.passives.map((passive) => (
        <Trait key={passive} entry={catalog.passive(passive)} catalog={catalog} />
      ))}
      {unit && <HeldStatuses statuses={unit.statuses} catalog={catalog} />}
    </div>
  );
}
