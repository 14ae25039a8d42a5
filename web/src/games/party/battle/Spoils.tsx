// What a victory gave: XP bars that fill, levels gained, and what came with them.
import { amount } from "../../../combat/figures";
import { Icon } from "../../../shell/Icon";
import { tip } from "../../../shell/Tooltip";
import { SkillSheet } from "../../../stock/sheets";
import type { Catalog } from "../catalog";
import { STATS } from "../sheets";
import { t } from "../text";
import type { Growth, Reward } from "../wire";
import { progressOf, xpLabel } from "../xp";
import styles from "./spoils.module.css";

function Gains({ growth: { before, after }, catalog }: { growth: Growth; catalog: Catalog }) {
  const entry = catalog.character(after.character);
  const rose = after.level > before.level;
  const gains = STATS.filter((stat) => after.stats[stat] > before.stats[stat]);
  const learned = after.skills.filter((id) => !before.skills.includes(id)).map(catalog.ability);
  return (
    <li data-rose={rose}>
      <Icon {...catalog.emblem(entry)} />
      <div>
        <p>
          <strong>{entry.name}</strong>
          <span>
            {rose ? `${t("lv", { level: before.level })} → ${after.level}` : t("lv", { level: after.level })}
          </span>
          {rose && <b>{t("levelUp")}</b>}
        </p>
        <span
          class={styles.filling}
          style={{ "--from": progressOf(before), "--to": progressOf(after) }}
          ref={tip(() => xpLabel(after))}
        >
          <i />
        </span>
        <small>
          {gains.map((stat) => (
            <span key={stat}>{`${t(stat)} +${amount(after.stats[stat] - before.stats[stat])}`}</span>
          ))}
          {!rose && xpLabel(after)}
        </small>
        {learned.map((skill) => (
          <em key={skill.id} ref={tip(() => <SkillSheet id={skill.id} catalog={catalog} />)}>
            <Icon {...catalog.emblem(skill)} />
            {t("learns", { skill: skill.name })}
          </em>
        ))}
      </div>
    </li>
  );
}

export function Spoils({ reward, catalog }: { reward: Reward; catalog: Catalog }) {
  return (
    <div class={styles.spoils}>
      <h3>{t("eachGains", { xp: reward.xp })}</h3>
      <ul>
        {reward.party.map((growth) => (
          <Gains key={growth.after.slot} growth={growth} catalog={catalog} />
        ))}
      </ul>
    </div>
  );
}
