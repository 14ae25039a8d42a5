// The controls of a real-time replay, which runs by the clock.
import disk from "icon:save-arrow";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Reel } from "../net/reel";
import { useStore } from "../net/store";
import { LONGEST_FRAME_MS } from "../stage/cues";
import { clamp } from "../stage/geometry";
import controls from "./controls.module.css";
import { saveReplay } from "./files";
import { GLYPHS, IconButton } from "./Icon";
import { onControl, useKeys } from "./keys";
import { t } from "./text";
import styles from "./transport.module.css";

const PACES = [1, 2, 4, 0.5];
const SKIP_SECONDS = 5;

/** "1:05". */
export const clockText = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;

export function TimedControls({ reel, id }: { reel: Reel; id?: string }) {
  const { shown } = useStore(reel.feed);
  const [wanted, setWanted] = useState(true);
  const [pace, setPace] = useState(1);
  const tick = useRef(shown.tick);
  const { game, tick_rate: rate } = reel.screening;
  const ended = shown.index === reel.last;
  const running = wanted && !ended;

  useEffect(() => {
    if (!running) return;
    let before = performance.now();
    let frame = requestAnimationFrame(function run(now) {
      tick.current += (clamp(now - before, 0, LONGEST_FRAME_MS) * rate * pace) / 1000;
      before = now;
      frame = requestAnimationFrame(run);
      reel.runTo(tick.current);
    });
    return () => cancelAnimationFrame(frame);
  }, [running, pace]);

  const seek = (to: number) => {
    tick.current = clamp(to, 0, reel.ticks);
    reel.skipTo(tick.current);
  };
  const toggle = () => {
    if (ended) seek(0);
    setWanted(!running);
  };
  useKeys((key, event) => {
    const seconds = { ArrowLeft: -SKIP_SECONDS, ArrowRight: SKIP_SECONDS }[key];
    if (seconds) seek(tick.current + seconds * rate);
    else if (key === " " && !onControl(event)) toggle();
    else return false;
    return true;
  });

  return (
    <div class={styles.transport}>
      <IconButton
        icon={running ? GLYPHS.pause : GLYPHS.play}
        label={t(running ? "pause" : "run")}
        onClick={toggle}
      />
      <input
        type="range"
        aria-label={t("seek")}
        aria-valuetext={clockText(shown.tick / rate)}
        min={0}
        max={reel.ticks}
        value={Math.min(Math.floor(tick.current), reel.ticks)}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
      <output aria-live="off">
        {clockText(shown.tick / rate)} / {clockText(reel.ticks / rate)}
      </output>
      <button
        type="button"
        class={controls.speedButton}
        aria-label={`${t("speed")}: ×${pace}`}
        onClick={() => setPace(PACES[(PACES.indexOf(pace) + 1) % PACES.length] ?? 1)}
      >
        ×{pace}
      </button>
      {id && <IconButton icon={disk} label={t("saveReplay")} onClick={() => saveReplay(game, id)} />}
    </div>
  );
}
