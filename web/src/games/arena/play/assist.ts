// Where a skill goes when it is tapped rather than aimed.
import type { Point } from "../../../stage/geometry";
import { type Catalog, TICK_RATE } from "../catalog";
import type { FighterView, SkillEntry } from "../wire";

/** Rivals swerve, so it allows for only this much of their motion, and for only so long. */
const LEAD = 0.8;
const MOST_SECONDS = 0.6;

/** `from` is your hero, with the way that it walks or faces. `late` is the seconds by which `rivals` are old. */
export function assistedAim(
  catalog: Catalog,
  skill: SkillEntry,
  from: Point & { dx: number; dy: number },
  rivals: FighterView[],
  late: number,
): Point {
  const gap = ({ x, y }: Point) => Math.hypot(x - from.x, y - from.y);
  const [rival] = rivals.toSorted((a, b) => gap(a) - gap(b));
  const hostile = skill.roles.includes("attack") || skill.roles.includes("control");
  const far = Math.max(skill.range, 1);
  if (!hostile && skill.roles.includes("heal"))
    return { x: from.x + from.dx * 0.5, y: from.y + from.dy * 0.5 };
  if (!rival || (!hostile && skill.roles.includes("movement")))
    return { x: from.x + from.dx * far, y: from.y + from.dy * far };
  if (rival.heading === null || !hostile) return { x: rival.x, y: rival.y };
  const speed = catalog.effect(skill.indicator.effect)?.speed;
  const seconds = Math.min(MOST_SECONDS, late + skill.keyframe + (speed ? gap(rival) / speed : 0));
  const [angle, ahead] = [(rival.heading * Math.PI) / 180, rival.stride * TICK_RATE * seconds * LEAD];
  return { x: rival.x + Math.cos(angle) * ahead, y: rival.y + Math.sin(angle) * ahead };
}
