// Points, paths and easing.

export interface Point {
  x: number;
  y: number;
}

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value));
export const easeOut = (t: number): number => 1 - (1 - t) ** 3;
export const between = (low: number, high: number): number => low + Math.random() * (high - low);

/** The point `t` of the way along a path that bows sideways by `arc` of its length. */
export function along(from: Point, to: Point, t: number, arc: number, weave = 0): Point {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const length = Math.hypot(dx, dy) || 1;
  const aside = 4 * t * (1 - t) * (arc * length + weave * Math.sin(t * 14));
  // Always bowing upwards makes a shot across the screen read as lobbed.
  const up = dx < 0 ? -1 : 1;
  return {
    x: from.x + dx * t + (dy / length) * aside * up,
    y: from.y + dy * t - (dx / length) * aside * up,
  };
}

/** An element's centre, held inside `within` so that one scrolled out of sight is met at the edge. */
export function centreOf(element: Element, within: Element = element): Point {
  const box = element.getBoundingClientRect();
  const bounds = within.getBoundingClientRect();
  return {
    x: clamp(box.left + box.width / 2, bounds.left, bounds.right),
    y: clamp(box.top + box.height / 2, bounds.top, bounds.bottom),
  };
}
