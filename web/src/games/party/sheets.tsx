// Characters and skills written out, for tooltips, the formation screen and the codex.
import type { ComponentChildren } from "preact";
import { OwnFacts } from "../../combat/facts";
import { amount } from "../../combat/figures";
import type { Stats as OwnStats } from "../../combat/numbers";
import { Trait } from "../../combat/Trait";
import { Icon } from "../../shell/Icon";
import prose from "../../shell/prose.module.css";
import { tip } from "../../shell/Tooltip";
import { SkillSheet } from "../../stock/sheets";
import styles from "../../stock/sheets.module.css";
import type { Catalog } from "./catalog";
import { t } from "./text";
import type { Stats } from "./wire";

export const STATS = ["hp", "mp", "attack", "defense", "speed"] as const;

interface Props {
  who: { character: string; factor?: number; level?: number };
  stats: Stats;
  /** The stats without buffs, against which they are marked as raised or lowered. */
  base?: Stats;
  /** In battle, its numbers in the pack's own stats. */
  own?: OwnStats;
  skills?: string[];
  catalog: Catalog;
  children?: ComponentChildren;
}

export function CharacterSheet({
  who: { character, factor = 1, level },
  stats,
  base = stats,
  own,
  skills = [],
  catalog,
  children,
}: Props) {
  const entry = catalog.character(character);
  return (
    <div class={styles.sheet}>
      <header>
        <Icon {...catalog.emblem(entry)} />
        <h3>{entry.name}</h3>
        <span class={prose.muted}>{level ? `${entry.role} · ${t("lv", { level })}` : entry.role}</span>
      </header>
      <dl class={styles.stats}>
        {STATS.map((stat) => (
          <div key={stat}>
            <dt>{t(stat)}</dt>
            <dd>
              {amount(stats[stat])}
              {stats[stat] > base[stat] && <small class={prose.won}>▲</small>}
              {stats[stat] < base[stat] && <small class={prose.lost}>▼</small>}
            </dd>
          </div>
        ))}
      </dl>
      {factor !== 1 && <p class={prose.muted}>{t("factorMeans", { factor })}</p>}
      {children}
      <OwnFacts row={`characters.${character}`} fighting={!!own} stats={own} catalog={catalog} />
      {entry.passives.map((id) => (
        <Trait key={id} entry={catalog.passive(id)} catalog={catalog} />
      ))}
      {skills
        .map(catalog.ability)
        .filter(({ basic }) => !basic)
        .map((skill) => (
          <div key={skill.id} ref={tip(() => <SkillSheet id={skill.id} catalog={catalog} />)}>
            <Trait entry={skill} catalog={catalog} notes={skill.notes} />
          </div>
        ))}
    </div>
  );
}
