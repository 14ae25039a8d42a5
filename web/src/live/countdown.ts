// The room's count before a match starts or resumes.
import { useLayoutEffect, useState } from "preact/hooks";
import { countdownLeft } from "../net/pilot";
import type { Room } from "../net/room";
import { useStore } from "../net/store";

const GO_MS = 500;

/** The seconds left, then 0 for a moment, and null while there is no count. */
export function useCountdown(room: Room): number | null {
  const state = useStore(room.state);
  const [count, setCount] = useState<number | null>(null);
  useLayoutEffect(() => {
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
  return count;
}
