// What the player may do, as the server lists it, and the sending of it.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Room } from "../../../net/room";
import { useStore } from "../../../net/store";
import type { WireCommand } from "../../../net/wire";
import { report } from "../../../shell/Notices";
import type { DungeonView } from "../wire";

export type Order = readonly [verb: string, ...args: (string | number)[]];

export interface Hand {
  watching: boolean;
  /** An order is on its way, or being shown. */
  busy: boolean;
  /** The latest thing refused. Each refusal is a new object. */
  refusal: { reason: string } | null;
  can(...order: Order): boolean;
  /** The code of the reason that the rules give against it, if they give one. */
  why(...order: Order): string | undefined;
  /** Sends it, or says why not. While busy, it waits, and is dropped if by then it makes no sense. */
  send(...order: Order): void;
  refuse(reason: string): void;
}

export const ONLOOKER: Hand = {
  watching: true,
  busy: false,
  refusal: null,
  can: () => false,
  why: () => undefined,
  send() {},
  refuse() {},
};

const REFUSAL_MS = 2600;

const matching =
  (order: Order) =>
  ({ verb, args = [] }: WireCommand) =>
    [verb, ...args].join(" ") === order.join(" ");

export function useHand(room: Room): Hand {
  const { shown, playing } = useStore(room.feed);
  const [refusal, setRefusal] = useState<Hand["refusal"]>(null);
  const [, redraw] = useState({});
  /** The number of the update that was last answered. Two presses can come between two renders. */
  const answered = useRef(-1);
  const held = useRef<Order | null>(null);
  const isBusy = () => !!room.feed.value.playing || answered.current === room.feed.value.shown.number;
  const why = (...order: Order) => (shown.view as DungeonView).barred.find(matching(order))?.reason;

  function dispatch(order: Order): boolean {
    const { choices, number } = room.feed.value.shown;
    const command = choices.find(matching(order));
    if (!command) return false;
    answered.current = number;
    setRefusal(null);
    redraw({});
    room.command(0, [command]).catch((error) => {
      answered.current = -1;
      redraw({});
      report(error);
    });
    return true;
  }

  useLayoutEffect(() => {
    if (!held.current || isBusy()) return;
    dispatch(held.current);
    held.current = null;
  }, [shown, playing]);

  useLayoutEffect(() => {
    if (!refusal) return;
    const timer = setTimeout(() => setRefusal(null), REFUSAL_MS);
    return () => clearTimeout(timer);
  }, [refusal]);

  return {
    watching: room.joined.mine.length === 0,
    busy: isBusy(),
    refusal,
    can: (...order) => shown.choices.some(matching(order)),
    why,
    send(...order) {
      if (isBusy()) held.current = order;
      else if (!dispatch(order)) setRefusal({ reason: why(...order) ?? "unknown" });
    },
    refuse: (reason) => setRefusal({ reason }),
  };
}
