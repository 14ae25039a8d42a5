// Where an anchor is, for one caster and one target, on a field of two formations, one above the other.
import type { Point } from "./geometry";
import type { Size } from "./size";
import type { Anchor } from "./staging";

export type Box = Point & Size;

/** The field's geometry, in window pixels. A box's point is its centre. */
export interface Ground {
  card(unit: number): HTMLElement | null;
  /** A unit's card at rest, and its centre just now. */
  home(unit: number): Box;
  position(unit: number): Point;
  /** The formation that a unit is in, and the other one. */
  side(unit: number): Box;
  otherSide(unit: number): Box;
}

/** How far outside its formation "behind" is, in card heights. */
const BEHIND = 0.4;

/** -1 if forward is up the screen for this unit, and 1 if it is down. */
export const facingOf = (ground: Ground, unit: number): number =>
  ground.otherSide(unit).y < ground.side(unit).y ? -1 : 1;

export function locate(
  { base, across, forward, up }: Anchor,
  ground: Ground,
  caster: number,
  target: number,
): Point {
  const [home, aim] = [ground.home(caster), ground.home(target)];
  const [ours, theirs, aimed] = [ground.side(caster), ground.otherSide(caster), ground.side(target)];
  const facing = facingOf(ground, caster);
  const behind = (side: Box, way: number) => ({
    x: side.x,
    y: side.y + way * (side.height / 2 + home.height * BEHIND),
  });
  const { x, y } = {
    home,
    caster: ground.position(caster),
    target: aim,
    column: { x: aim.x, y: aimed.y },
    row: { x: aimed.x, y: aim.y },
    centre: { x: (ours.x + theirs.x) / 2, y: (ours.y + theirs.y) / 2 },
    behind_us: behind(ours, -facing),
    behind_enemy: behind(theirs, facing),
    enemy_centre: theirs,
    our_centre: ours,
  }[base];
  const card = base === "home" || base === "caster" ? home : aim;
  return { x: x + across * card.width, y: y + (forward * facing - up) * card.height };
}
