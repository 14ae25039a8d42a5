// Turns a backdrop's row into layers to paint.
import type { Scenery } from "../../../stage/Backdrop";
import type { Palette } from "../../../stage/brush";
import type { BackdropEntry } from "../wire";
import { hall, ruins, yard } from "./buildings";
import { forest, meadow, motes, peaks } from "./nature";

const KINDS = { yard, meadow, forest, ruins, hall, peaks };

export const sceneryOf = (row: Palette & Pick<BackdropEntry, "scenery">): Scenery => [
  ...KINDS[row.scenery](row),
  motes(row),
];

/** For pages that belong to no place in a pack. */
export const DUSK = sceneryOf({ scenery: "yard", sky: "#3a2050", glow: "#ffb04e", land: "#1c1226" });
