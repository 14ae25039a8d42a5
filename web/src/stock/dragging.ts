// Dragging a card onto something, by mouse or finger.

const SLACK_PX = 8;

interface Dragging {
  /** The elements that it can be dropped on. The one under it has `data-over`. */
  targets(): HTMLElement[];
  onLift?(): void;
  onOver?(target?: HTMLElement): void;
  onDrop(target: HTMLElement): void;
}

/** Call on `pointerdown`. A press that hardly moves is left to be a click. */
export function drag(start: PointerEvent, { targets, onLift, onOver, onDrop }: Dragging): void {
  if (start.button !== 0) return;
  const card = start.currentTarget as HTMLElement;
  const stopped = new AbortController();
  const { signal } = stopped;
  let moved = false;
  let over: HTMLElement | undefined;

  const hover = (target?: HTMLElement) => {
    if (target === over) return;
    over?.removeAttribute("data-over");
    over = target;
    over?.setAttribute("data-over", "");
    onOver?.(over);
  };
  const move = ({ clientX, clientY }: PointerEvent) => {
    const [x, y] = [clientX - start.clientX, clientY - start.clientY];
    if (!moved && Math.hypot(x, y) <= SLACK_PX) return;
    if (!moved) onLift?.();
    moved = true;
    Object.assign(card.style, { translate: `${x}px ${y}px`, zIndex: 19, pointerEvents: "none" });
    card.setAttribute("data-dragged", "");
    hover(
      targets().find((target) => {
        const { left, right, top, bottom } = target.getBoundingClientRect();
        return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
      }),
    );
  };
  const end = (event: PointerEvent) => {
    stopped.abort();
    const target = event.type === "pointerup" && over;
    Object.assign(card.style, { translate: "", zIndex: "", pointerEvents: "" });
    card.removeAttribute("data-dragged");
    hover();
    if (!moved) return;
    // The click that follows a drag would pick the card up again.
    const swallow = (click: Event) => click.stopPropagation();
    addEventListener("click", swallow, true);
    setTimeout(() => removeEventListener("click", swallow, true));
    if (target && !target.contains(card)) onDrop(target);
  };
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", end, { signal });
  addEventListener("pointercancel", end, { signal });
}

/** Drags a card onto another slot of its formation. */
export function dragToSlot(start: PointerEvent, onDrop: (slot: number) => void): void {
  const formation = (start.currentTarget as HTMLElement).closest("[data-formation]");
  drag(start, {
    targets: () => [...(formation?.querySelectorAll<HTMLElement>("[data-slot]") ?? [])],
    onDrop: ({ dataset }) => onDrop(Number(dataset.slot)),
  });
}
