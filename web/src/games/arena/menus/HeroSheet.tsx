// The roster to choose from, and the chosen hero's figures and skills.

import { useId } from "preact/hooks";
import { OwnFacts } from "../../../combat/facts";
import { isTouch } from "../../../live/touch";
import { useStore } from "../../../net/store";
import layout from "../../../shell/layout.module.css";
import prose from "../../../shell/prose.module.css";
import { tip } from "../../../shell/Tooltip";
import type { Catalog } from "../catalog";
import { Portrait } from "../Portrait";
import { bindings, HERO_ACTIONS } from "../play/controls";
import { Skill } from "../Skill";
import { t } from "../text";
import type { HeroEntry } from "../wire";
import styles from "./heroes.module.css";

interface Props {
  hero: HeroEntry;
  catalog: Catalog;
}

export function Roster({ hero, catalog, onChange }: Props & { onChange(id: string): void }) {
  const name = useId();
  return (
    <fieldset class={styles.roster} aria-label={t("heroes")}>
      {catalog.playable.map((each) => (
        <label key={each.id} style={{ "--tint": each.color }}>
          <input type="radio" name={name} checked={each === hero} onChange={() => onChange(each.id)} />
          <Portrait hero={each.id} catalog={catalog} />
          {each.name}
        </label>
      ))}
    </fieldset>
  );
}

/** `brief` leaves each skill's rules to its tooltip. */
export function HeroSheet({ hero, catalog, brief }: Props & { brief?: boolean }) {
  useStore(bindings);
  const reach = ({ skills }: HeroEntry) => catalog.ability(skills[0] ?? "").range;
  const figure = (name: string, of: (hero: HeroEntry) => number, text: string) => (
    <div>
      <dt>{name}</dt>
      <dd style={{ "--share": of(hero) / Math.max(1, of(hero), ...catalog.playable.map(of)) }}>{text}</dd>
    </div>
  );
  return (
    <article
      class={`${styles.sheet} ${layout.panel}`}
      style={{ "--tint": hero.color }}
      aria-label={hero.name}
    >
      <header key={hero.id}>
        <Portrait hero={hero.id} catalog={catalog} />
        <div>
          <h2>{hero.name}</h2>
          <b>{hero.title}</b>
          <p class={prose.muted}>{hero.text}</p>
          <div class={styles.declared}>
            <OwnFacts row={`heroes.${hero.id}`} stats={hero.stats} catalog={catalog} />
          </div>
        </div>
        <dl>
          {figure(t("hp"), ({ hp }) => hp, `${hero.hp}`)}
          {figure(t("speed"), ({ speed }) => speed, t("pace", { count: hero.speed }))}
          {figure(t("reach"), reach, t("metres", { count: reach(hero) }))}
        </dl>
      </header>
      <ul>
        {hero.skills.map(catalog.ability).map((skill, key) => (
          <li
            key={`${hero.id} ${key}`}
            ref={brief ? tip(() => <Skill {...{ skill, catalog }} />) : undefined}
          >
            <Skill
              {...{ skill, catalog, brief }}
              label={key === 0 ? t("attack") : isTouch() ? "" : bindings.keyFor(HERO_ACTIONS[key])}
            />
          </li>
        ))}
      </ul>
    </article>
  );
}
