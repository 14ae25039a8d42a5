// Turns a backdrop's row into layers to paint.
import type { Scenery } from "../Backdrop";
import type { Palette } from "../brush";
import { hall, ruins, yard } from "./buildings";
import { cave, nursery, ring } from "./interiors";
import { forest, meadow, motes, peaks } from "./nature";

const KINDS = { yard, meadow, forest, ruins, hall, peaks, cave, nursery, ring };

export type Setting = Palette & { scenery: keyof typeof KINDS };

export const sceneryOf = (row: Setting): Scenery => [...KINDS[row.scenery](row), motes(row)];
