// Moves page elements: sidesteps, flinches and shakes. All keep still for those who ask for reduced motion.
import type { Point } from "./geometry";

let requested = false;

export const reducedMotion = (): boolean =>
  !requested && matchMedia("(prefers-reduced-motion: reduce)").matches;

/** For motion that someone has asked to see, as by scrubbing a timeline. */
export function onRequest(act: () => void): void {
  requested = true;
  try {
    act();
  } finally {
    requested = false;
  }
}

function move(element: Element, offsets: Point[], duration: number): void {
  if (reducedMotion()) return;
  const frames = offsets.map(({ x, y }) => ({ translate: `${x}px ${y}px` }));
  element.animate([{ translate: "0 0" }, ...frames, { translate: "0 0" }], { duration, easing: "ease-out" });
}

export function sidestep(element: Element, distance: number, duration: number): void {
  move(
    element,
    [
      { x: distance, y: 0 },
      { x: distance, y: 0 },
    ],
    duration,
  );
}

/** It jumps between whole pixels: without a GPU, resampling a whole field costs several times as much. */
export function shake(element: Element, strength: number, duration: number): void {
  if (reducedMotion()) return;
  const slant = Math.random() - 0.5;
  const frames = [0.6, 1, 0.1, -0.8, -0.2, 0.5, 0.1, -0.25, -0.1, 0].map((share) => ({
    translate: `${Math.round(strength * share)}px ${Math.round(strength * share * slant)}px`,
    easing: "step-end",
  }));
  element.animate(frames, { duration });
}
