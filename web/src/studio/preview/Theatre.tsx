// A skill on its stage, the timeline that scrubs it, and its chain.
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Scene } from "../../shell/games";
import { GLYPHS, IconButton } from "../../shell/Icon";
import { LONGEST_FRAME_MS } from "../../stage/cues";
import { reducedMotion } from "../../stage/motion";
import { lengthOf, ms } from "../../stage/roles";
import { useSize } from "../../stage/size";
import stage from "../../stage/stage.module.css";
import type { Staging, Step, Timeline } from "../../stage/staging";
import type { Spot } from "../bench";
import { t } from "../text";
import type { Chain } from "../wire";
import { ChainGraph } from "./ChainGraph";
import styles from "./preview.module.css";
import { Rehearsal, TAIL_MS } from "./rehearsal";

interface Props {
  scene: Scene;
  staging: Staging;
  timeline: Timeline;
  iconPath(name: string): string | undefined;
  skill: Spot;
  chain: Chain | null;
  onJump(spot: Spot): void;
}

/** Arrowing down a table shouldn't set off every skill on the way. */
const AUTOPLAY_MS = 250;
const LANES = 5;

/** Each step takes the first lane that is free when it starts. */
function lanesOf(steps: Step[]): number[] {
  const ends = Array<number>(LANES).fill(0);
  return steps.map(({ start, end }) => {
    const free = ends.findIndex((until) => until <= start);
    const lane = free >= 0 ? free : ends.indexOf(Math.min(...ends));
    ends[lane] = end;
    return lane;
  });
}

function Lanes({ steps, length }: { steps: Step[]; length: number }) {
  const share = (seconds: number) => `${(ms(seconds) / length) * 100}%`;
  const lanes = lanesOf(steps);
  return (
    <div aria-hidden="true">
      {steps.map((step, index) => (
        <i
          key={index}
          data-table={step.table}
          style={{ left: share(step.start), width: share(step.end - step.start), "--lane": lanes[index] }}
        />
      ))}
      {steps.map(
        (step, index) => step.hit && <b key={`hit ${index}`} style={{ left: share(step.keyframe) }} />,
      )}
    </div>
  );
}

export function Theatre({ scene, staging, timeline, iconPath, skill, chain, onJump }: Props) {
  const field = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const rehearsal = useRef<Rehearsal | null>(null);
  const [{ time, playing }, setClock] = useState({ time: 0, playing: false });
  const size = useSize(field);
  const length = lengthOf(timeline, scene.performance) + TAIL_MS;
  const now = Math.min(time, length);
  const looks = useMemo(() => {
    const { timelines: _, ...rows } = staging;
    return JSON.stringify([timeline, rows, scene.performance]);
  }, [staging, timeline, scene]);

  useLayoutEffect(() => {
    if (!field.current || !canvas.current) return;
    const made = new Rehearsal(field.current, canvas.current, staging, iconPath, timeline, scene.performance);
    rehearsal.current = made;
    return () => made.stop();
  }, [scene, size]);
  useLayoutEffect(() => {
    if (now > 0 || playing) rehearsal.current?.show(now, playing);
    else rehearsal.current?.stop();
  }, [now, scene, size]);

  // An edit that changes the show plays it again, unless it has been paused on a moment.
  const paused = useRef(false);
  useEffect(() => {
    if (reducedMotion()) return;
    const timer = setTimeout(() => paused.current || setClock({ time: 0, playing: true }), AUTOPLAY_MS);
    return () => clearTimeout(timer);
  }, [looks]);
  useEffect(() => {
    if (!playing) return;
    let before = performance.now();
    let frame = requestAnimationFrame(function tick(at) {
      const elapsed = Math.max(0, Math.min(LONGEST_FRAME_MS, at - before));
      before = at;
      setClock((old) => {
        if (!old.playing) return old;
        return old.time + elapsed < length
          ? { time: old.time + elapsed, playing: true }
          : { time: 0, playing: false };
      });
      frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [playing, length]);

  const set = (to: number, running: boolean) => {
    paused.current = !running;
    setClock({ time: to, playing: running });
  };
  const seconds = (value: number) => (value / 1000).toFixed(2);
  const active = timeline.steps.filter(({ start, end }) => now > 0 && ms(start) <= now && now <= ms(end));
  const lanes = useMemo(
    () => <Lanes steps={timeline.steps.slice(0, 300)} length={length} />,
    [timeline, length],
  );

  return (
    <>
      <div class={styles.stage} data-near="0">
        <div ref={field} inert>
          {scene.field}
        </div>
        <canvas class={stage.effects} ref={canvas} />
      </div>
      <div class={styles.transport}>
        <IconButton
          icon={playing ? GLYPHS.pause : GLYPHS.play}
          label={t(playing ? "pause" : "playSkill")}
          onClick={() => set(now < length ? now : 0, !playing)}
        />
        <div class={styles.timeline}>
          {lanes}
          <input
            type="range"
            min={0}
            max={length}
            step={10}
            value={now}
            aria-label={t("timeline")}
            aria-valuetext={t("seconds", { time: seconds(now) })}
            onInput={(event) => set(event.currentTarget.valueAsNumber, false)}
          />
        </div>
        <span>{t("seconds", { time: seconds(now) })}</span>
      </div>
      {chain && <ChainGraph chain={chain} skill={skill} active={active} onJump={onJump} />}
    </>
  );
}
