// The commands of a run between its fights.
import { useMemo } from "preact/hooks";
import type { Room } from "../../net/room";
import { Store, useStore } from "../../net/store";
import type { WireCommand } from "../../net/wire";
import { report } from "../../shell/Notices";
import { JINGLES } from "../../stage/jingles";
import { speaker } from "../../stage/speaker";

export interface Orders {
  choices: WireCommand[];
  /** The choice with this verb and exactly these arguments, if it is open. */
  find(verb: string, ...args: (number | string)[]): WireCommand | undefined;
  /** Only the first call counts, until the next update has come. */
  send(...commands: WireCommand[]): void;
}

export const ordersOf = (choices: WireCommand[], send: Orders["send"]): Orders => ({
  choices,
  find: (verb, ...args) => choices.find((each) => each.verb === verb && `${each.args ?? ""}` === `${args}`),
  send,
});

export function useOrders(room: Room): Orders {
  const { seat, choices, number } = useStore(room.feed).shown;
  const sent = useMemo(() => new Store(false), [number]);
  return ordersOf(choices, (...commands) => {
    if (seat === null || sent.value || commands.length === 0) return;
    sent.set(true);
    speaker.play(JINGLES.tick);
    room.command(seat, commands).catch((error) => {
      report(error);
      sent.set(false);
    });
  });
}

/** `swap N` puts the unit in place N behind the next, so a longer move is several. */
export const swapsFor = (from: number, to: number): WireCommand[] =>
  Array.from({ length: Math.abs(to - from) }, (_, step) => ({
    verb: "swap",
    args: [to > from ? from + step : from - step - 1],
  }));
