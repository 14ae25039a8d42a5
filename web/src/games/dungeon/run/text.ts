// The words of the play screens. {floor}, {hp}, {feat} and the like are the theme's own.
import type { Catalog } from "../catalog";
import { rewordable } from "../rewording";

const translate = rewordable("run");

export type Wording = (...parts: Parameters<typeof translate>) => string;

export const isKey = translate.has;

/** Themes write their words as they are in mid-sentence. */
export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const wordingOf =
  ({ words }: Catalog): Wording =>
  (key, values) =>
    capital(translate(key, { ...words, ...values }));
