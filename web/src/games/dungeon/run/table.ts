// What every part of the play screens draws from.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Catalog } from "../catalog";
import type { EventEntry } from "../wire";
import type { Hand } from "./hand";
import type { Moment } from "./moment";
import { isKey, type Wording } from "./text";

/** A choice that the player has opened and may still cancel. */
export type Asking = { about: "feat"; die: number } | { about: "item" | "skill"; id: string };

export interface Table {
  catalog: Catalog;
  t: Wording;
  moment: Moment;
  hand: Hand;
  asking: Asking | null;
  ask(asking: Asking | null): void;
}

export const TableContext = createContext<Table | null>(null);
export const useTable = (): Table => useContext(TableContext) as Table;

export function eventAt({ catalog, moment }: Table, at = moment.at): EventEntry | null {
  const id = moment.rooms.find((room) => room.at === at)?.event;
  return id ? catalog.event(id) : null;
}

export function reasonText({ t }: Table, reason: string): string {
  const key = `why.${reason}`;
  return t(isKey(key) ? key : "why.unknown");
}
