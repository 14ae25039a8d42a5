// Checks that a replay, which may be a stranger's file, names only units and rows that exist.
import { useMemo } from "preact/hooks";
import type { Reel } from "../net/reel";
import { Refusal } from "../net/refusal";
import type { CombatCatalog } from "./catalog";
import type { Cause, Holding } from "./wire";

/** The fields without which a combat event can't be shown. */
const NEEDED = new Map([
  ["action", ["unit", "ability", "targets", "partners"]],
  ["damage", ["unit", "absorbed", "lost", "hp", "shield", "cause"]],
  ["status", ["unit", "status", "change", "statuses", "cause"]],
  ["roll", ["unit", "chance", "cause"]],
  ["crit", ["unit", "factor", "cause"]],
  ["heal", ["unit", "amount", "hp", "cause"]],
  ["blocked", ["unit", "status", "by"]],
  ["death", ["unit", "cause"]],
]);

/** The name of the first field that is missing or names nothing, if any. Units count from 0. */
export function flawIn(event: unknown, catalog: CombatCatalog, units: number): string | undefined {
  const fields = (event ?? {}) as Record<string, unknown>;
  if (typeof fields.type !== "string") return "type";
  const isUnit = (unit: unknown) =>
    Number.isInteger(unit) && (unit as number) >= 0 && (unit as number) < units;
  const isSound = (field: string, value: unknown): boolean => {
    switch (field) {
      case "unit":
        return isUnit(value);
      case "target":
        return isUnit(value) || (value === null && fields.type === "intent");
      case "attacker":
        return value === null || isUnit(value);
      case "units":
      case "targets":
      case "partners":
      case "stunned":
        return Array.isArray(value) && value.every(isUnit);
      case "ability":
      case "status":
        return !catalog[field](value as string).missing;
      case "statuses":
        return Array.isArray(value) && value.every((held?: Holding) => isSound("status", held?.status));
      case "skipped_by":
        return value === null || isSound("cause", value);
      case "cause":
      case "by":
        return !!value && !catalog.cause(value as Cause).missing;
      default:
        return true;
    }
  };
  return (
    NEEDED.get(fields.type)?.find((field) => fields[field] === undefined) ??
    Object.keys(fields).find((field) => !isSound(field, fields[field]))
  );
}

/** Throws if the replay is damaged, for its page to say so. */
export function useVetting<View>(
  reel: Reel,
  catalog: CombatCatalog,
  unitsIn: (view: View) => unknown[],
): void {
  useMemo(() => {
    for (const { index, events, view } of reel.frames) {
      for (const event of events) {
        const flaw = flawIn(event, catalog, unitsIn(view as View).length);
        if (flaw)
          throw new Refusal("damaged_replay", `step ${index}: an event's "${flaw}" is missing or unknown`);
      }
    }
  }, [reel]);
}
