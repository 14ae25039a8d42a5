// Times, places and causes, in the theme's words.

import type { Key } from "../../../shell/translate";
import type { Catalog } from "../catalog";
import type { Ending, Face } from "../wire";
import { t } from "./text";

/** A theme's words are in lower case, and may begin a line. */
export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const say = (
  catalog: Catalog,
  key: Key<"dungeon.menu">,
  values: Record<string, string | number> = {},
) => capitalised(t(key, { ...catalog.words, ...values }));

export const depthText = (catalog: Catalog, { floor, area }: { floor: number; area: number }): string =>
  say(catalog, "depth", { down: floor, along: area });

export function clock(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (value: number) => String(value).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

export const percent = (part: number, whole: number): string => `${Math.round((100 * part) / (whole || 1))}%`;

export const gaveUp = ({ cause }: Ending): boolean => cause?.table === "rules" && cause.id === "abandon";

/** What ended a lost run. The rules' own causes borrow a picture. */
export function killerOf(catalog: Catalog, ending: Ending): Face {
  const { cause } = ending;
  if (gaveUp(ending)) return { ...catalog.mark("exit"), name: t("abandoned") };
  if (cause?.table === "rules" && cause.id === "hunger")
    return { ...catalog.resource("supply"), name: capitalised(catalog.theme.terms.hunger ?? "") };
  return (cause && catalog.cause(cause)) ?? { ...catalog.mark("hidden"), name: "?" };
}
