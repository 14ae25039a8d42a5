// Where, when and how one look is drawn.
import type { Point } from "./geometry";

export interface Showing {
  from: Point;
  to: Point;
  life: number;
  /** When the look's impact comes, if it does. */
  impactAt: number | null;
  ease(t: number): number;
  /** Which way it faces if it doesn't move, in radians. */
  heading: number;
  /** The look's own colour comes between these two. */
  color?: string;
  fallbackColor: string;
  scale: number;
  frames: number[] | null;
}
