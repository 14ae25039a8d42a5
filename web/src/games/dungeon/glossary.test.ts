import { expect, test } from "vitest";
import { glossed } from "./glossary";
import type { Face } from "./wire";

const face = (name: string, text: string): Face => ({
  id: name,
  name,
  text,
  icon: "",
  color: "",
  image: null,
  lore: "",
});
const STATUSES = [face("Stunned", "Skips an attack."), face("晕眩", "跳过攻击。"), face("Marked", "")];

test.each([
  ["Inflict Stunned.", false, "Inflict Stunned. Stunned: Skips an attack."],
  ["施加晕眩。", true, "施加晕眩。晕眩：跳过攻击。"],
  ["Inflict Marked.", false, "Inflict Marked."],
  ["Deal 3 damage.", false, "Deal 3 damage."],
])("%s explains the statuses that it names", (text, chinese, expected) => {
  expect(glossed(face("Orb", text), STATUSES, chinese).text).toBe(expected);
});
