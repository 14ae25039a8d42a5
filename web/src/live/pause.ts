// When the menu is open, and whether that stops the match.
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Room } from "../net/room";
import { report } from "../shell/Notices";
import { useAttention } from "../stage/attention";
import type { LivePlayer } from "./player";

export interface Pause {
  /** Whether the menu stops the match. With other people in it, play goes on. */
  stops: boolean;
  showing: boolean;
  /** It changes only with the player or with `stops`, so an effect may depend on it. */
  toggle(open: boolean): void;
}

/** While something is `atStake`, looking away pauses too. */
export function usePause(room: Room, player: LivePlayer | null, atStake: boolean): Pause {
  const { pausable, paused } = room.state.value;
  const ongoing = !!player && !room.latest.value.result;
  const stops = pausable && ongoing;
  const [open, setOpen] = useState(!!player?.pilot.paused.value);
  const toggle = useMemo(
    () => (open: boolean) => {
      setOpen(open);
      player?.releaseAll();
      if (stops) player?.pilot.pause(open).catch(report);
    },
    [player, stops],
  );
  const covered = useAttention(
    useMemo(() => (stops && atStake ? () => toggle(true) : null), [toggle, atStake]),
  );
  useEffect(() => {
    if (paused && player?.pilot.paused.value) setOpen(true);
  }, [paused, player]);
  return { stops, showing: ongoing && open && !covered, toggle };
}
