// The room's count before a paused match goes on.
import { useEffect, useState } from "preact/hooks";
import { countdownLeft } from "../../../net/pilot";
import type { Room } from "../../../net/room";
import { useStore } from "../../../net/store";

export function Countdown({ room }: { room: Room }) {
  const { paused } = useStore(room.state);
  const [, redraw] = useState({});
  const left = paused ? 0 : countdownLeft(room);
  useEffect(() => {
    const timer = left > 0 ? setTimeout(() => redraw({}), (left % 1000) + 1) : undefined;
    return () => clearTimeout(timer);
  });
  const count = Math.ceil(left / 1000);
  return count === 0 ? null : (
    <div class="arena-banner arena-countdown" role="timer">
      <b key={count}>{count}</b>
    </div>
  );
}
