// A unit or a skill in words, for tooltips and the codex.
import type { ComponentChildren } from "preact";
import { OwnFacts } from "../combat/facts";
import { Trait } from "../combat/Trait";
import type { BattleUnit } from "../combat/wire";
import type { Catalog } from "./catalog";
import styles from "./field.module.css";
import { t } from "./text";

interface Props {
  id: string;
  catalog: Catalog;
  children?: ComponentChildren;
}

export function SkillSheet({ id, catalog }: Props) {
  const entry = catalog.ability(id);
  return (
    <div class={styles.sheet}>
      <Trait entry={entry} catalog={catalog} notes={entry.notes} />
      {entry.statuses.map((status) => (
        <Trait key={status} entry={catalog.status(status)} catalog={catalog} />
      ))}
    </div>
  );
}

export function UnitSheet({ id, unit, catalog, children }: Props & { unit?: BattleUnit }) {
  const entry = catalog.kind(id);
  return (
    <div class={styles.sheet}>
      <Trait entry={entry} catalog={catalog} aside={`${t("hp")} ${entry.hp}`} notes={entry.notes} />
      {entry.skills.map(catalog.ability).map((skill) => (
        <Trait key={skill.id} entry={skill} catalog={catalog} aside={skill.notes.join(" · ")} />
      ))}
      {entry.passives.map((passive) => (
        <Trait key={passive} entry={catalog.passive(passive)} catalog={catalog} />
      ))}
      <OwnFacts row={catalog.rowOf(id)} fighting={!!unit} stats={unit?.stats} catalog={catalog} />
      {children}
    </div>
  );
}
