// Lines that show for a few seconds over a room.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Room } from "../net/room";
import type { RoomState } from "../net/wire";
import styles from "./company.module.css";

const SHOWN_MS = 5000;
const MOST_SHOWN = 3;

interface Toast {
  id: number;
  content: ComponentChildren;
}

/** Whatever `newsOf` makes of each change to the room is shown without asking. */
export function useToasts(
  room: Room,
  newsOf: (before: RoomState, now: RoomState) => string[],
): [Toast[], (content: ComponentChildren) => void] {
  const [toasts, setToasts] = useState<Toast[]>([]);
  const count = useRef(0);
  const show = (content: ComponentChildren) => {
    const id = count.current++;
    setToasts((shown) => [...shown, { id, content }].slice(-MOST_SHOWN));
    setTimeout(() => setToasts((shown) => shown.filter((toast) => toast.id !== id)), SHOWN_MS);
  };
  useLayoutEffect(() => {
    let before = room.state.value;
    return room.state.watch(() => {
      for (const news of newsOf(before, room.state.value)) show(news);
      before = room.state.value;
    });
  }, []);
  return [toasts, show];
}

export function Toasts({ toasts, hidden }: { toasts: Toast[]; hidden?: boolean }) {
  return (
    <ol class={styles.toasts} aria-live="polite" hidden={hidden}>
      {toasts.map(({ id, content }) => (
        <li key={id}>{content}</li>
      ))}
    </ol>
  );
}
