// What the player is given: a codex's `staging`. The compiler checks each game's generated types against these.
// Times are seconds. docs/choreography.md says what each field means.

/** ZzFX parameters. */
export type Sound = readonly number[];
export type Ease = "linear" | "in" | "out" | "smooth" | "back" | "bounce";
export type FlyingShape = "orb" | "dart" | "ball" | "crescent" | "arrow" | "shard" | "icon" | "wave";
export type SpanningShape = "beam" | "bolt" | "chain";
export type StandingShape = "pillar" | "dome" | "slash" | "vortex" | "spikes" | "sigil" | "rays" | "veil";

export interface Step {
  table: "cardMove" | "effect";
  name: string | null;
  start: number;
  keyframe: number;
  end: number;
  move: string[] | null;
  at: string | null;
  who: "casters" | "leader" | "partners" | "targets";
  each: boolean;
  spread: number;
  ease: Ease;
  hit: boolean;
  sound: string | null;
  color: string | null;
  scale: number;
  frames: number[] | null;
}

export interface Timeline {
  duration: number;
  steps: Step[];
}

export interface Anchor {
  base:
    | "home"
    | "caster"
    | "target"
    | "column"
    | "row"
    | "centre"
    | "behind_us"
    | "behind_enemy"
    | "enemy_centre"
    | "our_centre";
  across: number;
  forward: number;
  up: number;
}

export interface Look {
  shape: "none" | FlyingShape | SpanningShape | StandingShape;
  icon: string | null;
  color: string | null;
  size: number;
  grow: number;
  count: number;
  scatter: number;
  arc: number;
  weave: number;
  spin: number;
  flap: number;
  facing: number | null;
  tail: number;
  trail: string[];
  burst: string[];
  flash: number;
  ring: number;
  shake: number;
  sound: string | null;
  impact: string | null;
  life: number;
}

export interface Particles {
  shape: "glow" | "spark" | "smoke" | "drop" | "cross" | "shard" | "leaf" | "star" | "bubble" | "icon";
  icon: string | null;
  color: string | null;
  count: number;
  size: number;
  speed: number;
  life: number;
  gravity: number;
  radius: number;
  inward: boolean;
}

export type Track = "forward" | "across" | "up" | "tilt" | "scale" | "flash" | "glow" | "opacity";
export type Act = Record<Track, number[]> & { period: number | null };

export interface Staging {
  timelines: Record<string, Timeline>;
  anchors: Record<string, Anchor>;
  looks: Record<string, Look>;
  particles: Record<string, Particles>;
  acts: Record<string, Act>;
  sounds: Record<string, Sound>;
  images: Record<string, string>;
}

/** Ids come from packs, so one may be "constructor". */
export const named = <Row>(rows: Record<string, Row>, id: string | null): Row | undefined =>
  id !== null && Object.hasOwn(rows, id) ? rows[id] : undefined;
