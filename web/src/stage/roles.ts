// Fits a timeline to its casters and targets: each step's copies, and each target's hit markers. Times are ms.
import type { Step, Timeline } from "./staging";

export interface Roles {
  /** The leader comes first. */
  casters: number[];
  /** A unit named twice gets two copies of whatever is shown for each target. */
  targets: number[];
}

export interface Copy {
  caster: number;
  target: number;
  /** Its place in `targets`, and its place among the casters, counted from their middle. */
  slot: number;
  rank: number;
  delay: number;
}

export const ms = (seconds: number): number => Math.round(seconds * 1000);

export function copiesOf(step: Step, { casters, targets }: Roles): Copy[] {
  const actors =
    step.who === "casters" ? casters : step.who === "partners" ? casters.slice(1) : casters.slice(0, 1);
  const aims = targets.length > 0 ? targets : casters.slice(0, 1);
  const copies = (step.each ? aims : aims.slice(0, 1)).flatMap((target, slot) =>
    actors.map((caster, index) => ({ caster, target, slot, rank: index - (actors.length - 1) / 2 })),
  );
  const gap = ms(step.spread) / Math.max(1, copies.length - 1);
  return copies.map((copy, index) => ({ ...copy, delay: index * gap }));
}

/** Each target's markers, in order. With none in the rows, the end of the last effect is one. */
export function markersOf({ steps, duration }: Timeline, roles: Roles): Map<number, number[]> {
  const markers = new Map(roles.targets.map((unit) => [unit, [] as number[]]));
  for (const step of steps.filter(({ hit }) => hit)) {
    // Several casters' copies for one target make one marker, when the last of them lands.
    const delays = new Map(copiesOf(step, roles).map(({ slot, delay }) => [slot, delay]));
    const marked = step.each ? roles.targets : [...markers.keys()];
    for (const [slot, unit] of marked.entries())
      markers.get(unit)?.push(ms(step.keyframe) + (delays.get(step.each ? slot : 0) ?? 0));
  }
  const ends = steps.filter(({ table }) => table === "effect").map(({ end }) => end);
  const fallback = ms(ends.length > 0 ? Math.max(...ends) : duration);
  for (const times of markers.values()) {
    if (times.length === 0) times.push(fallback);
    times.sort((a, b) => a - b);
  }
  return markers;
}

/** The timeline's own duration, and any copies that are spread past it. */
export function lengthOf({ steps, duration }: Timeline, roles: Roles): number {
  const ends = steps.map((step) => ms(step.end) + (copiesOf(step, roles).at(-1)?.delay ?? 0));
  return Math.max(ms(duration), ...ends);
}
