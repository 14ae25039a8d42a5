// Lets the theme on screen rewrite the screens' own sentences, as the `text` rows screen.BOOK.KEY.
import { type Phrases, translator } from "../../shell/translate";

type Texts = Record<string, string>;

let theme: { sentences: Texts; words: Texts } = { sentences: {}, words: {} };

/** Any sentence may use the theme's `words`, such as {floor}. */
export function reword(sentences: Texts, words: Texts): void {
  theme = { sentences, words };
}

export const textId = (book: string, key: string): string => `screen.${book}.${key}`;

export function rewordable<P extends Phrases>(book: string, phrases: P) {
  const translate = translator(phrases, (key) => theme.sentences[textId(book, key)]);
  return ((key, values) => translate(key, { ...theme.words, ...values })) as typeof translate;
}
