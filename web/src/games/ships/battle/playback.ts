// Plays each frame of a feed, and says what the screen should show at this moment.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Feed, Frame } from "../../../net/feed";
import { useStore } from "../../../net/store";
import { RATES, settings } from "../../../shell/settings";
import { Effects } from "../../../stage/effects";
import { clamp } from "../../../stage/geometry";
import { play } from "../../../stage/timeline";
import type { Catalog } from "../catalog";
import { lookNamed } from "../looks";
import type { Acted, ShipsEvent, ShipsView, ShipView } from "../wire";
import { afterEvent } from "./board";
import { Director } from "./director";
import { type Cue, script } from "./script";

export interface Moment {
  ships: ShipView[];
  round: number;
  side: number;
  action: Acted | null;
  /** How many of the playing frame's events have been shown. */
  played: number;
}

export const momentOf = ({ ships, round, side }: ShipsView): Moment => ({
  ships,
  round,
  side,
  action: null,
  played: 0,
});

export function afterCue(moment: Moment, cue: Cue): Moment {
  if (cue.kind === "windup") return { ...moment, action: cue.action };
  if (cue.kind !== "event") return moment;
  const { event, index } = cue;
  const turn = event.type === "round" ? { round: event.round, side: event.side, action: null } : {};
  return { ...moment, ...turn, ships: afterEvent(moment.ships, event), played: index + 1 };
}

type Ref<T> = RefObject<T | null>;

export function usePlayback<F extends Frame>(
  feed: Feed<F>,
  catalog: Catalog,
  field: Ref<HTMLElement>,
  canvas: Ref<HTMLCanvasElement>,
): Moment {
  const { shown, playing } = useStore(feed);
  const [progress, setProgress] = useState<{ frame: F; moment: Moment } | null>(null);
  const stage = useRef<Effects | null>(null);

  useLayoutEffect(() => {
    if (!playing || !field.current || !canvas.current) return;
    stage.current ??= new Effects(canvas.current, field.current);
    const effects = stage.current;
    const director = new Director(field.current, effects, catalog);
    const smallest = Math.min(
      ...[...field.current.querySelectorAll<HTMLElement>(".ship:first-child")].map(
        (card) => card.offsetHeight,
      ),
    );
    effects.scale = clamp(smallest / 150, 0.55, 1.1);
    let moment = momentOf(shown.view as ShipsView);
    let finished = false;

    const timeline = script(
      playing.events as ShipsEvent[],
      (ability) => lookNamed(catalog.ability(ability).look).flight,
    );
    const stop = play(timeline, {
      rate() {
        const rate = RATES[settings.value.speed];
        effects.rate = Math.min(rate, RATES.fast);
        return rate;
      },
      perform(cues) {
        for (const cue of cues) director.perform(cue);
        moment = cues.reduce(afterCue, moment);
        setProgress({ frame: playing, moment });
      },
      done() {
        finished = true;
        feed.finish(playing);
      },
    });
    return () => {
      stop();
      setProgress(null);
      if (!finished) effects.clear();
    };
  }, [playing]);

  return playing && progress?.frame === playing ? progress.moment : momentOf(shown.view as ShipsView);
}
