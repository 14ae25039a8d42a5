// The turn timer: yours if it is running, or else the next to run out.
import hourglass from "icon:hourglass";
import { useEffect, useState } from "preact/hooks";
import type { Room } from "../net/room";
import { useStore } from "../net/store";
import { Icon } from "../shell/Icon";
import { seatNames } from "../shell/seats";
import { JINGLES } from "../stage/jingles";
import { speaker } from "../stage/speaker";
import styles from "./company.module.css";
import { t } from "./text";

const URGENT_SECONDS = 5;
const REDRAW_MS = 250;
/** The server's word that a turn was played can beat this clock by a message's journey. */
const SLACK_MS = 300;

export function TurnTimer({ room, onExpiry }: { room: Room; onExpiry(): void }) {
  const state = useStore(room.state);
  const [, redraw] = useState({});
  const timed = state.places
    .flatMap(({ due_in }, seat) => (due_in === null ? [] : [{ seat, due: room.statedAt + due_in }]))
    .sort((a, b) => a.due - b.due);
  const own = timed.find(({ seat }) => state.mine.includes(seat));
  const shown = own ?? timed[0];
  const seconds = Math.max(0, Math.ceil(((shown?.due ?? 0) - performance.now()) / 1000));
  const urgent = !!own && seconds <= URGENT_SECONDS;

  useEffect(() => {
    if (!shown) return;
    const timer = setInterval(() => redraw({}), REDRAW_MS);
    return () => {
      clearInterval(timer);
      if (own && performance.now() > own.due - SLACK_MS) onExpiry();
    };
  }, [state]);
  useEffect(() => {
    if (urgent) speaker.play(JINGLES.tick);
  }, [urgent, seconds]);

  if (!shown) return null;
  return (
    <p class={styles.turnTimer} role="timer" data-own={!!own} data-urgent={urgent}>
      <Icon path={hourglass} />
      <bdi>{own ? t("yourTime") : seatNames(state.places, [])[shown.seat]}</bdi>
      <b>{seconds}</b>
    </p>
  );
}
