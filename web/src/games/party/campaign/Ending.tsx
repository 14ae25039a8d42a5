// The end of the story.
import sunrise from "icon:sunrise";
import { useEffect } from "preact/hooks";
import card from "../../../combat/card.module.css";
import controls from "../../../shell/controls.module.css";
import { Icon } from "../../../shell/Icon";
import layout from "../../../shell/layout.module.css";
import { href } from "../../../shell/route";
import { t as shell } from "../../../shell/text";
import { JINGLES } from "../../../stage/jingles";
import { speaker } from "../../../stage/speaker";
import formation from "../../../stock/formation.module.css";
import type { Catalog } from "../catalog";
import { t as cover } from "../cover-text";
import { Face } from "../Face";
import { GAME } from "../modes";
import { readSlot } from "../setup/plan";
import { t } from "../text";
import type { CampaignView, Reward } from "../wire";
import styles from "./story.module.css";

interface Props {
  view: CampaignView;
  /** The last victory's, which has everyone's final level. */
  reward: Reward | null;
  catalog: Catalog;
  onRestart(): void;
}

export function Ending({ view: { battles, defeats }, reward, catalog, onRestart }: Props) {
  useEffect(() => speaker.play(JINGLES.won), []);
  const party =
    reward?.party.map(({ after }) => after) ??
    catalog.entries.battles.at(-1)?.party.filter(Boolean).map(readSlot) ??
    [];
  return (
    <section class={styles.ending}>
      <Icon path={sunrise} />
      <h2>{t("theEnd")}</h2>
      <ul data-side="0">
        {party.map((who, index) => (
          <li key={index} class={formation.slot} style={{ animationDelay: `${index * 0.12}s` }}>
            <div class={card.unit}>
              <Face who={{ ...who, factor: 1 }} catalog={catalog} />
            </div>
          </li>
        ))}
      </ul>
      <p class={layout.panel}>{t("record", { count: battles, defeats })}</p>
      <div class={layout.row}>
        <a class={controls.primary} href={href("setup", GAME, "skirmish")}>
          {cover("skirmish")}
        </a>
        <button type="button" class={controls.button} onClick={onRestart}>
          {t("restart")}
        </button>
        <a class={controls.button} href={href()}>
          {shell("home")}
        </a>
      </div>
    </section>
  );
}
