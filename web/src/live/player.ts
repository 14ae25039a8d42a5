// Joins a room or a replay to a game's show, and to the player whose seat it is.
import { useLayoutEffect, useState } from "preact/hooks";
import type { Pilot } from "../net/pilot";
import type { Reel } from "../net/reel";
import type { Room } from "../net/room";

export interface LiveShow<View, Event> {
  readonly own: number | null;
  present(view: View, events: Event[]): void;
}

export interface LivePlayer {
  readonly pilot: Pilot;
  releaseAll(): void;
  close(): void;
}

/** Presents each update to `show`. A spectator has no player, nor has anyone at the first render. */
export function usePlayer<View, Event, Player extends LivePlayer>(
  room: Room,
  show: LiveShow<View, Event>,
  seatPlayer: (seat: number) => Player,
): Player | null {
  const [player, setPlayer] = useState<Player | null>(null);
  useLayoutEffect(() => {
    const made = show.own === null ? null : seatPlayer(show.own);
    const stop = room.latest.watch(() => {
      const { view, events } = room.latest.value;
      show.present(view as View, events as Event[]);
    });
    show.present(room.latest.value.view as View, []);
    setPlayer(made);
    return () => {
      stop();
      made?.close();
    };
  }, [show]);
  return player;
}

/** Presents each frame of a replay to `show`, and then tells `onShown`. */
export function useReplay<View, Event>(
  reel: Reel,
  show: LiveShow<View, Event>,
  onShown?: (view: View) => void,
): void {
  useLayoutEffect(
    () =>
      reel.feed.watch(() => {
        const { view, events } = reel.feed.value.shown;
        show.present(view as View, events as Event[]);
        onShown?.(view as View);
      }),
    [show],
  );
}
