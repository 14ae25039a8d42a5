// What is called out over the field: rounds beginning and ending, the ring, and your own plight.
import { useEffect } from "preact/hooks";
import { useStore } from "../../../net/store";
import { speaker } from "../../../stage/speaker";
import { TICK_RATE } from "../catalog";
import type { Show } from "../field/show";
import { SOUNDS } from "../sounds";
import { t } from "../text";
import styles from "./hud.module.css";

const FIGHT_SECONDS = 0.7;
const WARNING_SECONDS = 3;

interface Call {
  text: string;
  tone?: string;
  count?: number;
  detail?: string;
}

/** The seconds since the fighting began. */
export function fought({ view, catalog }: Show): number {
  const { phase, time, until, practice } = view.value;
  return phase === "fight" && !practice ? catalog.entries.round_time - (until - time) / TICK_RATE : -1;
}

export const ringSeconds = (show: Show): number =>
  fought(show) - show.catalog.map(show.view.value.map).ring_delay;

function callOf(show: Show): Call | null {
  const { phase, time, until, rounds, wins } = show.view.value;
  const { tally } = show;
  if (phase === "pick") return { text: t("choosing") };
  if (phase === "ready") {
    const final = wins > 1 && tally.every((count) => count === wins - 1);
    return {
      text: final ? t("finalRound") : t("round", { number: rounds.length + 1 }),
      count: Math.ceil((until - time) / TICK_RATE),
    };
  }
  if (phase === "fight")
    return fought(show) > -0.5 && fought(show) < FIGHT_SECONDS ? { text: t("fight"), tone: "go" } : null;
  if (phase === "over") return null;
  const [winner = null, detail] = [rounds.at(-1), tally.join(" – ")];
  if (winner === null) return { text: t("roundDrawn"), tone: "drawn", detail };
  if (show.own === null) return { text: t(`wins.${show.team(winner)}`), tone: "won", detail };
  return winner === show.side
    ? { text: t("roundWon"), tone: "won", detail }
    : { text: t("roundLost"), tone: "lost", detail };
}

function noticeOf(show: Show): "down" | "outside" | "ringCloses" | "unseen" | null {
  const { hero } = show;
  const { phase, ring, practice } = show.view.value;
  if (phase !== "fight") return null;
  if (hero?.hp === 0) return practice ? null : "down";
  if (hero && ring !== null && Math.hypot(hero.x, hero.y) >= ring) return "outside";
  if (!practice && ringSeconds(show) >= 0 && ringSeconds(show) < WARNING_SECONDS) return "ringCloses";
  return hero?.hidden ? "unseen" : null;
}

export function Banner({ show }: { show: Show }) {
  useStore(show.view);
  const [call, notice] = [callOf(show), noticeOf(show)];
  useEffect(() => speaker.play(call?.count ? SOUNDS.count : undefined), [call?.count]);
  useEffect(() => speaker.play(notice === "ringCloses" ? SOUNDS.ring : undefined), [notice]);
  return (
    <>
      {call && (
        <div class={styles.banner} role="status" data-tone={call.tone} key={call.text}>
          <h2>{call.text}</h2>
          <b key={call.count}>{call.count ?? call.detail}</b>
        </div>
      )}
      {notice && (
        <p class={styles.notice} role="status" data-kind={notice} key={notice}>
          {t(notice)}
        </p>
      )}
    </>
  );
}
