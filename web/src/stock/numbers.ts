// Which of a unit's own numbers are worth their room.
import type { Stats } from "../combat/numbers";
import type { BattleCatalog } from "./catalog";

/** Leaves out each chip that stands at nothing, such as a bonus that hasn't been gained. */
export function notable(stats: Stats, catalog: BattleCatalog): Stats {
  const isIdle = ([id, value]: [string, number]) => {
    const { shown, missing } = catalog.stat(id);
    return value === 0 && !missing && shown !== "tooltip" && stats?.[`max_${id}`] === undefined;
  };
  return stats && Object.fromEntries(Object.entries(stats).filter((each) => !isIdle(each)));
}
