// What everyone in a battle is called.
import { useMemo } from "preact/hooks";
import { namedCast } from "../../combat/catalog";
import type { Feed, Frame } from "../../net/feed";
import type { Room } from "../../net/room";
import { useStore } from "../../net/store";
import type { Cast, Edition } from "../edition";

/** `names` are the seats'. Those who are summoned in the turn being played have their names already. */
export function useCast<F extends Frame>(
  feed: Feed<F>,
  edition: Edition,
  names: string[],
  room?: Room,
): Cast {
  const { shown, playing } = useStore(feed);
  const { catalog } = edition;
  const isSameFight = !playing?.events.some((event) => (event as { type: string }).type === "stage");
  const kinds = edition.battleOf(((isSameFight && playing) || shown).view).units.map(({ kind }) => kind);
  const own = edition.sides?.(shown.view, room);
  const sides = [0, 1].map((side) => own?.[side] ?? names[side] ?? "");
  return useMemo(
    () => namedCast(kinds.map(catalog.kind), catalog, sides),
    [catalog, sides.join(), kinds.join()],
  );
}
