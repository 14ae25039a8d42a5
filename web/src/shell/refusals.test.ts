// The server's refusals, in Chinese.
import { expect, test } from "vitest";
import { translateRefusal } from "./refusals";
import { loadSection } from "./translate";

test.each([
  ["not everyone is ready yet", "还有人没准备好。"],
  ["option money: choose from 10 to 100, not 7", "金钱应在 10 到 100 之间，不能是 7。"],
  ['option first: unknown ship "bg"; did you mean "big"?', "选项 first：找不到“bg”。是不是“big”？"],
  ['the pack "[1] {1} $&" keeps nothing between matches', "数据包“[1] {1} $&”不保存对局之间的进度。"],
  ["option first: a plugin's own words", undefined],
])("%s", async (english, chinese) => {
  expect(translateRefusal(await loadSection("zh-Hans", "refusals"), english)).toBe(chinese);
});
