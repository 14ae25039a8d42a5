// The hero: vital figures, debuffs, the bag and the two skills.

import { Cost } from "../../../combat/Cost";
import { amount } from "../../../combat/figures";
import { Gauges } from "../../../combat/gauges";
import layout from "../../../shell/layout.module.css";
import { Bar } from "../../../stage/Bar";
import type { SkillView } from "../wire";
import { DieFace } from "./Die";
import dice from "./dice.module.css";
import styles from "./hero.module.css";
import { pressSkill, skillOrders } from "./intents";
import { SKILL_KEYS } from "./keyboard";
import kit from "./kit.module.css";
import { Art, Chip, Described, likeness, Shared, Sum, tipOn } from "./parts";
import { reasonText, useTable } from "./table";
import { capital } from "./text";

function Skill({ skill: { id, ready, uses }, shortcut }: { skill: SkillView; shortcut?: string }) {
  const table = useTable();
  const { catalog, t, hand } = table;
  const skill = catalog.skill(id);
  const row = `skills.${id}`;
  const orders = skillOrders(table, id);
  const open = orders.some((order) => hand.can(...order));
  const why = open ? undefined : orders.map((order) => hand.why(...order))[0];
  return (
    <button
      type="button"
      class={kit.kitButton}
      data-skill={id}
      data-ready={ready}
      aria-disabled={!open}
      onClick={() => pressSkill(table, id)}
      ref={tipOn(table, () => (
        <Described
          face={skill}
          aside={t(`kind.${skill.kind}`)}
          note={[
            ...(catalog.own.notes[row] ?? []),
            ...(why && uses !== 0 ? [reasonText(table, why)] : []),
          ].join(" · ")}
        />
      ))}
    >
      <Art face={skill} />
      <span>
        <strong>{skill.name}</strong>
        <small>
          <Cost row={row} uses={uses} catalog={catalog} />
          {why === "cant_pay"
            ? t(uses === 0 ? "spent" : "unaffordable")
            : ready
              ? t(open ? "ready" : `kind.${skill.kind}`)
              : t("cooling")}
        </small>
      </span>
      {shortcut && <kbd>{shortcut.toUpperCase()}</kbd>}
    </button>
  );
}

function Slot({ id }: { id?: string }) {
  const table = useTable();
  const { catalog, t, hand, asking, ask } = table;
  if (!id) return <span class={kit.kitSlot}>{t("emptySlot")}</span>;
  const item = catalog.consumable(id);
  const open = asking?.about === "item" && asking.id === id;
  return (
    <button
      type="button"
      class={kit.kitButton}
      data-item={id}
      data-usable={hand.can("use", id)}
      aria-expanded={open}
      onClick={() => hand.watching || ask(open ? null : { about: "item", id })}
      ref={tipOn(table, () => (
        <Described
          face={item}
          aside={t(`timing.${item.timing}`)}
          note={catalog.own.notes[`consumables.${id}`]?.join(" · ")}
        />
      ))}
    >
      <Art face={item} />
      <strong>{item.name}</strong>
    </button>
  );
}

export function HeroPanel() {
  const table = useTable();
  const { catalog, t, moment } = table;
  const { hero, foe } = moment;
  const { levels, bag, max_armor, upkeep, hunger } = catalog.rules;
  const character = catalog.character(hero.character);
  const { ref, art } = likeness(table, character, hero);
  const [from, next] = [levels[hero.level - 1]?.xp ?? 0, levels[hero.level]];
  const about = (part: "hp" | "xp" | "armor" | "supply" | "currency", note?: string) => {
    const text = t(`about.${part}`, { armorCap: max_armor, upkeep, loss: hunger });
    return {
      "data-part": part,
      ref: tipOn(table, () => <Described face={catalog.resource(part)} text={text} note={note} />),
    };
  };
  return (
    <aside
      class={`${styles.delver} ${layout.panel}`}
      aria-label={character.name}
      style={{ "--tint": character.color }}
    >
      {/* In a fight, the hero's card is the one that faces the enemy. */}
      <div class={styles.delverFace} data-formation={foe ? undefined : 0}>
        <span data-unit={foe ? undefined : 0} ref={ref}>
          {art}
        </span>
      </div>
      <div class={styles.delverName}>
        <h2>{character.name}</h2>
        <span>{t("level", { n: hero.level })}</span>
        <span
          class={styles.delverDice}
          role="img"
          aria-label={t("diceCount", { n: hero.dice })}
          ref={tipOn(table, () => t("diceCount", { n: hero.dice }))}
        >
          <span class={dice.flatDie}>
            <DieFace face={5} />
          </span>
          ×{hero.dice}
        </span>
      </div>
      <div class={styles.delverBar} {...about("hp")}>
        <Sum of="hp">{""}</Sum>
        <Bar value={hero.hp} max={hero.max_hp} label={`${amount(hero.hp)} / ${amount(hero.max_hp)}`} />
      </div>
      <div class={styles.delverBar} {...about("xp", next && t("nextLevel", { goal: next.xp, n: next.dice }))}>
        <Sum of="xp">{""}</Sum>
        <Bar
          value={next ? hero.xp - from : 1}
          max={next ? next.xp - from : 1}
          label={next ? `${hero.xp} / ${next.xp}` : `${hero.xp}`}
        />
      </div>
      <ul class={styles.delverStores}>
        {(["armor", "supply", "currency"] as const).map((part) => (
          <li key={part} {...about(part)} data-short={part === "supply" && hero.supply < upkeep}>
            <Sum of={part}>{amount(hero[part])}</Sum>
            <small aria-hidden="true">{capital(catalog.resource(part).name)}</small>
          </li>
        ))}
      </ul>
      <div class={styles.delverOwn}>
        <Gauges stats={hero.stats} catalog={catalog} named />
        <Shared side={0} />
        <Shared side={null} />
      </div>
      <ul class={styles.delverStatuses}>
        {hero.statuses.map(({ status, ...held }, index) => (
          <Chip key={index} face={catalog.status(status)} {...held} />
        ))}
      </ul>
      <div class={styles.delverSkills} data-part="skills">
        {hero.skills.map((skill, index) => (
          <Skill key={skill.id} skill={skill} shortcut={SKILL_KEYS[index]} />
        ))}
      </div>
      <div class={styles.delverBag} data-part="bag">
        {Array.from({ length: bag }, (_, slot) => (
          <Slot key={hero.bag[slot] ?? slot} id={hero.bag[slot]} />
        ))}
      </div>
    </aside>
  );
}
