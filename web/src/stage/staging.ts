// Names for the parts of a codex's `staging`. Times are seconds; docs/choreography.md says what each field means.
import type { Act, Look, TimelineStep } from "./wire";

export type { Act, Anchor, Look, Particles, Staging, Timeline, TimelineStep as Step } from "./wire";

/** ZzFX parameters. */
export type Sound = readonly number[];
export type Ease = TimelineStep["ease"];
export type Track = Exclude<keyof Act, "period">;
export type SpanningShape = "beam" | "bolt" | "chain";
export type StandingShape = "pillar" | "dome" | "slash" | "vortex" | "spikes" | "sigil" | "rays" | "veil";
export type FlyingShape = Exclude<Look["shape"], "none" | SpanningShape | StandingShape>;

/** Ids come from packs, so one may be "constructor". */
export const named = <Row>(rows: Record<string, Row>, id: string | null): Row | undefined =>
  id !== null && Object.hasOwn(rows, id) ? rows[id] : undefined;
