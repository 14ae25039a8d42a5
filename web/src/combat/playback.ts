// Plays each frame of a feed, and says what the screen should show at this moment.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Feed, Frame } from "../net/feed";
import { useStore } from "../net/store";
import { RATES, settings } from "../shell/settings";
import { type CueSheet, play } from "../stage/cues";
import { Effects } from "../stage/effects";
import { clamp } from "../stage/geometry";
import { groundOf } from "../stage/ground";
import { Player } from "../stage/player";
import type { Repertoire } from "./catalog";
import { type Commons, commonsAfter, commonsOf } from "./commons";
import { Director, type Manner } from "./director";
import type { GameEvent } from "./events";
import { type Cue, type Pacing, script } from "./script";

/** How one game plays its turns. A moment is whatever its screen draws from. */
export interface Production<View, E, Moment> extends Manner {
  pacing(events: E[]): Pacing<E>;
  momentOf(view: View): Moment;
  after(moment: Moment, event: E): Moment;
  /** Called before each cue is performed, to show the game's own events. */
  perform?(cue: Cue<E>, director: Director): void;
}

/** For a game whose turns aren't made of actions, and which lays them out in time itself. */
export interface Scripted<View, E, Moment> extends Omit<Production<View, E, Moment>, "pacing"> {
  script(events: E[]): CueSheet<Cue<E>>;
}

/** Looks are sized for cards this high. */
const CARD_HEIGHT = 150;

function scaleFor(field: Element): number {
  const cards = [...field.querySelectorAll("[data-formation]")].map((side) =>
    side.querySelector<HTMLElement>("[data-unit]"),
  );
  return clamp(Math.min(...cards.map((card) => card?.offsetHeight ?? CARD_HEIGHT)) / CARD_HEIGHT, 0.55, 1.1);
}

/** `field` and `canvas` are refs for the screen to attach. `events` are all that have been shown, for a log. */
export function usePlayback<F extends Frame, View, E extends GameEvent, Moment>(
  feed: Feed<F>,
  catalog: Repertoire,
  production: Production<View, E, Moment> | Scripted<View, E, Moment>,
) {
  const { shown, playing, history } = useStore(feed);
  const [progress, setProgress] = useState<{
    frame: F;
    moment: Moment;
    commons: Commons;
    told: number;
  } | null>(null);
  const field = useRef<HTMLElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const stage = useRef<Player | null>(null);

  useLayoutEffect(() => {
    if (!field.current || !canvas.current) return;
    const effects = new Effects(canvas.current, field.current);
    const player = new Player(effects, groundOf(field.current), catalog.entries.staging, (name) =>
      catalog.iconPath(name),
    );
    stage.current = player;
    return () => player.stop();
  }, [catalog.digest]);

  useLayoutEffect(() => {
    const player = stage.current;
    if (!playing || !player || !field.current) return;
    player.effects.scale = scaleFor(field.current);
    const director = new Director(player, catalog, production, field.current);
    const events = playing.events as E[];
    let moment = production.momentOf(shown.view as View);
    let commons = commonsOf(shown.view);
    let told = 0;
    let playedOut = false;

    const stop = play(
      "script" in production
        ? production.script(events)
        : script(events, (id) => catalog.timeline(id), production.pacing(events)),
      {
        rate() {
          const rate = RATES[settings.value.speed];
          player.effects.rate = Math.min(rate, RATES.fast);
          return rate;
        },
        perform(cues, clock) {
          for (const cue of cues) {
            production.perform?.(cue, director);
            director.perform(cue, clock - cue.at);
            if (cue.kind !== "event") continue;
            moment = production.after(moment, cue.event);
            commons = commonsAfter(commons, cue.event);
            told = cue.told;
          }
          setProgress({ frame: playing, moment, commons, told });
        },
        done() {
          playedOut = settings.value.speed !== "skip";
          feed.finish(playing);
        },
      },
    );
    return () => {
      stop();
      setProgress(null);
      if (!playedOut) player.stop();
    };
  }, [playing]);

  const now = playing && progress?.frame === playing ? progress : null;
  return {
    field,
    canvas,
    moment: now ? now.moment : production.momentOf(shown.view as View),
    commons: now ? now.commons : commonsOf(shown.view),
    /** Whether the playing frame has begun to show. */
    begun: now !== null,
    events: history.concat(now?.frame.events.slice(0, now.told) ?? []) as E[],
  };
}
