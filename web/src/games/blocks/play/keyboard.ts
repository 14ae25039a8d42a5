// Turns key events into presses and releases of actions.
import { type Action, bindings } from "./controls";

export interface Hands {
  /** Returns whether it had a use for the key. */
  press(action: Action): boolean;
  release(action: Action): void;
  releaseAll(): void;
}

/** `isElsewhere` says that a key is meant for something else. Returns the function that stops listening. */
export function listenToKeys(
  source: EventTarget,
  hands: Hands,
  isElsewhere: (event: KeyboardEvent) => boolean,
): () => void {
  const held = new Map<string, Action>();
  const stopped = new AbortController();
  const on = (type: string, listener: (event: KeyboardEvent) => void) =>
    source.addEventListener(type, listener as EventListener, { signal: stopped.signal });

  on("keydown", (event) => {
    const action = bindings.actionOf(event.code);
    if (!action || isElsewhere(event)) return;
    // The system's own repeat is swallowed, so that it neither moves the piece nor scrolls the page.
    if (!event.repeat && hands.press(action)) held.set(event.code, action);
    if (held.has(event.code)) event.preventDefault();
  });
  on("keyup", (event) => {
    const action = held.get(event.code);
    if (!action) return;
    held.delete(event.code);
    event.preventDefault();
    if (![...held.values()].includes(action)) hands.release(action);
  });
  on("blur", () => {
    held.clear();
    hands.releaseAll();
  });
  return () => stopped.abort();
}
