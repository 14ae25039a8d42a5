// Lets the theme on screen rewrite the screens' own sentences, as the `text` rows screen.BOOK.KEY.
import { type Key, type Translator, translator } from "../../shell/translate";

type Texts = Record<string, string>;

let theme: { sentences: Texts; words: Texts } = { sentences: {}, words: {} };

/** Any sentence may use the theme's `words`, such as {floor}. */
export function reword(sentences: Texts, words: Texts): void {
  theme = { sentences, words };
}

export const textId = (book: string, key: string): string => `screen.${book}.${key}`;

export function rewordable<B extends "menu" | "guide" | "run">(book: B): Translator<Key<`dungeon.${B}`>> {
  const translate = translator(`dungeon.${book}` as const, (key) => theme.sentences[textId(book, key)]);
  const themed = (...[key, values]: Parameters<typeof translate>) =>
    translate(key, { ...theme.words, ...values });
  return Object.assign(themed, { has: translate.has });
}
