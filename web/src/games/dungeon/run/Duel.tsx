// A fight: the two cards, what the enemy is about to do, and the dice.
import type { ComponentChildren } from "preact";
import { amount } from "../../../combat/figures";
import { Gauges } from "../../../combat/gauges";
import { tip } from "../../../shell/Tooltip";
import { Bar } from "../../../stage/Bar";
import type { Face, FoeView, HeroView } from "../wire";
import { DiceTray } from "./DiceTray";
import styles from "./duel.module.css";
import { Art, Chip, likeness, Shared, Sum } from "./parts";
import { eventAt, useTable } from "./table";

interface CardProps {
  unit: number;
  face: Face;
  fighter: HeroView | FoeView;
  /** The HP that the dice on the table would take. */
  threat: number;
  traits: Face[];
  children: ComponentChildren;
}

function Duellist({ unit, face, fighter, threat, traits, children }: CardProps) {
  const table = useTable();
  const { hp, max_hp, statuses, stats } = fighter;
  const { ref, art } = likeness(table, face, fighter);
  const left = Math.max(0, hp - threat);
  return (
    <div class={styles.corner} data-formation={unit}>
      <section
        class={styles.duellist}
        data-unit={unit}
        data-alive={hp > 0}
        aria-label={face.name}
        style={{ "--tint": face.color }}
      >
        <div class={styles.duellistArt} ref={ref}>
          {art}
          <ul>
            {statuses.map(({ status, ...held }, index) => (
              <Chip key={index} face={table.catalog.status(status)} {...held} />
            ))}
          </ul>
        </div>
        {children}
        <h2>{face.name}</h2>
        <Bar
          value={hp}
          max={max_hp}
          label={`${amount(hp)} / ${amount(max_hp)}`}
          forecast={{ low: left, high: hp }}
        />
        <Gauges stats={stats} catalog={table.catalog} />
        {unit === 1 && <Shared side={1} />}
        <ul>
          {traits.map((trait) => (
            <Chip key={trait.id} face={trait} />
          ))}
        </ul>
      </section>
    </div>
  );
}

export function Duel({ foe }: { foe: FoeView }) {
  const table = useTable();
  const { catalog, t, moment } = table;
  const { hero } = moment;
  const [character, enemy] = [catalog.character(hero.character), catalog.enemy(foe.enemy)];
  const pending = moment.stage === "strike" && moment.rolling !== "all" ? moment.throw : null;
  const total = moment.rolling === null ? (pending?.total ?? 0) : 0;
  const finishing = total >= foe.hp;
  const phase = t("phase", { n: foe.phase, of: foe.phases });
  return (
    <div class={styles.duel} data-boss={eventAt(table)?.type === "event_boss"}>
      <Duellist
        unit={0}
        face={character}
        fighter={hero}
        threat={finishing ? 0 : (pending?.threat ?? 0)}
        traits={character.passives.map(catalog.passive)}
      >
        <span
          class={styles.duellistStat}
          ref={tip(() => t("about.armor", { armorCap: catalog.rules.max_armor }))}
        >
          <Sum of="armor">{amount(hero.armor)}</Sum>
        </span>
      </Duellist>
      <p class={styles.duelOmen} role="status">
        {pending?.answer && (
          <span data-answer={finishing ? "finishing" : pending.answer} key={finishing}>
            {finishing ? t("finishing") : t(`answer.${pending.answer}`, { n: amount(pending.threat) })}
            {!finishing && pending.threat >= hero.hp && <small>{t("fatal")}</small>}
          </span>
        )}
      </p>
      <Duellist
        key={foe.phase}
        unit={1}
        face={enemy}
        fighter={foe}
        threat={total}
        traits={enemy.abilities.map(catalog.passive)}
      >
        <span
          class={styles.duellistStat}
          role="img"
          aria-label={`${t("attack")} ${amount(foe.attack)}`}
          ref={tip(() => t("attack"))}
        >
          <Art face={catalog.prop("attack")} />
          {amount(foe.attack)}
        </span>
        {foe.phases > 1 && (
          <span class={styles.duellistPhases} role="img" aria-label={phase} ref={tip(() => phase)}>
            {"◇".repeat(foe.phase - 1) + "◆".repeat(foe.phases - foe.phase + 1)}
          </span>
        )}
      </Duellist>
      <DiceTray count={hero.dice} />
    </div>
  );
}
