// Moves the focus between cards with the arrow keys, by where they are on screen.
import type { Point } from "../stage/geometry";

const WAYS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The index of the nearest place that way, preferring those straight ahead; -1 if there is none. */
export function nearest(from: Point, way: Point, places: Point[]): number {
  const costs = places.map(({ x, y }) => {
    const ahead = (x - from.x) * way.x + (y - from.y) * way.y;
    const aside = Math.abs((x - from.x) * way.y + (y - from.y) * way.x);
    return ahead > 1 ? ahead + aside * 4 : Infinity;
  });
  const least = Math.min(...costs);
  return least === Infinity ? -1 : costs.indexOf(least);
}

/** Returns whether the key was an arrow. */
export function followArrow(key: string, selector: string): boolean {
  const way = WAYS[key];
  if (!way) return false;
  const cards = [...document.querySelectorAll<HTMLElement>(selector)];
  // A card may be in mid-flight, but its slot never moves.
  const places = cards.map((card) => (card.closest("[data-slot]") ?? card).getBoundingClientRect());
  const from = places[cards.indexOf(document.activeElement as HTMLElement)];
  cards[from ? nearest(from, way, places) : 0]?.focus();
  return true;
}
