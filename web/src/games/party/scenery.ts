import { sceneryOf } from "../../stage/sceneries/kinds";

/** For pages that belong to no place in a pack. */
export const DUSK = sceneryOf({ scenery: "yard", sky: "#3a2050", glow: "#ffb04e", land: "#1c1226" });
