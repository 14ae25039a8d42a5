// Generated from the Python wire types by `make types`. Don't edit.

/** An image of the staging's, with its size in pixels. A sprite sheet's frames repeat. */
export interface Portrait {
  image: string;
  width: number;
  height: number;
  columns: number;
  rows: number;
}

/** `timelines` are by skill id, `images` and `recordings` are data URLs by path, and the rest are rows. A sound is ZzFX's parameters, or the path of its recording. */
export interface Staging {
  timelines: Record<string, Timeline>;
  anchors: Record<string, Anchor>;
  looks: Record<string, Look>;
  particles: Record<string, Particles>;
  acts: Record<string, Act>;
  sounds: Record<string, number[] | string>;
  images: Record<string, string>;
  recordings: Record<string, string>;
}

/** The steps are in order of start. */
export interface Timeline {
  duration: number;
  steps: TimelineStep[];
}

/** `name` is the act, look or image. An effect with no `move` is `at` an anchor, or else on its card. */
export interface TimelineStep {
  table: "cardMove" | "effect";
  id: string;
  name: string | null;
  start: number;
  keyframe: number;
  end: number;
  move: string[] | null;
  at: string | null;
  who: "casters" | "leader" | "partners" | "targets";
  each: boolean;
  spread: number;
  ease: "linear" | "in" | "out" | "smooth" | "back" | "bounce";
  hit: boolean;
  sound: string | null;
  color: string | null;
  scale: number;
  frames: number[] | null;
}

export interface Anchor {
  base: "home" | "target" | "column" | "row" | "centre" | "behind_us" | "behind_enemy" | "enemy_centre" | "our_centre" | "caster";
  across: number;
  forward: number;
  up: number;
}

export interface Look {
  shape: "none" | "orb" | "dart" | "ball" | "crescent" | "arrow" | "shard" | "icon" | "wave" | "beam" | "bolt" | "chain" | "pillar" | "dome" | "slash" | "vortex" | "spikes" | "sigil" | "rays" | "veil";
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

export interface Act {
  forward: number[];
  across: number[];
  up: number[];
  tilt: number[];
  scale: number[];
  flash: number[];
  glow: number[];
  opacity: number[];
  period: number | null;
}
