// The fleets part-way through a round, and their call signs.
import { unitAfter } from "../../../combat/units";
import type { ShipsEvent, ShipView } from "../wire";

export function afterEvent(ships: ShipView[], event: ShipsEvent): ShipView[] {
  return ships.map((ship) => {
    if (event.type !== "disabled" || event.unit !== ship.ship) return unitAfter(ship, ship.ship, event);
    const abilities = ship.abilities.map((ability) =>
      ability.id === event.ability ? { ...ability, state: "disabled" as const } : ability,
    );
    return { ...ship, abilities };
  });
}

export const sideLetter = (side: number): string => "AB"[side] ?? "?";

/** Each ship's call sign, by ship number: A1, A2, B1 and so on. */
export function callSigns(ships: ShipView[]): Map<number, string> {
  const counts = [0, 0];
  return new Map(
    ships.map(({ ship, side }) => {
      counts[side] = (counts[side] ?? 0) + 1;
      return [ship, `${sideLetter(side)}${counts[side]}`];
    }),
  );
}
