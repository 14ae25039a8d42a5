// Dragging a card onto another slot of its formation, by mouse or finger.
import styles from "../formation.module.css";

const SLACK_PX = 8;

/** Call on `pointerdown`. A press that hardly moves is left to be a click. */
export function drag(start: PointerEvent, onDrop: (slot: number) => void): void {
  if (start.button !== 0) return;
  const card = start.currentTarget as HTMLElement;
  const slots = [
    ...(card.closest(`.${styles.formation}`)?.querySelectorAll<HTMLElement>(`.${styles.slot}`) ?? []),
  ];
  const stopped = new AbortController();
  const { signal } = stopped;
  let moved = false;

  const under = ({ clientX, clientY }: PointerEvent) =>
    slots.find((slot) => {
      const { left, right, top, bottom } = slot.getBoundingClientRect();
      return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
    });
  const move = (event: PointerEvent) => {
    const [x, y] = [event.clientX - start.clientX, event.clientY - start.clientY];
    moved ||= Math.hypot(x, y) > SLACK_PX;
    if (!moved) return;
    Object.assign(card.style, { translate: `${x}px ${y}px`, zIndex: 9 });
    const over = under(event);
    for (const slot of slots) slot.toggleAttribute("data-over", slot === over);
  };
  const end = (event: PointerEvent) => {
    stopped.abort();
    const over = event.type === "pointerup" && under(event);
    Object.assign(card.style, { translate: "", zIndex: "" });
    for (const slot of slots) slot.removeAttribute("data-over");
    if (!moved || !over || over.contains(card)) return;
    // The click that follows a drag would pick the card up again.
    const swallow = (click: Event) => click.stopPropagation();
    addEventListener("click", swallow, true);
    setTimeout(() => removeEventListener("click", swallow, true));
    onDrop(Number(over.dataset.slot));
  };
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", end, { signal });
  addEventListener("pointercancel", end, { signal });
}
