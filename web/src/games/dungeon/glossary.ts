// Explains the statuses and consumables that a description only names.
import type { Face } from "./wire";

export const namedIn = (text: string, faces: Face[]): Face[] =>
  faces.filter(({ name }) => name !== "" && text.includes(name));

/** "Inflict Stunned." goes on to say what Stunned does. */
export function glossed<F extends Face>(face: F, statuses: Face[], chinese: boolean): F {
  const [colon, gap] = chinese ? ["：", ""] : [": ", " "];
  const notes = namedIn(face.text, statuses)
    .filter(({ text }) => text !== "")
    .map(({ name, text }) => name + colon + text);
  return { ...face, text: [face.text, ...notes].join(gap) };
}
