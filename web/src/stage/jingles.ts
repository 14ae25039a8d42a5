// The sounds of the interface. Those of skills are rows of a pack.
import type { Sound } from "./staging";

export const JINGLES = {
  tick: [0.3, 0, 620, 0, 0.01, 0.05, 1],
  bell: [0.3, 0, 784, 0, 0.03, 0.6, 0, 1.4],
  won: [0.6, 0, 392, 0.02, 0.42, 0.5, 1, 1, 0, 0, 131, 0.11, 0.15],
  lost: [0.6, 0, 262, 0.03, 0.45, 0.6, 1, 1, 0, 0, -44, 0.18, 0.24],
} satisfies Record<string, Sound>;
