// The fleets part-way through a round. Events carry the new values, so no rule is repeated here.
import type { ShipsEvent, ShipView } from "../wire";

function changes(ship: ShipView, event: ShipsEvent): Partial<ShipView> | null {
  switch (event.type) {
    case "damage":
      return { hp: event.hp, shield: event.shield };
    case "heal":
      return { hp: event.hp };
    case "status":
      return { statuses: event.statuses, shield: event.shield };
    case "death":
      return { alive: false, hp: 0 };
    case "disabled":
      return {
        abilities: ship.abilities.map((ability) =>
          ability.id === event.ability ? { ...ability, state: "disabled" } : ability,
        ),
      };
    default:
      return null;
  }
}

/** Ships that the event leaves alone keep their identity, so that their cards aren't redrawn. */
export function afterEvent(ships: ShipView[], event: ShipsEvent): ShipView[] {
  if (!("unit" in event)) return ships;
  return ships.map((ship) => {
    const changed = ship.ship === event.unit && changes(ship, event);
    return changed ? { ...ship, ...changed } : ship;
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
