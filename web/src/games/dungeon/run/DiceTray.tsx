// The dice on the table, and what they come to.
import { amount, change } from "../../../combat/figures";
import prose from "../../../shell/prose.module.css";
import { tip } from "../../../shell/Tooltip";
import type { DieView } from "../wire";
import { Die } from "./Die";
import styles from "./dice-tray.module.css";
import { pressDie } from "./intents";
import { Art, Described, tipOn } from "./parts";
import { useTable } from "./table";

function CharacterDie({ die, index }: { die: DieView | null; index: number }) {
  const table = useTable();
  const { catalog, t, moment, asking } = table;
  const { character_die, feat_xp, feat_hp } = catalog.rules;
  const rolling = moment.rolling === "all" || moment.rolling === index;
  const cube = (
    <Die
      kind="character"
      face={die?.faces.at(-1) ?? null}
      faces={character_die}
      rolling={rolling}
      place={index}
    />
  );
  if (!die) return <li class={styles.thrown}>{cube}</li>;

  const mark = rolling ? undefined : die.mark;
  const shift = moment.throw?.shift ?? 0;
  const label = t("die", { n: index + 1, value: die.faces.join("+") });
  const worth = {
    passed: "✓",
    failed: "✕",
    miss: die.value || t("miss"),
    hit: die.value,
    crit: `${die.value} + ?`,
  }[die.mark];
  const body = (
    <>
      {cube}
      {mark && shift !== 0 && <span class={styles.dieShift}>{change(0, shift, shift)}</span>}
      {mark === "crit" && <span class={styles.dieFlag}>{t("crit")}</span>}
      {mark !== "crit" && die.faces.length > 1 && (
        <span class={styles.dieFlag}>
          {(rolling ? [...die.faces.slice(0, -1), "?"] : die.faces).join("+")}
        </span>
      )}
      <span class={styles.dieWorth}>
        {mark && worth}
        {mark && die.feat_used && <small> ↻</small>}
      </span>
    </>
  );
  const about = () => {
    if (die.mark === "crit") return t("die.crit");
    return die.feat_used ? t("why.no_feat_left") : t("die.feat", { xpCost: feat_xp, hpCost: feat_hp });
  };
  return (
    <li class={styles.thrown} data-mark={mark} data-picked={asking?.about === "feat" && asking.die === index}>
      {moment.foe ? (
        <button type="button" data-die={index} onClick={() => pressDie(table, index)} ref={tip(about)}>
          <span class={prose.unseen}>{label}</span>
          {body}
        </button>
      ) : (
        <span role="img" aria-label={label}>
          {body}
        </span>
      )}
    </li>
  );
}

/** `count` is how many character dice wait to be rolled, while none are. */
export function DiceTray({ count }: { count: number }) {
  const table = useTable();
  const { catalog, t, moment } = table;
  const { throw: thrown, rolling, foe } = moment;
  const { event_die, enemy_misses_to: low, enemy_pierces_from: high } = catalog.rules;
  const dice = thrown?.dice ?? Array.from({ length: count }, () => null);
  const extras = thrown?.extras ?? [];
  const settled = rolling === null ? thrown : null;
  return (
    <div
      class={styles.diceTray}
      data-crowded={dice.length + extras.length > 4}
      data-snug={dice.length + extras.length > 3}
    >
      <ul aria-label={t("dice")}>
        {dice.map((die, index) => (
          <CharacterDie key={index} die={die} index={index} />
        ))}
        {extras.map(({ status, face }, index) => {
          const row = catalog.status(status);
          return (
            <li
              key={status}
              class={styles.thrown}
              aria-label={row.name}
              ref={tipOn(table, () => <Described face={row} />)}
            >
              <Die
                kind="status"
                face={face}
                faces={row.faces}
                color={row.color}
                rolling={rolling === "all"}
                place={index + 1}
              />
              <span class={styles.dieWorth}>
                <Art face={row} />
              </span>
            </li>
          );
        })}
      </ul>
      {foe && dice.length > 0 && (
        <output class={styles.diceTotal} aria-label={t("total")} key={settled?.total}>
          {thrown && thrown.factor !== 1 && <small>×{amount(thrown.factor)}</small>}
          <i>=</i>
          <b>{settled ? amount(settled.total) : "?"}</b>
        </output>
      )}
      <div
        class={`${styles.thrown} ${styles.eventDie}`}
        role="img"
        aria-label={`${t("eventDie")}: ${thrown?.event ?? "?"}`}
        ref={tip(() => (foe ? t("eventDie.fight", { low, high }) : t("eventDie.table")))}
      >
        <Die
          kind="event"
          face={thrown?.event ?? null}
          faces={event_die}
          rolling={rolling === "all"}
          place={dice.length}
        />
        <span class={styles.dieWorth}>{t("eventDie")}</span>
      </div>
    </div>
  );
}
