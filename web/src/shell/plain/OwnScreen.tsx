// The screen that a plugin serves as `Game.screen`, mounted in place of the position and the moves.
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Feed, Frame } from "../../net/feed";
import type { Room } from "../../net/room";
import { useStore } from "../../net/store";
import type { Update, WireCommand } from "../../net/wire";
import { report } from "../Notices";

/** `events` led to `view`. A replay and a spectator have no `seat` and no `choices`. */
interface Picture extends Frame {
  seat: number | null;
  choices: WireCommand[];
  language: string;
}

/** The next picture waits for the promise, if there is one. */
type Draw = (picture: Picture) => Promise<void> | undefined;

interface Host {
  send(...commands: WireCommand[]): void;
  /** Aborted when the screen is closed. */
  signal: AbortSignal;
}

/** The module's default export. It is called once, and `root` is its to fill. */
export type ScreenModule = (root: HTMLElement, host: Host) => Draw;

export async function loadModule(game: string): Promise<ScreenModule | undefined> {
  try {
    return (await import(/* @vite-ignore */ `/api/games/${encodeURIComponent(game)}/screen.js`)).default;
  } catch (error) {
    report(error);
  }
}

interface Props<F extends Frame> {
  module: ScreenModule;
  feed: Feed<F>;
  room?: Room;
  onBroken(): void;
}

export function OwnScreen<F extends Frame>({ module, feed, room, onBroken }: Props<F>) {
  const { shown, playing } = useStore(feed);
  const root = useRef<HTMLDivElement>(null);
  const mounted = useMemo(() => ({ life: new AbortController(), draw: null as Draw | null }), [feed]);
  const frame = playing ?? shown;
  // In real time nothing waits to be played, and several updates may pass between two pictures.
  const passed = useRef<unknown[]>([]);
  useLayoutEffect(() => {
    if (room?.joined.tick_rate)
      return room.latest.watch(() => passed.current.push(...room.latest.value.events));
  }, [room]);

  async function paint() {
    if (!root.current) return;
    if (!mounted.draw) {
      root.current.replaceChildren();
      mounted.draw = module(root.current, { send: sender(room), signal: mounted.life.signal });
    }
    const { seat = null, choices = [] } = frame as Partial<Update>;
    const events = playing?.events ?? passed.current.splice(0);
    await mounted.draw({ view: frame.view, events, seat, choices, language: document.documentElement.lang });
    if (playing) feed.finish(playing);
  }

  useEffect(() => () => mounted.life.abort(), [mounted]);
  useEffect(() => {
    paint().catch((error) => {
      report(error);
      onBroken();
    });
  }, [mounted, frame]);
  return <div data-own-screen ref={root} />;
}

/** In a turn-based game, a click out of turn, or before the last has been answered, is dropped. */
function sender(room: Room | undefined): Host["send"] {
  let answered = -1;
  return (...commands) => {
    if (!room) return;
    const { shown, playing } = room.feed.value;
    const { seat, number, waiting, choices } = playing ?? shown;
    if (seat === null || (waiting.length > 0 && (answered === number || choices.length === 0))) return;
    answered = number;
    room.command(seat, commands).catch((error) => {
      answered = -1;
      report(error);
    });
  };
}
