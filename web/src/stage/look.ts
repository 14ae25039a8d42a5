// How an effect looks and sounds, as plain data that a table could hold. Lengths are pixels; times are ms.

/** ZzFX parameters. */
export type Sound = readonly number[];

/** A puff of particles. With no `color` it takes the effect's. */
export interface Spray {
  shape: "glow" | "spark" | "smoke" | "drop" | "cross";
  count: number;
  /** Pixels a second, in a random direction. */
  speed: number;
  life: number;
  size: number;
  /** Pixels a second squared. Below 0, particles rise. */
  gravity?: number;
  color?: string;
}

/** What happens on one spot. */
export interface Burst {
  sprays: readonly Spray[];
  /** The radius of a flash of light, and of a spreading ring. */
  flash?: number;
  ring?: number;
  shake?: number;
  sound?: Sound;
}

export interface Look {
  shape: "orb" | "dart" | "ball" | "crescent" | "beam";
  size: number;
  /** How many fly at once. */
  count: number;
  flight: number;
  /** How far the path bows, as a share of its length, and how far it weaves from side to side. */
  arc: number;
  weave?: number;
  /** The share of the way that the user itself lunges. */
  lunge?: number;
  /** Left behind once a frame. */
  trail?: Spray;
  launch: Burst;
  impact: Burst;
}
