// The count before a match starts or resumes.
import { useEffect, useState } from "preact/hooks";
import { countdownLeft } from "../../../net/pilot";
import type { Room } from "../../../net/room";
import { useStore } from "../../../net/store";
import { speaker } from "../../../stage/speaker";
import { SOUNDS } from "../sounds";
import { t } from "../text";

const GO_MS = 500;

export function Countdown({ room }: { room: Room }) {
  const state = useStore(room.state);
  const [count, setCount] = useState<number | null>(null);
  useEffect(() => {
    let timer = 0;
    const step = () => {
      const left = countdownLeft(room);
      setCount(Math.ceil(left / 1000));
      timer = window.setTimeout(left ? step : () => setCount(null), left ? (left % 1000) + 1 : GO_MS);
    };
    if (countdownLeft(room) > 0 && !state.paused && !state.over) step();
    else setCount(null);
    return () => clearTimeout(timer);
  }, [state]);
  useEffect(() => {
    if (count !== null) speaker.play(count ? SOUNDS.count : SOUNDS.go);
  }, [count]);
  return count === null ? null : (
    <b key={count} class="blocks-count" role="timer">
      {count || t("go")}
    </b>
  );
}
