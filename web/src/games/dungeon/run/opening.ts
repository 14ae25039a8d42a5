// A new run arrives already dealt. This winds it back, so that the first deal is seen like any other.
import type { Feed } from "../../../net/feed";
import type { Update } from "../../../net/wire";
import type { DungeonEvent, DungeonView } from "../wire";

/** The rules make no events for it. */
export function firstDeal(view: DungeonView): DungeonEvent[] {
  return [
    { type: "area", floor: view.floor, area: view.area },
    ...view.rooms.flatMap(({ at, event }) => (event ? [{ type: "reveal" as const, at, event }] : [])),
    ...(view.foe ? [{ type: "foe" as const, foe: view.foe }] : []),
  ];
}

export function replayOpening(feed: Feed<Update>): void {
  const { shown, playing } = feed.value;
  const view = shown.view as DungeonView;
  if (playing || shown.number > 0 || view.totals.rooms > 1 || view.throw || view.ending) return;
  feed.jump({ ...shown, choices: [], view: { ...view, stage: "move", rooms: [], foe: null } }, []);
  feed.push({ ...shown, events: firstDeal(view) });
}
