import { useCountdown } from "../../../live/countdown";
import type { Room } from "../../../net/room";

export function Countdown({ room }: { room: Room }) {
  const count = useCountdown(room);
  return !count ? null : (
    <div class="arena-banner arena-countdown" role="timer">
      <b key={count}>{count}</b>
    </div>
  );
}
