// Follows one finger, or the mouse, from where it went down on an element.
import type { Point } from "../../../stage/geometry";

/** How far a thumb goes for a full pull, and how far before it counts as one. */
export const PULL_PIXELS = 56;
const SLACK_PIXELS = 12;

interface Follower {
  /** `pull` is at most 1 long, and null near where it began. */
  move(pull: Point | null): void;
  end(cancelled: boolean): void;
}

export function followThumb(down: PointerEvent, follower: Follower): void {
  const stopped = new AbortController();
  const on = (type: "pointermove" | "pointerup" | "pointercancel", listener: (event: PointerEvent) => void) =>
    addEventListener(type, (event) => event.pointerId === down.pointerId && listener(event), {
      signal: stopped.signal,
    });
  down.preventDefault();
  on("pointermove", ({ clientX, clientY }) => {
    const [x, y] = [clientX - down.clientX, clientY - down.clientY];
    const far = Math.hypot(x, y);
    const full = Math.max(far, PULL_PIXELS);
    follower.move(far < SLACK_PIXELS ? null : { x: x / full, y: y / full });
  });
  for (const type of ["pointerup", "pointercancel"] as const)
    on(type, () => {
      stopped.abort();
      follower.end(type === "pointercancel");
    });
}
