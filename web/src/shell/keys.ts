// Keyboard shortcuts for a screen.
import { useLayoutEffect } from "preact/hooks";

/** `handle` gets lower-case letters or a key's name, and returns whether it used the key. */
export function useKeys(handle: (key: string, event: KeyboardEvent) => boolean): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      const typing = event.target instanceof HTMLInputElement;
      if (typing || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]"))
        return;
      if (handle(event.key.length === 1 ? event.key.toLowerCase() : event.key, event)) event.preventDefault();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}

// The `keyCode` of a key that an input method has taken.
const TAKEN = 229;

/**
 * The Enter that confirms Chinese input, and the Escape that cancels it, reach no listener and submit no form.
 * Safari ends the composition before that `keydown` (WebKit bug 165004), so there only `keyCode` tells.
 */
export function leaveKeysToInputMethods(): void {
  const listener = (event: KeyboardEvent) => {
    const typing = event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
    if (!typing || !(event.isComposing || event.keyCode === TAKEN)) return;
    event.stopImmediatePropagation();
    if (!event.isComposing && (event.key === "Enter" || event.key === "Escape")) event.preventDefault();
  };
  addEventListener("keydown", listener, { capture: true });
}

/** Whether Enter or Space is about to press something, and so isn't free for a shortcut. */
export const onControl = ({ target }: KeyboardEvent): boolean =>
  target instanceof Element && target.matches("button, a");
