import { useCountdown } from "../../../live/countdown";
import type { Room } from "../../../net/room";
import styles from "../hud/hud.module.css";

export function Countdown({ room }: { room: Room }) {
  const count = useCountdown(room);
  return !count ? null : (
    <div class={`${styles.banner} ${styles.countdown}`} role="timer">
      <b key={count}>{count}</b>
    </div>
  );
}
