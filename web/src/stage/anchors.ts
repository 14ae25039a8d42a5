// Where an anchor is, for one caster and one target, on a field of two formations, one above or beside the other.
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

/** Forward for this unit: one step up, down, left or right. */
export function facingOf(ground: Ground, unit: number): Point {
  const [ours, theirs] = [ground.side(unit), ground.otherSide(unit)];
  const [dx, dy] = [theirs.x - ours.x, theirs.y - ours.y];
  return Math.abs(dx) > Math.abs(dy) ? { x: Math.sign(dx), y: 0 } : { x: 0, y: dy < 0 ? -1 : 1 };
}

/** In pixels, a shift given in cards. */
export const offsetOf = (
  { across, forward, up }: Omit<Anchor, "base">,
  facing: Point,
  card: Size,
): Point => ({
  x: (across + forward * facing.x) * card.width,
  y: (forward * facing.y - up) * card.height,
});

export function locate(anchor: Anchor, ground: Ground, caster: number, target: number): Point {
  const { base } = anchor;
  const [home, aim] = [ground.home(caster), ground.home(target)];
  const [ours, theirs, aimed] = [ground.side(caster), ground.otherSide(caster), ground.side(target)];
  const facing = facingOf(ground, caster);
  const behind = (side: Box, way: number) => ({
    x: side.x + way * facing.x * (side.width / 2 + home.width * BEHIND),
    y: side.y + way * facing.y * (side.height / 2 + home.height * BEHIND),
  });
  const { x, y } = {
    home,
    caster: ground.position(caster),
    target: aim,
    column: { x: aim.x, y: aimed.y },
    row: { x: aimed.x, y: aim.y },
    centre: { x: (ours.x + theirs.x) / 2, y: (ours.y + theirs.y) / 2 },
    behind_us: behind(ours, -1),
    behind_enemy: behind(theirs, 1),
    enemy_centre: theirs,
    our_centre: ours,
  }[base];
  const card = base === "home" || base === "caster" ? home : aim;
  const offset = offsetOf(anchor, facing, card);
  return { x: x + offset.x, y: y + offset.y };
}
