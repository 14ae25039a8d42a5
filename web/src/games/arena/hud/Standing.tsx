// Across the top: each side's heroes and rounds won, the round's clock, and who has just fallen.

import swords from "icon:crossed-swords";
import skull from "icon:death-skull";
import { useStore } from "../../../net/store";
import { Icon } from "../../../shell/Icon";
import { clockText } from "../../../shell/TimedControls";
import { TICK_RATE } from "../catalog";
import type { Show } from "../field/show";
import { Portrait } from "../Portrait";
import { t } from "../text";
import styles from "./hud.module.css";

const FALL_TICKS = 4 * TICK_RATE;
const LAST_SECONDS = 10;

function Side({ show, side }: { show: Show; side: number }) {
  const { scores, units, rounds, wins } = show.view.value;
  const count = rounds.filter((winner) => winner === side).length;
  return (
    <div class={styles.side} data-team={show.team(side)}>
      <span class={styles.pips} role="img" aria-label={t("roundsWon", { count, wins })}>
        {wins > 5 ? count : Array.from({ length: wins }, (_, at) => <i key={at} data-won={at < count} />)}
      </span>
      {scores.map((score, seat) => {
        const unit = units.find((each) => each.unit === seat);
        return (
          score.side === side && (
            <span
              key={seat}
              class={styles.member}
              data-state={!unit ? "unseen" : unit.hp > 0 ? "up" : "down"}
            >
              <Portrait hero={score.hero} statuses={unit?.statuses} catalog={show.catalog} />
              {unit?.hp === 0 && <Icon path={skull} />}
              <span class={styles.health} style={{ "--share": unit ? unit.hp / unit.max_hp : 0 }} />
            </span>
          )
        );
      })}
    </div>
  );
}

export function Standing({ show }: { show: Show }) {
  const { phase, time, until, rounds, scores, practice } = useStore(show.view);
  if (practice) return null;
  const { catalog, names } = show;
  const seconds = phase === "fight" ? Math.ceil((until - time) / TICK_RATE) : catalog.entries.round_time;
  const ended = phase === "aftermath" || phase === "over";
  const face = (seat: number) => (
    <span data-team={show.teamOf(seat)}>
      <Portrait hero={scores[seat]?.hero ?? null} catalog={catalog} />
      {show.bots[seat] ? catalog.hero(scores[seat]?.hero ?? "").name : names[seat]}
    </span>
  );
  return (
    <>
      <div class={styles.standing}>
        <Side show={show} side={show.side} />
        <div class={styles.clock} data-late={seconds <= LAST_SECONDS}>
          <b>{ended ? "–" : clockText(seconds)}</b>
          <small>{t("round", { number: Math.max(1, rounds.length + Number(!ended)) })}</small>
        </div>
        <Side show={show} side={1 - show.side} />
      </div>
      <ol class={styles.falls} aria-live="polite">
        {show.falls
          .filter((fall) => time - fall.time < FALL_TICKS && phase !== "over")
          .map(({ time, unit, by }) => (
            <li key={`${time} ${unit}`}>
              {by !== null && face(by)}
              <Icon path={by === null ? skull : swords} />
              {face(unit)}
            </li>
          ))}
      </ol>
    </>
  );
}
