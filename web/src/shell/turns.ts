// Hooks that move a live match along: a person's draft, and the pace of bots being watched.
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Draft, type DraftState } from "../net/draft";
import type { Room } from "../net/room";
import { Store, useStore } from "../net/store";
import { report } from "./Notices";

export const BREATH_MS = 150;
const NO_DRAFT = new Store<DraftState>({ steps: [], commands: [], preview: null, sent: false });

export const draftKey = (room: string): string => `draft.${room}`;

/**
 * The draft of the turn owed at this screen, once everything before it has been shown. The game numbers the
 * `turn`, because updates also come in the middle of one: a rival commits, or the host changes.
 */
export function useDraft(
  room: Room,
  turn: number,
  takeForced: boolean,
): DraftState & { draft: Draft | null } {
  const { shown, playing } = useStore(room.feed);
  const undisturbed = !playing || (playing.events.length === 0 && playing.choices.length > 0);
  const seat = undisturbed && shown.choices.length > 0 ? shown.seat : null;
  const draft = useMemo(() => {
    if (seat === null) return null;
    return new Draft({
      room,
      seat,
      key: draftKey(shown.room),
      turn,
      takeForced,
      onError: report,
    });
  }, [room, seat, turn]);
  useLayoutEffect(() => () => draft?.drop(), [draft]);
  return { ...useStore(draft ?? NO_DRAFT), draft };
}

/** In a paced room, asks for each turn when the last has been shown. */
export function usePacing(room: Room): { paused: boolean; toggle(): void } {
  const { shown, playing } = useStore(room.feed);
  const [paused, setPaused] = useState(false);
  const { paced, host } = room.joined;
  const due = paced && host && !paused && !playing && !shown.result && shown.choices.length === 0;
  useEffect(() => {
    if (!due) return;
    const timer = setTimeout(() => room.next().catch(report), BREATH_MS);
    return () => clearTimeout(timer);
  }, [due, shown]);
  return { paused, toggle: () => setPaused(!paused) };
}
