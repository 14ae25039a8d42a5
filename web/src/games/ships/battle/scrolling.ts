// Brings ships into sight in a fleet too large for the screen.

/** A fleet that follows the action holds still for this long, so that the eye can catch up. */
const LINGER_MS = 600;
const scrolled = new WeakMap<Element, number>();

/** Scrolls a card's fleet just as far as shows it. Returns whether it had to. */
export function reveal(card: HTMLElement): boolean {
  const waters = card.parentElement as HTMLElement;
  const before = waters.scrollTop;
  const lowest = card.offsetTop + card.offsetHeight + 8 - waters.clientHeight;
  waters.scrollTop = Math.min(card.offsetTop - 10, Math.max(before, lowest));
  return waters.scrollTop !== before;
}

export function follow(card: HTMLElement | null): void {
  const now = performance.now();
  if (!card?.parentElement || now - (scrolled.get(card.parentElement) ?? -LINGER_MS) < LINGER_MS) return;
  if (reveal(card)) scrolled.set(card.parentElement, now);
}
