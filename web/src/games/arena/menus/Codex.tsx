// Every hero and status, written from the pack's rows, with the rules and the controls.

import target from "icon:archery-target";
import { CodexFrame } from "../../../combat/codex";
import { Trait } from "../../../combat/Trait";
import { t as combat } from "../../../combat/text";
import { t as live } from "../../../live/text";
import { isTouch } from "../../../live/touch";
import type { GameInfo } from "../../../net/wire";
import controls from "../../../shell/controls.module.css";
import { Icon } from "../../../shell/Icon";
import layout from "../../../shell/layout.module.css";
import { startMatch } from "../../../shell/matches";
import { type Catalog, useCatalog } from "../catalog";
import { practiceRequest } from "../modes";
import { useMusic } from "../music";
import { t } from "../text";
import { Controls, ControlsForm } from "./Controls";
import { HeroSheet, Roster } from "./HeroSheet";
import { MenuPage } from "./MenuPage";
import styles from "./menus.module.css";
import { usePlan } from "./plan";

export function Reference({ catalog, map }: { catalog: Catalog; map: unknown }) {
  const { statuses, passives, round_time } = catalog.entries;
  const { stats, rules, notes } = catalog.own;
  return (
    <div class={styles.columns}>
      <section class={layout.panel}>
        <h2>{t("rules")}</h2>
        <ul class={styles.points}>
          <li>{t("rules.rounds", { seconds: round_time })}</li>
          <li>{t("rules.ring", { seconds: catalog.map(map).ring_delay })}</li>
          <li>{t("rules.windUp")}</li>
          <li>{t("rules.cover")}</li>
        </ul>
        <h2>{live("controls")}</h2>
        <Controls />
        {!isTouch() && (
          <details class={styles.rebind}>
            <summary>{t("changeKeys")}</summary>
            <ControlsForm />
          </details>
        )}
      </section>
      <section class={layout.panel}>
        {stats.length + rules.length > 0 && <h2>{combat("ownRules")}</h2>}
        {rules.map((id) => (
          <Trait key={id} entry={catalog.passive(id)} catalog={catalog} aside={combat("everyone")} />
        ))}
        {stats.map((entry) => (
          <Trait key={entry.id} entry={entry} catalog={catalog} />
        ))}
        <h2>{t("statuses")}</h2>
        {statuses.map((entry) => (
          <Trait key={entry.id} entry={entry} catalog={catalog} notes={notes[`statuses.${entry.id}`]} />
        ))}
        {passives
          .filter(({ id }) => !rules.includes(id))
          .map((entry) => (
            <Trait key={entry.id} entry={entry} catalog={catalog} notes={notes[`passives.${entry.id}`]} />
          ))}
      </section>
    </div>
  );
}

export function CodexPage({ game }: { game: GameInfo }) {
  const [plan, change] = usePlan();
  const pack = game.packs.find(({ name }) => name === plan.pack) ?? game.packs[0];
  useMusic("calm");
  const heroes = (catalog: Catalog) => {
    const hero = catalog.pickable(plan.hero);
    return (
      <>
        <Roster {...{ hero, catalog }} onChange={(id) => change({ hero: id })} />
        <HeroSheet {...{ hero, catalog }} />
        <button
          type="button"
          class={`${controls.primary} ${controls.large}`}
          onClick={() => startMatch(practiceRequest(hero.id, undefined, pack?.name))}
        >
          <Icon path={target} />
          {t("tryHero", { name: hero.name })}
        </button>
        <Reference catalog={catalog} map={plan.map} />
      </>
    );
  };
  return (
    <CodexFrame
      {...{ game, pack, useCatalog }}
      onPack={(chosen) => change({ pack: chosen?.name })}
      on={MenuPage}
    >
      {heroes}
    </CodexFrame>
  );
}
